//! What one copy has that another lacks.

use std::collections::BTreeSet;

use super::stamps::Thing;
use crate::money::Ledger;
use crate::refusal::Result;
use crate::scorebook::Scorebook;
use crate::words::{all_of, count};

/// How many things a scorebook has not got, or has only as they were before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lacking {
    pub sheets: usize,
    pub payments: usize,
    /// Debts, names, purses and seasons, and anything that has been taken back.
    pub others: usize,
}

impl Lacking {
    /// "2 sheets and 1 payment".
    pub fn told(self) -> String {
        let other = if self.sheets + self.payments > 0 {
            "other change"
        } else {
            "change"
        };
        let each = [
            (self.sheets, "sheet"),
            (self.payments, "payment"),
            (self.others, other),
        ];
        let some = each.iter().filter(|(number, _)| *number > 0);
        all_of(some.map(|(number, noun)| count(number, noun)))
    }
}

impl Scorebook {
    /// What `copy` has that this scorebook lacks. `None` if this one has been through it all.
    pub fn lacks_of(&self, copy: &Self) -> Result<Option<Lacking>> {
        let (ours, moved_away) = (self.revisions()?, self.moved_away()?);
        let sheets = copy.sheet_numbers()?;
        let ids = |ledger| -> Result<BTreeSet<_>> {
            Ok(copy
                .ledger_entries(ledger)?
                .iter()
                .map(|ledger_entry| ledger_entry.id)
                .collect())
        };
        let (payments, debts) = (ids(Ledger::Payments)?, ids(Ledger::Debts)?);
        let seasons = BTreeSet::from_iter(copy.seasons()?.iter().map(|season| season.key()));
        let mut lacking = Lacking::default();
        for (thing, stamps) in &copy.revisions()?.0 {
            if stamps.iter().all(|stamp| ours.has(thing, *stamp)) {
                continue;
            }
            match thing {
                Thing::Group => {}
                Thing::Sheet(id) if moved_away.contains(id) => {}
                Thing::Sheet(id) if sheets.contains_key(id) => lacking.sheets += 1,
                Thing::LedgerEntry(id) if payments.contains(id) => lacking.payments += 1,
                Thing::LedgerEntry(id) if debts.contains(id) => lacking.others += 1,
                Thing::Season(key) if seasons.contains(key) => lacking.others += 1,
                // What the copy has taken back is no loss, if this scorebook never had it.
                _ if thing.has_record() && !ours.0.contains_key(thing) => {}
                _ => lacking.others += 1,
            }
        }
        Ok(Some(lacking).filter(|lacking| *lacking != Lacking::default()))
    }
}
