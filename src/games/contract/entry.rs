//! What is written down in Contract Whist: a deal's bids and tricks, or an adjustment.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::common::trumps::Trump;
use crate::table::Name;
use crate::words::joined;

/// The most that one adjustment gives or takes.
pub const LARGEST_ADJUSTMENT: u32 = 9999;

/// A bid, or the tricks taken, by seat.
pub type Counts = BTreeMap<usize, u8>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Entry {
    Deal(Deal),
    /// Whatever else the table agrees: a revoke, a prize, a latecomer's start.
    Adjust {
        player: usize,
        points: i32,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The trumps, stored only if they were turned up or differ from the rules' order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trump: Option<Trump>,
    pub bids: Counts,
    /// `None` while the deal is being played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tricks: Option<Counts>,
}

impl Entry {
    pub fn deal(&self) -> Option<&Deal> {
        match self {
            Self::Deal(deal) => Some(deal),
            Self::Adjust { .. } => None,
        }
    }

    pub fn written(&self, players: &[Name]) -> String {
        match self {
            Self::Adjust { player, points } => {
                format!("adjust {} {points:+}", players[*player].typed())
            }
            Self::Deal(Deal {
                trump,
                bids,
                tricks,
            }) => {
                let parts = [
                    trump.map(|trump| trump.to_string()),
                    Some(section("bid", bids, players)),
                    tricks
                        .as_ref()
                        .map(|tricks| section("took", tricks, players)),
                ];
                joined(parts.into_iter().flatten(), " ")
            }
        }
    }

    pub(super) fn is_sound(&self, players: usize) -> bool {
        match self {
            Self::Adjust { player, points } => {
                *player < players && points.unsigned_abs() <= LARGEST_ADJUSTMENT
            }
            Self::Deal(Deal { bids, tricks, .. }) => {
                bids.keys().all(|seat| *seat < players)
                    && tricks
                        .as_ref()
                        .is_none_or(|tricks| tricks.keys().eq(bids.keys()))
            }
        }
    }
}

/// The bids or the tricks as part of a line: `bid ann 2 bob 0`.
pub fn section(verb: &str, counts: &Counts, players: &[Name]) -> String {
    let each = counts
        .iter()
        .map(|(seat, count)| format!(" {} {count}", players[*seat].typed()));
    format!("{verb}{}", String::from_iter(each))
}

pub fn total(counts: &Counts) -> u32 {
    counts.values().copied().map(u32::from).sum()
}
