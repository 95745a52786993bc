//! Finding the header of a file that has each rubber's four players, and its columns.

use std::borrow::Cow;

use super::column::{COLUMNS, Column};
use super::dates::DateColumn;
use super::table::{Record, Table, squeezed};
use crate::refusal::{Code, Result};
use crate::words::{all_of, excerpt, joined};

const NEEDED: &str = "It needs north, east, south and west, or winners and losers; and \
 either ns_tricks, or net with the winner.";

/// Titles for the side that sits North and South, and for the other.
const SIDES: [[&str; 2]; 6] = [
    ["winners", "losers"],
    ["winner", "loser"],
    ["ns", "ew"],
    ["northsouth", "eastwest"],
    ["nspair", "ewpair"],
    ["nsplayers", "ewplayers"],
];

pub struct Header<'a> {
    pub table: Table<'a>,
    /// Where each column is, in the order of `COLUMNS`.
    places: [Option<usize>; COLUMNS.len()],
    pub date: Option<DateColumn>,
    /// Whether partners share a cell.
    has_pairs: bool,
    /// Whether North and South are the winners.
    pub names_winners: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub header: &'a Header<'a>,
    pub record: Record<'a>,
}

impl<'a> Row<'a> {
    pub fn cell(self, column: Column) -> &'a str {
        let cell = self.record.cell(self.header.place(column));
        match column {
            Column::North | Column::East if self.header.has_pairs => {
                pair(cell).map_or(cell, |(one, _)| one)
            }
            Column::South | Column::West if self.header.has_pairs => {
                pair(cell).map_or("", |(_, other)| other)
            }
            _ => cell,
        }
    }

    /// The same, with a date put together from its parts.
    pub fn whole_cell(self, column: Column) -> Cow<'a, str> {
        match (column, self.header.date) {
            (Column::Date, Some(date)) => date.text(self.record),
            _ => self.cell(column).into(),
        }
    }

    /// A lone name would keep the partner from the row above.
    pub fn check_pairs(self) -> Result<()> {
        let cells =
            [Column::North, Column::East].map(|side| self.record.cell(self.header.place(side)));
        match cells
            .iter()
            .find(|cell| self.header.has_pairs && !cell.is_empty() && pair(cell).is_none())
        {
            None => Ok(()),
            Some(cell) => Err(Code::BadFile.refuse(
                format!("`{}` is not two partners.", excerpt(cell)),
                "Write them as `Ann & Cal`.",
            )),
        }
    }
}

fn pair(cell: &str) -> Option<(&str, &str)> {
    let marks = [
        "&", " and ", " And ", " AND ", "+", "/", ",", ";", " - ", "\r", "\n",
    ];
    let (one, other) = marks.iter().find_map(|mark| cell.split_once(mark))?;
    Some((one.trim(), other.trim())).filter(|(one, other)| !one.is_empty() && !other.is_empty())
}

impl<'a> Header<'a> {
    /// The line near the top, and the delimiter, that give the most known columns.
    pub fn find(text: &'a str) -> Option<Result<Self>> {
        let own = COLUMNS
            .iter()
            .flat_map(|names| names.iter())
            .map(|name| squeezed(name));
        let sides = SIDES
            .as_flattened()
            .iter()
            .flat_map(|side| ["", "1", "2"].map(|nth| format!("{side}{nth}")));
        let known = Vec::from_iter(own.chain(sides));
        let mut best: Option<(usize, Table)> = None;
        for line in Table::candidates(text) {
            for table in line {
                let is_known = |title: &&str| title.len() < 99 && known.contains(&squeezed(title));
                let found = table.titles().cells().filter(is_known).count();
                if found >= 3 && best.as_ref().is_none_or(|(most, _)| found > *most) {
                    best = Some((found, table));
                }
            }
            if best.as_ref().is_some_and(|(found, _)| *found >= 6) {
                break;
            }
        }
        let (_, table) = best?;
        let mut header = Self {
            table,
            places: [None; _],
            date: None,
            has_pairs: false,
            names_winners: false,
        };
        let titles = Vec::from_iter(header.table.titles().cells().map(squeezed));
        header.place_sides(&titles);
        let placed = header.place_columns(&titles);
        // With none of the players' columns, it is some other layout.
        let is_this_layout = Column::SEATS
            .iter()
            .filter(|seat| header.has(**seat))
            .count()
            >= 2;
        is_this_layout.then(|| placed.and_then(|()| header.check()).map(|()| header))
    }

    pub fn place(&self, column: Column) -> Option<usize> {
        self.places[column as usize]
    }

