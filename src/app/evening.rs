//! The end of an evening: its result, and what those present can settle.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::{App, Error, Result};
use crate::games::{Mark, Sheet, Status};
use crate::money::{Transfer, Unit};
use crate::reports::{Balances, Filter};
use crate::scorebook::{Scorebook, Which};
use crate::table::Name;
use crate::words::joined;

pub struct Evening {
    /// What its closed sheets come to, and how many of them have winnings.
    pub won: Balances,
    pub sheets: usize,
    /// The last of its sheets that is still open.
    pub still_open: Option<u32>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Settlement {
    /// A table that plays for points alone has nothing to hand over.
    NoStakes,
    Square,
    /// Something is owed, but not between two who are present.
    WithOthers,
    Payments {
        transfers: Vec<Transfer>,
        /// Whether nothing owed or paid on another evening comes into them.
        only_tonight: bool,
    },
}

impl App {
    /// The sheets of a date, with any others that were `played` in the same sitting.
    pub fn evening(&mut self, date: NaiveDate, played: &BTreeSet<u32>) -> Result<Evening> {
        let book = self.book()?;
        let mut sheets = book.latest_sheets(&Filter::evening(date), usize::MAX)?;
        for number in played {
            if sheets.iter().all(|sheet| sheet.number != *number) {
                sheets.extend(book.find(Which::Number(*number))?);
            }
        }
        let has_winnings = |sheet: &&Sheet| sheet.status.counts() && sheet.description().has_stakes;
        let open = sheets.iter().filter(|sheet| sheet.status == Status::Open);
        Ok(Evening {
            won: Balances::of_sheets(&sheets)?,
            sheets: sheets.iter().filter(has_winnings).count(),
            still_open: open.map(|sheet| sheet.number).max(),
        })
    }

    /// With every sheet that is open, or was closed this evening.
    pub fn this_evening(&mut self) -> Result<Evening> {
        let played = self
            .book()?
            .tonights_sheets()?
            .into_iter()
            .map(|sheet| sheet.number);
        self.evening(self.tonight(), &played.collect())
    }

    pub fn settlement(&mut self, evening: &Evening) -> Result<Settlement> {
        settlement(self.book()?, &evening.won)
    }

    /// Records the payments that were shown, unless they are no longer what is to be paid.
    pub fn settle_evening(&mut self, evening: &Evening, last_seen: &[Transfer]) -> Result<()> {
        let book = &*self.book()?;
        let lock = book.lock()?;
        let now = settlement(book, &evening.won)?;
        if !matches!(now, Settlement::Payments { transfers, .. } if transfers == last_seen) {
            return Err(Error::Stale(None));
        }
        lock.pay(last_seen)?;
        Ok(())
    }
}

impl Mark {
    /// What a settlement depends on.
    pub fn of_transfers(transfers: &[Transfer]) -> Self {
        let lines = transfers
            .iter()
            .map(|Transfer { from, to, amount }| format!("{from}\n{to}\n{amount}"));
        Self::of(&joined(lines, "\n"))
    }
}

impl Sheet {
    /// A game with no end of its own is usually finished by leaving the table.
    pub fn ends_on_leaving(&self) -> bool {
        self.status == Status::Open
            && !self.description().ends_by_itself
            && self.game.entry_count() > 0
    }
}

fn settlement(book: &Scorebook, tonight: &Balances) -> Result<Settlement> {
    let is_staked = |unit: &Unit| *unit != Unit::points() && tonight.units.contains_key(unit);
    if !tonight.units.keys().any(is_staked) {
        return Ok(Settlement::NoStakes);
    }
    let present: Vec<Name> = tonight
        .units
        .values()
        .flat_map(|accounts| accounts.keys().cloned())
        .collect();
    let mut owed = book.balances(&Filter::default())?;
    owed.units.retain(|unit, _| is_staked(unit));
    let is_as = |other: &Balances| {
        let agrees_in = |unit| {
            present
                .iter()
                .all(|player| owed.left(player, unit) == other.left(player, unit))
        };
        owed.units.keys().all(agrees_in)
    };

    let transfers = owed.plan_among(&present);
    Ok(if !transfers.is_empty() {
        Settlement::Payments {
            transfers,
            only_tonight: is_as(tonight),
        }
    } else if is_as(&Balances::default()) {
        Settlement::Square
    } else {
        Settlement::WithOthers
    })
}
