//! The rules of any game: the presets, and settings on top of them.

use serde::Serialize;
use serde_json::{Map, Value};

use super::settings::{self, Setting};
use super::{Kind, drive, knockout, rubber, solo};
use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::{did_you_mean, excerpt, one_of};

pub const PRESETS: [&str; 8] = ["short", "american", "long", "long9", "league", "drive", "solo", "knockout"];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Rules {
    Rubber(rubber::Rules),
    Drive(drive::Rules),
    Solo(solo::Rules),
    Knockout(knockout::Rules),
}

impl Default for Rules {
    fn default() -> Self {
        Self::Rubber(rubber::Rules::default())
    }
}

impl Rules {
    pub fn preset(name: &str) -> Result<Self> {
        let name = fold(name.trim());
        Ok(match name.as_str() {
            "drive" => Self::Drive(drive::Rules::default()),
            "solo" => Self::Solo(solo::Rules::default()),
            "knockout" | "knock-out" => Self::Knockout(knockout::Rules::default()),
            _ => Self::Rubber(rubber::Rules::preset(&name).ok_or_else(|| {
                Code::BadRules.refuse(
                    format!("There are no rules called `{}`.", excerpt(&name)),
                    format!("{}Choose {}.", did_you_mean(&name, PRESETS), one_of(PRESETS)),
                )
            })?),
        })
    }

    /// Reads back what `name` gave: a preset, then settings.
    pub fn named(name: &str) -> Result<Self> {
        let mut words = name.split([' ', ';']).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty());
        let preset = Self::preset(words.next().unwrap_or_default())?;
        words.try_fold(preset, |rules, setting| rules.with_pair(setting))
    }

    pub fn from_json(kind: Kind, json: &str) -> serde_json::Result<Self> {
        Ok(match kind {
            Kind::Rubber => Self::Rubber(serde_json::from_str(json)?),
            Kind::Drive => Self::Drive(serde_json::from_str(json)?),
            Kind::Solo => Self::Solo(serde_json::from_str(json)?),
            Kind::Knockout => Self::Knockout(serde_json::from_str(json)?),
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Rubber(_) => Kind::Rubber,
            Self::Drive(_) => Kind::Drive,
            Self::Solo(_) => Kind::Solo,
            Self::Knockout(_) => Kind::Knockout,
        }
    }

    pub fn settings(&self) -> &'static [Setting] {
        match self {
            Self::Rubber(_) => rubber::SETTINGS,
            Self::Drive(_) => drive::SETTINGS,
            Self::Solo(_) => solo::SETTINGS,
            Self::Knockout(_) => knockout::SETTINGS,
        }
    }

    pub fn values(&self) -> Map<String, Value> {
        settings::values(self)
    }

    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        let known = self.settings();
        Ok(match self {
            Self::Rubber(rules) => Self::Rubber(settings::with(rules, known, key, value)?),
            Self::Drive(rules) => Self::Drive(settings::with(rules, known, key, value)?),
            Self::Solo(rules) => Self::Solo(settings::with(rules, known, key, value)?),
            Self::Knockout(rules) => Self::Knockout(settings::with(rules, known, key, value)?),
        })
    }

    /// Applies `KEY=VALUE`.
    pub fn with_pair(&self, pair: &str) -> Result<Self> {
        let (key, value) = pair.split_once('=').ok_or_else(|| {
            Code::BadRules.refuse(
                format!("`{}` is not a setting with a value.", excerpt(pair)),
                "Write KEY=VALUE, as in `honours=false`.",
            )
        })?;
        self.with(key, value)
    }

    /// The nearest preset, then the settings that differ from it: `short honours=false`.
    pub fn name(&self) -> String {
        let values = self.values();
        let named = PRESETS.into_iter().filter_map(|name| {
            let preset = Self::preset(name).ok().filter(|preset| preset.kind() == self.kind())?.values();
            let changed = values.iter().filter(|(key, value)| preset.get(*key) != Some(value));
            Some(
                [name.to_owned()]
                    .into_iter()
                    .chain(changed.map(|(key, value)| format!("{key}={}", settings::typed(value))))
                    .collect::<Vec<_>>(),
            )
        });
        named.min_by_key(Vec::len).unwrap_or_default().join(" ")
    }
}
