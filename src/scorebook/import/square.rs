//! Two scorebooks that are each square must not be merged into debts unasked.

use foldhash::HashSet;

use super::plan::Plan;
use super::{Alike, ChitOrigin, Keep};
use crate::games::ParsedEntries;
use crate::money::{Amount, Chit, Ledger};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::reports::{Balances, Filter, Gain};
use crate::words::some_of;

const MOST_NAMED: usize = 8;

impl Plan<'_> {
    pub fn check_square(&mut self) -> Result<()> {
        if self.intake.partial || self.is_empty() {
            return Ok(());
        }
        let only_theirs = Vec::from_iter(self.new_chits.iter().filter(|chit| is_payment(chit)));
        let have_both_paid = !only_theirs.is_empty() && !self.only_ours.is_empty();
        let mut unsquared = self.unsquared(Filter::default())?;
        // What has been played since does not make a doubled settlement right.
        if unsquared.is_none() && have_both_paid {
            let dates = only_theirs
                .iter()
                .copied()
                .chain(&self.only_ours)
                .map(|chit| chit.date);
            unsquared = self.unsquared(Filter {
                until: dates.max(),
                ..Filter::default()
            })?;
        }
        let Some(merged) = unsquared else {
            let payers = HashSet::from_iter(self.only_ours.iter().map(|chit| &chit.transfer.from));
            if self.options.alike != Some(Alike::Both)
                && only_theirs
                    .iter()
                    .any(|chit| payers.contains(&chit.transfer.from))
            {
                let doubt = "Each scorebook had payments that the other lacked, from the same \
                             people. Check that none was written down twice.";
                self.imported.notes.push(doubt.into());
            }
            return Ok(());
        };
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

    /// What the merge would leave, if each scorebook is square within some dates and that is not.
    fn unsquared(&self, dates: Filter) -> Result<Option<Balances>> {
        let ours = self.book.balances(&dates)?;
        if !is_square(&ours)? || !is_square(&self.their_balances(&dates)?)? {
            return Ok(None);
        }
        let mut merged = self.merged(ours, &dates)?;
        merged.as_of = dates.until;
        Ok((!is_square(&merged)?).then_some(merged))
    }

    fn their_balances(&self, dates: &Filter) -> Result<Balances> {
        let (mut balances, mut parsed) = (Balances::default(), ParsedEntries::default());
        for (arrival, index) in self.intake.sheets.all().iter().zip(0..) {
            if dates.covers(arrival.date) {
                balances.add_sheet(&self.renamed(index, &mut parsed)?)?;
            }
        }
        for chit in self
            .intake
            .chits
            .iter()
            .filter(|chit| dates.covers(chit.date))
        {
            balances.add_chit(&self.with_our_names(chit))?;
        }
        for members in &self.intake.purses {
            let members = members.iter().map(|name| self.roster.resolve(name));
            balances.purses.put(&Vec::from_iter(members));
        }
        Ok(balances)
    }

    fn merged(&self, mut balances: Balances, dates: &Filter) -> Result<Balances> {
        let updated = self.updates.iter().map(|(_, new)| Ok(new.clone()));
        for sheet in self.each_new_sheet().chain(updated) {
            let sheet = sheet?;
            if dates.covers(sheet.date) {
                balances.add_sheet(&sheet)?;
            }
        }
        for (old, _) in self
            .updates
            .iter()
            .filter(|(old, _)| dates.covers(old.date))
        {
            for Gain { player, amount, .. } in Gain::all_from(old)? {
                balances.add_winnings(&player, &amount.opposite())?;
            }
        }
        let changed = HashSet::from_iter(self.changed_chits.iter().map(|chit| chit.id));
        for ledger in Ledger::BOTH {
            let mut replaced = self.book.chits(ledger)?;
            replaced.retain(|chit| changed.contains(&chit.id) && dates.covers(chit.date));
            balances = without(balances, &Vec::from_iter(&replaced))?;
        }
        let added = self.new_chits.iter().chain(&self.changed_chits);
        for chit in added.filter(|chit| dates.covers(chit.date)) {
            balances.add_chit(chit)?;
        }
        if let Some(purses) = &self.purses {
            balances.purses.clone_from(purses);
        }
        Ok(balances)
    }
}

fn is_payment(chit: &Chit) -> bool {
    chit.kind.ledger() == Ledger::Payments && !chit.void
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
        "Both scorebooks {}, but merged they would leave {}. The same debts have probably been \
         settled in each.",
        merged
            .as_of
            .map_or("are square".into(), |day| format!("were square on {day}")),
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
