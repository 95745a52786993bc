//! A column for each player, and a row for each rubber, deal or evening.

use super::figure::{self, holds_figures, is_word};
use super::headings::{Heading, Headings, says_brought_forward, says_other_summary, says_total};
use super::scores::{Score, Scores, Total};
use crate::files::area::column_name;
use crate::files::csv::{DateColumn, Dates, Record, Table, label};
use crate::files::directions::Context;
use crate::files::faults::Faults;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::table::{Lineup, Name};

pub struct PlayerColumns {
    players: Vec<usize>,
    date: Option<DateColumn>,
    number: Option<usize>,
    /// What each row comes to.
    sum: Option<usize>,
    note: Option<usize>,
}

impl PlayerColumns {
    pub fn under(table: &Table, headings: &Headings, context: Context) -> Option<Self> {
        let name = |place: usize| Name::stored(table.titles().cell(place)).ok();
        let (named, sample) = (&context.said.players, table.sample());
        let is_date = |place: usize| headings.date.is_some_and(|date| date.has(place));
        let players = if named.is_empty() {
            let is_player = |place: &usize| {
                headings.at(*place).is_none()
                    && !is_date(*place)
                    && name(*place).is_some()
                    && holds_figures(&sample, *place)
            };
            let players = Vec::from_iter((0..table.width()).filter(is_player));
            // Under a title there is another row of words: the real headings.
            let first = Record::of(sample.first()?);
            let words = players
                .iter()
                .filter(|place| is_word(first.cell(**place)))
                .count();
            Some(players).filter(|players| players.len() >= 2 && words * 2 < players.len())?
        } else {
            let place = |player: &Name| {
                (0..table.width()).find(|place| name(*place).as_ref() == Some(player))
            };
            named.iter().map(place).collect::<Option<_>>()?
        };
        let other = |heading| {
            headings
                .places(heading)
                .find(|place| !players.contains(place))
        };
        Some(Self {
            date: headings.date,
            number: other(Heading::Number).or(other(Heading::Round)),
            sum: other(Heading::Total).filter(|_| named.is_empty()),
            note: other(Heading::Note),
            players,
        })
    }

