/// Where an entry goes among a sheet's entries, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Before(usize),
    InsteadOf(usize),
}

impl Slot {
    pub fn index(self) -> usize {
        match self {
            Self::Before(index) | Self::InsteadOf(index) => index,
        }
    }

    pub fn replaced<E>(self, entries: &[E]) -> Option<&E> {
        match self {
            Self::Before(_) => None,
            Self::InsteadOf(index) => entries.get(index),
        }
    }
}
