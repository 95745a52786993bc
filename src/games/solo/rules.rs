//! The rules of Solo: its table of calls, and how a table of players changes that.
//!
//! A call's name is a setting. `troel=5` is its price, `troel=over:3,short:8` changes other parts of
//! it, `troel=none` drops it, and `piccolo=needs:1,exactly:yes,price:4` adds one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::call::{Call, CallName, PARTS, Price};
use super::phrases;
use super::presets::{TRADITIONAL, WIEZEN};
use crate::games::rules::settings::{self, Setting, Values, Within};
use crate::refusal::{Code, Refusal, Result};
use crate::table::fold;
use crate::words::{all_of, did_you_mean, excerpt, joined};

pub const SETTINGS: &[Setting] = &[
    Setting::new(
        "trick",
        "the usual price of each overtrick or undertrick",
        Values::Range(0, 250),
    ),
    Setting::new(
        "pass_doubles",
        "whether the deal after a pass counts double",
        Values::YesOrNo,
    ),
];

/// The value of a call's setting that drops it.
pub const DROPPED: &str = "none";
const MOST_CALLS: usize = 30;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Rules {
    calls: Arc<[Call]>,
    pub trick: Within<0, 250>,
    pub pass_doubles: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            calls: TRADITIONAL.clone(),
            trick: Within::of::<1>(),
            pass_doubles: false,
        }
    }
}

impl Rules {
    pub fn wiezen() -> Self {
        Self {
            calls: WIEZEN.clone(),
            ..Self::default()
        }
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub fn call(&self, name: &CallName) -> Option<&Call> {
        self.calls.iter().find(|call| call.name == *name)
    }

    /// What a call pays for each trick over, and costs when it is one short and for each further.
    pub fn amounts(&self, call: &Call) -> [i64; 3] {
        let trick = self.trick.get().into();
        let further = call.further.or(trick);
        [
            call.over.or(trick),
            call.short.or(i64::from(call.price.get()) + further),
            further,
        ]
    }

    /// The keys of the settings: the calls', and then the others.
    pub fn keys(&self) -> Vec<String> {
        let calls = self.calls.iter().map(|call| call.name.key());
        calls
            .chain(SETTINGS.iter().map(|setting| setting.key.into()))
            .collect()
    }

    /// The rules with one setting changed.
    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        let (name, value) = (CallName::typed(key), fold(value.trim()));
        let key = name.as_ref().map_or(key.into(), CallName::key);
        if SETTINGS.iter().any(|setting| setting.key == key) {
            return settings::with(self, SETTINGS, &key, &value);
        }
        let mut calls = self.calls.to_vec();
        // Another spelling of a call will do for it, unless a whole new call is being given.
        match calls.iter().position(|call| {
            call.spellings()
                .any(|word| word.key() == key && (call.name == *word || !value.contains("needs:")))
        }) {
            Some(place) if value == DROPPED => drop(calls.remove(place)),
            Some(place) => calls[place] = changed(&calls[place], &value)?,
            None if value.contains(':') => {
                let cause = |why| format!("`{}` will not do: {why}.", excerpt(&key));
                calls.push(added(
                    name.map_err(|why| Code::BadRules.refuse(cause(why), "Choose another name."))?,
                    &value,
                )?);
            }
            None => return Err(self.unknown(&key)),
        }
        check(&calls)
            .map_err(|cause| Code::BadRules.refuse(cause, "Change that call, or drop it."))?;
        let is_setting = |word: &CallName| {
            word.as_str() == "base" || SETTINGS.iter().any(|one| one.key == word.key())
        };
        let is_known = |word: &CallName| {
            self.calls
                .iter()
                .flat_map(Call::spellings)
                .any(|known| known == word)
        };
        let is_taken = |word: &&CallName| {
            !is_known(word) && (is_setting(word) || phrases::means_something_else(word))
        };
        if let Some(word) = calls.iter().flat_map(Call::spellings).find(is_taken) {
            let cause = format!("A call cannot be `{word}`, since that means something else here.");
            return Err(Code::BadRules.refuse(cause, "Choose another word."));
        }
        Ok(Self {
            calls: calls.into(),
            ..self.clone()
        })
    }

    /// The settings that make these rules of `preset`, each with its value.
    pub fn changes_from(&self, preset: &Self) -> Vec<(String, String)> {
        let dropped = preset
            .calls
            .iter()
            .filter(|call| self.call(&call.name).is_none());
        let mut changes = Vec::from_iter(dropped.map(|call| (call.name.key(), DROPPED.into())));
        for call in self.calls.iter() {
            let (usual, blank) = (
                preset.call(&call.name),
                Call::new(call.name.clone(), call.price),
            );
            let mut parts = settings::changes(usual.unwrap_or(&blank), call);
            if usual.is_none() {
                parts.retain(|(part, _)| part != "needs");
                parts.splice(
                    ..0,
                    [("needs", call.needs()), ("price", call.price.get())]
                        .map(|(part, value)| (part.into(), value.to_string())),
                );
            }
            match &parts[..] {
                [] => {}
                [(part, price)] if part == "price" => {
                    changes.push((call.name.key(), price.clone()))
                }
                _ => changes.push((
                    call.name.key(),
                    joined(
                        parts.iter().map(|(part, value)| format!("{part}:{value}")),
                        ",",
                    ),
                )),
            }
        }
        let others = settings::changes(preset, self).into_iter();
        changes.extend(others.filter(|(key, _)| SETTINGS.iter().any(|setting| setting.key == key)));
        changes
    }

