//! What is written down for a deal of Solo: the call, who made it, and how it went.

use serde::{Deserialize, Serialize};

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
    pub call: Call,
    /// Who accepted a proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<usize>,
    pub play: Play,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revokes: Vec<usize>,
}

impl Hand {
    pub fn is_caller(&self, seat: usize) -> bool {
        seat == self.caller || Some(seat) == self.partner
    }

    pub fn revoking_defender(&self) -> Option<usize> {
        self.revokes
            .iter()
            .copied()
            .find(|seat| !self.is_caller(*seat))
    }

    /// Whether no more than one defender is charged with revoking.
    pub fn blames_one_defender(&self) -> bool {
        self.revokes
            .iter()
            .all(|seat| self.is_caller(*seat) || Some(*seat) == self.revoking_defender())
    }

    /// The seats that the hand names: the caller, any partner, and whoever revoked.
    pub fn seats(&self) -> impl Iterator<Item = usize> {
        [self.caller]
            .into_iter()
            .chain(self.partner)
            .chain(self.revokes.iter().copied())
    }

    pub(super) fn is_sound(&self, players: usize) -> bool {
        self.seats().all(|seat| seat < players)
            && self.partner != Some(self.caller)
            && self.partner.is_some() == (self.call == Call::Prop)
            && matches!(self.play, Play::Took(_)) == self.call.counts_tricks()
            && self.revokes.len() <= MOST_REVOKES
            && self.blames_one_defender()
    }
}

/// The calls, from the lowest to the highest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Call {
    Prop,
    Solo,
    Misere,
    Abundance,
    OpenMisere,
    Declared,
}

impl Call {
    pub const ALL: [Self; 6] = [
        Self::Prop,
        Self::Solo,
        Self::Misere,
        Self::Abundance,
        Self::OpenMisere,
        Self::Declared,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Prop => "prop",
            Self::Solo => "solo",
            Self::Misere => "misere",
            Self::Abundance => "abundance",
            Self::OpenMisere => "open-misere",
            Self::Declared => "declared",
        }
    }

    /// The tricks that the callers undertake to win.
    pub fn needs(self) -> u8 {
        match self {
            Self::Prop => 8,
            Self::Solo => 5,
            Self::Misere | Self::OpenMisere => 0,
            Self::Abundance => 9,
            Self::Declared => 13,
        }
    }

    /// Whether the call has overtricks and undertricks, and is not simply made or lost.
    pub fn counts_tricks(self) -> bool {
        matches!(self, Self::Prop | Self::Solo | Self::Abundance)
    }

    /// "5 tricks", "no trick".
    pub fn aim(self) -> String {
        match self {
            Self::Prop => format!("{} tricks between two", self.needs()),
            Self::Misere | Self::OpenMisere => "no trick".into(),
            Self::Solo | Self::Abundance | Self::Declared => format!("{} tricks", self.needs()),
        }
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
