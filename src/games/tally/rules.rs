//! The one setting of a tally: how its scores are paid.

use serde::{Deserialize, Serialize};

use crate::games::common::pays::Pays;
use crate::games::rules::settings::{Setting, Values};

pub const SETTINGS: &[Setting] = &[Setting::new(
    "pays",
    "how scores are paid",
    Values::OneOf(&["points", "winner", "difference", "nothing"]),
)];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub pays: Paying,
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
