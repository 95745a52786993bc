//! What is written down at a drive: a table's result, or totals from a player's card.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::table::{Side, Tricks};

/// One result. `player` is a seat, from 0. `deals` is how many they played, if they missed some.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Entry {
    /// One table's deal. Rounds and tables are numbered from 1.
    Deal {
        round: usize,
        table: usize,
        /// North-South's tricks as played, before any penalty.
        ns_tricks: Tricks,
        /// The offenders, once for each revoke.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        revokes: Vec<Side>,
    },
    /// Half of a paper card.
    Card {
        player: usize,
        half: Half,
        tricks: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deals: Option<u32>,
    },
    Halves {
        player: usize,
        first: u32,
        second: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deals: Option<[u32; 2]>,
    },
    /// A card's grand total.
    Whole {
        player: usize,
        tricks: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deals: Option<u32>,
    },
}

/// Tricks, and the deals that they were taken in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub tricks: u32,
    pub deals: u32,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.deals == 0 {
            f.write_str("away")
        } else {
            self.tricks.fmt(f)
        }
    }
}

impl Entry {
    /// The total for one part of a card.
    pub fn of_card(player: usize, part: Part, count: Count, rules: &Rules) -> Self {
        let tricks = count.tricks;
        let deals = (count.deals != part.deals(rules)).then_some(count.deals);
        match part {
            Part::Half(half) => Self::Card {
                player,
                half,
                tricks,
                deals,
            },
            Part::Whole => Self::Whole {
                player,
                tricks,
                deals,
            },
        }
    }

    pub fn of_halves(player: usize, [first, second]: [Count; 2], rules: &Rules) -> Self {
        let all = Half::BOTH.map(|half| Part::Half(half).deals(rules));
        Self::Halves {
            player,
            first: first.tricks,
            second: second.tricks,
            deals: Some([first.deals, second.deals]).filter(|deals| *deals != all),
        }
    }

    pub fn round(&self) -> Option<usize> {
        if let Self::Deal { round, .. } = self {
            Some(*round)
        } else {
            None
        }
    }

    /// The seat whose card the entry is from. `None` for a table's result.
    pub fn player(&self) -> Option<usize> {
        match *self {
            Self::Deal { .. } => None,
            Self::Card { player, .. }
            | Self::Halves { player, .. }
            | Self::Whole { player, .. } => Some(player),
        }
    }

    /// The entry's total for each part of a card that it gives.
    pub fn counts(&self, rules: &Rules) -> Vec<(Part, Count)> {
        let counted = |part: Part, tricks: u32, deals: Option<u32>| {
            (
                part,
                Count {
                    tricks,
                    deals: deals.unwrap_or(part.deals(rules)),
                },
            )
        };
        match *self {
            Self::Deal { .. } => Vec::new(),
            Self::Card {
                half,
                tricks,
                deals,
                ..
            } => vec![counted(Part::Half(half), tricks, deals)],
            Self::Halves {
                first,
                second,
                deals,
                ..
            } => vec![
                counted(Part::Half(Half::First), first, deals.map(|each| each[0])),
                counted(Part::Half(Half::Second), second, deals.map(|each| each[1])),
            ],
            Self::Whole { tricks, deals, .. } => vec![counted(Part::Whole, tricks, deals)],
        }
    }

    /// The parts of a card that the entry gives.
    pub fn parts(&self) -> &'static [Part] {
        match self {
            Self::Deal { .. } => &[],
            Self::Card {
                half: Half::First, ..
            } => &Part::ALL[..1],
            Self::Card {
                half: Half::Second, ..
            } => &Part::ALL[1..2],
            Self::Halves { .. } => &Part::ALL[..2],
            Self::Whole { .. } => &Part::ALL[2..],
        }
    }

    /// Whether both entries give the result of one deal, or the same total of one card.
    pub fn overlaps(&self, other: &Self) -> bool {
        if let (
            Self::Deal { round, table, .. },
            Self::Deal {
                round: its_round,
                table: its_table,
                ..
            },
        ) = (self, other)
        {
            return (round, table) == (its_round, its_table);
        }
        self.player() == other.player()
            && self.parts().iter().any(|part| other.parts().contains(part))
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

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The half's rounds, counted from 0. Of an odd number of deals, the first half has the fewer.
    pub fn rounds(self, rules: &Rules) -> Range<usize> {
        match self {
            Self::First => 0..rules.deals() / 2,
            Self::Second => rules.deals() / 2..rules.deals(),
        }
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

/// What a total or a prize covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Half(Half),
    Whole,
}

impl Part {
    pub const ALL: [Self; 3] = [
        Self::Half(Half::First),
        Self::Half(Half::Second),
        Self::Whole,
    ];

    /// The part's rounds, counted from 0.
    pub fn rounds(self, rules: &Rules) -> Range<usize> {
        match self {
            Self::Half(half) => half.rounds(rules),
            Self::Whole => 0..rules.deals(),
        }
    }

    pub fn deals(self, rules: &Rules) -> u32 {
        self.rounds(rules).len() as u32
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Half(half) => half.fmt(f),
            Self::Whole => f.write_str("whole card"),
        }
    }
}

/// What a line names, whether or not it is a whole entry.
#[derive(Default)]
pub struct Subject {
    pub player: Option<usize>,
    pub round: Option<usize>,
    pub table: Option<usize>,
    pub part: Option<Part>,
    pub has_tricks: bool,
}
