//! The two partnerships, and a value for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Name;

/// A partnership. It prints as `ns` or `ew`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The first and third players, clockwise.
    #[serde(rename = "ns")]
    NorthSouth,
    /// The second and fourth players.
    #[serde(rename = "ew")]
    EastWest,
}

impl Side {
    /// North-South, then East-West.
    pub const BOTH: [Self; 2] = [Self::NorthSouth, Self::EastWest];

    /// The opponents.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::NorthSouth => Self::EastWest,
            Self::EastWest => Self::NorthSouth,
        }
    }

    /// The side of a seat, counted clockwise from North at 0.
    pub(crate) fn of_seat(seat: usize) -> Self {
        Self::BOTH[seat % 2]
    }

    pub(crate) fn seats(self) -> [usize; 2] {
        match self {
            Self::NorthSouth => [0, 2],
            Self::EastWest => [1, 3],
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NorthSouth => "ns",
            Self::EastWest => "ew",
        })
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySide<T> {
    ns: T,
    ew: T,
}

impl<T> BySide<T> {
    /// North-South's value, then East-West's.
    pub const fn new(ns: T, ew: T) -> Self {
        Self { ns, ew }
    }

    pub(crate) fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self::new(value(Side::NorthSouth), value(Side::EastWest))
    }
}

impl BySide<String> {
    /// "Ann & Cal" and "Bob & Dee", or the compass points when nobody is named.
    pub(crate) fn partnerships(players: &[Name]) -> Self {
        match players {
            [north, east, south, west] => {
                Self::new(format!("{north} & {south}"), format!("{east} & {west}"))
            }
            _ => Self::new("North & South".into(), "East & West".into()),
        }
    }
}

impl<T: fmt::Display> BySide<T> {
    /// Both values with something between them, North-South's first.
    pub(crate) fn joined(&self, between: &str) -> String {
        format!("{}{between}{}", self.ns, self.ew)
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::NorthSouth => &self.ns,
            Side::EastWest => &self.ew,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::NorthSouth => &mut self.ns,
            Side::EastWest => &mut self.ew,
        }
    }
}
