//! What one row's cells say. A blank date, rubber, player, rules or stake repeats the row above.

use std::rc::Rc;

use chrono::NaiveDate;
use foldhash::HashMap;
use uuid::Uuid;

use crate::files::csv::NOT_RECORDED;
use crate::files::spreadsheet::cells::Row;
use crate::files::spreadsheet::layout::{Columns, Shape};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::{Names, ScoreTable};
use crate::files::spreadsheet::values::dates::Dates;
use crate::files::spreadsheet::values::{label, sided, whole};
use crate::games::rubber::{self, Entry, EntryReader, Trump, Trumps};
use crate::games::{Rules, Status, Typed};
use crate::money::Stake;
use crate::refusal::{Code, Refusal, Result};
use crate::table::{Name, fold};
use crate::words::{excerpt, joined};

/// What the rows of one rubber have in common.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terms {
    pub date: NaiveDate,
    /// False if the file has no dates, and `date` is today's.
    pub dated: bool,
    pub label: String,
    pub players: Vec<Name>,
    pub rules: rubber::Rules,
    pub stake: Option<Stake>,
}

pub struct Line<'a> {
    pub terms: Rc<Terms>,
    pub id: Option<Uuid>,
    pub dealer: &'a str,
    pub status: Option<Status>,
    pub entry: Option<Entry>,
    pub title: &'a str,
    /// The notes, one on each line.
    pub sheet_notes: &'a str,
    pub deal_notes: &'a str,
}

/// Where a row's four players are.
pub struct Seats {
    /// The columns of North, East, South and West. Partners in one cell have the same column.
    columns: [Option<usize>; 4],
}

impl Seats {
    pub fn of(columns: &Columns) -> Self {
        let [ours, theirs] = [
            [ColumnRole::Winners, ColumnRole::NorthSouth],
            [ColumnRole::Losers, ColumnRole::EastWest],
        ]
        .map(|roles| columns.places(&roles));
        let of_sides = [ours.first(), theirs.first(), ours.last(), theirs.last()];
        Self {
            columns: std::array::from_fn(|seat| {
                of_sides[seat]
                    .copied()
                    .or(columns.place(ColumnRole::SEATS[seat]))
            }),
        }
    }

    /// A lone name where two are wanted is refused, since it would keep the partner from above.
    pub fn in_row<'a>(&self, row: Row<'a>) -> Result<[&'a str; 4]> {
        let mut names = self.columns.map(|column| row.text(column));
        for side in 0..2 {
            let cell = names[side];
            if self.columns[side] == self.columns[side + 2] && !cell.is_empty() {
                (names[side], names[side + 2]) = pair(cell).ok_or_else(|| {
                    Code::BadFile.refuse(
                        format!("`{}` is not two partners.", excerpt(cell)),
                        "Write them as `Ann & Cal`.",
                    )
                })?;
            }
        }
        Ok(names)
    }
}

fn pair(cell: &str) -> Option<(&str, &str)> {
    let marks = [
        "&", " and ", " And ", " AND ", "+", "/", ",", ";", " - ", "\r", "\n",
    ];
    let (one, other) = marks.iter().find_map(|mark| cell.split_once(mark))?;
    Some((one.trim(), other.trim())).filter(|(one, other)| !one.is_empty() && !other.is_empty())
}

const PLAYED: [ColumnRole; 5] = [
    ColumnRole::Trumps,
    ColumnRole::Tricks,
    ColumnRole::TheirTricks,
    ColumnRole::Honours,
    ColumnRole::Revokes,
];

