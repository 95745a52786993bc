//! The settings of a tally: who wins it, when it ends, and how its scores are paid.

use serde::{Deserialize, Serialize};

use super::entry::LARGEST;
use crate::games::Wins;
use crate::games::common::pays::Pays;
use crate::games::rules::settings::{Setting, Values};

pub const SETTINGS: &[Setting] = &[
    Setting::new(
        "pays",
        "how scores are paid",
        Values::OneOf(&["points", "winner", "difference", "nothing"]),
    ),
    Setting::new(
        "wins",
        "which total wins",
        Values::OneOf(&["highest", "lowest"]),
    ),
    Setting::new(
        "target",
        "the total that ends the tally, or 0 for none",
        Values::Range(0, LARGEST as u32),
    ),
    Setting::new(
        "partners",
        "whether four play as two partnerships",
        Values::YesOrNo,
    ),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub pays: Paying,
    pub wins: Wins,
    target: Target,
    /// Whether the first and third seats play against the second and fourth.
    pub partners: bool,
}

impl Rules {
    pub fn target(&self) -> Option<i64> {
        Some(self.target.0).filter(|target| *target > 0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
struct Target(i64);

impl TryFrom<i64> for Target {
    type Error = String;

    fn try_from(total: i64) -> Result<Self, String> {
        let is_possible = (0..=LARGEST).contains(&total);
        is_possible
            .then_some(Self(total))
            .ok_or(format!("{total} is not from 0 to {LARGEST}"))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paying {
    /// The scores themselves are paid, so every entry must sum to zero.
    #[default]
    Points,
    #[serde(untagged)]
    ByTotals(Pays),
}