    pub fn has(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    /// Where the seats have no columns of their own.
    fn place_sides(&mut self, titles: &[String]) {
        let place = |name: &str| titles.iter().position(|title| title == name);
        if COLUMNS[Column::North as usize]
            .iter()
            .any(|name| place(name).is_some())
        {
            return;
        }
        for [one, other] in SIDES {
            let apart = [(one, 1), (other, 1), (one, 2), (other, 2)]
                .map(|(side, nth)| place(&format!("{side}{nth}")));
            let together = [one, other, one, other].map(place);
            if let Some(seats) = [apart, together]
                .into_iter()
                .find(|seats| !seats.contains(&None))
            {
                for (seat, place) in Column::SEATS.into_iter().zip(seats) {
                    self.places[seat as usize] = place;
                }
                (self.has_pairs, self.names_winners) =
                    (seats == together, one.starts_with("winner"));
                return;
            }
        }
    }

    fn place_columns(&mut self, titles: &[String]) -> Result<()> {
        let (sides, mut twice) = (self.places, None);
        let is_free = |place: &usize| !sides.contains(&Some(*place));
        let places_of = |name: &str| {
            let name = squeezed(name);
            Vec::from_iter(
                (0..titles.len())
                    .filter(is_free)
                    .filter(|place| titles[*place] == name),
            )
        };
        for (place, names) in self
            .places
            .iter_mut()
            .zip(COLUMNS)
            .filter(|(place, _)| place.is_none())
        {
            let found = names
                .iter()
                .map(|name| places_of(name))
                .find(|found| !found.is_empty());
            *place = found.as_ref().map(|found| found[0]);
            twice = twice.or(found.filter(|found| found.len() > 1).map(|_| names[0]));
        }
        if self.names_winners && !self.has(Column::Net) {
            let others = ["score", "margin", "by", "wonby", "result", "pts"];
            self.places[Column::Net as usize] =
                others.iter().find_map(|name| places_of(name).pop());
        }
        let by_year = DateColumn::of_year(&self.table);
        self.date = match self.place(Column::Date) {
            Some(day) if by_year.is_some_and(|date| date.has(day)) => by_year,
            Some(place) => Some(DateColumn::at(place)),
            None => by_year,
        };
        twice.map_or(Ok(()), |name| {
            Err(Code::Ambiguous.refuse(
                format!("Two columns are called `{name}`."),
                "Rename or remove one.",
            ))
        })
    }

    fn check(&self) -> Result<()> {
        // Passing over a column like "NS honours" would give wrong scores without a word.
        let bears_on_score = |title: &String| {
            ["honour", "honor", "revoke"]
                .iter()
                .any(|word| squeezed(title).contains(word))
        };
        if let Some(title) = self.unread().into_iter().find(bears_on_score) {
            return Err(Code::BadFile.refuse(
                format!("The column `{title}` may bear on the score, and cannot be read."),
                "Put honours in one column `honours`, as `ns 3`, and revokes in one column \
                 `revokes`, as `ew add`. If it is something else, rename it.",
            ));
        }
        let mut missing: Vec<Column> = Column::SEATS.into();
        let has_tricks = self.has(Column::NsTricks) || self.has(Column::EwTricks);
        if self.names_winners {
            missing.push(Column::Net);
        } else if (self.has(Column::Winner) || self.has(Column::Net)) && !has_tricks {
            missing.extend([Column::Winner, Column::Net]);
        } else if !has_tricks {
            missing.push(Column::NsTricks);
        }
        missing.retain(|column| !self.has(*column));
        if missing.is_empty() {
            return Ok(());
        }
        let missing = all_of(missing.iter().map(|column| format!("`{}`", column.name())));
        let titles = excerpt(&joined(self.table.titles().cells(), ","));
        let cause = format!(
            "Its header lacks {missing}: {titles}\nIt was taken for a row for each deal or \
             rubber, with its four players."
        );
        Err(Code::BadFile.refuse(cause, NEEDED))
    }

    /// Whether each row has a deal's tricks. With no trumps, a rubber's result wins over them.
    pub fn has_deals(&self) -> bool {
        let has_results = self.has(Column::Net) && (self.has(Column::Winner) || self.names_winners);
        self.has(Column::Trump) || !has_results
    }

    /// The titles of the columns that are passed over.
    pub fn unread(&self) -> Vec<String> {
        let is_date = |place| self.date.is_some_and(|date| date.has(place));
        self.table
            .unread(|place| self.places.contains(&Some(place)) || is_date(place))
    }
}
