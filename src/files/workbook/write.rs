//! The scorebook as an .xlsx, for a club's secretary.

use std::collections::{BTreeMap, BTreeSet};

use rust_xlsxwriter::{Workbook, XlsxError};

use super::tab::{Cell, Tab, number, text};
use crate::files::csv::{self, Column};
use crate::games::drive::{Drive, Half, Part};
use crate::games::{Game, Sheet};
use crate::money::{Amount, Chit, ChitKind, Ledger};
use crate::refusal::{Code, Refusal, Result};
use crate::reports::{Balances, Filter, Gain};
use crate::scorebook::{Order, Scorebook};
use crate::table::Name;
use crate::words::{capitalised, joined};

/// A workbook is made in memory.
const MOST_ENTRIES: usize = 200_000;

/// The bytes of the file, and how many sheets it holds.
pub fn write(book: &Scorebook) -> Result<(Vec<u8>, usize)> {
    let (mut sheets, mut entries) = (Vec::new(), 0);
    book.each_sheet(&Filter::default(), Order::Oldest, |sheet| {
        entries += sheet.game.entry_count().max(1);
        sheets.push(sheet);
        if entries > MOST_ENTRIES {
            return Err(too_large());
        }
        Ok(())
    })?;
    let chits = [book.chits(Ledger::Debts)?, book.chits(Ledger::Payments)?].concat();
    let tabs = [
        results(&sheets)?,
        deals(&sheets)?,
        other_deals(&sheets),
        drives(&sheets),
        balances(&book.balances(&Filter::default())?),
        payments(chits),
    ];
    let mut workbook = Workbook::new();
    for tab in tabs {
        tab.write(workbook.add_worksheet()).map_err(failed)?;
    }
    Ok((workbook.save_to_buffer().map_err(failed)?, sheets.len()))
}

/// A row for each sheet with winnings, and a column of points for each player.
fn results(sheets: &[Sheet]) -> Result<Tab> {
    let mut gains = Vec::new();
    for sheet in sheets {
        let points = Gain::all_from(sheet)?
            .into_iter()
            .map(|gain| (gain.player, gain.points));
        gains.push((sheet, BTreeMap::from_iter(points)));
    }
    gains.retain(|(_, points)| !points.is_empty());
    let players = BTreeSet::from_iter(gains.iter().flat_map(|(_, points)| points.keys()));
    if players.len() * gains.len() > 50 * MOST_ENTRIES {
        return Err(too_large());
    }
    let mut tab = Tab::new(
        "Results",
        2,
        &["Sheet", "Date", "Game", "Title", "Stake", "Unit"],
    );
    tab.headings.extend(players.iter().map(ToString::to_string));
    for (sheet, points) in &gains {
        let stake = sheet.stake.as_ref().map(|stake| stake.amount());
        let mut row = vec![
            number(sheet.number),
            Cell::Date(sheet.date),
            text(capitalised(sheet.description().noun)),
            text(joined(&sheet.margin.title, "")),
            stake.map_or(Cell::Blank, |stake| Cell::Money(stake.clone())),
            text(stake.map_or("", |stake| stake.unit.name())),
        ];
        let cell = |player: &&Name| {
            points
                .get(*player)
                .map_or(Cell::Blank, |points| number(*points as f64))
        };
        row.extend(players.iter().map(cell));
        tab.rows.push(row);
    }
    Ok(tab)
}

/// The rubbers' deals in the columns of a CSV, so that the tab can be imported again.
fn deals(sheets: &[Sheet]) -> Result<Tab> {
    let mut writer = csv::Writer::new()?;
    for sheet in sheets {
        writer.sheet(sheet)?;
    }
    let written = writer.finish()?;
    let mut records = csv::reader(written.trim_start_matches('\u{feff}'), b',')
        .into_records()
        .flatten();
    let titles = records.next().unwrap_or_default();
    // The id is long, and of no use to a reader, so it goes last and is hidden.
    let order = || (1..titles.len()).chain([Column::Id as usize]);
    let mut tab = Tab::new("Deals", 2, &[]);
    tab.headings
        .extend(order().map(|place| heading(&titles[place])));
    let numbers = [
        Column::Rubber,
        Column::NsTricks,
        Column::EwTricks,
        Column::Net,
    ]
    .map(|column| column as usize);
    for record in records {
        let cell = |place: usize| match (record[place].parse(), record[place].parse()) {
            (Ok(date), _) if place == Column::Date as usize => Cell::Date(date),
            (_, Ok(count)) if numbers.contains(&place) => Cell::Number(count),
            _ => text(csv::unguarded(&record[place])),
        };
        tab.rows.push(order().map(cell).collect());
    }
    let is_blank = |cell: &Cell| matches!(cell, Cell::Text(text) if text.is_empty());
    let is_unused = |column: &usize| tab.rows.iter().all(|row| is_blank(&row[*column]));
    let id = titles.len() - 1;
    let first_optional = Column::Honours as usize - 1;
    tab.hidden = (first_optional..id).filter(is_unused).chain([id]).collect();
    Ok(tab)
}

