//! What is written down at a drive: a table's result, or half of a player's card.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::table::{Side, Tricks};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Entry {
    /// One table's deal. Rounds and tables are numbered from 1.
    Deal {
        round: usize,
        table: usize,
        /// As played, before any penalty.
        ns_tricks: Tricks,
        /// The offenders, once for each revoke.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        revokes: Vec<Side>,
    },
    /// Half of a paper card. The player is a seat, counted from 0.
    Card {
        player: usize,
        half: Half,
        tricks: u32,
    },
}

impl Entry {
    /// What it is the result of: a round and table, or a player and half.
    pub(super) fn subject(&self) -> (usize, usize) {
        match *self {
            Self::Deal { round, table, .. } => (round, table),
            Self::Card { player, half, .. } => (player, half.number()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Half {
    First,
    Second,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Its rounds, counted from 0. The first half is the shorter.
    pub fn rounds(self, rules: &Rules) -> Range<usize> {
        match self {
            Self::First => 0..rules.deals() / 2,
            Self::Second => rules.deals() / 2..rules.deals(),
        }
    }

    /// The most that a player can take in it.
    pub fn most_tricks(self, rules: &Rules) -> u32 {
        13 * self.rounds(rules).len() as u32
    }
}

impl fmt::Display for Half {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first half",
            Self::Second => "second half",
        })
    }
}
