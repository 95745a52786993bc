//! The same debts settled in both copies, on other days or by other payments.
//!
//! Payments go to the oldest debts first. So a debt that both copies know of has been settled twice
//! if each has payments of its own for it, and together they come to more than it was.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use foldhash::HashSet;

use super::ledger::MergedLedgerEntries;
use crate::games::ParsedEntries;
use crate::money::{Amount, Ledger, LedgerEntry, LedgerEntryKind, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{NextAction, Remedy};
use crate::reports::{Balances, Filter};
use crate::scorebook::import::Keep;
use crate::scorebook::import::plan::ImportPlan;
use crate::scorebook::revisions::Thing;
use crate::table::Name;
use crate::words::some_of;

const MOST_NAMED: usize = 8;

/// In minor units, what each debtor owes.
type Debts = BTreeMap<(Name, Unit), i64>;

/// The payments that only one copy has.
struct OwnPayments {
    payments: Vec<LedgerEntry>,
    /// What these payments alone come to.
    paid: Balances,
    /// That copy's balances, on the day of the last of these payments.
    balances: Balances,
}

impl OwnPayments {
    fn new(
        payments: Vec<LedgerEntry>,
        balances: impl FnOnce(&Filter) -> Result<Balances>,
    ) -> Result<Self> {
        let mut paid = Balances::default();
        payments
            .iter()
            .try_for_each(|ledger_entry| paid.add_ledger_entry(ledger_entry))?;
        let balances = balances(&up_to_last(&payments))?;
        Ok(Self {
            payments,
            paid,
            balances,
        })
    }

    /// How much of a shared debt these payments have settled. A debtor whom they leave square has
    /// settled it all, though later winnings may have gone towards it.
    fn towards(&self, debtor: &Name, unit: &Unit, debt: i64) -> i64 {
        match self.paid.left(debtor, unit) {
            0 => 0,
            _ if self.balances.left(debtor, unit) == 0 => debt,
            paid => paid.clamp(0, debt),
        }
    }

    /// The earliest of the payments that settle these debts.
    fn settling(&self, mut debts: Debts) -> Vec<LedgerEntry> {
        let (mut settling, mut is_taken) = (Vec::new(), false);
        for ledger_entry in &self.payments {
            // What evens out a purse goes with the payments before it.
            is_taken &= ledger_entry.kind == LedgerEntryKind::WithinPurse;
            for (player, amount) in ledger_entry.effects() {
                if let Some(debt @ 1..) = debts.get_mut(&(player.clone(), amount.unit)) {
                    *debt = debt.saturating_sub(amount.minor);
                    is_taken = true;
                }
            }
            settling.extend(is_taken.then(|| ledger_entry.clone()));
        }
        settling
    }
}

impl ImportPlan<'_> {
    pub fn check_settlements(
        &mut self,
        shared_sheets: &[u32],
        ledger_entries: &MergedLedgerEntries,
    ) -> Result<()> {
        let [ours, theirs] = [&ledger_entries.only_ours, &self.new_ledger_entries]
            .map(|ledger_entries| payments_of(ledger_entries));
        if ours.is_empty() || theirs.is_empty() {
            return Ok(());
        }
        let dates = up_to_last(ours.iter().chain(&theirs));
        let shared = self.balances_in_file(
            shared_sheets.iter().copied(),
            &ledger_entries.shared,
            &dates,
        )?;
        let ours = OwnPayments::new(ours, |dates| self.book.balances(dates))?;
        let theirs = OwnPayments::new(theirs, |dates| {
            let sheets = 0..self.contents.sheets.all().len() as u32;
            self.balances_in_file(sheets, &self.contents.ledger_entries, dates)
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

    fn choose_payments(&mut self, ours: Vec<LedgerEntry>, theirs: Vec<LedgerEntry>) -> Result<()> {
        match self.options.payments {
            None => return Err(self.settled_twice(&ours, &theirs)?),
            Some(Keep::Both) => return Ok(()),
            Some(Keep::Ours) => {
                let ids = HashSet::from_iter(theirs.iter().map(|ledger_entry| ledger_entry.id));
                self.new_ledger_entries
                    .retain(|ledger_entry| !ids.contains(&ledger_entry.id));
                self.imported.left_out += theirs.len();
            }
            Some(Keep::Theirs) => {
                let struck_out = |ledger_entry: &LedgerEntry| LedgerEntry {
                    void: true,
                    ..ledger_entry.clone()
                };
                self.changed_ledger_entries
                    .extend(ours.iter().map(struck_out));
                self.imported.updated += ours.len();
            }
        }
        // The payments that stay are marked as decided too. If the other copy has answered the
        // other way meanwhile, that is then a conflict, and does not strike out both.
        self.decided.extend(
            ours.iter()
                .chain(&theirs)
                .map(|ledger_entry| Thing::LedgerEntry(ledger_entry.id)),
        );
        Ok(())
    }

    fn settled_twice(&self, ours: &[LedgerEntry], theirs: &[LedgerEntry]) -> Result<Refusal> {
        let mut cause =
            String::from("The same debts seem to have been settled in both scorebooks.");
        for (place, ledger_entries) in [("Here", ours), ("In the file", theirs)] {
            let each = ledger_entries
                .iter()
                .map(|ledger_entry| format!("{} on {}", ledger_entry.told(), ledger_entry.date));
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
                NextAction::retry("payments", whose),
            );
        }
        Ok(Code::Conflict.refuse(cause, remedy))
    }

    fn balances_in_file(
        &self,
        sheets: impl Iterator<Item = u32>,
        ledger_entries: &[LedgerEntry],
        dates: &Filter,
    ) -> Result<Balances> {
        let (mut balances, mut parsed) = (Balances::default(), ParsedEntries::default());
        for index in sheets {
            if dates.covers(self.contents.sheets.all()[index as usize].date) {
                balances.add_sheet(&self.renamed(index, &mut parsed)?)?;
            }
        }
        for ledger_entry in ledger_entries
            .iter()
            .filter(|ledger_entry| dates.covers(ledger_entry.date))
        {
            balances.add_ledger_entry(&self.roster.with_present_names(ledger_entry))?;
        }
        Ok(balances)
    }

    /// The balances that the plan would leave, as it stands.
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
        for ledger_entry in self
            .new_ledger_entries
            .iter()
            .chain(&self.changed_ledger_entries)
        {
            balances.add_ledger_entry(ledger_entry)?;
        }
        let replaced = self
            .changed_ledger_entries
            .iter()
            .chain(&self.removed_ledger_entries);
        let replaced = HashSet::from_iter(replaced.map(|ledger_entry| ledger_entry.id));
        let mut old = [
            self.book.ledger_entries(Ledger::Payments)?,
            self.book.ledger_entries(Ledger::Debts)?,
        ]
        .concat();
        old.retain(|ledger_entry| replaced.contains(&ledger_entry.id));
        without(balances, &old)
    }
}

fn payments_of(ledger_entries: &[LedgerEntry]) -> Vec<LedgerEntry> {
    let is_payment = |ledger_entry: &&LedgerEntry| {
        ledger_entry.kind.ledger() == Ledger::Payments && !ledger_entry.void
    };
    ledger_entries.iter().filter(is_payment).cloned().collect()
}

fn up_to_last<'a>(ledger_entries: impl IntoIterator<Item = &'a LedgerEntry>) -> Filter {
    let last: Option<NaiveDate> = ledger_entries
        .into_iter()
        .map(|ledger_entry| ledger_entry.date)
        .max();
    Filter {
        until: last,
        ..Filter::default()
    }
}

/// The balances with these ledger entries reversed. Only each account's `left` is then correct.
fn without(mut balances: Balances, ledger_entries: &[LedgerEntry]) -> Result<Balances> {
    for (player, amount) in ledger_entries
        .iter()
        .filter(|ledger_entry| !ledger_entry.void)
        .flat_map(LedgerEntry::effects)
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
