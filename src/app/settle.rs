//! Who should pay whom, in the fewest payments.

use super::{App, Result};
use crate::money::settle::Plan;
use crate::reports::{Balances, Filter};
use crate::table::Name;

pub struct Settle {
    /// Only the lines of this player, who is leaving.
    pub player: Option<Name>,
    /// Whether to record the lines as paid.
    pub record: bool,
}

pub struct Settled {
    /// Before the payments.
    pub balances: Balances,
    pub plan: Plan,
}

impl App {
    pub fn settle(&mut self, request: &Settle) -> Result<Settled> {
        let book = &*self.book()?;
        let lock = if request.record {
            Some(book.lock()?)
        } else {
            None
        };
        let balances = book.balances(&Filter::default())?;
        let mut plan = balances.plan();
        if let Some(player) = &request.player {
            plan.transfers
                .retain(|line| line.from == *player || line.to == *player);
        }
        if let Some(lock) = lock {
            lock.pay(&plan.transfers)?;
        }
        Ok(Settled { balances, plan })
    }
}
