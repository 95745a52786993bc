//! A drive, with a row for each side of each table. A deal is there twice, and counts once.

use chrono::NaiveDate;
use foldhash::HashMap;

use super::drive::Deal;
use super::tables::{self, Tables};
use crate::files::spreadsheet::cells::Row;
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::{Names, ScoreTable};
use crate::files::spreadsheet::values::label;
use crate::refusal::{Code, Result};
use crate::scorebook::FileContents;
use crate::table::{Name, Suit, Tricks};

/// One deal, as far as the rows read so far describe it.
struct PartialDeal {
    row: usize,
    date: NaiveDate,
    round: i32,
    /// The side whose row came first, in the order of their names, and then the other side.
    first: [Name; 2],
    second: Option<[Name; 2]>,
    tricks: Tricks,
    trumps: Option<Option<Suit>>,
    reported_by: Vec<Name>,
}

/// A date, a round, and the table's number or its players.
type Where = (NaiveDate, i32, String);

pub fn read(table: ScoreTable) -> Result<FileContents> {
    let (mut deals, mut by_place) = (Vec::new(), HashMap::<Where, Vec<usize>>::default());
    let has_rounds = table.layout.columns.has(ColumnRole::Round);
    let (mut dates, mut round) = (table.dates(), (!has_rounds).then_some(0));
    let (mut seated, mut names) = (HashMap::default(), Names::default());
    let mut faults = table.each_row(|row| {
        let (date, round) = (
            dates.of_row(row)?,
            tables::round(table.text(row, ColumnRole::Round), &mut round)?,
        );
        let told = told(table, row, &mut names, date, round)?;
        let place = match &told.second {
            Some(second) => {
                let mut keys = Vec::from_iter(told.first.iter().chain(second).map(Name::key));
                keys.sort_unstable();
                keys.join("\n")
            }
            None => label(table.text(row, ColumnRole::Table)),
        };
        // A misspelt name would otherwise make two deals of one.
        for pair @ [one, other] in [&told.first]
            .into_iter()
            .chain(&told.second)
            .filter(|_| has_rounds)
        {
            if *seated
                .entry((date, round, pair.clone()))
                .or_insert(place.clone())
                != place
            {
                let cause = format!("{one} & {other} are at another table in this round.");
                return Err(Code::BadFile.refuse(cause, "Check the names in both rows."));
            }
        }
        add(
            &mut deals,
            by_place.entry((date, round, place)).or_default(),
            told,
        )
    });
    let mut tables = Tables::default();
    for told in deals {
        let (row, date, round) = (told.row, told.date, told.round);
        if let Err(fault) = deal(told).and_then(|deal| tables.add(row, date, round, deal)) {
            table.add_fault(&mut faults, row, &fault);
        }
    }
    tables.finish(table, faults)
}

fn deal(told: PartialDeal) -> Result<Deal> {
    let ([north, south], Some([east, west])) = (told.first, told.second) else {
        return Err(Code::BadFile.refuse(
            "No row has the other side of this table.",
            "Add it, or check the table's number.",
        ));
    };
    Ok(Deal {
        seats: [north, east, south, west],
        ns_tricks: told.tricks,
        revokes: Vec::new(),
        trumps: told.trumps,
    })
}

fn told(
    table: ScoreTable,
    row: Row,
    names: &mut Names,
    date: NaiveDate,
    round: i32,
) -> Result<PartialDeal> {
    let sorted = |mut pair: [Name; 2]| {
        pair.sort();
        pair
    };
    let teller = names.of(&table.player(row)?)?;
    let mut opponents = Vec::new();
    for column in table.layout.columns.places(&[ColumnRole::Opponent]) {
        for name in row
            .text(column)
            .replace(" and ", "&")
            .split(['&', '/', '+', ','])
        {
            opponents.push(names.of(name.trim())?);
        }
    }
    let second = match <[Name; 2]>::try_from(opponents) {
        Ok(pair) => Some(sorted(pair)),
        Err(none) if none.is_empty() => None,
        Err(_) => {
            return Err(Code::BadFile.refuse(
                "It does not name two opponents.",
                "Write them as `Bob & Dee`.",
            ));
        }
    };
    Ok(PartialDeal {
        row: row.index,
        date,
        round,
        first: sorted([
            teller.clone(),
            names.of(table.text(row, ColumnRole::Partner))?,
        ]),
        second,
        tricks: tables::tricks(
            table.text(row, ColumnRole::Tricks),
            table.text(row, ColumnRole::TheirTricks),
        )?,
        trumps: tables::trumps(table.text(row, ColumnRole::Trumps)),
        reported_by: vec![teller],
    })
}

/// Merges a row into the first deal at its table that has no row from its player, or starts a deal.
fn add(deals: &mut Vec<PartialDeal>, at_table: &mut Vec<usize>, row: PartialDeal) -> Result<()> {
    let teller = &row.reported_by[0];
    let untold = at_table.partition_point(|index| deals[*index].reported_by.contains(teller));
    let Some(deal) = at_table.get(untold).map(|index| &mut deals[*index]) else {
        at_table.push(deals.len());
        deals.push(row);
        return Ok(());
    };
    let is_same_side = deal.first == row.first;
    let is_other_side = !is_same_side && *deal.second.get_or_insert(row.first.clone()) == row.first;
    let (first, now) = (deal.tricks.get(), row.tricks.get());
    deal.reported_by.extend(row.reported_by);
    if (is_same_side && first == now) || (is_other_side && first + now == 13) {
        return Ok(());
    }
    let [one, other] = &deal.first;
    let cause = format!(
        "It disagrees with an earlier row for the same deal, in which {one} & {other} took {first}."
    );
    Err(Code::BadFile.refuse(cause, "Correct one of the two."))
}
