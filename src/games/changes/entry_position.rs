//! Where a change puts or removes an entry.

/// Where an entry goes among a sheet's entries, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryPosition {
    Before(usize),
    InsteadOf(usize),
    /// The rest of an entry that is written in stages, as tricks are after bids.
    Onto(usize),
}

impl EntryPosition {
    pub fn index(self) -> usize {
        match self {
            Self::Before(index) | Self::InsteadOf(index) | Self::Onto(index) => index,
        }
    }

    pub fn replaced<E>(self, entries: &[E]) -> Option<&E> {
        match self {
            Self::Before(_) => None,
            Self::InsteadOf(index) | Self::Onto(index) => entries.get(index),
        }
    }
}
