//! The same debts settled in both copies, on other days or by other payments.
//!
//! Payments go to the oldest debts first. So a debt that both copies know of has been settled twice
//! if each has payments of its own for it, and together they come to more than it was.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use foldhash::HashSet;

use super::ledger::MergedChits;
use crate::games::ParsedEntries;
use crate::money::{Amount, Chit, ChitKind, Ledger, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{Action, Remedy};
use crate::reports::{Balances, Filter};
use crate::scorebook::import::Keep;
use crate::scorebook::import::plan::Plan;
use crate::scorebook::revisions::Thing;
use crate::table::Name;
use crate::words::some_of;

const MOST_NAMED: usize = 8;

/// In minor units, what each debtor owes.
type Debts = BTreeMap<(Name, Unit), i64>;

/// The payments that only one copy has.
struct OwnPayments {
    payments: Vec<Chit>,
    /// What they alone come to.
    paid: Balances,
    /// That copy's, on the day of the last of them.
    balances: Balances,
}

impl OwnPayments {
    fn new(
        payments: Vec<Chit>,
        balances: impl FnOnce(&Filter) -> Result<Balances>,
    ) -> Result<Self> {
        let mut paid = Balances::default();
        payments.iter().try_for_each(|chit| paid.add_chit(chit))?;
        let balances = balances(&up_to_last(&payments))?;
        Ok(Self {
            payments,
            paid,
            balances,
        })
    }

    /// How much of a shared debt they have settled. Someone whom they leave square has settled it
    /// all, though later winnings may have gone towards it.
    fn towards(&self, debtor: &Name, unit: &Unit, debt: i64) -> i64 {
        match self.paid.left(debtor, unit) {
            0 => 0,
            _ if self.balances.left(debtor, unit) == 0 => debt,
            paid => paid.clamp(0, debt),
        }
    }

    /// The first of them that settle these debts.
    fn settling(&self, mut debts: Debts) -> Vec<Chit> {
        let (mut settling, mut is_taken) = (Vec::new(), false);
        for chit in &self.payments {
            // What evens out a purse goes with the payments before it.
            is_taken &= chit.kind == ChitKind::WithinPurse;
            for (player, amount) in chit.effects() {
                if let Some(debt @ 1..) = debts.get_mut(&(player.clone(), amount.unit)) {
                    *debt = debt.saturating_sub(amount.minor);
                    is_taken = true;
                }
            }
            settling.extend(is_taken.then(|| chit.clone()));
        }
        settling
    }
}

impl Plan<'_> {
    pub fn check_settlements(&mut self, shared_sheets: &[u32], chits: &MergedChits) -> Result<()> {
        let [ours, theirs] = [&chits.only_ours, &self.new_chits].map(|chits| payments_of(chits));
        if ours.is_empty() || theirs.is_empty() {
            return Ok(());
        }
        let dates = up_to_last(ours.iter().chain(&theirs));
        let shared = self.balances_in_file(shared_sheets.iter().copied(), &chits.shared, &dates)?;
        let ours = OwnPayments::new(ours, |dates| self.book.balances(dates))?;
        let theirs = OwnPayments::new(theirs, |dates| {
            let sheets = 0..self.intake.sheets.all().len() as u32;
            self.balances_in_file(sheets, &self.intake.chits, dates)
        })?;

        let mut twice = Debts::new();
        for (unit, each) in shared.outstanding() {
            for (debtor, left) in each.into_iter().filter(|(_, left)| *left < 0) {
                let debt = left.saturating_neg();
                if ours.towards(&debtor, unit, debt) > debt - theirs.towards(&debtor, unit, debt) {
                    twice.insert((debtor, unit.clone()), debt);
                }
            }
        }
        if twice.is_empty() {
            return Ok(());
        }
        self.choose_payments(ours.settling(twice.clone()), theirs.settling(twice))
    }

    fn choose_payments(&mut self, ours: Vec<Chit>, theirs: Vec<Chit>) -> Result<()> {
        match self.options.payments {
            None => return Err(self.settled_twice(&ours, &theirs)?),
            Some(Keep::Both) => return Ok(()),
            Some(Keep::Ours) => {
                let ids = HashSet::from_iter(theirs.iter().map(|chit| chit.id));
                self.new_chits.retain(|chit| !ids.contains(&chit.id));
                self.imported.left_out += theirs.len();
            }
            Some(Keep::Theirs) => {
                let struck_out = |chit: &Chit| Chit {
                    void: true,
                    ..chit.clone()
                };
                self.changed_chits.extend(ours.iter().map(struck_out));
                self.imported.updated += ours.len();
            }
        }
        // Those that stay are decided too. If the other copy has answered the other way meanwhile,
        // that is then a conflict, and does not strike out both.
        self.decided
            .extend(ours.iter().chain(&theirs).map(|chit| Thing::Chit(chit.id)));
        Ok(())
    }

    fn settled_twice(&self, ours: &[Chit], theirs: &[Chit]) -> Result<Refusal> {
        let mut cause =
            String::from("The same debts seem to have been settled in both scorebooks.");
        for (place, chits) in [("Here", ours), ("In the file", theirs)] {
            let each = chits
                .iter()
                .map(|chit| format!("{} on {}", chit.told(), chit.date));
            cause += &format!("\n  {place}: {}.", some_of(each, MOST_NAMED));
        }
        let merged = self.merged_balances()?;
        let leaves = [
            without(merged.clone(), theirs)?,
            without(merged.clone(), ours)?,
            merged,
        ];
        let mut remedy = Remedy::new("Nothing was imported. Choose which of those payments stand.");
        let answers = [
            ("ours", "Those here"),
            ("theirs", "Those in the file"),
            ("both", "All of them"),
        ];
        for ((whose, which), left) in answers.into_iter().zip(&leaves) {
            remedy = remedy.offer(
                format!("{which} would leave {}.", told(left)),
                Action::retry("payments", whose),
            );
        }
        Ok(Code::Conflict.refuse(cause, remedy))
    }

    fn balances_in_file(
        &self,
        sheets: impl Iterator<Item = u32>,
        chits: &[Chit],
        dates: &Filter,
    ) -> Result<Balances> {
        let (mut balances, mut parsed) = (Balances::default(), ParsedEntries::default());
        for index in sheets {
            if dates.covers(self.intake.sheets.all()[index as usize].date) {
                balances.add_sheet(&self.renamed(index, &mut parsed)?)?;
            }
        }
        for chit in chits.iter().filter(|chit| dates.covers(chit.date)) {
            balances.add_chit(&self.with_our_names(chit))?;
        }
        Ok(balances)
    }

    /// What the plan would leave, as it stands.
    fn merged_balances(&self) -> Result<Balances> {
        let mut balances = self.book.balances(&Filter::default())?;
        for sheet in self.each_new_sheet() {
            balances.add_sheet(&sheet?)?;
        }
        for (old, new) in &self.updates {
            balances.take_out_sheet(old)?;
            balances.add_sheet(new)?;
        }
        self.removed_sheets
            .iter()
            .try_for_each(|sheet| balances.take_out_sheet(sheet))?;
        for chit in self.new_chits.iter().chain(&self.changed_chits) {
            balances.add_chit(chit)?;
        }
        let replaced = self.changed_chits.iter().chain(&self.removed_chits);
        let replaced = HashSet::from_iter(replaced.map(|chit| chit.id));
        let mut old = [
            self.book.chits(Ledger::Payments)?,
            self.book.chits(Ledger::Debts)?,
        ]
        .concat();
        old.retain(|chit| replaced.contains(&chit.id));
        without(balances, &old)
    }
}

