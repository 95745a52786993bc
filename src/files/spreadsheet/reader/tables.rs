//! Gathering the results of a drive's tables into its rounds.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::drive::{self, Deal};
use crate::files::faults::LineFaults;
use crate::files::spreadsheet::table::ScoreTable;
use crate::files::spreadsheet::values::whole;
use crate::games::drive::Rules;
use crate::games::rubber::Trump;
use crate::refusal::{Code, Result};
use crate::scorebook::FileContents;
use crate::table::{Lineup, Suit, Tricks, fold};
use crate::words::excerpt;

#[derive(Default)]
pub struct Tables {
    /// Each date's deals with the numbers of their rounds, and the index of its first row.
    drives: BTreeMap<NaiveDate, (usize, Vec<(i32, Deal)>)>,
}

impl Tables {
    pub fn add(&mut self, row: usize, date: NaiveDate, round: i32, deal: Deal) -> Result<()> {
        Lineup::check_distinct(&deal.seats)?;
        self.drives
            .entry(date)
            .or_insert((row, Vec::new()))
            .1
            .push((round, deal));
        Ok(())
    }

    pub fn finish(self, table: ScoreTable, faults: LineFaults) -> Result<FileContents> {
        let note = format!("Read as drives, with {}.", table.layout.shape.told());
        drive::contents(table, note, self.drives, faults, |date, deals| {
            drive::of_rounds(date, table.is_dated(), &rounds(deals)?, table.said)
        })
    }
}

/// Sorts deals into rounds. If a table plays several deals under one number, each is a round.
fn rounds(mut deals: Vec<(i32, Deal)>) -> Result<Vec<Vec<Deal>>> {
    deals.sort_by_key(|(round, _)| *round);
    let (mut rounds, mut first, mut number): (Vec<Vec<Deal>>, _, _) = (Vec::new(), 0, None);
    let mut latest = foldhash::HashMap::default();
    for (round, deal) in deals {
        if number.replace(round) != Some(round) {
            first = rounds.len();
        }
        let after = deal
            .seats
            .iter()
            .filter_map(|player| latest.get(player))
            .max();
        let index = after.map_or(first, |after| first.max(after + 1));
        if index >= usize::from(Rules::MOST_DEALS) {
            let cause = format!("It has more than {} rounds.", Rules::MOST_DEALS);
            return Err(Code::TooLarge.refuse(cause, "Give each drive a date of its own."));
        }
        latest.extend(deal.seats.iter().map(|player| (player.clone(), index)));
        rounds.resize_with(rounds.len().max(index + 1), Vec::new);
        rounds[index].push(deal);
    }
    Ok(rounds)
}

/// The round's number in `cell`. A blank repeats `above`, the round of the row above.
pub fn round(cell: &str, above: &mut Option<i32>) -> Result<i32> {
    if !cell.is_empty() {
        let figures = cell.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
        let cause = || format!("`{}` is not the number of a round.", excerpt(cell));
        let number =
            whole(figures).ok_or_else(|| Code::BadFile.refuse(cause(), "Give a whole number."));
        *above = Some(number?);
    }
    above.ok_or_else(|| Code::BadFile.refuse("It does not say its round.", "Fill it in."))
}

/// One side's tricks, from its own count or the other's.
pub fn tricks(own: &str, other: &str) -> Result<Tricks> {
    let count = |cell: &str| {
        whole(cell)
            .and_then(|count| u8::try_from(count).ok())
            .filter(|count| *count <= 13)
    };
    let tricks = match (own, other) {
        ("", other) => count(other).map(|other| 13 - other),
        (own, "") => count(own),
        (own, other) => count(own).filter(|own| count(other) == Some(13 - own)),
    };
    tricks.and_then(Tricks::new).ok_or_else(|| {
        let cause = format!(
            "`{}` and `{}` are not the two sides' tricks.",
            excerpt(own),
            excerpt(other)
        );
        Code::BadFile.refuse(
            cause,
            "Give whole numbers that make 13, or only one of them.",
        )
    })
}

/// `None` if the cell names no trumps that can be read, and `Some(None)` for a no-trump deal.
pub fn trumps(cell: &str) -> Option<Option<Suit>> {
    Trump::each_in(&fold(cell))?
        .first()
        .map(|trump| trump.suit())
}
