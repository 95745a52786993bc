//! Who should pay whom, in the fewest payments.

use chrono::NaiveDate;

use crate::app::{App, Result};
use crate::games::{Fingerprint, Revision, Sheet};
use crate::money::{Ledger, Unit};
use crate::refusal::{self, Code};
use crate::remedy::{OfferedTask, Remedy};
use crate::reports::{Balances, Clearing, Whose};
use crate::scorebook::Scorebook;
use crate::table::{Name, date};

#[derive(Default)]
pub struct Settle {
    /// Settles only the payments of this player, who is leaving, or of their purse.
    pub player: Option<Name>,
    /// Settles what was owed at the end of this day.
    pub until: Option<NaiveDate>,
    /// Whether to record the payments as made.
    pub record: bool,
    pub units: InUnits,
    /// The fingerprint of the balances, if payments that were shown are to be recorded.
    pub last_seen: Option<Fingerprint>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum InUnits {
    /// The units of the stakes, or points if there has never been a stake.
    #[default]
    Usual,
    Stakes,
    /// The points of sheets with no stake.
    Points,
}

/// Someone who is going home, with what they owe or are owed.
pub struct Leaver {
    pub player: Name,
    pub settled: Settled,
}

impl Leaver {
    /// The request that records a leaver's payments as they were shown.
    pub fn paying(player: Name, last_seen: Fingerprint) -> Settle {
        Settle {
            player: Some(player),
            until: None,
            record: true,
            units: InUnits::Stakes,
            last_seen: Some(last_seen),
        }
    }
}

pub struct Settled {
    /// The balances before the payments, in every unit.
    pub balances: Balances,
    /// The balances before the payments, in only the units that are settled.
    pub in_units: Balances,
    pub clearing: Clearing,
    /// The date that the payments have, if they are recorded.
    pub date: NaiveDate,
}

impl App {
    pub fn settle(&mut self, request: &Settle) -> Result<Settled> {
        // A month that is not over is settled today, or it would go on being owed until its end.
        let date = request
            .until
            .map_or(self.tonight(), |until| until.min(self.tonight()));
        let book = self.book()?;
        let lock = request.record.then(|| book.lock()).transpose()?;
        let balances = book.balances_to_settle(request.until)?;
        balances.check_seen(request.last_seen)?;
        let is_points = |unit: &Unit| *unit == Unit::points();
        let in_points = match request.units {
            InUnits::Usual => balances.units.keys().all(is_points),
            InUnits::Stakes => false,
            InUnits::Points => true,
        };
        let mut in_units = balances.clone();
        in_units
            .units
            .retain(|unit, _| is_points(unit) == in_points);
        let clearing = in_units.clearing(
            request
                .player
                .as_ref()
                .map_or(Whose::Everybody, Whose::Player),
        )?;
        if let Some(lock) = lock {
            if let Some(until) = request.until {
                check_nothing_paid_after(book, until)?;
            }
            lock.record(clearing.ledger_entries(date))?;
        }
        Ok(Settled {
            balances,
            in_units,
            clearing,
            date,
        })
    }

    /// What a player who has gone home from a sheet owes or is owed. `None` if the game has no
    /// stakes, or if this sheet has none and they have nothing to settle from before.
    pub fn leaver(&mut self, sheet: &Sheet, player: Name) -> Result<Option<Leaver>> {
        if !sheet.description().has_stakes {
            return Ok(None);
        }
        let mut settled = self.settle(&Settle {
            player: Some(player.clone()),
            units: InUnits::Stakes,
            ..Settle::default()
        })?;
        let is_theirs = |open: &Sheet| open.stake.is_some() && open.players.contains(&player);
        settled.in_units.open.retain(is_theirs);
        let is_told = sheet.stake.is_some() || !settled.clearing.transfers.is_empty();
        Ok(is_told.then_some(Leaver { player, settled }))
    }

    /// The `leaver` for each player whom a revision sends home.
    pub fn leavers(&mut self, revision: &Revision) -> Result<Vec<Leaver>> {
        let each = revision.gone_home().into_iter();
        each.filter_map(|player| self.leaver(&revision.after, player).transpose())
            .collect()
    }
}

/// Refuses if any payment is dated after `until`, since it may have been for the same debts.
fn check_nothing_paid_after(book: &Scorebook, until: NaiveDate) -> refusal::Result<()> {
    book.each_ledger_entry(Ledger::Payments, |ledger_entry| {
        if ledger_entry.void || ledger_entry.date <= until {
            return Ok(());
        }
        let cause = format!(
            "There are payments after {}, such as {} of {}, so these may have been made already.",
            date::spoken(until),
            ledger_entry.label(),
            date::spoken(ledger_entry.date)
        );
        Err(Code::Conflict.refuse(
            cause,
            Remedy::offering("Settle everything", OfferedTask::Settle)
                .offer("or record each payment and its date", OfferedTask::Pay),
        ))
    })
}
