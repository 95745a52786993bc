//! What is written down for a deal of Solo: the call, who made it, and how it went.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Call, CallName};
use crate::games::reading::MOST_REVOKES;
use crate::table::Tricks;

/// How many play each deal. With five at the table, the dealer sits out.
pub const PLAYERS: usize = 4;

/// Who is at the table for one deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Company {
    pub seats: usize,
    pub sitting_out: Option<usize>,
}

impl Company {
    pub fn dealt_by(dealer: usize, seats: usize) -> Self {
        Self {
            seats,
            sitting_out: (seats > PLAYERS).then_some(dealer),
        }
    }

    pub fn playing(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats).filter(move |seat| Some(*seat) != self.sitting_out)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// Nobody called.
    Pass,
    /// Pays nothing, and passes the deal.
    Misdeal,
    Hand(Hand),
}

impl Entry {
    pub fn hand(&self) -> Option<&Hand> {
        match self {
            Self::Pass | Self::Misdeal => None,
            Self::Hand(hand) => Some(hand),
        }
    }
}

/// A call that was played. Players are seats, counted from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    pub caller: usize,
    pub call: CallName,
    /// The second of two callers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<usize>,
    pub play: Play,
    /// Others who made the same call, each for themselves, and how they did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<(usize, Play)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revokes: Vec<usize>,
}

impl Hand {
    /// A hand for each who called for themselves, since each is settled apart.
    pub fn apart(&self) -> impl Iterator<Item = Self> {
        let each = [(self.caller, self.play)]
            .into_iter()
            .chain(self.also.iter().copied());
        each.map(|(caller, play)| Self {
            caller,
            play,
            also: Vec::new(),
            ..self.clone()
        })
    }

    /// Whoever called, in any way.
    pub fn callers(&self) -> impl Iterator<Item = usize> + Clone {
        let others = self.also.iter().map(|(seat, _)| *seat);
        [self.caller].into_iter().chain(self.partner).chain(others)
    }

    /// A seat that is named as a caller more than once.
    pub fn repeated_caller(&self) -> Option<usize> {
        self.callers()
            .find(|seat| self.callers().filter(|other| other == seat).count() > 1)
    }

    pub fn is_caller(&self, seat: usize) -> bool {
        seat == self.caller || Some(seat) == self.partner
    }

    pub fn revoking_defender(&self) -> Option<usize> {
        self.revokes
            .iter()
            .copied()
            .find(|seat| !self.is_caller(*seat))
    }

    /// Whether no call has more than one defender who is charged with revoking.
    pub fn blames_one_defender(&self) -> bool {
        self.apart().all(|hand| {
            let is_allowed =
                |seat: &usize| hand.is_caller(*seat) || Some(*seat) == hand.revoking_defender();
            hand.revokes.iter().all(is_allowed)
        })
    }

    /// The seats that the hand names: the callers, and whoever revoked.
    pub fn seats(&self) -> impl Iterator<Item = usize> {
        self.callers().chain(self.revokes.iter().copied())
    }

    /// Why the hand cannot be priced by a row, as after a change of rules.
    pub(super) fn misfit(&self, call: &Call) -> Option<&'static str> {
        if self.partner.is_some() != call.is_for_two() {
            return Some(if call.is_for_two() {
                "is for two callers"
            } else {
                "is for one caller"
            });
        }
        if !self.also.is_empty() && !call.several {
            return Some("cannot be made by several at once");
        }
        let lacks_tricks = call.is_paid_by_trick() && !matches!(self.play, Play::Took(_));
        lacks_tricks.then_some("is paid by the trick, and the tricks are not given")
    }

    pub(super) fn is_sound(&self, players: usize) -> bool {
        self.seats().all(|seat| seat < players)
            && self.also.len() < PLAYERS
            && self.repeated_caller().is_none()
            && self.revokes.len() <= MOST_REVOKES
            && self.blames_one_defender()
    }
}

/// How the callers did, before any penalty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    Took(Tricks),
    Made,
    Lost,
}

impl Play {
    pub fn makes(self, call: &Call) -> bool {
        match self {
            Self::Took(tricks) => call.is_made_by(tricks),
            Self::Made => true,
            Self::Lost => false,
        }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Took(tricks) => tricks.fmt(f),
            Self::Made => f.write_str("made"),
            Self::Lost => f.write_str("lost"),
        }
    }
}
