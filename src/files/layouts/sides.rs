//! A drive, with a row for each side of each table. A deal is there twice, and counts once.

use chrono::NaiveDate;
use foldhash::HashMap;

use super::drive::Deal;
use super::headings::{Heading, Headings, NameColumns, says_total};
use super::room::Names;
use super::tables::{self, Tables};
use crate::files::csv::{DateColumn, Dates, Record, Table, label};
use crate::files::directions::Directions;
use crate::files::faults::Faults;
use crate::refusal::{Code, Result};
use crate::scorebook::Intake;
use crate::table::{Name, Suit, Tricks};

pub struct Sides {
    who: NameColumns,
    partner: usize,
    opponents: Vec<usize>,
    tricks: [Option<usize>; 2],
    date: Option<DateColumn>,
    round: Option<usize>,
    table: Option<usize>,
    trumps: Option<usize>,
}

/// One deal, as far as its rows have told it.
struct Told {
    at: usize,
    date: NaiveDate,
    round: i32,
    /// The side that told it first, in the order of their names, and the other.
    first: [Name; 2],
    second: Option<[Name; 2]>,
    tricks: Tricks,
    trumps: Option<Option<Suit>>,
    tellers: Vec<Name>,
}

/// A date, a round, and the table's number or its players.
type Where = (NaiveDate, i32, String);

impl Sides {
    pub fn under(headings: &Headings) -> Option<Self> {
        let own = headings
            .place(Heading::Tricks)
            .or(headings.place(Heading::Points))?;
        let sides = Self {
            who: headings.who()?,
            partner: headings.place(Heading::Partner)?,
            opponents: headings.places(Heading::Opponent).collect(),
            tricks: [Some(own), headings.place(Heading::TheirTricks)],
            date: headings.date,
            round: headings.place(Heading::Round),
            table: headings.place(Heading::Table),
            trumps: headings.place(Heading::Trumps),
        };
        let is_drive = headings.place(Heading::Tricks).is_some() || sides.round.is_some();
        (is_drive && (!sides.opponents.is_empty() || sides.table.is_some())).then_some(sides)
    }

    pub fn read(&self, table: &Table, dates: &mut Dates, said: &Directions) -> Result<Intake> {
        let (mut deals, mut by_place) = (Vec::new(), HashMap::<Where, Vec<usize>>::default());
        let (mut faults, mut round) = (Faults::new(table.text), self.round.is_none().then_some(0));
        let (mut seated, mut names) = (HashMap::default(), Names::default());
        table.each_row(|at, row| {
            let added = row.and_then(|row| {
                if row.cells().any(says_total) && row.cell(self.partner).is_empty() {
                    return Ok(());
                }
                let (date, round) = (
                    dates.of_row(self.date, row)?,
                    tables::round(row.cell(self.round), &mut round)?,
                );
                let told = self.told(&mut names, at, date, round, row)?;
                let place = match &told.second {
                    Some(second) => {
                        let mut keys =
                            Vec::from_iter(told.first.iter().chain(second).map(Name::key));
                        keys.sort_unstable();
                        keys.join("\n")
                    }
                    None => label(row.cell(self.table)),
                };
                // A misspelt name would otherwise make two deals of one.
                let pairs = [&told.first].into_iter().chain(&told.second);
                for pair @ [one, other] in pairs.filter(|_| self.round.is_some()) {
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
            if let Err(fault) = added {
                faults.add(at, &fault);
            }
        });
        drop((seated, by_place));
        let mut tables = Tables::default();
        for Told {
            at,
            date,
            round,
            first: [north, south],
            second,
            tricks,
            trumps,
            ..
        } in deals
        {
            let added = match second {
                Some([east, west]) => {
                    let deal = Deal {
                        seats: [north, east, south, west],
                        ns_tricks: tricks,
                        revokes: Vec::new(),
                        trumps,
                    };
                    tables.add(at, date, round, deal)
                }
                None => Err(Code::BadFile.refuse(
                    "No row has the other side of this table.",
                    "Add it, or check the table's number.",
                )),
            };
            if let Err(fault) = added {
                faults.add(at, &fault);
            }
        }
        let columns = [
            Some(self.partner),
            self.tricks[0],
            self.tricks[1],
            self.round,
            self.table,
            self.trumps,
        ];
        let is_read = |place| {
            self.who.has(place)
                || columns.contains(&Some(place))
                || self.opponents.contains(&place)
                || self.date.is_some_and(|date| date.has(place))
        };
        let intake = tables.finish(dates.are_real(self.date), said, "side", faults)?;
        Ok(Intake {
            unread: table.unread(is_read),
            ..intake
        })
    }

    fn told(
        &self,
        names: &mut Names,
        at: usize,
        date: NaiveDate,
        round: i32,
        row: Record,
    ) -> Result<Told> {
        let sorted = |mut pair: [Name; 2]| {
            pair.sort();
            pair
        };
        let teller = names.of(&self.who.filled(row)?)?;
        let cells = self
            .opponents
            .iter()
            .map(|place| row.cell(*place).replace(" and ", "&"));
        let mut opponents = Vec::new();
        for cell in cells {
            for name in cell.split(['&', '/', '+', ',']) {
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
        Ok(Told {
            at,
            date,
            round,
            first: sorted([teller.clone(), names.of(row.cell(self.partner))?]),
            second,
            tricks: tables::tricks(row.cell(self.tricks[0]), row.cell(self.tricks[1]))?,
            trumps: tables::trumps(row.cell(self.trumps)),
            tellers: vec![teller],
        })
    }
}

/// A row is of the first deal at its table that its player has not told, or else of a new one.
fn add(deals: &mut Vec<Told>, at_table: &mut Vec<usize>, row: Told) -> Result<()> {
    let teller = &row.tellers[0];
    let untold = at_table.partition_point(|index| deals[*index].tellers.contains(teller));
    let Some(deal) = at_table.get(untold).map(|index| &mut deals[*index]) else {
        at_table.push(deals.len());
        deals.push(row);
        return Ok(());
    };
    let is_same_side = deal.first == row.first;
    let is_other_side = !is_same_side && *deal.second.get_or_insert(row.first.clone()) == row.first;
    let (first, now) = (deal.tricks.get(), row.tricks.get());
    deal.tellers.extend(row.tellers);
    if (is_same_side && first == now) || (is_other_side && first + now == 13) {
        return Ok(());
    }
    let [one, other] = &deal.first;
    let cause = format!(
        "It disagrees with an earlier row for the same deal, in which {one} & {other} took {first}."
    );
    Err(Code::BadFile.refuse(cause, "Correct one of the two."))
}
