//! A count of tricks in one deal.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::refusal::{Code, Refusal};

/// A number of tricks, from 0 to 13.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Tricks(u8);

impl Tricks {
    pub(crate) const NONE: Self = Self(0);
    const ALL: u8 = 13;
    const BOOK: u8 = 6;

    /// `None` above 13.
    pub fn new(count: u8) -> Option<Self> {
        (count <= Self::ALL).then_some(Self(count))
    }

    /// The count.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The tricks above the book of six.
    pub fn odd(self) -> u8 {
        self.0.saturating_sub(Self::BOOK)
    }

    /// What the opponents took.
    pub(crate) fn rest(self) -> Self {
        Self(Self::ALL - self.0)
    }

    /// Turns North-South's tricks into `side`'s, or `side`'s into North-South's.
    pub(crate) fn seen_by(self, side: Side) -> Self {
        match side {
            Side::NorthSouth => self,
            Side::EastWest => self.rest(),
        }
    }

    /// Given North-South's tricks, the side that took more, and how many.
    pub(crate) fn majority(self) -> (Side, Self) {
        let side = if self.odd() > 0 {
            Side::NorthSouth
        } else {
            Side::EastWest
        };
        (side, self.seen_by(side))
    }

    /// The tricks after a penalty has brought or cost some, kept within 0 to 13.
    pub(crate) fn moved(self, by: i32) -> Self {
        let count = i32::from(self.0)
            .saturating_add(by)
            .clamp(0, Self::ALL.into());
        Self(count as u8)
    }

    pub(crate) fn each() -> impl Iterator<Item = Self> {
        (0..=Self::ALL).map(Self)
    }
}

impl TryFrom<u32> for Tricks {
    type Error = Refusal;

    fn try_from(count: u32) -> Result<Self, Refusal> {
        u8::try_from(count).ok().and_then(Self::new).ok_or_else(|| {
            Code::BadEntry.refuse(
                format!("There are only 13 tricks, so nobody took {count}."),
                "Give a count from 0 to 13.",
            )
        })
    }
}

impl From<Tricks> for u32 {
    fn from(tricks: Tricks) -> Self {
        tricks.0.into()
    }
}

impl fmt::Display for Tricks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
