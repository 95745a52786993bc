//! The CSV export: a row for each deal that counts.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::formula::guarded;
use crate::games::rubber::{Entry, Rules, Trump};
use crate::games::{Game, Scoring, Sheet};
use crate::money::Stake;
use crate::refusal::{Code, Refusal, Result};
use crate::table::Side;
use crate::words::joined;

/// The text of the trump cell for a deal whose trumps were not recorded.
pub const NOT_RECORDED: &str = "not recorded";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Id,
    Date,
    Rubber,
    North,
    East,
    South,
    West,
    Dealer,
    Trump,
    NsTricks,
    EwTricks,
    Honours,
    Revokes,
    Winner,
    Net,
    Rules,
    Stake,
    Status,
    Title,
    SheetNotes,
    DealNotes,
}

/// The headings, in the order of `Column`.
#[rustfmt::skip]
pub const HEADINGS: [&str; 21] = [
    "id", "date", "rubber", "north", "east", "south", "west", "dealer", "trump", "ns_tricks",
    "ew_tricks", "honours", "revokes", "winner", "net", "rules", "stake", "status", "sheet_title",
    "sheet_notes", "deal_notes",
];

pub type Row = [String; HEADINGS.len()];

/// Makes the rows of one rubber after another.
#[derive(Default)]
pub struct Rows {
    /// How many rubbers each evening has had.
    evenings: HashMap<NaiveDate, u32>,
    rule_names: HashMap<Rules, String>,
    /// Whether any sheet has a title or a note.
    pub has_annotations: bool,
    /// How many sheets of other games, and entries that no longer count, got no row.
    pub other_games: usize,
    pub uncounted: usize,
}

impl Rows {
    /// A rubber's rows. A sheet of any other game has none.
    pub fn of(&mut self, sheet: &Sheet) -> Vec<Row> {
        let Game::Rubber(rubber) = &sheet.game else {
            self.other_games += 1;
            return Vec::new();
        };
        let counted = rubber.as_counted();
        self.uncounted += rubber.entries().len() - counted.entries().len();
        let stake = sheet.stake.as_ref().map(Stake::amount);
        let mut shared: Row = Default::default();
        let mut put = |column: Column, cell: String| shared[column as usize] = cell;
        put(Column::Id, sheet.id.to_string());
        put(Column::Date, sheet.date.to_string());
        put(
            Column::Rubber,
            self.evenings
                .entry(sheet.date)
                .and_modify(|rubbers| *rubbers += 1)
                .or_insert(1)
                .to_string(),
        );
        put(
            Column::Rules,
            self.rule_names
                .entry(*rubber.rules())
                .or_insert_with(|| sheet.game.rules().name())
                .clone(),
        );
        put(
            Column::Stake,
            stake.map_or_else(
                || "none".into(),
                |stake| format!("{} {}", stake.decimal(), stake.unit.name()),
            ),
        );
        put(Column::Status, sheet.status.to_string());
        [Column::North, Column::East, Column::South, Column::West]
            .into_iter()
            .zip(&sheet.players)
            .for_each(|(seat, player)| put(seat, player.to_string()));

        let annotations = sheet.annotations_as_counted();
        self.has_annotations |= annotations.title.is_some() || !annotations.notes.is_empty();
        put(Column::Title, joined(&annotations.title, ""));
        let notes_on = |entry: Option<usize>| {
            let notes = annotations.notes.iter().filter(|note| note.entry == entry);
            joined(notes.map(|note| &note.text), "\n")
        };

        // A sheet with no entries still gets a row.
        let row = |turn: usize| {
            let mut row = shared.clone();
            if turn == 0 {
                row[Column::SheetNotes as usize] = notes_on(None);
            }
            row[Column::DealNotes as usize] = notes_on(Some(turn + 1));
            row[Column::Dealer as usize] = sheet.dealer_after(turn).to_string();
            for (column, cell) in counted.entries().get(turn).map(cells).unwrap_or_default() {
                row[column as usize] = cell;
            }
            row
        };
        (0..counted.entries().len().max(1)).map(row).collect()
    }
}

pub struct Writer {
    text: csv::Writer<Vec<u8>>,
    pub rows: Rows,
}

impl Writer {
    pub fn new() -> Result<Self> {
        // Without the byte-order mark, Excel garbles accents.
        let mut text = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".into());
        text.write_record(HEADINGS).map_err(failed)?;
        Ok(Self {
            text,
            rows: Rows::default(),
        })
    }

    /// Tells whether the sheet is a rubber, and so was written.
    pub fn sheet(&mut self, sheet: &Sheet) -> Result<bool> {
        let rows = self.rows.of(sheet);
        for row in &rows {
            self.text
                .write_record(row.iter().map(|cell| guarded(cell)))
                .map_err(failed)?;
        }
        Ok(!rows.is_empty())
    }

    pub fn finish(self) -> Result<String> {
        let text = String::from_utf8(self.text.into_inner().map_err(failed)?).map_err(failed)?;
        if self.rows.has_annotations {
            return Ok(text);
        }
        // The last three columns are left out unless they are used. No cell holds a CRLF.
        let header_end = format!(",{}\r\n", HEADINGS[Column::Title as usize..].join(","));
        Ok(text
            .replace(",,,\r\n", "\r\n")
            .replacen(&header_end, "\r\n", 1))
    }
}

fn cells(entry: &Entry) -> Vec<(Column, String)> {
    match entry {
        Entry::Misdeal => vec![(Column::Trump, "misdeal".into())],
        Entry::Result { winner, net } => vec![
            (Column::Winner, winner.to_string()),
            (Column::Net, net.to_string()),
        ],
        Entry::Deal(deal) => vec![
            (
                Column::Trump,
                deal.trump().map_or(NOT_RECORDED, Trump::name).into(),
            ),
            (Column::NsTricks, deal.tricks(Side::NorthSouth).to_string()),
            (Column::EwTricks, deal.tricks(Side::EastWest).to_string()),
            (
                Column::Honours,
                joined(
                    deal.honours()
                        .map(|honours| format!("{} {}", honours.side(), honours.held().count())),
                    "",
                ),
            ),
            (
                Column::Revokes,
                joined(
                    deal.revokes()
                        .iter()
                        .map(|revoke| format!("{} {}", revoke.offender(), revoke.penalty())),
                    "; ",
                ),
            ),
        ],
    }
}

fn failed(error: impl std::fmt::Display) -> Refusal {
    Code::Io.refuse(
        format!("The CSV could not be made: {error}."),
        "Try the JSON export.",
    )
}
