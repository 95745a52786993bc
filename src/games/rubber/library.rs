//! The deal, the entry and the rubber that the library offers.
//!
//! Its deal always has a suit. The program's own may have none, so these stand in front of those.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Held, Honours, Penalty, Points, Position, Reading, Revoke, Rules, Scored, Trump};
use crate::games::Typed;
use crate::refusal::{Code, Refusal};
use crate::table::{Side, Suit, Tricks};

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
        /// What each of them gained.
        net: i32,
    },
}

impl Entry {
    fn inner(&self) -> super::Entry {
        match *self {
            Self::Deal(ref deal) => super::Entry::Deal(deal.inner()),
            Self::Misdeal => super::Entry::Misdeal,
            Self::Result { winner, net } => super::Entry::Result { winner, net },
        }
    }

    /// `None` for a deal that has no suit.
    fn outer(entry: super::Entry) -> Option<Self> {
        Some(match entry {
            super::Entry::Deal(deal) => Self::Deal(Deal {
                trump: deal.trump()?.suit()?,
                ns_tricks: deal.tricks(Side::NorthSouth),
                honours: deal.honours,
                revokes: deal.revokes,
            }),
            super::Entry::Misdeal => Self::Misdeal,
            super::Entry::Result { winner, net } => Self::Result { winner, net },
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}

/// A deal as it was played, before any penalty. It prints as `h ns 8 hon ns 3`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    trump: Suit,
    ns_tricks: Tricks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    honours: Option<Honours>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    revokes: Vec<Revoke>,
}

impl Deal {
    /// A deal in which `side` took `tricks`, and the other side the rest.
    pub fn new(trump: Suit, side: Side, tricks: Tricks) -> Self {
        Self {
            trump,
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

    /// The suit of the dealer's last card.
    pub fn trump(&self) -> Suit {
        self.trump
    }

    /// The tricks that a side took in play.
    pub fn tricks(&self, side: Side) -> Tricks {
        self.ns_tricks.seen_by(side)
    }

    /// The honours claimed, whether or not they score.
    pub fn honours(&self) -> Option<Honours> {
        self.honours
    }

    /// The revokes, in the order written.
    pub fn revokes(&self) -> &[Revoke] {
        &self.revokes
    }

    fn inner(&self) -> super::Deal {
        let trump = Some(Trump::Suit(self.trump));
        let mut deal = super::Deal::new(trump, Side::NorthSouth, self.ns_tricks);
        (deal.honours, deal.revokes) = (self.honours, self.revokes.clone());
        deal
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}

/// Scores one deal.
///
/// The losers' tricks are counted before the winners' honours, and can lower the game's value:
///
/// ```
/// use whist_marker::{BySide, Deal, Held, Rules, Side, Suit, Tricks, score};
///
/// let deal = Deal::new(Suit::Clubs, Side::EastWest, Tricks::new(9).unwrap())
///     .with_honours(Side::NorthSouth, Held::Three);
/// let scored = score(&Rules::default(), BySide::new(3, 0), &deal)?;
/// assert_eq!(scored.after(), BySide::new(5, 3));
/// assert_eq!(scored.game().map(|game| game.value()), Some(1));
/// # Ok::<(), whist_marker::Refusal>(())
/// ```
///
/// # Errors
/// If a side already has game, or the deal claims honours or a penalty that the rules do not give.
pub fn score(rules: &Rules, before: Points, deal: &Deal) -> Result<Scored, Refusal> {
    super::score(rules, before, &deal.inner())
}

/// A rubber: its rules, and what has been written on its sheet.
///
/// ```
/// use whist_marker::{Rubber, Rules, Side};
///
/// let mut rubber = Rubber::new(Rules::default());
/// for line in ["h ns 11", "s ew 8", "d ns 13"] {
///     rubber.record(rubber.parse(line)?)?;
/// }
/// // A treble, a double and 2 for the rubber.
/// assert_eq!(rubber.position().net(Side::NorthSouth), 7);
/// # Ok::<(), whist_marker::Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Rubber {
    inner: super::Rubber,
    entries: Vec<Entry>,
}

impl Rubber {
    /// A rubber in which nothing has been played.
    pub fn new(rules: Rules) -> Self {
        Self {
            inner: super::Rubber::new(rules.into()),
            entries: Vec::new(),
        }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        self.inner.laws()
    }

    /// What has been recorded, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Reads the next entry, with `ns` and `ew` for the sides.
    ///
    /// # Errors
    /// If the line is incomplete or impossible, or can be read in two ways.
    pub fn parse(&self, line: &str) -> Result<Entry, Refusal> {
        let reading = Reading {
            score: self.position().score(),
            ..Reading::of(&self.inner.terms)
        };
        Entry::outer(reading.read(Typed::among(line, &[]))?).ok_or_else(|| {
            Code::BadEntry.refuse("A deal needs a trump suit.", "Start with h, d, s or c.")
        })
    }

    /// Adds an entry, and tells how it scored.
    ///
    /// # Errors
    /// If the rubber is over or its rules do not allow the entry. Nothing is then added.
    pub fn record(&mut self, entry: Entry) -> Result<Scored, Refusal> {
        let scored = self.inner.record(entry.inner())?;
        self.entries.push(entry);
        Ok(scored)
    }

    /// How the rubber stands now.
    pub fn position(&self) -> Position {
        self.inner.position()
    }
}

#[cfg(test)]
mod tests {
    use super::{Rubber, Rules};

    #[test]
    fn a_choice_of_penalties_is_told_from_the_score_as_it_stands() {
        let mut rubber = Rubber::new(Rules::default());
        rubber.record(rubber.parse("h ns 7").unwrap()).unwrap();
        let refusal = rubber.parse("h ew 7 revoke ew").unwrap_err();
        assert!(
            refusal.hint().contains("North & South 4"),
            "{}",
            refusal.hint()
        );
    }
}
