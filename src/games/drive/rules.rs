//! The settings of a drive: its deals, trumps, movement, revoke penalty and prizes.

use serde::{Deserialize, Serialize};

use crate::games::rules::settings::{Setting, Values, Within};
use crate::table::{Side, Suit, Tricks, fold};
use crate::words::joined;

pub const SETTINGS: &[Setting] = &[
    Setting::new(
        "deals",
        "the rounds, of one deal at every table",
        Values::Range(2, 99),
    ),
    Setting::new(
        "trumps",
        "the trumps of the rounds, in an order that repeats",
        Values::Typed("a list of h, d, s, c and nt, with commas between"),
    )
    .labelled(&[
        ("Hearts, diamonds, spades, clubs", "h,d,s,c"),
        ("Hearts, clubs, diamonds, spades", "h,c,d,s"),
        ("Hearts, clubs, diamonds, spades, no trumps", "h,c,d,s,nt"),
    ]),
    Setting::new(
        "movement",
        "how the players move",
        Values::OneOf(&[
            "rotation",
            "couples",
            "progressive",
            "progressive-couples",
            "cards",
        ]),
    ),
    Setting::new(
        "revoke_size",
        "the tricks that pass to the wronged side for a revoke",
        Values::Range(0, 13),
    ),
    Setting::new(
        "places",
        "how many top scores get a prize",
        Values::Range(1, 10),
    ),
];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    deals: Within<2, { Rules::MOST_DEALS }>,
    pub trumps: Trumps,
    pub movement: Movement,
    pub revoke_size: Within<0, 13>,
    pub places: Within<1, 10>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            deals: Within::of::<24>(),
            trumps: Trumps(Suit::ALL.map(Some).to_vec()),
            movement: Movement::Rotation,
            revoke_size: Within::of::<3>(),
            places: Within::of::<1>(),
        }
    }
}

impl Rules {
    pub const MOST_DEALS: u8 = 99;

    pub fn deals(&self) -> usize {
        self.deals.get().into()
    }

    /// North-South's tricks after the penalties for revokes, netted.
    pub fn after_revokes(&self, ns_tricks: Tricks, revokes: &[Side]) -> Tricks {
        let owed_to_ns: i32 = revokes
            .iter()
            .map(|offender| if *offender == Side::EastWest { 1 } else { -1 })
            .sum();
        ns_tricks.moved(owed_to_ns * i32::from(self.revoke_size.get()))
    }

    /// The trump suit of a round, numbered from 1. `None` is no trumps.
    pub fn trump(&self, round: usize) -> Option<Suit> {
        self.trumps.0[round.saturating_sub(1) % self.trumps.0.len()]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// Everyone changes partner each round.
    Rotation,
    /// Partners stay together.
    Couples,
    /// The winning lady goes up a table, and the winning gent down.
    Progressive,
    /// The winning couple go up together.
    #[serde(alias = "progressive couples", alias = "progressive_couples")]
    ProgressiveCouples,
    /// The players move by their own custom, and keep paper cards.
    Cards,
}

impl Movement {
    pub fn keeps_couples(self) -> bool {
        matches!(self, Self::Couples | Self::ProgressiveCouples)
    }

    /// Whether each round is seated by the results of the last.
    pub fn is_progressive(self) -> bool {
        matches!(self, Self::Progressive | Self::ProgressiveCouples)
    }
}

/// The trumps of 1 to 99 rounds, in an order that repeats. `None` is no trumps.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trumps(Vec<Option<Suit>>);

impl Trumps {
    pub fn in_order(&self) -> &[Option<Suit>] {
        &self.0
    }

    /// "h", or "nt".
    pub fn letter(trump: Option<Suit>) -> String {
        trump.map_or_else(|| "nt".into(), |suit| suit.to_string())
    }
}

impl TryFrom<String> for Trumps {
    type Error = &'static str;

    fn try_from(list: String) -> Result<Self, Self::Error> {
        let list = fold(&list);
        let words = list.split([',', ' ']).filter(|word| !word.is_empty());
        let trumps: Option<Vec<_>> = words
            .map(|word| {
                if word == "nt" {
                    Some(None)
                } else {
                    Suit::from_word(word).map(Some)
                }
            })
            .collect();
        trumps
            .filter(|trumps| (1..=99).contains(&trumps.len()))
            .map(Self)
            .ok_or("not a list of h, d, s, c and nt")
    }
}

impl From<Trumps> for String {
    fn from(trumps: Trumps) -> Self {
        joined(trumps.0.into_iter().map(Trumps::letter), ",")
    }
}
