//! A deal's trumps, and how they are decided.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::table::Suit;
use crate::words::joined;

/// What was trumps in one deal. It prints as `h` or `nt`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Trump {
    /// No suit was trumps.
    #[serde(rename = "nt")]
    NoTrumps,
    /// This suit was trumps.
    #[serde(untagged)]
    Suit(Suit),
}

impl From<Suit> for Option<Trump> {
    fn from(suit: Suit) -> Self {
        Some(Trump::Suit(suit))
    }
}

impl Trump {
    /// The suit, unless it is no trumps.
    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Suit(suit) => Some(suit),
            Self::NoTrumps => None,
        }
    }

    /// "hearts", or "no trumps".
    pub fn name(self) -> &'static str {
        self.suit().map_or("no trumps", Suit::name)
    }

    /// "♥", or "NT".
    pub(crate) fn symbol(self) -> String {
        self.suit().map_or("NT".into(), |suit| suit.symbol().into())
    }

    /// "♥ hearts", or "no trumps".
    pub(crate) fn label(self) -> String {
        self.suit().map_or(self.name().into(), Suit::label)
    }

    /// Reads a folded letter, word or symbol.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word {
            "nt" | "notrump" | "notrumps" => Some(Self::NoTrumps),
            _ => Suit::from_word(word).map(Self::Suit),
        }
    }

    /// Reads folded words, such as `hearts, no trumps`.
    pub(crate) fn each_in(text: &str) -> Option<Vec<Self>> {
        text.replace("no trump", "notrump")
            .replace("no-trump", "notrump")
            .split([',', ' '])
            .filter(|word| !word.is_empty())
            .map(Self::from_word)
            .collect()
    }
}

impl fmt::Display for Trump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Suit(suit) => suit.fmt(f),
            Self::NoTrumps => f.write_str("nt"),
        }
    }
}

/// The setting `trumps`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Trumps {
    /// The dealer's last card, which is recorded for each deal.
    #[default]
    Turned,
    /// Not recorded, as on a pencil sheet.
    Off,
    InOrder(TrumpOrder),
}

impl Trumps {
    /// The trumps after `turns` deals, or `None` unless trumps go in order.
    pub fn due(&self, turns: usize) -> Option<Trump> {
        let Self::InOrder(order) = self else {
            return None;
        };
        order.each().nth(order.place_after(turns).into())
    }
}

/// From one to `LONGEST` trumps, which repeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TrumpOrder {
    first: Trump,
    rest: [Option<Trump>; Self::LONGEST - 1],
}

impl TrumpOrder {
    const LONGEST: usize = 20;

    fn new(trumps: &[Trump]) -> Option<Self> {
        let (&first, others) = trumps.split_first()?;
        let rest = std::array::from_fn(|place| others.get(place).copied());
        (trumps.len() <= Self::LONGEST).then_some(Self { first, rest })
    }

    pub fn each(&self) -> impl Iterator<Item = Trump> {
        std::iter::once(self.first).chain(self.rest.into_iter().flatten())
    }

    pub fn place_after(&self, turns: usize) -> u8 {
        (turns % self.each().count()) as u8
    }
}

impl TryFrom<String> for Trumps {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.as_str() {
            "turned" => Ok(Self::Turned),
            "off" => Ok(Self::Off),
            order => Trump::each_in(order)
                .and_then(|trumps| TrumpOrder::new(&trumps))
                .map(Self::InOrder)
                .ok_or_else(|| "trumps are turned, off or in an order".into()),
        }
    }
}

impl From<Trumps> for String {
    fn from(trumps: Trumps) -> Self {
        match trumps {
            Trumps::Turned => "turned".into(),
            Trumps::Off => "off".into(),
            Trumps::InOrder(order) => joined(order.each(), ","),
        }
    }
}
