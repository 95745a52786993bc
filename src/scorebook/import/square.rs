//! Two scorebooks that are each square must not be merged into debts unasked.

use foldhash::HashMap;

use super::plan::Plan;
use super::{ChitOrigin, Keep};
use crate::money::{Amount, Chit, Ledger};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::reports::{Balances, Filter, Gain};
use crate::words::some_of;

const MOST_NAMED: usize = 8;

impl Plan<'_> {
    pub fn check_square(&mut self) -> Result<()> {
        if self.intake.partial || self.is_empty() || !is_square(&self.their_balances()?)? {
            return Ok(());
        }
        let ours = self.book.balances(&Filter::default())?;
        if !is_square(&ours)? {
            return Ok(());
        }
        let merged = self.merged(ours)?;
        if is_square(&merged)? {
            return Ok(());
        }
        let is_payment = |chit: &Chit| chit.kind.ledger() == Ledger::Payments && !chit.void;
        let only_theirs = Vec::from_iter(self.new_chits.iter().filter(|chit| is_payment(chit)));
        match self.options.payments {
            Some(Keep::Both) => {}
            Some(Keep::Ours) => {
                for chit in self.new_chits.extract_if(.., |chit| is_payment(chit)) {
                    self.imported.left_out += 1;
                    self.new_chit_origins.push(ChitOrigin {
                        id: chit.id,
                        chit: None,
                    });
                }
            }
            Some(Keep::Theirs) => {
                self.imported.updated += self.only_ours.len();
                let struck_out = self
                    .only_ours
                    .drain(..)
                    .map(|chit| Chit { void: true, ..chit });
                self.changed_chits.extend(struck_out);
            }
            None => {
                let only_ours = Vec::from_iter(&self.only_ours);
                let remedy = Remedy::ChooseWhosePayments {
                    ours: is_square(&without(merged.clone(), &only_theirs)?)?,
                    theirs: is_square(&without(merged.clone(), &only_ours)?)?,
                };
                return Err(Code::Conflict.refuse(cause(&merged, &only_ours, &only_theirs), remedy));
            }
        }
        Ok(())
    }

    fn their_balances(&self) -> Result<Balances> {
        let mut balances = self.imported.totals.won.clone();
        for chit in &self.intake.chits {
            balances.add_chit(&self.with_our_names(chit))?;
        }
        for members in &self.intake.purses {
            let members = members.iter().map(|name| self.roster.resolve(name));
            balances.purses.put(&Vec::from_iter(members));
        }
        Ok(balances)
    }

    fn merged(&self, mut balances: Balances) -> Result<Balances> {
        for sheet in self.each_new_sheet() {
            balances.add_sheet(&sheet?)?;
        }
        for (old, new) in &self.updates {
            balances.add_sheet(new)?;
            for Gain { player, amount, .. } in Gain::all_from(old)? {
                balances.add_winnings(&player, &amount.opposite())?;
            }
        }
        let changed = HashMap::from_iter(self.changed_chits.iter().map(|chit| (chit.id, chit)));
        for ledger in Ledger::BOTH {
            let mut replaced = self.book.chits(ledger)?;
            replaced.retain(|chit| changed.contains_key(&chit.id));
            balances = without(balances, &Vec::from_iter(&replaced))?;
        }
        for chit in self.new_chits.iter().chain(&self.changed_chits) {
            balances.add_chit(chit)?;
        }
        if let Some(purses) = &self.purses {
            balances.purses.clone_from(purses);
        }
        Ok(balances)
    }
}

fn is_square(balances: &Balances) -> Result<bool> {
    for (_, left) in balances.outstanding() {
        if balances
            .purses
            .pooled(&left)?
            .iter()
            .any(|(_, left)| *left != 0)
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Only what is left is still true of them.
fn without(mut balances: Balances, chits: &[&Chit]) -> Result<Balances> {
    for (player, amount) in chits
        .iter()
        .filter(|chit| !chit.void)
        .flat_map(|chit| chit.effects())
    {
        balances.add_winnings(player, &amount.opposite())?;
    }
    Ok(balances)
}

fn cause(merged: &Balances, only_ours: &[&Chit], only_theirs: &[&Chit]) -> String {
    let mut left = Vec::new();
    for (unit, each) in merged.outstanding() {
        for (player, minor) in each.into_iter().filter(|(_, minor)| *minor != 0) {
            left.push(format!("{player} {}", Amount::new(minor, unit).signed()));
        }
    }
    let mut cause = format!(
        "Both scorebooks are square, but merged they would leave {}. The same debts have probably been settled in each.",
        some_of(left, MOST_NAMED)
    );
    for (place, chits) in [("here", only_ours), ("in the file", only_theirs)] {
        if !chits.is_empty() {
            let each = chits
                .iter()
                .map(|chit| format!("{} on {}", chit.told(), chit.date));
            cause += &format!("\n  Only {place}: {}.", some_of(each, MOST_NAMED));
        }
    }
    cause
}
