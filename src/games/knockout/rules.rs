//! The settings of Knock-Out Whist.

use serde::{Deserialize, Serialize};

use crate::games::rules::settings::{Setting, Values};

/// Each player's cards in the first deal, which is also the most deals and the most players.
pub const FIRST_HAND: u8 = 7;

pub const SETTINGS: &[Setting] = &[Setting::new(
    "dogs_life",
    "whether the first to take no trick get the dog's life",
    Values::YesOrNo,
)];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub dogs_life: bool,
}
