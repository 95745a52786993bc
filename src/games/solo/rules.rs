//! The settings of Solo: the price of each call, and of an overtrick or undertrick.

use serde::{Deserialize, Serialize};

use super::Call;
use crate::games::rules::settings::{Setting, Values, Within};

pub const SETTINGS: &[Setting] = &[
    Setting::new(
        "prop",
        "the price of a proposal and acceptance",
        Values::Range(1, 250),
    ),
    Setting::new("solo", "the price of a solo", Values::Range(1, 250)),
    Setting::new("misere", "the price of a misere", Values::Range(1, 250)),
    Setting::new(
        "abundance",
        "the price of an abundance",
        Values::Range(1, 250),
    ),
    Setting::new(
        "open_misere",
        "the price of an open misere",
        Values::Range(1, 250),
    ),
    Setting::new(
        "declared",
        "the price of an abundance declared",
        Values::Range(1, 250),
    ),
    Setting::new(
        "trick",
        "the price of each overtrick or undertrick",
        Values::Range(0, 250),
    ),
];

type Price = Within<1, 250>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    prop: Price,
    solo: Price,
    misere: Price,
    abundance: Price,
    open_misere: Price,
    declared: Price,
    pub trick: Within<0, 250>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            prop: Within::of::<6>(),
            solo: Within::of::<6>(),
            misere: Within::of::<12>(),
            abundance: Within::of::<18>(),
            open_misere: Within::of::<24>(),
            declared: Within::of::<36>(),
            trick: Within::of::<1>(),
        }
    }
}

impl Rules {
    pub fn price(&self, call: Call) -> i64 {
        let price = match call {
            Call::Prop => self.prop,
            Call::Solo => self.solo,
            Call::Misere => self.misere,
            Call::Abundance => self.abundance,
            Call::OpenMisere => self.open_misere,
            Call::Declared => self.declared,
        };
        price.get().into()
    }
}
