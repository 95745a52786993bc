//! A table that has each row's four players: rubbers, or a drive table by table.

use super::deals::{Deals, Seats};
use super::drive::Deal;
use super::rubbers::Rubbers;
use super::tables::{self, Tables};
use crate::files::spreadsheet::cells::Row;
use crate::files::spreadsheet::layout::{LeftOut, Shape};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::{Names, ScoreTable};
use crate::files::spreadsheet::values::{sided, whole};
use crate::refusal::{Code, Result};
use crate::scorebook::FileContents;
use crate::table::{Side, fold};
use crate::words::excerpt;

const MOST_NOTES: usize = 20;

pub fn rubbers(table: ScoreTable) -> Result<FileContents> {
    let (mut deals, mut rubbers) = (Deals::new(table)?, Rubbers::new(&table.layout.columns));
    let faults = table.each_row(|row| deals.read(row)?.map_or(Ok(()), |line| rubbers.add(line)));
    faults.finish("row")?;
    Ok(FileContents {
        sheets: rubbers.finish()?,
        notes: table
            .score_columns()
            .into_iter()
            .flat_map(|column| wrong_totals(table, column))
            .take(MOST_NOTES)
            .collect(),
        has_seats: table.layout.shape == Shape::Seats,
        ..FileContents::default()
    })
}

/// Nothing rests on a total of tricks or nets, so one that disagrees is only noted.
fn wrong_totals(table: ScoreTable, column: usize) -> Vec<String> {
    if !table
        .layout
        .left_out
        .values()
        .any(|why| *why == LeftOut::Total)
    {
        return Vec::new();
    }
    let (mut sum, mut at_last_total, mut doubted) = (0, 0, Vec::new());
    for row in table.rows() {
        match (table.left_out(row), whole(row.text(column)).map(i64::from)) {
            (None, Some(number)) => sum += number,
            (Some(LeftOut::Total), Some(total)) => {
                doubted
                    .extend((total != sum && total != sum - at_last_total).then_some((row, total)));
                at_last_total = sum;
            }
            _ => {}
        }
    }
    let wrong = doubted.into_iter().filter(|(_, total)| *total != sum);
    let note = |(row, total): (Row, i64)| {
        let cell = row.cell_name(column);
        format!(
            "The total in {cell} is {total}, which is not what the rows come to. The whole column makes {sum}."
        )
    };
    wrong.map(note).collect()
}

pub fn drives(table: ScoreTable) -> Result<FileContents> {
    let (mut tables, mut dates, mut names) = (Tables::default(), table.dates(), Names::default());
    let (seats, mut seated) = (Seats::of(&table.layout.columns), [""; 4]);
    let mut round = (!table.layout.columns.has(ColumnRole::Round)).then_some(0);
    let faults = table.each_row(|row| {
        // A blank seat repeats the row above.
        for (seat, cell) in seated
            .iter_mut()
            .zip(seats.in_row(row)?)
            .filter(|(_, cell)| !cell.is_empty())
        {
            *seat = cell;
        }
        let date = dates.of_row(row)?;
        let round = tables::round(table.text(row, ColumnRole::Round), &mut round);
        let [ns, ew] =
            [ColumnRole::Tricks, ColumnRole::TheirTricks].map(|role| table.text(row, role));
        if ns.is_empty() && ew.is_empty() {
            return Ok(());
        }
        let [north, east, south, west] = seated.map(|seat| names.of(seat));
        let deal = Deal {
            seats: [north?, east?, south?, west?],
            ns_tricks: tables::tricks(ns, ew)?,
            revokes: revokes(table.text(row, ColumnRole::Revokes))?,
            trumps: tables::trumps(table.text(row, ColumnRole::Trumps)),
        };
        tables.add(row.index, date, round?, deal)
    });
    tables.finish(table, faults)
}

fn revokes(cell: &str) -> Result<Vec<Side>> {
    let named = cell
        .split([';', ','])
        .map(str::trim)
        .filter(|word| !["", "-", "0", "no", "none"].contains(&fold(word).as_str()));
    let side = |word: &str| {
        let side = Side::BOTH
            .into_iter()
            .find(|side| side.to_string() == sided(word));
        side.ok_or_else(|| {
            Code::BadFile.refuse(
                format!("`revokes` cannot be `{}`.", excerpt(word)),
                "At a drive, give only the side that revoked: ns or ew.",
            )
        })
    };
    named.map(side).collect()
}
