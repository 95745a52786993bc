//! A player's total at a drive, which may be a fraction.

use std::cmp::Ordering;
use std::fmt;

use super::Count;

/// A number of tricks as an exact fraction, so that players are ranked unrounded.
#[derive(Debug, Clone, Copy)]
pub struct Total {
    tricks: u64,
    over: u64,
}

impl Total {
    /// The average tricks in the deals played, times the `held` deals. A player who played none
    /// gets 6½ a deal.
    pub(super) fn credited(Count { tricks, deals }: Count, held: u32) -> Self {
        let (tricks, over) = if deals == 0 { (13, 2) } else { (tricks, deals) };
        Self {
            tricks: u64::from(tricks) * u64::from(held),
            over: over.into(),
        }
    }

    /// The sum of some cards as they are printed, so that anybody can check it.
    pub(super) fn of_cards(cards: &[Self]) -> Self {
        Self {
            tricks: cards.iter().map(|card| card.hundredths()).sum(),
            over: 100,
        }
    }

    pub fn is_nothing(self) -> bool {
        self.tricks == 0
    }

    fn hundredths(self) -> u64 {
        (200 * self.tricks + self.over) / (2 * self.over)
    }

    /// The total, rounded to two decimals.
    pub fn rounded(self) -> f64 {
        self.hundredths() as f64 / 100.0
    }
}

impl Ord for Total {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.tricks * other.over).cmp(&(other.tricks * self.over))
    }
}

impl PartialOrd for Total {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Total {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Total {}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded().fmt(f)
    }
}
