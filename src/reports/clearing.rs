//! The payments that clear the balances: everybody's, one player's, or those of one table.

use chrono::NaiveDate;

use super::Balances;
use crate::money::{LedgerEntry, LedgerEntryKind, Transfer, settle};
use crate::refusal::Result;
use crate::table::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Clearing {
    /// A purse pays and is paid as one, by its keeper.
    pub transfers: Vec<Transfer>,
    /// What then brings the members of the purses that are square to zero.
    pub within_purses: Vec<Transfer>,
    /// Whether no shorter plan exists for everybody.
    pub fewest: bool,
    /// The rest of the plan, as far as it is paid by or to those asked about.
    pub with_others: Vec<Transfer>,
}

impl Clearing {
    /// As payments that have been made.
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
    /// With whoever the whole plan has them pay, or be paid by.
    Player(&'a Name),
    /// All of it if their balances cancel out, and otherwise the lines between two of them.
    Among(&'a [Name]),
}

impl Balances {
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