pub struct Deals<'a> {
    table: ScoreTable<'a>,
    seats: Seats,
    dates: Dates,
    /// The last date, rubber, four players, rules and stake that were written.
    carried: [&'a str; 10],
    /// The terms read from `carried`, or `None` if one of its cells is faulty.
    terms: Option<Rc<Terms>>,
    /// A big file says the same few things over and over, so each is parsed once.
    names: Names,
    rules: HashMap<&'a str, rubber::Rules>,
    stakes: HashMap<&'a str, Option<Stake>>,
    deals: HashMap<(rubber::Rules, [Option<&'a str>; 5]), Entry>,
}

impl<'a> Deals<'a> {
    pub fn new(table: ScoreTable<'a>) -> Result<Self> {
        let mut rules = HashMap::default();
        if let Rules::Rubber(usual) = table.said.rules_on(Rules::default())? {
            rules.insert("", usual);
        }
        Ok(Self {
            table,
            seats: Seats::of(&table.layout.columns),
            dates: table.dates(),
            carried: Default::default(),
            terms: None,
            names: Names::default(),
            rules,
            stakes: HashMap::from_iter([("", table.said.stake.or(None))]),
            deals: HashMap::default(),
        })
    }

    /// `None` for a row that repeats a fault already reported.
    pub fn read(&mut self, row: Row<'a>) -> Result<Option<Line<'a>>> {
        let table = self.table;
        let (text, [north, east, south, west]) =
            (|role| table.text(row, role), self.seats.in_row(row)?);
        let [date, month, day] = table
            .layout
            .columns
            .dates()
            .map_or([""; 3], |dates| dates.0.map(|column| row.text(column)));
        let cells = [
            text(ColumnRole::Number),
            north,
            east,
            south,
            west,
            text(ColumnRole::Rules),
            text(ColumnRole::Stake),
            date,
            month,
            day,
        ];
        let mut has_changed = self.terms.is_none() && self.carried == [""; 10];
        for (carried, cell) in self
            .carried
            .iter_mut()
            .zip(cells)
            .filter(|(_, cell)| !cell.is_empty())
        {
            has_changed |= std::mem::replace(carried, cell) != cell || self.terms.is_none();
        }
        if has_changed {
            self.terms = None;
            self.terms = Some(Rc::new(self.read_terms(row)?));
        }
        let Some(terms) = self.terms.clone() else {
            return Ok(None);
        };
        let status = match text(ColumnRole::Status) {
            "" => None,
            cell => Some(
                Status::from_key(&fold(cell))
                    .ok_or_else(|| wrong("status", cell, "open, finished, unfinished or void"))?,
            ),
        };
        Ok(Some(Line {
            entry: self.entry(row, &terms)?,
            terms,
            id: text(ColumnRole::Id).parse().ok(),
            dealer: text(ColumnRole::Dealer),
            status,
            title: text(ColumnRole::Title),
            sheet_notes: text(ColumnRole::SheetNotes),
            deal_notes: text(ColumnRole::DealNotes),
        }))
    }

    fn read_terms(&mut self, row: Row) -> Result<Terms> {
        let [number, north, east, south, west, rules, stake, ..] = self.carried;
        let date = self.dates.of_row(row)?;
        let mut players = Vec::with_capacity(4);
        for (cell, seat) in [north, east, south, west]
            .into_iter()
            .zip(ColumnRole::SEATS)
        {
            players.push(if cell.is_empty() {
                Err(blank(seat.key()))
            } else {
                self.names.of(cell)
            }?);
        }
        if !self.rules.contains_key(rules) {
            self.rules.insert(rules, rubber_rules(rules)?);
        }
        if !self.stakes.contains_key(stake) {
            self.stakes.insert(stake, Stake::parse(stake)?);
        }
        Ok(Terms {
            date,
            dated: self.table.is_dated(),
            label: label(number),
            players,
            rules: self.rules[rules],
            stake: self.stakes[stake].clone(),
        })
    }

    fn entry(&mut self, row: Row<'a>, terms: &Terms) -> Result<Option<Entry>> {
        let table = self.table;
        let mut cells = PLAYED.map(|role| table.text(row, role));
        if cells == [""; 5]
            || (!table.layout.has_deals() && !table.text(row, ColumnRole::Points).is_empty())
        {
            return result(table, row, terms);
        }
        if !table.layout.columns.has(ColumnRole::Trumps) {
            cells[0] = NOT_RECORDED;
        }
        // A blank cell is `None` in the key, since `memcmp` is slow on an empty string's address.
        let filled = cells.map(|cell| Some(cell).filter(|cell| !cell.is_empty()));
        if let Some(entry) = self.deals.get(&(terms.rules, filled)) {
            return Ok(Some(entry.clone()));
        }
        // What can be read without the players' names means the same at every table.
        let Ok(entry) = deal(cells, terms, &[]) else {
            return deal(cells, terms, &terms.players).map(Some);
        };
        self.deals.insert((terms.rules, filled), entry.clone());
        Ok(Some(entry))
    }
}

fn wrong(column: &str, cell: &str, wanted: &str) -> Refusal {
    let cause = if cell.is_empty() {
        "is blank".into()
    } else {
        format!("cannot be `{}`", excerpt(cell))
    };
    Code::BadFile.refuse(format!("`{column}` {cause}."), format!("Give {wanted}."))
}

fn blank(column: &str) -> Refusal {
    Code::BadFile.refuse(format!("`{column}` is blank."), "Fill it in.")
}

fn rubber_rules(cell: &str) -> Result<rubber::Rules> {
    let Rules::Rubber(rules) = Rules::named(cell)? else {
        let wanted = "the rules of a rubber, as this layout holds no other game";
        return Err(wrong("rules", cell, wanted));
    };
    Ok(rules)
}

/// North-South's and East-West's tricks, of which one may be left blank.
fn tricks(ns: &str, ew: &str) -> Result<(i32, i32)> {
    let count = |column: &str, cell: &str| {
        let count = whole(cell).filter(|count| (0..=13).contains(count));
        count.ok_or_else(|| wrong(column, cell, "a whole number from 0 to 13"))
    };
    match (ns, ew) {
        ("", "") => Err(blank("ns_tricks")),
        (ns, "") => count("ns_tricks", ns).map(|ns| (ns, 13 - ns)),
        ("", ew) => count("ew_tricks", ew).map(|ew| (13 - ew, ew)),
        (ns, ew) => Ok((count("ns_tricks", ns)?, count("ew_tricks", ew)?)),
    }
}

/// A deal's trumps as they are typed in an entry. Empty if they were not recorded.
fn trump_word(cell: &str, terms: &Terms) -> Result<String> {
    let text = joined(fold(cell).split_whitespace(), " ");
    if text == NOT_RECORDED || (text.is_empty() && terms.rules.trumps == Trumps::Off) {
        return Ok(String::new());
    }
    match Trump::each_in(&text).as_deref() {
        Some([first, others @ ..]) if others.iter().all(|other| other == first) => {
            Ok(first.to_string())
        }
        _ => Err(wrong(
            "trump",
            cell,
            "hearts, diamonds, spades, clubs or misdeal",
        )),
    }
}

/// Reads a deal's cells by turning them into the line that a scorer would type.
fn deal(
    [trump, ns, ew, honours, revokes]: [&str; 5],
    terms: &Terms,
    players: &[Name],
) -> Result<Entry> {
    let said =
        |cell: &&str| !["", "-", "–", "0", "none", "no", "n/a"].contains(&fold(cell).as_str());
    let suit = fold(trump);
    if suit == "misdeal" {
        if [ns, ew, honours, revokes].iter().any(said) {
            let cause = "A misdeal has no tricks, honours or revokes.";
            return Err(Code::BadFile.refuse(cause, "Empty those cells."));
        }
        return Ok(Entry::Misdeal);
    }
    let suit = trump_word(trump, terms)?;
    // Each row says its own trumps, whatever the rules are by now.
    let own_trumps = rubber::Rules {
        trumps: Trumps::Off,
        ..terms.rules
    };
    let (ns, ew) = tricks(ns, ew)?;
    // Each part of the line, with the way forward if it is the one at fault.
    let mut parts = vec![(
        format!("{suit} ns {ns} ew {ew}"),
        "Correct one of the two, or leave one blank.",
    )];
    if said(&honours) {
        parts.push((
            format!("hon {}", sided(honours)),
            "Write honours as `ns 3` or `ew 4`, under rules that score them, or leave the cell \
             blank.",
        ));
    }
    for revoke in revokes.split([';', ',']).map(str::trim).filter(said) {
        parts.push((
            format!("revoke {}", sided(revoke)),
            "Write each revoke as the offenders and the penalty, as in `ew add; ew take`.",
        ));
    }
    let read = |last: usize| {
        let line = joined(parts[..=last].iter().map(|(part, _)| part), " ");
        EntryReader::of(&own_trumps)
            .read(Typed::among(&line, players))
            .map_err(|refusal| Code::BadFile.refuse(refusal.message, parts[last].1))
    };
    let last = parts.len() - 1;
    read(last).map_err(|whole| (0..last).find_map(|part| read(part).err()).unwrap_or(whole))
}

fn result(table: ScoreTable, row: Row, terms: &Terms) -> Result<Option<Entry>> {
    let [net, theirs] =
        [ColumnRole::Points, ColumnRole::TheirPoints].map(|role| table.text(row, role));
    let winner = match table.text(row, ColumnRole::Winners) {
        _ if table.layout.shape != Shape::Results => table.text(row, ColumnRole::Winner),
        "" if net.is_empty() => "",
        _ => "ns",
    };
    if winner.is_empty() && net.is_empty() && theirs.is_empty() {
        return Ok(None);
    }
    let (winner, number) = if table.layout.columns.has(ColumnRole::TheirPoints) {
        side_ahead(net, theirs)?
    } else {
        let wanted = "the winners' net in rubber points, such as 4";
        (winner, whole(net).ok_or_else(|| wrong("net", net, wanted))?)
    };
    let line = format!("result {} {number}", sided(winner));
    let read = EntryReader::of(&terms.rules).read(Typed::among(&line, &terms.players));
    read.map(Some)
        .map_err(|_| wrong("winner", winner, "ns, ew or one of the rubber's players"))
}

/// The side that has more rubber points, and how many more. A blank cell is none.
fn side_ahead(ns: &str, ew: &str) -> Result<(&'static str, i32)> {
    let points = |cell: &str| match whole(cell) {
        Some(points @ 0..) => Ok(points),
        None if cell.is_empty() => Ok(0),
        _ => Err(wrong(
            "points",
            cell,
            "a side's rubber points, such as 7 or 0",
        )),
    };
    let lead = points(ns)? - points(ew)?;
    Ok((if lead < 0 { "ew" } else { "ns" }, lead.abs()))
}
