//! A drive, with a row for each player's card.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::drive::{self, Card};
use crate::files::spreadsheet::cells::{Cell, Row};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::{Names, ScoreTable};
use crate::files::spreadsheet::values::figure::{self, ONE};
use crate::refusal::{Code, Result};
use crate::scorebook::FileContents;
use crate::words::excerpt;

pub fn read(table: ScoreTable) -> Result<FileContents> {
    // Each date's cards, with the index of its first row.
    let mut drives: BTreeMap<NaiveDate, (usize, Vec<Card>)> = BTreeMap::new();
    let (mut dates, mut names) = (table.dates(), Names::default());
    let faults = table.each_row(|row| {
        let date = dates.of_row(row)?;
        if let Some(card) = card(table, row, &mut names)? {
            drives
                .entry(date)
                .or_insert((row.index, Vec::new()))
                .1
                .push(card);
        }
        Ok(())
    });
    let note = "Read as drives, with a row for each card.".into();
    drive::contents(table, note, drives, faults, |date, cards| {
        drive::of_cards(date, table.is_dated(), cards, table.said)
    })
}

/// `None` for somebody who did not play.
fn card(table: ScoreTable, row: Row, names: &mut Names) -> Result<Option<Card>> {
    let places = [
        ColumnRole::FirstHalf,
        ColumnRole::SecondHalf,
        ColumnRole::Total,
        ColumnRole::Deals,
    ]
    .map(|role| table.layout.columns.place(role));
    let [first, second, whole, deals] = places.map(|place| count(row.cell(place)));
    let (halves, whole) = ([first?, second?], whole?);
    if halves == [None; 2] && whole.is_none() {
        return Ok(None);
    }
    let sum: u32 = halves.iter().flatten().sum();
    let halves = match (halves, whole) {
        ([Some(first), None], Some(whole)) if whole > first => [Some(first), Some(whole - first)],
        ([None, Some(second)], Some(whole)) if whole > second => {
            [Some(whole - second), Some(second)]
        }
        (halves, Some(whole)) if halves != [None; 2] && whole != sum => {
            let cell = row.cell_name(places[2].unwrap_or(0));
            let cause = format!("The total in {cell} is {whole}, and the halves come to {sum}.");
            return Err(Code::BadFile.refuse(cause, "Correct one of them."));
        }
        (halves, _) => halves,
    };
    let player = names.of(&table.player(row)?)?;
    Ok(Some(Card {
        player,
        class: table.text(row, ColumnRole::Class).into(),
        halves,
        whole,
        deals: deals?,
    }))
}

fn count(cell: Cell) -> Result<Option<u32>> {
    match figure::read(cell)? {
        None => Ok(None),
        Some(figure)
            if figure.sign.is_none()
                && figure.thousandths >= 0
                && i64::from(figure.thousandths) % ONE == 0 =>
        {
            Ok(Some((i64::from(figure.thousandths) / ONE) as u32))
        }
        Some(_) => Err(Code::BadFile.refuse(
            format!("`{}` is not a number of tricks.", excerpt(cell.text)),
            "Give a whole number.",
        )),
    }
}
