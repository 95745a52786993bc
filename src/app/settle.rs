//! Who should pay whom, in the fewest payments.

use chrono::NaiveDate;

use super::{App, Result};
use crate::money::Ledger;
use crate::refusal::{self, Code};
use crate::remedy::Remedy;
use crate::reports::{Balances, Clearing, Filter, Whose};
use crate::scorebook::Scorebook;
use crate::table::{Name, date};

#[derive(Default)]
pub struct Settle {
    /// Only the lines of this player, who is leaving, or of their purse.
    pub player: Option<Name>,
    /// What was owed at the end of this day.
    pub until: Option<NaiveDate>,
    /// Whether to record the lines as paid.
    pub record: bool,
}

pub struct Settled {
    /// Before the payments.
    pub balances: Balances,
    pub clearing: Clearing,
    /// That of the payments, if they are recorded.
    pub date: NaiveDate,
}

impl App {
    pub fn settle(&mut self, request: &Settle) -> Result<Settled> {
        // A month that is not over is settled today, or it would go on being owed until its end.
        let date = request
            .until
            .map_or(self.tonight(), |until| until.min(self.tonight()));
        let book = &*self.book()?;
        let lock = request.record.then(|| book.lock()).transpose()?;
        let balances = book.balances(&Filter {
            until: request.until,
            ..Filter::default()
        })?;
        let clearing = balances.clearing(
            request
                .player
                .as_ref()
                .map_or(Whose::Everybody, Whose::Player),
        )?;
        if let Some(lock) = lock {
            if let Some(until) = request.until {
                check_nothing_paid_after(book, until)?;
            }
            lock.record(clearing.chits(date))?;
        }
        Ok(Settled {
            balances,
            clearing,
            date,
        })
    }
}

/// A later payment may have been for the very same debts.
fn check_nothing_paid_after(book: &Scorebook, until: NaiveDate) -> refusal::Result<()> {
    book.each_chit(Ledger::Payments, |chit| {
        if chit.void || chit.date <= until {
            return Ok(());
        }
        let cause = format!(
            "There are payments after {}, such as {} of {}, so these may have been made already.",
            date::spoken(until),
            chit.label(),
            date::spoken(chit.date)
        );
        Err(Code::Conflict.refuse(cause, Remedy::SettleAll))
    })
}
