//! How any game's rules are changed one setting at a time.
//!
//! A game's rules are a serde struct whose fields cannot hold a wrong value, so a setting is
//! changed by writing it into their JSON form and reading that back.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::{all_of, did_you_mean, excerpt, one_of};

/// One setting, for messages, forms and the manual.
#[derive(Debug, Clone, Copy)]
pub struct Setting {
    pub key: &'static str,
    pub meaning: &'static str,
    pub values: Values,
    /// Plain words for the values that no question at set-up has words for, each with its value.
    pub labels: &'static [(&'static str, &'static str)],
}

/// What a setting can be.
#[derive(Debug, Clone, Copy)]
pub enum Values {
    YesOrNo,
    /// A whole number, from the first to the second.
    Range(u32, u32),
    OneOf(&'static [&'static str]),
    /// Text of the game's own kind, which this describes.
    Typed(&'static str),
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::YesOrNo => f.write_str("true or false"),
            Self::Range(least, most) => write!(f, "{least} to {most}"),
            Self::OneOf(words) => f.write_str(&one_of(*words)),
            Self::Typed(told) => f.write_str(told),
        }
    }
}

impl Setting {
    pub const fn new(key: &'static str, meaning: &'static str, values: Values) -> Self {
        Self {
            key,
            meaning,
            values,
            labels: &[],
        }
    }

    pub const fn labelled(self, labels: &'static [(&'static str, &'static str)]) -> Self {
        Self { labels, ..self }
    }
}

/// Rules that have a name.
#[derive(Debug, Clone)]
pub struct Preset<R> {
    pub name: &'static str,
    /// Other ways to type the name.
    pub aliases: &'static [&'static str],
    pub rules: R,
}

impl<R> Preset<R> {
    pub fn new(name: &'static str, rules: R) -> Self {
        Self {
            name,
            aliases: &[],
            rules,
        }
    }
}

/// A question at set-up, whose answer is the value of a setting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SettingQuestion {
    /// What the setting is called in a summary.
    pub topic: &'static str,
    pub ask: &'static str,
    pub key: &'static str,
    /// Each answer is a label and the setting's value. Any other value can be typed.
    pub answers: Vec<(String, &'static str)>,
}

impl SettingQuestion {
    pub fn of(
        topic: &'static str,
        ask: &'static str,
        key: &'static str,
        answers: impl IntoIterator<Item = (&'static str, &'static str)>,
    ) -> Self {
        let answers = answers
            .into_iter()
            .map(|(label, value)| (label.into(), value));
        Self {
            topic,
            ask,
            key,
            answers: answers.collect(),
        }
    }
    /// The label for a value of the setting, or the value itself if it has none.
    pub fn label<'a>(&'a self, value: &'a str) -> &'a str {
        let known = self.answers.iter().find(|(_, known)| *known == value);
        known.map_or(value, |(label, _)| label)
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Within<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Within<LEAST, MOST> {
    /// A constant, checked by the compiler.
    pub const fn of<const N: u8>() -> Self {
        const { assert!(LEAST <= N && N <= MOST) };
        Self(N)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<u8> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        if (LEAST..=MOST).contains(&number) {
            Ok(Self(number))
        } else {
            Err(format!("{number} is not from {LEAST} to {MOST}"))
        }
    }
}

impl<const LEAST: u8, const MOST: u8> From<Within<LEAST, MOST>> for u8 {
    fn from(number: Within<LEAST, MOST>) -> Self {
        number.0
    }
}

impl<const LEAST: u8, const MOST: u8> fmt::Display for Within<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub fn values(rules: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(rules) {
        Ok(Value::Object(values)) => values,
        _ => Map::new(),
    }
}

/// A setting's value as it would be typed.
pub fn typed(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

/// Each setting in which `rules` differ from `usual`, with its value as it would be typed.
pub fn changes<R: Serialize>(usual: &R, rules: &R) -> Vec<(String, String)> {
    let usual = values(usual);
    let changed = values(rules)
        .into_iter()
        .filter(|(key, value)| usual.get(key) != Some(value));
    changed.map(|(key, value)| (key, typed(&value))).collect()
}

/// `rules` with one setting changed.
pub fn with<R: Serialize + DeserializeOwned>(
    rules: &R,
    settings: &[Setting],
    key: &str,
    value: &str,
) -> Result<R> {
    let key = fold(key.trim())
        .replace(['-', ' '], "_")
        .replace("honors", "honours");
    let keys = || settings.iter().map(|setting| setting.key);
    let setting = settings
        .iter()
        .find(|setting| setting.key == key)
        .ok_or_else(|| {
            Code::BadRules.refuse(
                format!("These rules have no setting `{}`.", excerpt(&key)),
                format!(
                    "{}Their settings are {}.",
                    did_you_mean(&key, keys()),
                    all_of(keys())
                ),
            )
        })?;
    let text = fold(value.trim());
    let mut values = values(rules);
    let new = match (values.get(&key), text.as_str()) {
        (Some(Value::Bool(_)), "true" | "yes" | "on") => true.into(),
        (Some(Value::Bool(_)), "false" | "no" | "off") => false.into(),
        // What is no number stays text, which the rules then refuse.
        (Some(Value::Number(_)), number) => {
            let parsed = number.strip_suffix(".0").unwrap_or(number).parse::<u32>();
            parsed.map_or(number.into(), Value::from)
        }
        _ => text.into(),
    };
    values.insert(key, new);
    serde_json::from_value(values.into()).map_err(|_| {
        Code::BadRules.refuse(
            format!("`{}` cannot be `{}`.", setting.key, excerpt(value.trim())),
            format!(
                "It sets {}, and can be {}.",
                setting.meaning, setting.values
            ),
        )
    })
}
