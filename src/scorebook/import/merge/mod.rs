//! Merging another copy of a scorebook. Revisions say whose version of each thing is the later.

mod alike;
mod ledger;
mod names;
mod pairing;
mod purses_and_seasons;
mod settlements;
mod sheets;
mod versions;

pub use names::have_other_names;

use super::plan::ImportPlan;
use crate::refusal::Result;
use alike::Unanswered;

impl ImportPlan<'_> {
    pub fn merge(&mut self) -> Result<()> {
        let mut unanswered = Unanswered::default();
        let shared_sheets = self.merge_sheets(&mut unanswered)?;
        let ledger_entries = self.merge_ledger_entries(&mut unanswered)?;
        self.merge_purses()?;
        self.merge_seasons()?;
        self.conflicts.check_settled(false)?;
        unanswered.refuse()?;
        self.check_settlements(&shared_sheets, &ledger_entries)
    }
}
