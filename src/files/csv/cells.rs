//! What one row's cells say. A blank date, rubber, player, rules or stake repeats the row above.

use std::rc::Rc;

use chrono::NaiveDate;
use foldhash::HashMap;
use uuid::Uuid;

use super::column::Column;
use super::dates::Dates;
use super::header::Row;
use super::values::{self, NOT_RECORDED, blank, sided, whole, wrong};
use crate::files::directions::Directions;
use crate::games::rubber::{self, Entry, Reading, Trump, Trumps};
use crate::games::{Rules, Status, Typed};
use crate::money::Stake;
use crate::refusal::{Code, Result};

use crate::table::{Name, fold};
use crate::words::joined;

/// What the rows of one rubber have in common.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terms {
    pub date: NaiveDate,
    /// False if the file has no dates, and `date` is today's.
    pub dated: bool,
    pub label: String,
    pub players: Vec<Name>,
    pub rules: rubber::Terms,
    pub stake: Option<Stake>,
}

pub struct Line<'a> {
    pub terms: Rc<Terms>,
    pub id: Option<Uuid>,
    pub dealer: &'a str,
    pub status: Option<Status>,
    pub entry: Option<Entry>,
    pub title: &'a str,
    /// One on each line.
    pub sheet_notes: &'a str,
    pub deal_notes: &'a str,
}

const CARRIED: [Column; 8] = [
    Column::Date,
    Column::Rubber,
    Column::North,
    Column::East,
    Column::South,
    Column::West,
    Column::Rules,
    Column::Stake,
];
const PLAYED: [Column; 5] = [
    Column::Trump,
    Column::NsTricks,
    Column::EwTricks,
    Column::Honours,
    Column::Revokes,
];

pub struct Cells<'d> {
    dates: &'d mut Dates,
    /// For rows that give none.
    usual_stake: Option<Stake>,
    /// The last thing written in each of `CARRIED`, and what they come to unless one is faulty.
    carried: [String; CARRIED.len()],
    terms: Option<Rc<Terms>>,
    /// A big file says the same few things over and over, so each is parsed once.
    names: HashMap<String, Name>,
    rules: HashMap<String, rubber::Terms>,
    deals: HashMap<rubber::Terms, HashMap<String, Entry>>,
    key: String,
}

impl<'d> Cells<'d> {
    pub fn new(dates: &'d mut Dates, said: &Directions) -> Result<Self> {
        let mut rules = HashMap::default();
        if let Rules::Rubber(usual) = said.rules_on(Rules::default())? {
            rules.insert(String::new(), usual);
        }
        Ok(Self {
            dates,
            usual_stake: said.stake.or(None),
            carried: Default::default(),
            terms: None,
            names: HashMap::default(),
            rules,
            deals: HashMap::default(),
            key: String::new(),
        })
    }

    /// `None` for a row that repeats a fault already reported.
    pub fn read<'a>(&mut self, row: &Row<'a>) -> Result<Option<Line<'a>>> {
        row.check_pairs()?;
        let mut changed = self.terms.is_none() && self.carried.iter().all(String::is_empty);
        for (carried, column) in self.carried.iter_mut().zip(CARRIED) {
            let cell = row.whole_cell(column);
            if !cell.is_empty() && cell != *carried {
                cell.as_ref().clone_into(carried);
                changed = true;
            }
        }
        if changed
            || (self.terms.is_none() && CARRIED.iter().any(|column| !row.cell(*column).is_empty()))
        {
            self.terms = None;
            self.terms = Some(Rc::new(self.read_terms(row)?));
        }
        let Some(terms) = self.terms.clone() else {
            return Ok(None);
        };
        let status = match row.cell(Column::Status) {
            "" => None,
            cell => Some(Status::from_key(&fold(cell)).ok_or_else(|| {
                wrong(Column::Status, cell, "open, finished, unfinished or void")
            })?),
        };
        let entry = self.entry(row, &terms)?;
        Ok(Some(Line {
            terms,
            id: row.cell(Column::Id).parse().ok(),
            dealer: row.cell(Column::Dealer),
            status,
            entry,
            title: row.cell(Column::Title),
            sheet_notes: row.cell(Column::SheetNotes),
            deal_notes: row.cell(Column::DealNotes),
        }))
    }

    fn read_terms(&mut self, row: &Row) -> Result<Terms> {
        let [day, label, north, east, south, west, rules, stake] = &self.carried;
        let dated = self.dates.are_real(row.header.date);
        let date = match row.header.date {
            Some(_) => self.dates.read(day)?,
            None => self.dates.usual(),
        };
        let mut players = Vec::with_capacity(4);
        for (cell, column) in [north, east, south, west].into_iter().zip(Column::SEATS) {
            if cell.is_empty() {
                return Err(blank(column));
            }
            if !self.names.contains_key(cell) {
                self.names.insert(cell.clone(), Name::new(cell)?);
            }
            players.push(self.names[cell].clone());
        }
        if !self.rules.contains_key(rules) {
            self.rules.insert(rules.clone(), rubber_rules(rules)?);
        }
        let rules = self.rules[rules];
        let stake = if stake.is_empty() {
            self.usual_stake.clone()
        } else {
            Stake::parse(stake)?
        };
        Ok(Terms {
            date,
            dated,
            label: values::label(label),
            players,
            rules,
            stake,
        })
    }

    fn entry(&mut self, row: &Row, terms: &Terms) -> Result<Option<Entry>> {
        let mut cells = PLAYED.map(|column| row.cell(column));
        if cells.iter().all(|cell| cell.is_empty())
            || (!row.header.has_deals() && !row.cell(Column::Net).is_empty())
        {
            return result(row, terms);
        }
        if !row.header.has(Column::Trump) {
            cells[0] = NOT_RECORDED;
        }
        self.key.clear();
        self.key.extend(cells.iter().flat_map(|cell| [*cell, "\0"]));
        let known = self.deals.entry(terms.rules).or_default();
        if let Some(entry) = known.get(&self.key) {
            return Ok(Some(entry.clone()));
        }
        // What can be read without the players' names means the same at every table.
        let Ok(entry) = deal(cells, terms, &[]) else {
            return deal(cells, terms, &terms.players).map(Some);
        };
        known.insert(self.key.clone(), entry.clone());
        Ok(Some(entry))
    }
}

