//! The payments that clear the balances: everybody's, one player's, or those of one table.

use chrono::NaiveDate;

use super::Balances;
use crate::money::{LedgerEntry, LedgerEntryKind, Transfer, settle};
use crate::refusal::Result;
use crate::table::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Clearing {
    /// The payments to make. A purse pays and is paid as one, by its keeper.
    pub transfers: Vec<Transfer>,
    /// Transfers between members and their keeper, which bring everybody to zero in each purse that
    /// `transfers` leaves square. No money really moves.
    pub within_purses: Vec<Transfer>,
    /// Whether the whole plan, of which `transfers` may be only a part, is known to be the
    /// shortest.
    pub fewest: bool,
    /// Under `Whose::Among`, the payments between a player who was named and one who was not. They
    /// are left out of `transfers`.
    pub with_others: Vec<Transfer>,
}

impl Clearing {
    /// The `transfers` and `within_purses` as ledger entries, to record that they were made on
    /// `date`.
    pub fn ledger_entries(&self, date: NaiveDate) -> Vec<LedgerEntry> {
        let real = self
            .transfers
            .iter()
            .map(|line| (LedgerEntryKind::Payment, line));
        let within = self
            .within_purses
            .iter()
            .map(|line| (LedgerEntryKind::WithinPurse, line));
        real.chain(within)
            .map(|(kind, line)| LedgerEntry::new(kind, date, line.clone()))
            .collect()
    }
}

/// Whose balances are to be cleared.
#[derive(Clone, Copy)]
pub enum Whose<'a> {
    Everybody,
    /// One player, or their purse: the payments by or to them in the plan for everybody.
    Player(&'a Name),
    /// Some players, such as one table. If their balances cancel out they settle among themselves.
    /// Otherwise they get the payments between two of them in the plan for everybody.
    Among(&'a [Name]),
}

impl Balances {
    /// Plans the payments that clear the balances of `whose`, for each unit and circle separately.
    pub fn clearing(&self, whose: Whose) -> Result<Clearing> {
        let is_asked = |player: &Name| {
            let has_same_purse = |one: &Name| self.purses.keeper(one) == self.purses.keeper(player);
            match whose {
                Whose::Everybody => true,
                Whose::Player(one) => has_same_purse(one),
                Whose::Among(present) => present.iter().any(has_same_purse),
            }
        };
        let mut clearing = Clearing {
            fewest: true,
            ..Clearing::default()
        };
        for (unit, left) in self.outstanding() {
            let mut lines = Vec::new();
            for mut circle in self.circles.split(self.purses.pooled(&left)?) {
                let theirs = circle.iter().filter(|(player, _)| is_asked(player));
                let cancel_out = theirs.map(|(_, left)| i128::from(*left)).sum::<i128>() == 0;
                if matches!(whose, Whose::Among(_)) && cancel_out {
                    circle.retain(|(player, _)| is_asked(player));
                }
                let plan = settle::plan(&circle, unit);
                clearing.fewest &= plan.fewest;
                lines.extend(plan.transfers);
            }

            // Transfers within the purses asked about. A purse that still has a payment with an
            // outsider will not be square, so the loop drops its transfers.
            let mut within = self.purses.within(&left, unit);
            within.retain(|line| is_asked(&line.from));
            for line in lines {
                match (is_asked(&line.from), is_asked(&line.to), whose) {
                    (false, false, _) => {}
                    (true, true, _) | (_, _, Whose::Everybody | Whose::Player(_)) => {
                        clearing.transfers.push(line)
                    }
                    (_, _, Whose::Among(_)) => {
                        within.retain(|own| {
                            ![&line.from, &line.to].contains(&self.purses.keeper(&own.from))
                        });
                        clearing.with_others.push(line);
                    }
                }
            }
            clearing.within_purses.extend(within);
        }
        Ok(clearing)
    }
}
