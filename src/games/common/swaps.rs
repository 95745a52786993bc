//! Two players changing chairs while a game goes on.
//!
//! A seat is a player's place on the sheet, and keeps their score. A chair is a place at the table,
//! and the deal passes from chair to chair. At the start, chair N has seat N.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swap {
    /// The number of deals played before the swap.
    pub after: usize,
    #[serde(rename = "swap")]
    pub seats: [usize; 2],
}

impl Swap {
    /// Applies the swap to `chairs`, which has the seat in each chair.
    pub fn make(self, chairs: &mut [usize]) {
        let [one, other] = self.seats;
        for seat in chairs {
            if *seat == one {
                *seat = other;
            } else if *seat == other {
                *seat = one;
            }
        }
    }
}

/// The schedule of a game whose players neither come nor go.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swaps {
    /// In the order in which they were made.
    swaps: Vec<Swap>,
}

impl Swaps {
    pub fn add(&mut self, seats: [usize; 2], played: usize) {
        // A deal may have been taken out since the last swap.
        let after = self.swaps.last().map_or(0, |last| last.after).max(played);
        self.swaps.push(Swap { after, seats });
    }

    /// The seat in each chair, after `played` deals.
    pub fn chairs(&self, seats: usize, played: usize) -> Vec<usize> {
        let mut chairs = Vec::from_iter(0..seats);
        for swap in self.swaps.iter().filter(|swap| swap.after <= played) {
            swap.make(&mut chairs);
        }
        chairs
    }

    pub fn is_sound(&self, players: usize) -> bool {
        let mut seats = self.swaps.iter().flat_map(|swap| swap.seats);
        seats.all(|seat| seat < players)
    }

    /// The JSON to store, or `None` if there has been no swap.
    pub fn json(&self) -> serde_json::Result<Option<String>> {
        (!self.swaps.is_empty())
            .then(|| serde_json::to_string(self))
            .transpose()
    }
}