fn payments_of(chits: &[Chit]) -> Vec<Chit> {
    let is_payment = |chit: &&Chit| chit.kind.ledger() == Ledger::Payments && !chit.void;
    chits.iter().filter(is_payment).cloned().collect()
}

fn up_to_last<'a>(chits: impl IntoIterator<Item = &'a Chit>) -> Filter {
    let last: Option<NaiveDate> = chits.into_iter().map(|chit| chit.date).max();
    Filter {
        until: last,
        ..Filter::default()
    }
}

/// Only what is left is still true of them.
fn without(mut balances: Balances, chits: &[Chit]) -> Result<Balances> {
    for (player, amount) in chits
        .iter()
        .filter(|chit| !chit.void)
        .flat_map(Chit::effects)
    {
        balances.add_winnings(player, &amount.opposite())?;
    }
    Ok(balances)
}

/// "Ann +£1.00 and Bob -£1.00", or "everybody square".
fn told(balances: &Balances) -> String {
    let mut left = Vec::new();
    for (unit, each) in balances.outstanding() {
        for (player, minor) in each.into_iter().filter(|(_, minor)| *minor != 0) {
            left.push(format!("{player} {}", Amount::new(minor, unit).signed()));
        }
    }
    if left.is_empty() {
        "everybody square".into()
    } else {
        some_of(left, MOST_NAMED)
    }
}
