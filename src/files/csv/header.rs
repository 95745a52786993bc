//! Finding a CSV's header, its delimiter and its columns, and then its rows.

use csv::{ReaderBuilder, StringRecord};

use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::{all_of, excerpt};

/// How far down the header may be.
const TITLE_LINES: usize = 100;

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

/// In the order of the enum and of the export: each column's own name, then others that are taken
/// for it.
pub const COLUMNS: [&[&str]; 21] = [
    &["id"],
    &["date", "dateplayed", "evening", "day"],
    &["rubber", "rubberno", "rubbernumber", "rubbers"],
    &["north", "northplayer", "n"],
    &["east", "eastplayer", "e"],
    &["south", "southplayer", "s"],
    &["west", "westplayer", "w"],
    &["dealer", "firstdealer"],
    &["trump", "trumps", "trumpsuit", "suit"],
    &[
        "ns_tricks",
        "tricksns",
        "nstrick",
        "northsouthtricks",
        "northsouth",
        "ns",
    ],
    &[
        "ew_tricks",
        "tricksew",
        "ewtrick",
        "eastwesttricks",
        "eastwest",
        "ew",
    ],
    &["honours", "honors", "honour", "honor", "hon"],
    &["revokes", "revoke", "rev"],
    &["winner", "winners", "wonby"],
    &["net", "netpoints", "rubberpoints", "points"],
    &["rules", "rule"],
    &["stake", "stakes"],
    &["status"],
    &["sheet_title"],
    &["sheet_notes"],
    &["deal_notes"],
];

impl Column {
    pub const SEATS: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        COLUMNS[self as usize][0]
    }
}

pub struct Header {
    delimiter: u8,
    /// Where each column is, in the order of `COLUMNS`.
    places: [Option<usize>; COLUMNS.len()],
    titles: StringRecord,
    /// The byte at which the rows start.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    header: &'a Header,
    record: &'a StringRecord,
}

impl<'a> Row<'a> {
    pub fn has(self, column: Column) -> bool {
        self.header.places[column as usize].is_some()
    }

