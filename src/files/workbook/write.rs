//! What each tab holds.

use std::collections::{BTreeMap, BTreeSet};

use rust_xlsxwriter::{Workbook, XlsxError};

use super::tab::{Heading, TabWriter, WrittenValue, headings, number, text};
use crate::files::csv::{self, Column};
use crate::games::drive::{Drive, Half, Part};
use crate::games::{Game, Sheet};
use crate::money::{Amount, Ledger, LedgerEntry, LedgerEntryKind};
use crate::refusal::{Code, Refusal, Result};
use crate::reports::{Balances, Filter, Gain};
use crate::scorebook::{Scorebook, SheetOrder};
use crate::table::Name;
use crate::words::{capitalised, joined};

/// With more entries, the workbook might unpack to more than can be imported again.
const MOST_ENTRIES: usize = 200_000;
/// The most cells in the Results tab, which has one for each sheet and player.
const MOST_CELLS: usize = 10_000_000;

pub struct Written {
    pub bytes: Vec<u8>,
    pub sheets: usize,
    /// How many cells were cut short because their text did not fit.
    pub cells_cut: usize,
}

pub fn write(book: &Scorebook) -> Result<Written> {
    let (mut sheets, mut entries, mut players) = (0, 0, BTreeSet::new());
    book.each_sheet(&Filter::default(), SheetOrder::Numbered, |sheet| {
        (sheets, entries) = (sheets + 1, entries + sheet.game.entry_count().max(1));
        players.extend(Gain::all_from(&sheet)?.into_iter().map(|gain| gain.player));
        if entries > MOST_ENTRIES || sheets * players.len() > MOST_CELLS {
            return Err(Code::TooLarge.refuse(
                "The scorebook is too large for a workbook.",
                "Export it as CSV or JSON.",
            ));
        }
        Ok(())
    })?;
    let mut writer = Writer {
        book,
        workbook: Workbook::new(),
        cells_cut: 0,
    };
    writer.results(&players)?;
    writer.deals()?;
    writer.other_deals()?;
    writer.drives()?;
    writer.list(
        "Balances",
        &BALANCES,
        balances(&book.balances(&Filter::default())?),
    )?;
    writer.list(
        "Payments",
        &PAYMENTS,
        payments(
            [
                book.ledger_entries(Ledger::Debts)?,
                book.ledger_entries(Ledger::Payments)?,
            ]
            .concat(),
        ),
    )?;
    let bytes = writer.workbook.save_to_buffer().map_err(failed)?;
    Ok(Written {
        bytes,
        sheets,
        cells_cut: writer.cells_cut,
    })
}

type Rows = Vec<Vec<WrittenValue>>;

struct Writer<'a> {
    book: &'a Scorebook,
    workbook: Workbook,
    cells_cut: usize,
}

impl Writer<'_> {
    /// A tab with some rows for each sheet, the oldest first.
    fn of_sheets(
        &mut self,
        name: &str,
        headings: &[Heading],
        is_hidden: impl Fn(usize, bool) -> bool,
        mut rows: impl FnMut(&Sheet) -> Result<Rows>,
    ) -> Result<()> {
        let mut tab = TabWriter::new(&mut self.workbook, name, 2, headings).map_err(failed)?;
        self.book
            .each_sheet(&Filter::default(), SheetOrder::Oldest, |sheet| {
                rows(&sheet)?
                    .into_iter()
                    .try_for_each(|row| tab.row(row))
                    .map_err(failed)
            })?;
        self.cells_cut += tab.finish(is_hidden).map_err(failed)?;
        Ok(())
    }

    fn list(&mut self, name: &str, titles: &[&str], rows: Rows) -> Result<()> {
        let mut tab =
            TabWriter::new(&mut self.workbook, name, 1, &headings(titles)).map_err(failed)?;
        rows.into_iter()
            .try_for_each(|row| tab.row(row))
            .map_err(failed)?;
        self.cells_cut += tab.finish(never_hidden).map_err(failed)?;
        Ok(())
    }

    /// A row for each sheet with winnings, and a column of points for each player.
    fn results(&mut self, players: &BTreeSet<Name>) -> Result<()> {
        let mut titles = headings(&["#Sheet", "#Date", "Game", "Title", "#Stake", "Unit"]);
        titles.extend(
            players
                .iter()
                .map(|player| Heading(player.to_string(), false)),
        );
        self.of_sheets("Results", &titles, never_hidden, |sheet| {
            let points = BTreeMap::from_iter(
                Gain::all_from(sheet)?
                    .into_iter()
                    .map(|gain| (gain.player, gain.points)),
            );
            let stake = sheet.stake.as_ref().map(|stake| stake.amount());
            let mut row = vec![
                number(sheet.number),
                WrittenValue::Date(sheet.date),
                text(capitalised(sheet.description().noun)),
                text(joined(&sheet.annotations.title, "")),
                stake.map_or(WrittenValue::Blank, |stake| {
                    WrittenValue::Money(stake.clone())
                }),
                text(stake.map_or("", |stake| stake.unit.name())),
            ];
            row.extend(players.iter().map(|player| {
                points
                    .get(player)
                    .map_or(WrittenValue::Blank, |points| number(*points as f64))
            }));
            Ok(Vec::from_iter((!points.is_empty()).then_some(row)))
        })
    }

    /// The rubbers' deals in the columns of a CSV, so that the tab can be imported again.
    fn deals(&mut self) -> Result<()> {
        // The id is long, and of no use to a reader, so it goes last and is hidden.
        let order = || (1..csv::HEADINGS.len()).chain([Column::Id as usize]);
        let numbers = [
            Column::Rubber,
            Column::NsTricks,
            Column::EwTricks,
            Column::Net,
        ]
        .map(|column| column as usize);
        let is_words = |place: usize| place != Column::Date as usize && !numbers.contains(&place);
        let titles = Vec::from_iter(
            order().map(|place| Heading(heading(csv::HEADINGS[place]), is_words(place))),
        );
        let is_hidden = |column: usize, is_used: bool| {
            column + 1 == titles.len() || (column + 1 >= Column::Honours as usize && !is_used)
        };
        let mut rows = csv::Rows::default();
        self.of_sheets("Deals", &titles, is_hidden, |sheet| {
            let cells = |row: csv::Row| {
                let cell = |place: usize| match row[place].parse() {
                    _ if place == Column::Date as usize => WrittenValue::Date(sheet.date),
                    Ok(count) if numbers.contains(&place) => WrittenValue::Number(count),
                    _ => text(&row[place]),
                };
                order().map(cell).collect()
            };
            Ok(rows.of(sheet).into_iter().map(cells).collect())
        })
    }

    /// The entries of every other game, as they are typed.
    fn other_deals(&mut self) -> Result<()> {
        let titles = headings(&["#Sheet", "#Date", "Game", "#Number", "Entry"]);
        self.of_sheets("Other deals", &titles, never_hidden, |sheet| {
            let is_listed = sheet.status.counts() && !matches!(sheet.game, Game::Rubber(_));
            let row = |index: usize| {
                vec![
                    number(sheet.number),
                    WrittenValue::Date(sheet.date),
                    text(capitalised(sheet.description().noun)),
                    number(index as u32 + 1),
                    text(sheet.entry_text(index)),
                ]
            };
            Ok((0..sheet.game.entry_count())
                .filter(|_| is_listed)
                .map(row)
                .collect())
        })
    }

    fn drives(&mut self) -> Result<()> {
        self.of_sheets(
            "Drives",
            &headings(&DRIVES),
            never_hidden,
            |sheet| match &sheet.game {
                Game::Drive(drive) if sheet.status.counts() => Ok(cards(sheet, drive)),
                _ => Ok(Vec::new()),
            },
        )
    }
}