fn rubber_rules(cell: &str) -> Result<rubber::Terms> {
    let Rules::Rubber(rules) = Rules::named(cell)? else {
        let wanted = "the rules of a rubber, as this layout holds no other game";
        return Err(wrong(Column::Rules, cell, wanted));
    };
    Ok(rules)
}

/// North-South's and East-West's tricks, of which one may be left blank.
fn tricks(ns: &str, ew: &str) -> Result<(i32, i32)> {
    let count = |column: Column, cell: &str| {
        let count = whole(cell).filter(|count| (0..=13).contains(count));
        count.ok_or_else(|| wrong(column, cell, "a whole number from 0 to 13"))
    };
    match (ns, ew) {
        ("", "") => Err(blank(Column::NsTricks)),
        (ns, "") => count(Column::NsTricks, ns).map(|ns| (ns, 13 - ns)),
        ("", ew) => count(Column::EwTricks, ew).map(|ew| (13 - ew, ew)),
        (ns, ew) => Ok((count(Column::NsTricks, ns)?, count(Column::EwTricks, ew)?)),
    }
}

/// Whether a row only sums up the columns above it.
pub fn is_total(row: &Row) -> bool {
    let says_so = |column: Column| {
        ["total", "totals", "sum"].iter().any(|word| {
            row.whole_cell(column)
                .trim_end_matches(':')
                .eq_ignore_ascii_case(word)
        })
    };
    let unplayed = [Column::Trump, Column::Winner]
        .into_iter()
        .all(|column| row.cell(column).is_empty() || says_so(column));
    unplayed
        && CARRIED
            .into_iter()
            .chain([Column::Id, Column::Trump, Column::Winner])
            .any(says_so)
}

/// A deal's trumps as an entry has them, which is as nothing if they were not recorded.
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
            Column::Trump,
            cell,
            "hearts, diamonds, spades, clubs or misdeal",
        )),
    }
}

/// Reads a deal's cells by putting them in the notation of the table.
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
    let own_trumps = rubber::Terms {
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
        Reading::of(&own_trumps)
            .read(Typed::among(&line, players))
            .map_err(|refusal| Code::BadFile.refuse(refusal.message, parts[last].1))
    };
    let last = parts.len() - 1;
    read(last).map_err(|whole| (0..last).find_map(|part| read(part).err()).unwrap_or(whole))
}

fn result(row: &Row, terms: &Terms) -> Result<Option<Entry>> {
    let (winner, net) = (row.cell(Column::Winner), row.cell(Column::Net));
    let winner = match row.cell(Column::North) {
        _ if !row.header.names_winners => winner,
        "" if net.is_empty() => "",
        _ => "ns",
    };
    if winner.is_empty() && net.is_empty() {
        return Ok(None);
    }
    let number = whole(net).ok_or_else(|| {
        wrong(
            Column::Net,
            net,
            "the winners' net in rubber points, such as 4",
        )
    })?;
    let line = format!("result {} {number}", sided(winner));
    let read = Reading::of(&terms.rules).read(Typed::among(&line, &terms.players));
    read.map(Some).map_err(|_| {
        wrong(
            Column::Winner,
            winner,
            "ns, ew or one of the rubber's players",
        )
    })
}