    pub fn read<'a>(&self, table: &Table<'a>, dates: &mut Dates) -> Result<Scores<'a>> {
        let is_read = |place| {
            self.players.contains(&place)
                || self.date.is_some_and(|date| date.has(place))
                || [self.number, self.sum, self.note].contains(&Some(place))
        };
        let mut scores = Scores::new(
            table.text,
            "a column for each player",
            dates.are_real(self.date),
            table.unread(is_read),
        );
        let names = self
            .players
            .iter()
            .map(|place| Name::new(table.titles().cell(*place)));
        let names: Vec<Name> = names.collect::<Result<_>>()?;
        Lineup::check_distinct(&names)
            .map_err(|refusal| refusal.remedied("Give each player one column."))?;
        for name in &names {
            scores.player(name.as_str())?;
        }
        let (mut faults, mut is_last_unnamed, mut unnamed) = (Faults::new(table.text), false, 0);
        table.each_row(|at, row| {
            let added = row.and_then(|row| {
                let before = scores.sittings.len();
                self.add(&mut scores, dates, &faults, at, row)?;
                if scores.sittings.len() > before {
                    is_last_unnamed = row.cell(self.number).is_empty()
                        && self.date.is_none_or(|date| date.text(row).is_empty());
                    unnamed += usize::from(is_last_unnamed);
                }
                Ok(())
            });
            if let Err(fault) = added {
                faults.add(at, &fault);
            }
        });
        if is_last_unnamed && let Some(at) = unheaded_total(&scores) {
            if unnamed == 1 {
                scores.sittings.pop();
            } else {
                let hint = "If it is their total, write `Total` in a cell beside it. If \
                 not, give it a date or a number.";
                faults.add(
                    at,
                    &Code::BadFile.refuse("The last row is the sum of those above it.", hint),
                );
            }
        }
        if scores.notes.are_given_up() {
            scores.unread = table.unread(|place| is_read(place) && Some(place) != self.note);
        }
        scores.finish(faults)
    }

    fn add(
        &self,
        scores: &mut Scores,
        dates: &mut Dates,
        faults: &Faults,
        at: usize,
        row: Record,
    ) -> Result<()> {
        // A note further along may well say "total".
        let is_caption = |place: &usize| {
            *place < self.players[0] || self.date.is_some_and(|date| date.has(*place))
        };
        let is_bare = self.date.is_none_or(|date| date.text(row).is_empty())
            && row.cell(self.number).is_empty();
        let captions = row
            .cells()
            .enumerate()
            .filter(|(place, _)| !self.players.contains(place) && (is_caption(place) || is_bare));
        let captions = Vec::from_iter(captions.map(|(_, cell)| cell));
        if captions.iter().any(|cell| says_other_summary(cell)) {
            return Ok(());
        }
        let is_brought = captions.iter().any(|cell| says_brought_forward(cell));
        let is_opening = is_brought && scores.sittings.is_empty() && scores.opening.is_empty();
        // At the top of a later page, it is the total so far.
        let is_total = is_brought
            || captions
                .iter()
                .any(|cell| says_total(cell) && (is_bare || cell.len() < 25));
        let mut figures = Vec::new();
        for (column, player) in self.players.iter().copied().zip(0..) {
            let score = scores.score(player, row.cell(column), at);
            match score
                .map_err(|refusal| refusal.within(format!("Column {}", column_name(column))))?
            {
                Some(score) if is_opening => scores.opening.push(score),
                Some(score) if is_total => scores.totals.push(Total {
                    score,
                    at,
                    column,
                    after: scores.sittings.len(),
                }),
                score => figures.extend(score),
            }
        }
        if is_total {
            return Ok(());
        }
        // A row with no numbers is a remark, or sets the date for those below.
        match dates.of_row(self.date, row) {
            Err(_) if figures.is_empty() => Ok(()),
            date => {
                let date = date?;
                scores.add(at, date, &label(row.cell(self.number)), &figures);
                if figures.iter().any(|score| score.thousandths != 0) {
                    scores.notes.add(at, date, row.cell(self.note));
                }
                match self.sum {
                    Some(column) => {
                        check_sum(&figures, row.cell(column), || faults.cell(at, column))
                    }
                    None => Ok(()),
                }
            }
        }
    }
}

/// A row's total may also be what changed hands.
fn check_sum(figures: &[Score], total: &str, cell: impl Fn() -> String) -> Result<()> {
    let Ok(Some(total)) = figure::read(total) else {
        return Ok(());
    };
    let each = || figures.iter().map(|score| i64::from(score.thousandths));
    let (sum, gains): (i64, i64) = (each().sum(), each().filter(|number| *number > 0).sum());
    if [sum, gains].contains(&total.thousandths.into()) {
        return Ok(());
    }
    let cause = format!(
        "The total in {} is {}, and the row comes to {}.",
        cell(),
        figure::written(total.thousandths.into()),
        figure::written(sum)
    );
    Err(Code::BadFile.refuse(cause, Remedy::MendRowOrNamePlayers))
}

/// The byte of the last row, if it is the sum of two or more before it.
fn unheaded_total(scores: &Scores) -> Option<usize> {
    let (last, others) = scores
        .sittings
        .split_last()
        .filter(|(_, others)| others.len() >= 2)?;
    let mut sums = vec![0; scores.players.len()];
    for score in others
        .iter()
        .flat_map(|sitting| &scores.figures[sitting.range()])
    {
        sums[score.player as usize] += i64::from(score.thousandths);
    }
    let is_anything = sums.iter().any(|sum| *sum != 0);
    for score in &scores.figures[last.range()] {
        sums[score.player as usize] -= i64::from(score.thousandths);
    }
    (is_anything && sums.iter().all(|sum| *sum == 0)).then_some(last.at as usize)
}
