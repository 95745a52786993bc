//! A row for each player, and a column for each date.

use super::figure::{holds_figures, is_word};
use super::headings::{
    Heading, Headings, NameColumns, says_brought_forward, says_other_summary, says_total,
};
use super::scores::{Score, Scores, Total};
use crate::files::area::column_name;
use crate::files::csv::{Dates, Record, Table, is_date};
use crate::files::faults::Faults;
use crate::refusal::{Code, Refusal, Result};

pub struct DateColumns {
    who: NameColumns,
    dates: Vec<usize>,
    total: Option<usize>,
    opening: Option<usize>,
}

impl DateColumns {
    pub fn under(table: &Table, headings: &Headings) -> Option<Self> {
        let title = |place: usize| table.titles().cell(place);
        // `May` and `Jan` may be players, unless the players have a column of their own.
        let is_date = |cell: &str| {
            let could_lack_year = headings.who().is_some() || cell.contains(char::is_numeric);
            let has_month = cell.contains(char::is_alphabetic) || cell.contains('/');
            is_date(cell) || (could_lack_year && has_month && is_date(&format!("{cell} 2000")))
        };
        (0..table.width()).find(|place| is_date(title(*place)))?;
        // One that is mistyped must be refused, and not passed over.
        let may_be_date = |place: &usize| {
            is_date(title(*place))
                || (headings.at(*place).is_none()
                    && title(*place).starts_with(|c: char| c.is_ascii_digit()))
        };
        let (dates, sample) = (
            Vec::from_iter((0..table.width()).filter(may_be_date)),
            table.sample(),
        );
        let first = Record::of(sample.first()?);
        let has_name = |place: &usize| *place < dates[0] && is_word(first.cell(*place));
        let who = headings
            .who()
            .or_else(|| (0..table.width()).find(has_name).map(NameColumns::at))?;
        let is_scores = dates.iter().any(|place| holds_figures(&sample, *place))
            && !dates.iter().any(|place| {
                is_word(first.cell(*place))
                    || (first.cell(*place).len() > 7 && is_date(first.cell(*place)))
            });
        let opening = (0..table.width()).find(|place| says_brought_forward(title(*place)));
        is_scores.then(|| Self {
            who,
            dates,
            total: headings
                .places(Heading::Total)
                .find(|place| opening != Some(*place)),
            opening,
        })
    }

    pub fn read<'a>(&self, table: &Table<'a>, dates: &mut Dates) -> Result<Scores<'a>> {
        let is_read = |place| {
            self.who.has(place)
                || self.dates.contains(&place)
                || [self.total, self.opening].contains(&Some(place))
        };
        let mut scores = Scores::new(
            table.text,
            "a row for each player and a column for each date",
            true,
            table.unread(is_read),
        );
        let (mut columns, mut faults) =
            (vec![Vec::new(); self.dates.len()], Faults::new(table.text));
        table.each_row(|at, row| {
            if let Err(fault) = row.and_then(|row| self.add(&mut scores, &mut columns, at, row)) {
                faults.add(at, &fault);
            }
        });
        for (column, figures) in self.dates.iter().zip(&columns) {
            match dates.read(table.titles().cell(*column)) {
                Ok(date) => scores.add(table.start, date, "", figures),
                Err(fault) => faults.add(table.start, &in_column(*column, fault)),
            }
        }
        scores.finish(faults)
    }

    fn add(
        &self,
        scores: &mut Scores,
        columns: &mut [Vec<Score>],
        at: usize,
        row: Record,
    ) -> Result<()> {
        let name = self.who.text(row);
        if says_other_summary(&name) || self.dates.iter().all(|column| row.cell(*column).is_empty())
        {
            return Ok(());
        }
        if scores.footers.take(&name) {
            return Ok(());
        }
        if name.is_empty() || says_total(&name) {
            return self.check_sums(scores, columns, at, row);
        }
        let (known, player) = (scores.players.len(), scores.player(&name)?);
        if scores.players.len() == known {
            return Err(Code::BadFile.refuse(
                format!("{name} has a row already."),
                "Give each player one row.",
            ));
        }
        for (column, figures) in self.dates.iter().zip(columns) {
            figures.extend(
                scores
                    .score(player, row.cell(*column), at)
                    .map_err(|fault| in_column(*column, fault))?,
            );
        }
        if let Some(column) = self.opening {
            let score = scores.score(player, row.cell(column), at);
            scores
                .opening
                .extend(score.map_err(|fault| in_column(column, fault))?);
        }
        if let Some(column) = self.total
            && let Some(score) = scores
                .score(player, row.cell(column), at)
                .map_err(|fault| in_column(column, fault))?
        {
            scores.totals.push(Total {
                score,
                at,
                column,
                after: usize::MAX,
            });
        }
        Ok(())
    }

    fn check_sums(
        &self,
        scores: &mut Scores,
        columns: &[Vec<Score>],
        at: usize,
        row: Record,
    ) -> Result<()> {
        for (column, figures) in self.dates.iter().zip(columns) {
            let sum: i64 = figures
                .iter()
                .map(|score| i64::from(score.thousandths))
                .sum();
            if scores
                .score(0, row.cell(*column), at)?
                .is_some_and(|total| i64::from(total.thousandths) != sum)
            {
                let cause = format!(
                    "It is not the total of the column, which comes to {}.",
                    super::figure::written(sum)
                );
                return Err(in_column(
                    *column,
                    Code::BadFile.refuse(cause, "Correct one of them, or give the row its player."),
                ));
            }
        }
        Ok(())
    }
}

fn in_column(column: usize, fault: Refusal) -> Refusal {
    fault.within(format!("Column {}", column_name(column)))
}