    pub fn cell(self, column: Column) -> &'a str {
        let cell = self.header.places[column as usize]
            .and_then(|place| self.record.get(place))
            .unwrap_or_default();
        // A space before a quoted cell hides its quotes from the CSV reader.
        let mut text = cell.trim();
        if !cell.starts_with('"')
            && let Some(quoted) = text
                .strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'))
        {
            text = quoted.trim();
        }
        super::unguarded(text)
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// Empty, or only a comment.
fn is_blank(record: &StringRecord) -> bool {
    record
        .iter()
        .enumerate()
        .all(|(place, cell)| cell.trim().is_empty() || (place == 0 && cell.starts_with('#')))
}

fn squeezed(title: &str) -> String {
    fold(title)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

impl Header {
    /// The line near the top, and the delimiter, that give the most known columns.
    pub fn find(text: &str) -> Result<Self> {
        let known: Vec<String> = COLUMNS
            .iter()
            .flat_map(|names| names.iter())
            .map(|name| squeezed(name))
            .collect();
        let mut best: Option<(usize, Self)> = None;
        let mut end = 0;
        for line in text.split_inclusive('\n').take(TITLE_LINES) {
            let start = end;
            end += line.len();
            for delimiter in *b",;\t|" {
                // A title may be quoted and run over two lines, but not far.
                let mut rows = reader(
                    &text[start..text.floor_char_boundary(end + 1000)],
                    delimiter,
                );
                let Some(Ok(titles)) = rows.records().next() else {
                    continue;
                };
                let found = titles
                    .iter()
                    .filter(|title| title.len() < 99 && known.contains(&squeezed(title)))
                    .count();
                if found >= 3 && best.as_ref().is_none_or(|(most, _)| found > *most) {
                    best = Some((
                        found,
                        Self {
                            delimiter,
                            places: [None; _],
                            titles,
                            end: start + rows.position().byte() as usize,
                        },
                    ));
                }
            }
            if best.as_ref().is_some_and(|(found, _)| *found >= 6) {
                break;
            }
        }
        let (_, mut header) = best.ok_or_else(|| {
            Code::BadFile.refuse(
                "It is not a JSON export, and has no header row that names its columns.",
                NEEDED,
            )
        })?;
        header.place_columns().map(|()| header)
    }

    fn place_columns(&mut self) -> Result<()> {
        let titles: Vec<String> = self.titles.iter().map(squeezed).collect();
        for (place, names) in self.places.iter_mut().zip(COLUMNS) {
            let Some(name) = names
                .iter()
                .map(|name| squeezed(name))
                .find(|name| titles.contains(name))
            else {
                continue;
            };
            if titles.iter().filter(|title| **title == name).count() > 1 {
                return Err(Code::Ambiguous.refuse(
                    format!("Two columns are called `{}`.", names[0]),
                    "Rename or remove one.",
                ));
            }
            *place = titles.iter().position(|title| *title == name);
        }
        // Passing over a column like "NS honours" would give wrong scores without a word.
        if let Some(title) = self.unread().into_iter().find(|title| {
            ["honour", "honor", "revoke"]
                .iter()
                .any(|word| squeezed(title).contains(word))
        }) {
            return Err(Code::BadFile.refuse(
                format!("The column `{title}` may bear on the score, and cannot be read."),
                "Put honours in one column `honours`, as `ns 3`, and revokes in one column \
                 `revokes`, as `ew add`. If \
                 it is something else, rename it.",
            ));
        }
        let has = |column: Column| self.places[column as usize].is_some();
        let mut missing: Vec<Column> = Column::SEATS.into();
        if (has(Column::Winner) || has(Column::Net)) && !has(Column::Trump) {
            missing.extend([Column::Winner, Column::Net]);
        } else {
            missing.extend([
                Column::Trump,
                if has(Column::EwTricks) {
                    Column::EwTricks
                } else {
                    Column::NsTricks
                },
            ]);
        }
        missing.retain(|column| !has(*column));
        if missing.is_empty() {
            return Ok(());
        }
        let missing = all_of(missing.iter().map(|column| format!("`{}`", column.name())));
        Err(Code::BadFile.refuse(
            format!(
                "Its header lacks {missing}: {}",
                excerpt(&self.titles.iter().collect::<Vec<_>>().join(","))
            ),
            NEEDED,
        ))
    }

    /// The titles of the columns that are passed over.
    pub fn unread(&self) -> Vec<String> {
        let others = self.titles.iter().enumerate().filter(|(place, title)| {
            !self.places.contains(&Some(*place)) && !title.trim().is_empty()
        });
        others.map(|(_, title)| excerpt(title.trim())).collect()
    }

    /// Visits each row with the byte at which it starts. Empty rows and repeats of the header are
    /// passed over.
    pub fn each_row(&self, text: &str, mut visit: impl FnMut(usize, Result<Row>)) {
        let body = text.get(self.end..).unwrap_or_default();
        let (mut rows, mut record) = (reader(body, self.delimiter), StringRecord::new());
        let mut start = 0;
        while let Ok(true) = rows.read_record(&mut record) {
            let end = rows.position().byte() as usize;
            let raw = body.get(start..end).unwrap_or_default().trim();
            let fault = |cause: &str, hint: &str| Err(Code::BadFile.refuse(cause, hint));
            if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
                visit(
                    self.end + start,
                    fault(
                        "A quotation mark is not closed, and swallows the rows after it.",
                        "Close it, or remove it.",
                    ),
                );
            } else if record
                .iter()
                .skip(self.titles.len())
                .any(|cell| !cell.trim().is_empty())
            {
                visit(
                    self.end + start,
                    fault(
                        "The row has more cells than the header.",
                        "Put quotes around a cell that holds the delimiter.",
                    ),
                );
            } else if record != self.titles && !is_blank(&record) {
                visit(
                    self.end + start,
                    Ok(Row {
                        header: self,
                        record: &record,
                    }),
                );
            }
            start = end;
        }
    }
}

const NEEDED: &str =
    "A CSV needs north, east, south and west, and either trump and ns_tricks, or winner and net.";
