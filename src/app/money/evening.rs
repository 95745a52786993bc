//! The end of an evening: its result, and what those present can settle.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use crate::app::{App, Error, Result};
use crate::games::{Fingerprint, Sheet, Status};
use crate::money::{Transfer, Unit};
use crate::refusal;
use crate::reports::{Balances, Clearing, Filter, Whose};
use crate::scorebook::Scorebook;
use crate::words::joined;

pub struct Evening {
    pub date: NaiveDate,
    /// In the order in which they were opened.
    pub sheets: Vec<Sheet>,
    /// What the closed sheets come to.
    pub won: Balances,
}

impl Evening {
    pub fn of(date: NaiveDate, mut sheets: Vec<Sheet>) -> refusal::Result<Self> {
        sheets.sort_by_key(|sheet| sheet.number);
        Ok(Self {
            date,
            won: Balances::of_sheets(&sheets)?,
            sheets,
        })
    }

    /// How many of its sheets have winnings.
    pub fn counted(&self) -> usize {
        let has_winnings = |sheet: &&Sheet| sheet.status.counts() && sheet.description().has_stakes;
        self.sheets.iter().filter(has_winnings).count()
    }

    /// The last of its sheets that is still open.
    pub fn still_open(&self) -> Option<u32> {
        self.sheets
            .iter()
            .rfind(|sheet| sheet.is_open())
            .map(|sheet| sheet.number)
    }
}

/// What those who were at an evening's tables really owe now.
#[derive(Debug, PartialEq, Eq)]
pub struct Settlement {
    pub clearing: Clearing,
    /// Whether the evening's sheets account for all of it, with no other debt or payment involved.
    pub only_tonight: bool,
    /// These players' open sheets that have a stake, which are left out.
    pub open: Vec<Sheet>,
}

impl Settlement {
    pub fn is_square(&self) -> bool {
        self.clearing.transfers.is_empty() && self.clearing.with_others.is_empty()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let lines = self.clearing.transfers.iter();
        let lines = lines.map(|Transfer { from, to, amount }| format!("{from}\n{to}\n{amount}"));
        Fingerprint::of(&joined(lines, "\n"))
    }
}

impl App {
    /// The sheets of a date.
    pub fn evening(&mut self, date: NaiveDate) -> Result<Evening> {
        let sheets = self
            .book()?
            .latest_sheets(&Filter::evening(date), usize::MAX)?;
        Ok(Evening::of(date, sheets)?)
    }

    /// `None` for a table that plays for points alone, and so has nothing to hand over.
    pub fn settlement(&mut self, evening: &Evening) -> Result<Option<Settlement>> {
        settlement(self.book()?, evening)
    }

    /// Records the payments that were shown, unless they are no longer what is to be paid.
    pub fn settle_evening(&mut self, evening: &Evening, last_seen: Fingerprint) -> Result<()> {
        let tonight = self.tonight();
        let book = self.book()?;
        let lock = book.lock()?;
        let Some(now) = settlement(book, evening)?.filter(|now| now.fingerprint() == last_seen)
        else {
            return Err(Error::Stale(None));
        };
        lock.record(now.clearing.ledger_entries(tonight))?;
        Ok(())
    }
}

impl Sheet {
    /// Whether the sheet is open, has entries and is of a game with no end of its own, which is
    /// usually finished by leaving the table.
    pub fn ends_on_leaving(&self) -> bool {
        self.status == Status::Open && !self.game.ends_by_itself() && self.game.entry_count() > 0
    }
}

fn settlement(book: &Scorebook, evening: &Evening) -> Result<Option<Settlement>> {
    let tonight = &evening.won;
    let is_staked = |unit: &Unit| *unit != Unit::points() && tonight.units.contains_key(unit);
    if !tonight.units.keys().any(is_staked) {
        return Ok(None);
    }
    let at_tables = |sheet: &&Sheet| sheet.status != Status::Void && sheet.description().has_stakes;
    let present = evening
        .sheets
        .iter()
        .filter(at_tables)
        .flat_map(Sheet::everyone);
    let present = Vec::from_iter(BTreeSet::from_iter(present.cloned()));
    let mut owed = book.balances_to_settle(None)?;
    let is_theirs = |sheet: &Sheet| sheet.players.iter().any(|player| present.contains(player));
    owed.open
        .retain(|sheet| sheet.stake.is_some() && is_theirs(sheet));
    owed.units.retain(|unit, _| is_staked(unit));
    let tonight = Balances {
        purses: owed.purses.clone(),
        ..tonight.clone()
    };
    let agrees_in = |unit| {
        present
            .iter()
            .all(|player| owed.left_in_purse(player, unit) == tonight.left_in_purse(player, unit))
    };
    Ok(Some(Settlement {
        clearing: owed.clearing(Whose::Among(&present))?,
        only_tonight: owed.units.keys().all(agrees_in),
        open: owed.open,
    }))
}
