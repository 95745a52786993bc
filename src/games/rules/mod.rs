//! The rules of any game: the presets, and settings on top of them.

pub mod choice;
pub mod settings;

use serde_json::{Map, Value};

use super::{Kind, ListedGame, Rules, Scoring, with_kind};
use crate::refusal::{Code, Result};
use crate::table::{Lineup, Name, fold};
use crate::words::{did_you_mean, excerpt, one_of};
use settings::{Preset, Setting, SettingQuestion};

impl Default for Rules {
    fn default() -> Self {
        Self::default_of(Kind::USUAL)
    }
}

impl Rules {
    /// The presets of every game, in the order in which they are offered.
    pub fn presets() -> Vec<Preset<Self>> {
        Kind::ALL.into_iter().flat_map(Self::presets_of).collect()
    }

    pub fn default_of(kind: Kind) -> Self {
        Self::presets_of(kind).swap_remove(0).rules
    }

    fn presets_of(kind: Kind) -> Vec<Preset<Self>> {
        fn of_any_game<G: ListedGame>(preset: Preset<G::Rules>) -> Preset<Rules> {
            Preset {
                name: preset.name,
                aliases: preset.aliases,
                rules: G::as_any_rules(preset.rules),
            }
        }
        with_kind!(kind, G => G::presets().into_iter().map(of_any_game::<G>).collect())
    }

    pub fn preset(name: &str) -> Result<Self> {
        let name = fold(name.trim());
        let presets = Self::presets();
        let is_named =
            |preset: &&Preset<Self>| preset.name == name || preset.aliases.contains(&&*name);
        if let Some(preset) = presets.iter().find(is_named) {
            return Ok(preset.rules.clone());
        }
        let names = || presets.iter().map(|preset| preset.name);
        Err(Code::BadRules.refuse(
            format!("There are no rules called `{}`.", excerpt(&name)),
            format!(
                "{}Choose {}.",
                did_you_mean(&name, names()),
                one_of(names())
            ),
        ))
    }

    /// Reads back what `name` gave: a preset, then settings.
    pub fn named(name: &str) -> Result<Self> {
        let mut words = name
            .split([' ', ';'])
            .map(|word| word.trim_matches(','))
            .filter(|word| !word.is_empty());
        let preset = Self::preset(words.next().unwrap_or_default())?;
        words.try_fold(preset, |rules, setting| rules.with_pair(setting))
    }

    pub fn from_json(kind: Kind, json: &str) -> serde_json::Result<Self> {
        with_kind!(kind, G => serde_json::from_str(json).map(G::as_any_rules))
    }

    pub fn settings(&self) -> &'static [Setting] {
        with_kind!(self.kind(), G => G::SETTINGS)
    }

    pub fn keys(&self) -> Vec<String> {
        with_kind!(self.kind(), G => G::rules_within(self).map(G::setting_keys).unwrap_or_default())
    }

    pub fn values(&self) -> Map<String, Value> {
        settings::values(self)
    }

    /// One setting's value, as it would be typed.
    pub fn value(&self, key: &str) -> String {
        self.values()
            .get(key)
            .map(settings::typed)
            .unwrap_or_default()
    }

    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        with_kind!(self.kind(), G => match G::rules_within(self) {
            Some(rules) => G::with_setting(rules, key, value).map(G::as_any_rules),
            None => Ok(self.clone()),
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

    /// The nearest preset, and the settings that differ from it.
    pub fn likeness(&self) -> Likeness {
        let likenesses = Self::presets_of(self.kind())
            .into_iter()
            .map(|preset| Likeness {
                preset: preset.name,
                changes: with_kind!(self.kind(), G => {
                    let both = G::rules_within(&preset.rules).zip(G::rules_within(self));
                    both.map(|(preset, rules)| G::changes(preset, rules)).unwrap_or_default()
                }),
            });
        likenesses
            .min_by_key(|likeness| likeness.changes.len())
            .unwrap_or_default()
    }

    /// `short`, or `short honours=false`.
    pub fn name(&self) -> String {
        let Likeness { preset, changes } = self.likeness();
        let changes: String = changes
            .iter()
            .map(|(key, value)| format!(" {key}={value}"))
            .collect();
        format!("{preset}{changes}")
    }

    /// Whether this many people can play by these rules, if those left over wait to cut in.
    pub fn suits(&self, people: usize) -> bool {
        self.kind().suits(people)
            && with_kind!(self.kind(), G => {
                G::rules_within(self).is_some_and(|rules| G::suits(rules, people))
            })
    }

    /// The questions asked before a game for this many players.
    pub fn setup_questions(&self, players: usize) -> Vec<SettingQuestion> {
        with_kind!(self.kind(), G => match G::rules_within(self) {
            Some(rules) => G::setup_questions(rules, players),
            None => Vec::new(),
        })
    }

    pub fn has_sides(&self) -> bool {
        with_kind!(self.kind(), G => G::rules_within(self).is_some_and(G::has_sides))
    }

    /// The rules for people who were named in this way.
    pub fn for_lineup(self, lineup: &Lineup) -> Self {
        with_kind!(self.kind(), G => match G::rules_within(&self).cloned() {
            Some(mut rules) if lineup.partnered => {
                G::keep_sides(&mut rules);
                G::as_any_rules(rules)
            }
            _ => self,
        })
    }

    /// The players in the order of their seats.
    pub fn seat(&self, lineup: Lineup) -> Vec<Name> {
        match self {
            Self::Drive(rules) if rules.movement.keeps_couples() => lineup.in_couples(),
            _ => lineup.players,
        }
    }
}

/// Rules described by the preset that they are most like.
#[derive(Debug, Default)]
pub struct Likeness {
    pub preset: &'static str,
    /// Each setting that differs, with its value as it would be typed.
    pub changes: Vec<(String, String)>,
}