    fn unknown(&self, key: &str) -> Refusal {
        let keys = self.keys();
        Code::BadRules.refuse(
            format!("These rules have no setting `{}`.", excerpt(key)),
            format!(
                "{}Their settings are {}. A new call is like `piccolo=needs:1,exactly:yes,price:4`.",
                did_you_mean(key, keys.iter().map(String::as_str)),
                all_of(&keys)
            ),
        )
    }
}

/// The parts that a call's setting gives, each with its value. One with no name is the price.
fn parts(value: &str) -> impl Iterator<Item = (&str, &str)> {
    value
        .split(',')
        .map(|part| part.split_once(':').unwrap_or(("price", part)))
}

fn changed(call: &Call, value: &str) -> Result<Call> {
    let mut seen = Vec::new();
    parts(value).try_fold(call.clone(), |so_far, (part, value)| {
        if seen.contains(&part.trim()) {
            let cause = format!(
                "For {}, `{}` is given twice.",
                call.name,
                excerpt(part.trim())
            );
            return Err(
                Code::BadRules.refuse(cause, "Give each part once, as in `needs:1,price:4`.")
            );
        }
        seen.push(part.trim());
        settings::with(&so_far, PARTS, part, value).map_err(|mut refusal| {
            refusal.message = format!("{}: {}", call.name, refusal.message);
            refusal.remedy.advice += " The value `none` drops a call. In a file, the game's own settings go above its calls.";
            refusal
        })
    })
}

fn added(name: CallName, value: &str) -> Result<Call> {
    let call = changed(&Call::new(name.clone(), Within::of::<1>()), value)?;
    let is_given = |needed: &str| parts(value).any(|(part, _)| part.trim() == needed);
    if !is_given("needs") || !is_given("price") {
        let cause = format!(
            "There is no call `{name}`, and a new one must say the tricks that it needs, and its price."
        );
        return Err(Code::BadRules.refuse(
            cause,
            format!("Write it as in `{}=needs:1,price:4`.", name.key()),
        ));
    }
    Ok(call)
}

/// Says why a table makes no sense, if it does not.
fn check(calls: &[Call]) -> Result<(), String> {
    if calls.len() > MOST_CALLS {
        return Err(format!("A table has up to {MOST_CALLS} calls."));
    }
    let mut seen: Vec<(&CallName, &Call)> = Vec::new();
    for call in calls {
        if let Some(fault) = call.fault() {
            return Err(format!("The call {} {fault}.", call.name));
        }
        for word in call.spellings() {
            if let Some((_, other)) = seen.iter().find(|(known, _)| *known == word) {
                return Err(format!(
                    "`{word}` would mean two calls: {} and {}.",
                    other.name, call.name
                ));
            }
            seen.push((word, call));
        }
    }
    Ok(())
}

/// The rules as they are stored and given to scripts. The traditional calls are there by their
/// prices alone, and any other table is there whole.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    #[serde(skip_serializing_if = "Option::is_none")]
    prop: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solo: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misere: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    abundance: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_misere: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    declared: Option<Price>,
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<Vec<Call>>,
    trick: Option<Within<0, 250>>,
    pass_doubles: bool,
}

impl Stored {
    /// In the order of the traditional calls.
    fn prices(&mut self) -> [&mut Option<Price>; 6] {
        [
            &mut self.prop,
            &mut self.solo,
            &mut self.misere,
            &mut self.abundance,
            &mut self.open_misere,
            &mut self.declared,
        ]
    }

    fn traditional_calls(&mut self) -> Vec<Call> {
        let priced = |(call, price): (&Call, &mut Option<Price>)| Call {
            price: price.unwrap_or(call.price),
            ..call.clone()
        };
        TRADITIONAL.iter().zip(self.prices()).map(priced).collect()
    }
}

impl From<Rules> for Stored {
    fn from(rules: Rules) -> Self {
        let mut stored = Self::default();
        for (price, call) in stored.prices().into_iter().zip(rules.calls()) {
            *price = Some(call.price);
        }
        if stored.traditional_calls() != rules.calls() {
            stored = Self {
                calls: Some(rules.calls.to_vec()),
                ..Self::default()
            };
        }
        Self {
            trick: Some(rules.trick),
            pass_doubles: rules.pass_doubles,
            ..stored
        }
    }
}

impl TryFrom<Stored> for Rules {
    type Error = String;

    fn try_from(mut stored: Stored) -> Result<Self, String> {
        if stored.calls.is_some() && stored.prices().iter().any(|price| price.is_some()) {
            return Err("prices are given beside a table of calls".into());
        }
        let calls = stored
            .calls
            .take()
            .unwrap_or_else(|| stored.traditional_calls());
        check(&calls)?;
        Ok(Self {
            calls: calls.into(),
            trick: stored.trick.unwrap_or(Self::default().trick),
            pass_doubles: stored.pass_doubles,
        })
    }
}
