//! The four suits.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the four suits. It prints as its letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Suit {
    /// ♥
    #[serde(rename = "h")]
    Hearts,
    /// ♦
    #[serde(rename = "d")]
    Diamonds,
    /// ♠
    #[serde(rename = "s")]
    Spades,
    /// ♣
    #[serde(rename = "c")]
    Clubs,
}

impl Suit {
    /// Hearts, diamonds, spades and clubs.
    pub const ALL: [Self; 4] = [Self::Hearts, Self::Diamonds, Self::Spades, Self::Clubs];

    /// The suit's name in lower case: "hearts".
    pub fn name(self) -> &'static str {
        match self {
            Self::Hearts => "hearts",
            Self::Diamonds => "diamonds",
            Self::Spades => "spades",
            Self::Clubs => "clubs",
        }
    }

    /// The bare symbol, one column wide.
    pub fn symbol(self) -> char {
        match self {
            Self::Hearts => '♥',
            Self::Diamonds => '♦',
            Self::Spades => '♠',
            Self::Clubs => '♣',
        }
    }

    /// "♥ hearts".
    pub(crate) fn label(self) -> String {
        format!("{} {}", self.symbol(), self.name())
    }

    /// Reads a folded letter, word or symbol.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word {
            "h" | "heart" | "hearts" | "♥" | "♡" | "❤" => Some(Self::Hearts),
            "d" | "diamond" | "diamonds" | "♦" | "♢" => Some(Self::Diamonds),
            "s" | "spade" | "spades" | "♠" | "♤" => Some(Self::Spades),
            "c" | "club" | "clubs" | "♣" | "♧" => Some(Self::Clubs),
            _ => None,
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name()[..1])
    }
}
