//! Rules, by their settings and in words.

use serde::Serialize;

use crate::games::rules::settings::Preset;
use crate::games::{self, Kind};
use crate::view;

#[derive(Serialize)]
pub struct Rules<'a> {
    /// The nearest preset, then the settings that differ from it.
    name: String,
    game: Kind,
    rules: &'a games::Rules,
    words: Vec<Topic<'a>>,
}

#[derive(Serialize)]
struct Topic<'a> {
    topic: &'a str,
    text: String,
}

#[derive(Serialize)]
pub struct Presets<'a> {
    presets: Vec<Rules<'a>>,
}

impl<'a> Rules<'a> {
    pub fn of(rules: &'a games::Rules) -> Self {
        let words = view::games::of_rules(rules).in_words().into_iter();
        Self {
            name: rules.name(),
            game: rules.kind(),
            rules,
            words: words.map(|(topic, text)| Topic { topic, text }).collect(),
        }
    }
}

impl<'a> Presets<'a> {
    pub fn of(presets: &'a [Preset<games::Rules>]) -> Self {
        Self {
            presets: presets
                .iter()
                .map(|preset| Rules::of(&preset.rules))
                .collect(),
        }
    }
}