fn never_hidden(_: usize, _: bool) -> bool {
    false
}

/// "NS tricks" for `ns_tricks`.
fn heading(title: &str) -> String {
    match title.split_once('_') {
        Some((side @ ("ns" | "ew"), rest)) => format!("{} {rest}", side.to_uppercase()),
        _ => capitalised(&title.replace('_', " ")),
    }
}

#[rustfmt::skip]
const DRIVES: [&str; 10] = [
    "#Sheet", "#Date", "Title", "#Place", "Player", "Class", "#First half", "#Second half", "#Total", "#Deals",
];

fn cards(sheet: &Sheet, drive: &Drive) -> Rows {
    let mut rows = Vec::new();
    for standing in drive.results(&sheet.players).standings() {
        let total = |part: Part| match standing.score(part) {
            score if score.taken.deals == 0 => WrittenValue::Blank,
            score => number(score.total.rounded()),
        };
        for seat in &standing.players {
            rows.push(vec![
                number(sheet.number),
                WrittenValue::Date(sheet.date),
                text(joined(&sheet.annotations.title, "")),
                if standing.whole.is_eligible() {
                    number(standing.place as u32)
                } else {
                    WrittenValue::Blank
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

const BALANCES: [&str; 8] = [
    "Player",
    "Unit",
    "#Won",
    "#Debts",
    "#Paid",
    "#Received",
    "#Left",
    "Purse",
];

fn balances(balances: &Balances) -> Rows {
    let mut rows = Vec::new();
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
            row.extend(figures.map(|minor| WrittenValue::Money(Amount::new(minor, unit))));
            row.push(text(joined(
                balances.purses.of(player).unwrap_or_default(),
                " & ",
            )));
            rows.push(row);
        }
    }
    rows
}

const PAYMENTS: [&str; 7] = ["#Date", "What", "From", "To", "#Amount", "Unit", "Note"];

fn payments(mut ledger_entries: Vec<LedgerEntry>) -> Rows {
    let mut rows = Vec::new();
    ledger_entries.retain(|ledger_entry| !ledger_entry.void);
    ledger_entries.sort_by_key(|ledger_entry| ledger_entry.date);
    for LedgerEntry {
        kind,
        date,
        transfer,
        note,
        ..
    } in ledger_entries
    {
        let what = match kind {
            LedgerEntryKind::Payment => "Payment",
            LedgerEntryKind::WithinPurse => "Within a purse",
            LedgerEntryKind::Debt => "Debt",
        };
        let unit = text(transfer.amount.unit.name());
        rows.push(vec![
            WrittenValue::Date(date),
            text(what),
            text(transfer.from),
            text(transfer.to),
            WrittenValue::Money(transfer.amount),
            unit,
            text(joined(note, "")),
        ]);
    }
    rows
}

fn failed(error: XlsxError) -> Refusal {
    Code::Io.refuse(
        format!("The workbook could not be made: {error}."),
        "Export it as CSV or JSON.",
    )
}
