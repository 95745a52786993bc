//! Versions of a result that differ from the one in the score. They stay until somebody settles them.

use super::{Disagreement, Drive, Entry};
use crate::refusal::{Code, Result};

/// Enough for every table of the largest drive to have a few.
pub(super) const MOST_DISAGREEMENTS: usize = 200;

impl Drive {
    /// The index of the entry that leaves no room for `entry`: the same deal's result, or a total
    /// of the same card from which `entry`'s follows.
    pub fn rival_of(&self, entry: &Entry) -> Option<usize> {
        let is_of_card =
            |other: &Entry| other.player().is_some() && other.player() == entry.player();
        // Any two parts of a card give the third.
        let on_card = self.entries.iter().filter(|other| is_of_card(other));
        let parts = on_card.flat_map(Entry::parts).chain(entry.parts()).count();
        self.overlapping_entry(entry).or_else(|| {
            self.entries
                .iter()
                .rposition(is_of_card)
                .filter(|_| parts > 2)
        })
    }

    /// The disagreements with the entry at `index`.
    pub fn disagreements_with(&self, index: usize) -> Vec<&Disagreement> {
        let all = self.schedule.disagreements.iter();
        all.filter(|one| self.rival_of(&one.version) == Some(index))
            .collect()
    }

    /// The indexes of the entries that somebody disagrees with.
    pub fn disputed(&self) -> Vec<usize> {
        let all = self.schedule.disagreements.iter();
        let mut indexes = Vec::from_iter(all.filter_map(|one| self.rival_of(&one.version)));
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }

    pub fn disagree(
        &mut self,
        dropped: &[Disagreement],
        raised: Option<&Disagreement>,
    ) -> Result<()> {
        let before = self.clone();
        let all = &mut self.schedule.disagreements;
        all.retain(|one| !dropped.contains(one) && Some(one) != raised);
        all.extend(raised.cloned());
        if all.len() > MOST_DISAGREEMENTS {
            let cause = "This drive has too many disagreements to take another.";
            return Err(Code::TooLarge.refuse(cause, "Tell the organiser."));
        }
        self.move_on(&before);
        Ok(())
    }

    /// Ends the disagreements with the entry at `index`, which is about to be corrected or removed.
    pub fn settle(&mut self, index: usize) {
        let settled = Vec::from_iter(self.disagreements_with(index).into_iter().cloned());
        self.schedule
            .disagreements
            .retain(|one| !settled.contains(one));
    }

    /// Whether a disagreement is about who won at some table of a round.
    pub(super) fn winner_hangs(&self, round: usize) -> bool {
        let winner = |entry: &Entry| match entry {
            Entry::Deal {
                ns_tricks, revokes, ..
            } => Some(self.rules.after_revokes(*ns_tricks, revokes).majority().0),
            Entry::Card { .. } | Entry::Halves { .. } | Entry::Whole { .. } => None,
        };
        let mut versions = self.schedule.disagreements.iter().map(|one| &one.version);
        versions.any(|version| {
            let differs = |index: usize| winner(&self.entries[index]) != winner(version);
            version.round() == Some(round) && self.rival_of(version).is_some_and(differs)
        })
    }
}
