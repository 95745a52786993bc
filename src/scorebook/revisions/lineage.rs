//! How two copies of one thing are related.

use std::collections::BTreeSet;

use super::stamps::{Revisions, Stamp, Thing};

/// Whether their copy is older or newer than ours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Descent {
    Older,
    Newer,
    /// Each has gone its own way, or the revisions are the same and cannot tell.
    Unknown,
}

pub struct Lineage {
    pub ours: BTreeSet<Stamp>,
    pub theirs: BTreeSet<Stamp>,
}

impl Lineage {
    pub fn of(things: &[Thing], ours: &Revisions, theirs: &Revisions) -> Self {
        Self {
            ours: ours.of(things),
            theirs: theirs.of(things),
        }
    }

    pub fn descent(&self) -> Descent {
        match (
            self.ours.is_subset(&self.theirs),
            self.theirs.is_subset(&self.ours),
        ) {
            (false, true) => Descent::Older,
            (true, false) => Descent::Newer,
            _ => Descent::Unknown,
        }
    }

    /// Whether one copy has ever had the thing from the other.
    pub fn is_shared(&self) -> bool {
        !self.ours.is_disjoint(&self.theirs)
    }

    /// Whether we have corrected or undone nothing that they have not heard of.
    pub fn have_we_only_added(&self) -> bool {
        self.ours
            .difference(&self.theirs)
            .all(|stamp| stamp.only_adds())
    }

    pub fn have_they_only_added(&self) -> bool {
        self.theirs
            .difference(&self.ours)
            .all(|stamp| stamp.only_adds())
    }
}
