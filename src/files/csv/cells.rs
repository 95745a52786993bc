//! What one row's cells say. A blank date, rubber, player, rules or stake repeats the row above.

use std::rc::Rc;

use chrono::NaiveDate;
use foldhash::HashMap;
use uuid::Uuid;

use super::header::{Column, Row};
use crate::games::rubber::{self, Entry, Points};
use crate::games::{Rules, Status};
use crate::money::Stake;
use crate::refusal::{Code, Refusal, Result};
use crate::table::date::{self, Order, Reading};
use crate::table::{Name, Suit, fold};
use crate::words::excerpt;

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

pub struct Cells {
    today: NaiveDate,
    order: Option<Order>,
    /// With no `order`: the first date that needed one, and the orders that dates like 25/03/2026 have shown.
    pub doubt: Option<Refusal>,
    pub habits: Vec<Order>,
    /// The last thing written in each of `CARRIED`, and what they come to unless one is faulty.
    carried: [String; CARRIED.len()],
    terms: Option<Rc<Terms>>,
    /// A big file says the same few things over and over, so each is parsed once.
    names: HashMap<String, Name>,
    rules: HashMap<String, rubber::Rules>,
    deals: HashMap<rubber::Rules, HashMap<String, Entry>>,
    key: String,
}

impl Cells {
    pub fn new(today: NaiveDate, order: Option<Order>) -> Self {
        Self {
            today,
            order,
            doubt: None,
            habits: Vec::new(),
            carried: Default::default(),
            terms: None,
            names: HashMap::default(),
            rules: HashMap::default(),
            deals: HashMap::default(),
            key: String::new(),
        }
    }