/// "NS tricks" for `ns_tricks`.
fn heading(title: &str) -> String {
    match title.split_once('_') {
        Some((side @ ("ns" | "ew"), rest)) => format!("{} {rest}", side.to_uppercase()),
        _ => capitalised(&title.replace('_', " ")),
    }
}

/// The entries of every other game, as they are typed.
fn other_deals(sheets: &[Sheet]) -> Tab {
    let mut tab = Tab::new(
        "Other deals",
        2,
        &["Sheet", "Date", "Game", "Number", "Entry"],
    );
    let is_listed =
        |sheet: &&Sheet| sheet.status.counts() && !matches!(sheet.game, Game::Rubber(_));
    for sheet in sheets.iter().filter(is_listed) {
        for index in 0..sheet.game.entry_count() {
            tab.rows.push(vec![
                number(sheet.number),
                Cell::Date(sheet.date),
                text(capitalised(sheet.description().noun)),
                number(index as u32 + 1),
                text(sheet.entry_text(index)),
            ]);
        }
    }
    tab
}

fn drives(sheets: &[Sheet]) -> Tab {
    let headings = [
        "Sheet",
        "Date",
        "Title",
        "Place",
        "Player",
        "Class",
        "First half",
        "Second half",
        "Total",
        "Deals",
    ];
    let mut tab = Tab::new("Drives", 2, &headings);
    for sheet in sheets.iter().filter(|sheet| sheet.status.counts()) {
        if let Game::Drive(drive) = &sheet.game {
            tab.rows.extend(cards(sheet, drive));
        }
    }
    tab
}

fn cards(sheet: &Sheet, drive: &Drive) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for standing in drive.results(&sheet.players).standings() {
        let total = |part: Part| match standing.score(part) {
            score if score.taken.deals == 0 => Cell::Blank,
            score => number(score.total.rounded()),
        };
        for seat in &standing.players {
            rows.push(vec![
                number(sheet.number),
                Cell::Date(sheet.date),
                text(joined(&sheet.margin.title, "")),
                if standing.whole.is_eligible() {
                    number(standing.place as u32)
                } else {
                    Cell::Blank
                },
                text(&sheet.players[*seat]),
                text(joined(
                    drive.schedule.class_of(*seat).map(|class| &class.name),
                    "",
                )),
                total(Part::Half(Half::First)),
                total(Part::Half(Half::Second)),
                total(Part::Whole),
                number(standing.whole.taken.deals),
            ]);
        }
    }
    rows
}

fn balances(balances: &Balances) -> Tab {
    let headings = [
        "Player", "Unit", "Won", "Debts", "Paid", "Received", "Left", "Purse",
    ];
    let mut tab = Tab::new("Balances", 1, &headings);
    for (unit, accounts) in &balances.units {
        for (player, account) in accounts.ranked(|account| account.left) {
            let figures = [
                account.won,
                account.debts,
                account.paid,
                account.received,
                account.left,
            ];
            let mut row = vec![text(player), text(unit.name())];
            row.extend(figures.map(|minor| Cell::Money(Amount::new(minor, unit))));
            row.push(text(joined(
                balances.purses.of(player).unwrap_or_default(),
                " & ",
            )));
            tab.rows.push(row);
        }
    }
    tab
}

fn payments(mut chits: Vec<Chit>) -> Tab {
    let mut tab = Tab::new(
        "Payments",
        1,
        &["Date", "What", "From", "To", "Amount", "Unit", "Note"],
    );
    chits.retain(|chit| !chit.void);
    chits.sort_by_key(|chit| chit.date);
    for Chit {
        kind,
        date,
        transfer,
        note,
        ..
    } in chits
    {
        let what = match kind {
            ChitKind::Payment => "Payment",
            ChitKind::WithinPurse => "Within a purse",
            ChitKind::Debt => "Debt",
        };
        let unit = text(transfer.amount.unit.name());
        tab.rows.push(vec![
            Cell::Date(date),
            text(what),
            text(transfer.from),
            text(transfer.to),
            Cell::Money(transfer.amount),
            unit,
            text(joined(note, "")),
        ]);
    }
    tab
}

fn too_large() -> Refusal {
    Code::TooLarge.refuse(
        "The scorebook is too large for a workbook.",
        "Export it as CSV or JSON.",
    )
}

fn failed(error: XlsxError) -> Refusal {
    Code::Io.refuse(
        format!("The workbook could not be made: {error}."),
        "Export it as CSV or JSON.",
    )
}
