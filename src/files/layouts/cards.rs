//! A drive, with a row for each player's card.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::drive::{self, Card};
use super::figure::{self, ONE};
use super::footers::Footers;
use super::headings::{Heading, Headings, NameColumns, says_other_summary, says_total};
use super::room::Names;
use crate::files::csv::{DateColumn, Dates, Record, Table};
use crate::files::directions::{Context, Directions};
use crate::files::faults::Faults;
use crate::games::Kind;
use crate::refusal::{Code, Result};
use crate::scorebook::{Intake, KnownBy};

use crate::words::excerpt;

pub struct Cards {
    who: NameColumns,
    date: Option<DateColumn>,
    class: Option<usize>,
    halves: [Option<usize>; 2],
    whole: Option<usize>,
    deals: Option<usize>,
}

impl Cards {
    pub fn under(headings: &Headings, context: Context) -> Option<Self> {
        let halves = [Heading::FirstHalf, Heading::SecondHalf].map(|half| headings.place(half));
        let has = |heading| headings.place(heading).is_some();
        let whole = [Heading::Total, Heading::Tricks, Heading::Points]
            .into_iter()
            .find_map(|heading| headings.place(heading));
        let is_drive = halves != [None; 2]
            || context.said.game() == Some(Kind::Drive)
            || (context.said.game().is_none()
                && (has(Heading::Class) || (has(Heading::Tricks) && !has(Heading::Points))));
        let has_one_row_each = !has(Heading::Round);
        let cards = Self {
            who: headings.who()?,
            date: headings.date,
            class: headings.place(Heading::Class),
            halves,
            whole,
            deals: headings.place(Heading::Deals),
        };
        (is_drive && has_one_row_each && (whole.is_some() || !halves.contains(&None)))
            .then_some(cards)
    }

    pub fn read(&self, table: &Table, dates: &mut Dates, said: &Directions) -> Result<Intake> {
        // Each date's cards, with the byte of its first row.
        let mut drives: BTreeMap<NaiveDate, (usize, Vec<Card>)> = BTreeMap::new();
        let (mut faults, mut names) = (Faults::new(table.text), Names::default());
        let mut footers = Footers::default();
        table.each_row(|at, row| {
            let added = row.and_then(|row| {
                let is_summary = |cell: &str| says_total(cell) || says_other_summary(cell);
                let name = self.who.text(row);
                if is_summary(&name)
                    || footers.take(&name)
                    || is_summary(row.cell(self.date.map(|date| date.place)))
                {
                    return Ok(());
                }
                let date = dates.of_row(self.date, row)?;
                if let Some(card) = self.card(row, &mut names, |column| faults.cell(at, column))? {
                    drives.entry(date).or_insert((at, Vec::new())).1.push(card);
                }
                Ok(())
            });
            if let Err(fault) = added {
                faults.add(at, &fault);
            }
        });
        let columns = [
            self.class,
            self.halves[0],
            self.halves[1],
            self.whole,
            self.deals,
        ];
        let is_read = |place| {
            self.who.has(place)
                || columns.contains(&Some(place))
                || self.date.is_some_and(|date| date.has(place))
        };
        let mut intake = Intake {
            unread: table.unread(is_read),
            notes: vec!["Read as drives, with a row for each card.".into()],
            partial: true,
            ..Intake::default()
        };
        intake.notes.extend(footers.note());
        let (dated, are_rows_sound) = (dates.are_real(self.date), faults.count() == 0);
        for (date, (at, cards)) in drives.into_iter().filter(|_| are_rows_sound) {
            match drive::of_cards(date, dated, cards, said) {
                Ok(sheet) => intake.sheets.push(sheet, KnownBy::Content { dated }, "")?,
                Err(fault) => faults.add(at, &fault.within(format!("The drive of {date}"))),
            }
        }
        faults
            .finish("row")
            .map_err(|refusal| refusal.within("Taken for drives, with a row for each card"))?;
        intake.sheets.give_ids();
        Ok(intake)
    }

    /// `None` for somebody who did not play.
    fn card(
        &self,
        row: Record,
        names: &mut Names,
        cell: impl Fn(usize) -> String,
    ) -> Result<Option<Card>> {
        let [first, second, whole, deals] =
            [self.halves[0], self.halves[1], self.whole, self.deals]
                .map(|place| count(row.cell(place)));
        let (halves, whole) = ([first?, second?], whole?);
        if halves == [None; 2] && whole.is_none() {
            return Ok(None);
        }
        let sum: u32 = halves.iter().flatten().sum();
        let halves = match (halves, whole) {
            ([Some(first), None], Some(whole)) if whole > first => {
                [Some(first), Some(whole - first)]
            }
            ([None, Some(second)], Some(whole)) if whole > second => {
                [Some(whole - second), Some(second)]
            }
            (halves, Some(whole)) if halves != [None; 2] && whole != sum => {
                let cell = cell(self.whole.unwrap_or(0));
                let cause =
                    format!("The total in {cell} is {whole}, and the halves come to {sum}.");
                return Err(Code::BadFile.refuse(cause, "Correct one of them."));
            }
            (halves, _) => halves,
        };
        let player = names.of(&self.who.filled(row)?)?;
        Ok(Some(Card {
            player,
            class: row.cell(self.class).into(),
            halves,
            whole,
            deals: deals?,
        }))
    }
}

fn count(cell: &str) -> Result<Option<u32>> {
    match figure::read(cell)? {
        None => Ok(None),
        Some(figure)
            if figure.currency.is_none()
                && figure.thousandths >= 0
                && i64::from(figure.thousandths) % ONE == 0 =>
        {
            Ok(Some((i64::from(figure.thousandths) / ONE) as u32))
        }
        Some(_) => Err(Code::BadFile.refuse(
            format!("`{}` is not a number of tricks.", excerpt(cell)),
            "Give a whole number.",
        )),
    }
}