    /// `None` for a row of totals, or one that repeats a fault already reported.
    pub fn read<'a>(&mut self, row: &Row<'a>) -> Result<Option<Line<'a>>> {
        if is_total(row) {
            return Ok(None);
        }
        let mut changed = self.terms.is_none() && self.carried.iter().all(String::is_empty);
        for (carried, column) in self.carried.iter_mut().zip(CARRIED) {
            let cell = row.cell(column);
            if !cell.is_empty() && cell != carried {
                cell.clone_into(carried);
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
        }))
    }

    fn read_terms(&mut self, row: &Row) -> Result<Terms> {
        let [day, label, north, east, south, west, rules, stake] = &self.carried;
        let dated = row.has(Column::Date);
        let date = match (dated.then(|| date::read(day, self.today)), self.order) {
            (None, _) => self.today,
            _ if day.is_empty() => return Err(blank(Column::Date)),
            // Spreadsheets count days from 1900 or from 1904, and the file does not say which.
            _ if day.len() == 5 && whole(day).is_some() => {
                return Err(wrong(
                    Column::Date,
                    day,
                    "dates, not a spreadsheet's day numbers: format the column as dates and save again",
                ));
            }
            (Some(Ok(Reading::Either { day_first, .. })), Some(Order::DayFirst)) => day_first,
            (Some(Ok(Reading::Either { month_first, .. })), Some(Order::MonthFirst)) => month_first,
            (Some(Ok(Reading::Telling(_, order))), Some(given)) if order != given => {
                return Err(wrong(
                    Column::Date,
                    day,
                    "the day and month in the same order as the other dates",
                ));
            }
            (Some(Ok(Reading::Either { day_first, .. })), None) => {
                self.doubt = self
                    .doubt
                    .take()
                    .or_else(|| date::day(day, self.today).err());
                day_first
            }
            (Some(Ok(Reading::Telling(date, order))), _) => {
                self.habits
                    .extend(Some(order).filter(|order| !self.habits.contains(order)));
                date
            }
            (Some(Ok(Reading::Plain(period))), _) if period.first == period.last => period.first,
            _ => date::day(day, self.today)?,
        };
        let mut players = Vec::with_capacity(4);
        for (cell, column) in [north, east, south, west].into_iter().zip(Column::SEATS) {
            if !self.names.contains_key(cell) {
                self.names.insert(
                    cell.clone(),
                    if cell.is_empty() {
                        Err(blank(column))
                    } else {
                        Name::new(cell)
                    }?,
                );
            }
            players.extend(self.names.get(cell).cloned());
        }
        let rules = match self.rules.get(rules) {
            Some(known) => *known,
            None => match if rules.is_empty() {
                Rules::default()
            } else {
                Rules::named(rules)?
            } {
                Rules::Rubber(read) => *self.rules.entry(rules.clone()).or_insert(read),
                _ => {
                    return Err(wrong(
                        Column::Rules,
                        rules,
                        "the rules of a rubber, as a CSV holds no other game",
                    ));
                }
            },
        };
        let stake = if stake.is_empty() {
            None
        } else {
            Stake::parse(stake)?
        };
        Ok(Terms {
            date,
            dated,
            label: whole(label).map_or_else(|| fold(label), |number| number.to_string()),
            players,
            rules,
            stake,
        })
    }

    fn entry(&mut self, row: &Row, terms: &Terms) -> Result<Option<Entry>> {
        let cells = PLAYED.map(|column| row.cell(column));
        if cells.iter().all(|cell| cell.is_empty()) {
            return result(row, terms);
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

/// Whether a row only sums up the columns above it.
fn is_total(row: &Row) -> bool {
    let says_so = |column: Column| {
        ["total", "totals", "sum"].iter().any(|word| {
            row.cell(column)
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
            .chain([Column::Trump, Column::Winner])
            .any(says_so)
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
        let unplayed = ![ns, ew, honours, revokes].iter().any(said);
        return unplayed.then_some(Entry::Misdeal).ok_or_else(|| {
            Code::BadFile.refuse(
                "A misdeal has no tricks, honours or revokes.",
                "Empty those cells.",
            )
        });
    }
    let mut suits = suit.split_whitespace().map(Suit::from_word);
    let suit = suits
        .next()
        .flatten()
        .filter(|first| suits.all(|other| other == Some(*first)));
    let suit = suit.ok_or_else(|| {
        wrong(
            Column::Trump,
            trump,
            "hearts, diamonds, spades, clubs or misdeal",
        )
    })?;
    let tricks = |column: Column, cell: &str| {
        let count =
            (!cell.is_empty()).then(|| whole(cell).filter(|count| (0..=13).contains(count)));
        count
            .map(|count| count.ok_or_else(|| wrong(column, cell, "a whole number from 0 to 13")))
            .transpose()
    };
    let (ns, ew) = match (tricks(Column::NsTricks, ns)?, tricks(Column::EwTricks, ew)?) {
        (None, None) => return Err(blank(Column::NsTricks)),
        (ns, ew) => (
            ns.unwrap_or_else(|| 13 - ew.unwrap_or(0)),
            ew.unwrap_or_else(|| 13 - ns.unwrap_or(0)),
        ),
    };
    let read = |line: &str, remedy: &str| {
        rubber::read(line, &terms.rules, Points::default(), players, None)
            .map_err(|refusal| Code::BadFile.refuse(refusal.message, remedy))
    };
    let mut line = format!("{suit} ns {ns} ew {ew}");
    let mut entry = read(&line, "Correct one of the two, or leave one blank.")?;
    if said(&honours) {
        line = format!("{line} hon {}", sided(honours));
        entry = read(
            &line,
            "Write honours as `ns 3` or `ew 4`, under rules that score them, or leave the cell blank.",
        )?;
    }
    for revoke in revokes.split([';', ',']).map(str::trim).filter(said) {
        line = format!("{line} revoke {}", sided(revoke));
        entry = read(
            &line,
            "Write each revoke as the offenders and the penalty, as in `ew add; ew take`.",
        )?;
    }
    Ok(entry)
}

fn result(row: &Row, terms: &Terms) -> Result<Option<Entry>> {
    let (winner, net) = (row.cell(Column::Winner), row.cell(Column::Net));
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
    let read = rubber::read(
        &format!("result {} {number}", sided(winner)),
        &terms.rules,
        Points::default(),
        &terms.players,
        None,
    );
    read.map(Some).map_err(|_| {
        wrong(
            Column::Winner,
            winner,
            "ns, ew or one of the rubber's players",
        )
    })
}

/// "N/S 3" as "ns 3".
fn sided(cell: &str) -> String {
    let cell = fold(cell).replace(" and ", " & ");
    let spellings = [("n", "s", "north", "south"), ("e", "w", "east", "west")]
        .into_iter()
        .flat_map(|(n, s, north, south)| {
            ["/", "-", "–"]
                .into_iter()
                .flat_map(move |mark| [format!("{n}{mark}{s}"), format!("{north}{mark}{south}")])
                .map(move |spelling| (spelling, [n, s].concat()))
        });
    let mut spelt = spellings.filter_map(|(spelling, side)| {
        Some(
            side + cell
                .strip_prefix(&spelling)
                .filter(|rest| !rest.starts_with(char::is_alphabetic))?,
        )
    });
    spelt.next().unwrap_or_else(|| cell.clone())
}

/// A whole number as a spreadsheet may write it: 8, 8.0 or 8E+00. `8,000` could be thousands.
fn whole(cell: &str) -> Option<i32> {
    cell.parse().ok().or_else(|| {
        let cell = fold(cell).replace(',', ".").replace('−', "-");
        let number: f64 = cell.parse().ok().filter(|_| !cell.ends_with(".000"))?;
        (number.fract() == 0.0 && number.abs() < 1e9).then_some(number as i32)
    })
}

fn wrong(column: Column, cell: &str, wanted: &str) -> Refusal {
    let cause = if cell.is_empty() {
        "is blank".into()
    } else {
        format!("cannot be `{}`", excerpt(cell))
    };
    Code::BadFile.refuse(
        format!("`{}` {cause}.", column.name()),
        format!("Give {wanted}."),
    )
}

fn blank(column: Column) -> Refusal {
    Code::BadFile.refuse(format!("`{}` is blank.", column.name()), "Fill it in.")
}
