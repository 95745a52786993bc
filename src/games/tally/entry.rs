//! One entry of a tally: the points that each player won or lost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::table::Name;
use crate::words::joined;

/// The most that one entry gives or takes from a player. Old records may be in pence.
pub const LARGEST: i64 = 9_999_999;

/// In partnerships the first two seats stand for the sides, and each has its partner this far on.
pub const SIDES: usize = 2;

/// Points by seat. Anyone who is left out has none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub points: BTreeMap<usize, i64>,
}

impl Entry {
    pub(super) fn new(mut points: BTreeMap<usize, i64>) -> Self {
        points.retain(|_, points| *points != 0);
        Self { points }
    }
    pub fn of(&self, seat: usize) -> i64 {
        self.points.get(&seat).copied().unwrap_or(0)
    }

    pub fn sum(&self) -> i64 {
        self.points.values().sum()
    }

    pub fn written(&self, players: &[Name]) -> String {
        if self.points.is_empty() {
            return format!("{} 0", players[0].typed());
        }
        joined(
            self.points
                .iter()
                .map(|(seat, points)| format!("{} {points}", players[*seat].typed())),
            " ",
        )
    }

    pub(super) fn is_sound(&self, players: usize) -> bool {
        self.points
            .iter()
            .all(|(seat, points)| *seat < players && (-LARGEST..=LARGEST).contains(points))
    }
}
