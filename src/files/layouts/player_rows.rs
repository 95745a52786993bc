//! A row for each player and sitting.

use chrono::NaiveDate;

use super::headings::{Heading, Headings, NameColumns, says_brought_forward, says_total};
use super::scores::{Score, Scores, Total};
use crate::files::csv::{DateColumn, Dates, Record, Table, label};
use crate::files::faults::Faults;
use crate::refusal::{Code, Result};

pub struct PlayerRows {
    who: NameColumns,
    points: usize,
    date: Option<DateColumn>,
    /// These tell a date's sittings apart.
    numbers: [Option<usize>; 3],
}

/// One player's part in a sitting.
struct Part {
    at: u32,
    date: NaiveDate,
    /// In the order in which each was first seen.
    label: u32,
    score: Score,
}

impl PlayerRows {
    pub fn under(headings: &Headings) -> Option<Self> {
        Some(Self {
            who: headings.who()?,
            points: headings
                .place(Heading::Points)
                .or(headings.place(Heading::Total))?,
            date: headings.date,
            numbers: [Heading::Number, Heading::Round, Heading::Table]
                .map(|heading| headings.place(heading)),
        })
    }

    pub fn read<'a>(&self, table: &Table<'a>, dates: &mut Dates) -> Result<Scores<'a>> {
        let is_read = |place| {
            self.who.has(place)
                || place == self.points
                || self.numbers.contains(&Some(place))
                || self.date.is_some_and(|date| date.has(place))
        };
        let mut scores = Scores::new(
            table.text,
            "a row for each player and sitting",
            dates.are_real(self.date),
            table.unread(is_read),
        );
        let (mut parts, mut faults) = (Vec::new(), Faults::new(table.text));
        let (mut labels, mut by_label) = (Vec::new(), foldhash::HashMap::default());
        let mut numbers: [String; 3] = Default::default();
        table.each_row(|at, row| {
            let added = row.and_then(|row| {
                if row.cells().any(says_brought_forward) {
                    let player = scores.player(&self.who.filled(row)?)?;
                    let score = scores.score(player, row.cell(self.points), at)?;
                    scores.opening.extend(score);
                    return Ok(());
                }
                if scores.footers.take(&self.who.text(row)) {
                    return Ok(());
                }
                if self.is_total(row) {
                    return self.add_total(&mut scores, at, row);
                }
                for (number, place) in numbers
                    .iter_mut()
                    .zip(self.numbers)
                    .filter(|(_, place)| !row.cell(*place).is_empty())
                {
                    *number = label(row.cell(place));
                }
                let date = dates.of_row(self.date, row)?;
                if row.cell(self.points).is_empty() {
                    return Ok(());
                }
                let player = scores.player(&self.who.filled(row)?)?;
                let label = *by_label
                    .entry(numbers.join(" ").trim().to_owned())
                    .or_insert_with_key(|label| {
                        labels.push(label.clone());
                        labels.len() as u32 - 1
                    });
                let score = scores.score(player, row.cell(self.points), at)?;
                parts.extend(score.map(|score| Part {
                    at: at as u32,
                    date,
                    label,
                    score,
                }));
                Ok(())
            });
            if let Err(fault) = added {
                faults.add(at, &fault);
            }
        });
        // The file may be in the order of the players.
        let number = |part: &Part| labels[part.label as usize].parse::<i64>().ok();
        parts.sort_by_key(|part| (part.date, number(part), part.label));
        for sitting in parts.chunk_by(|one, next| (one.date, one.label) == (next.date, next.label))
        {
            gather(
                &mut scores,
                sitting,
                &labels[sitting[0].label as usize],
                &mut faults,
            );
        }
        scores.finish(faults)
    }

    fn is_total(&self, row: Record) -> bool {
        let date = self.date.map(|date| date.place);
        says_total(&self.who.text(row))
            || [date, self.numbers[0]]
                .iter()
                .any(|place| says_total(row.cell(*place)))
    }

    /// One that names no player is of everybody, and says nothing of any.
    fn add_total(&self, scores: &mut Scores, at: usize, row: Record) -> Result<()> {
        let name = self.who.text(row);
        if !name.is_empty() && !says_total(&name) {
            let (player, column) = (scores.player(&name)?, self.points);
            let total = scores
                .score(player, row.cell(column), at)?
                .map(|score| Total {
                    score,
                    at,
                    column,
                    after: usize::MAX,
                });
            scores.totals.extend(total);
        }
        Ok(())
    }
}

/// With no number, a sitting ends when a player comes again, or when two have paid two.
fn gather(scores: &mut Scores, parts: &[Part], label: &str, faults: &mut Faults) {
    let (mut figures, mut at): (Vec<Score>, _) = (Vec::new(), parts[0].at);
    for part in parts {
        let is_again = figures
            .iter()
            .any(|score| score.player == part.score.player);
        if is_again && !label.is_empty() {
            let cause = format!(
                "{} has another row for this sitting.",
                scores.players[part.score.player as usize]
            );
            faults.add(
                part.at as usize,
                &Code::BadFile.refuse(cause, "Correct the name, the date or the number."),
            );
            continue;
        }
        let is_balanced = figures.len() == 4
            && figures
                .iter()
                .map(|score| i64::from(score.thousandths))
                .sum::<i64>()
                == 0;
        if label.is_empty() && (is_again || is_balanced) {
            scores.add(at as usize, part.date, label, &std::mem::take(&mut figures));
            at = part.at;
        }
        figures.push(part.score);
    }
    scores.add(at as usize, parts[0].date, label, &figures);
}
