//! What is written down for one deal, and its full form.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Trump;
use crate::refusal::{Code, Refusal};
use crate::table::{Side, Tricks};

/// One line of a rubber's sheet.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Entry {
    /// A deal that was played out.
    Deal(Deal),
    /// Scores nothing, and passes the deal (Law 43).
    Misdeal,
    /// A whole rubber, known only by how it ended.
    #[non_exhaustive]
    Result {
        /// The side that won the rubber.
        winner: Side,
        /// The rubber points that each winner gained.
        net: i32,
    },
}

/// A deal as it was played, before any penalty. It prints as `h ns 8 hon ns 3`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trump: Option<Trump>,
    ns_tricks: Tricks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) honours: Option<Honours>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) revokes: Vec<Revoke>,
}

impl Deal {
    /// A deal in which `side` took `tricks`, and the other side the rest. `trump` is a
    /// [`Suit`](crate::Suit), a [`Trump`], or `None` if it was not recorded.
    pub fn new(trump: impl Into<Option<Trump>>, side: Side, tricks: Tricks) -> Self {
        Self {
            trump: trump.into(),
            ns_tricks: tricks.seen_by(side),
            honours: None,
            revokes: Vec::new(),
        }
    }

    /// The deal with honours claimed.
    #[must_use]
    pub fn with_honours(mut self, side: Side, held: Held) -> Self {
        self.honours = Some(Honours { side, held });
        self
    }

    /// The deal with one more revoke.
    #[must_use]
    pub fn with_revoke(mut self, offender: Side, penalty: Penalty) -> Self {
        self.revokes.push(Revoke { offender, penalty });
        self
    }

    /// What was trumps, unless that was not recorded.
    pub fn trump(&self) -> Option<Trump> {
        self.trump
    }

    /// The tricks that a side took in play.
    pub fn tricks(&self, side: Side) -> Tricks {
        self.ns_tricks.seen_by(side)
    }

    /// The side that took more tricks in play, and how many.
    pub(crate) fn majority(&self) -> (Side, Tricks) {
        self.ns_tricks.majority()
    }

    /// The honours claimed, whether or not they score.
    pub fn honours(&self) -> Option<Honours> {
        self.honours
    }

    /// The revokes, in the order written.
    pub fn revokes(&self) -> &[Revoke] {
        &self.revokes
    }
}

/// A claim to three or four of the ace, king, queen and knave of trumps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Honours {
    pub(super) side: Side,
    pub(super) held: Held,
}

impl Honours {
    /// The side that held the honours.
    pub fn side(self) -> Side {
        self.side
    }

    /// How many honours were held.
    pub fn held(self) -> Held {
        self.held
    }
}

/// How many honours a side held, of the numbers that score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Held {
    /// Worth 2.
    Three,
    /// Worth 4.
    Four,
}

impl Held {
    pub(crate) const BOTH: [Self; 2] = [Self::Three, Self::Four];

    /// 3 or 4.
    pub fn count(self) -> u8 {
        match self {
            Self::Three => 3,
            Self::Four => 4,
        }
    }

    /// The points that these honours score.
    pub fn points(self) -> u8 {
        match self {
            Self::Three => 2,
            Self::Four => 4,
        }
    }
}

impl TryFrom<u32> for Held {
    type Error = Refusal;

    fn try_from(count: u32) -> Result<Self, Self::Error> {
        Self::BOTH
            .into_iter()
            .find(|held| u32::from(*held) == count)
            .ok_or_else(|| {
                Code::BadEntry.refuse(
                    format!(
                        "Honours are claimed by how many of the four a side held, \
                     3 or 4, not {count}."
                    ),
                    "Three honours, which score 2, are `hon ns 3`. With two each, leave them out.",
                )
            })
    }
}

impl From<Held> for u32 {
    fn from(held: Held) -> Self {
        held.count().into()
    }
}

/// A failure to follow suit, and what it cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revoke {
    pub(super) offender: Side,
    pub(crate) penalty: Penalty,
}

impl Revoke {
    /// The side that revoked.
    pub fn offender(self) -> Side {
        self.offender
    }

    /// The penalty taken for the revoke.
    pub fn penalty(self) -> Penalty {
        self.penalty
    }
}

/// The ways of punishing a revoke (Law 72).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Penalty {
    /// The wronged side scores points.
    Add,
    /// Tricks pass from the offenders to the wronged side.
    Take,
    /// The offenders lose points.
    Deduct,
}

impl Penalty {
    pub(crate) const ALL: [Self; 3] = [Self::Add, Self::Take, Self::Deduct];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Take => "take",
            Self::Deduct => "deduct",
        }
    }
}

impl fmt::Display for Penalty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, tricks) = self.majority();
        if let Some(trump) = self.trump {
            write!(f, "{trump} ")?;
        }
        write!(f, "{side} {tricks}")?;
        if let Some(Honours { side, held }) = self.honours {
            write!(f, " hon {side} {}", held.count())?;
        }
        self.revokes
            .iter()
            .try_for_each(|Revoke { offender, penalty }| write!(f, " revoke {offender} {penalty}"))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(deal) => deal.fmt(f),
            Self::Misdeal => f.write_str("misdeal"),
            Self::Result { winner, net } => write!(f, "result {winner} {net}"),
        }
    }
}
