//! A game's settings as controls in plain words, and reading those back.

use maud::{Markup, html};

use super::fields;
use crate::app::Result;
use crate::games::rules::settings::{Setting, SettingQuestion, Values};
use crate::games::{Kind, Rules};
use crate::web::games;
use crate::web::request::{Request, garbled};
use crate::words::capitalised;

const PREFIX: &str = "set.";
/// On a phone, a closed list cuts a longer answer short.
const WIDEST_IN_LIST: usize = 32;

/// A setting's field has its game's name too, since two games can have settings of one name.
fn field(game: Kind, setting: &Setting) -> String {
    prefix(game) + setting.key
}

fn prefix(game: Kind) -> String {
    format!("{PREFIX}{}.", game.key())
}

/// The field for a value that its setting's list does not have.
fn own_field(field: &str) -> String {
    format!("own.{field}")
}

fn chosen_value<'a>(request: &'a Request, field: &str) -> Option<&'a str> {
    request
        .filled(&own_field(field))
        .or(request.chosen(field))
        .filter(|value| !value.is_empty())
}

/// Each setting that has been chosen to differ from `rules`, as `KEY=VALUE`.
pub fn chosen(request: &Request, rules: &Rules) -> Result<Vec<String>> {
    let is_known = |name: &str| {
        Kind::ALL.map(Rules::default_of).iter().any(|rules| {
            let has_own = rules.keys().len() > rules.settings().len();
            (has_own && name.starts_with(&prefix(rules.kind())))
                || rules
                    .settings()
                    .iter()
                    .any(|setting| field(rules.kind(), setting) == name)
        })
    };
    let mut names = request.fields.iter().map(|(name, _)| name);
    if let Some(name) = names.find(|name| name.starts_with(PREFIX) && !is_known(name)) {
        return Err(garbled(name).into());
    }
    let each = rules.settings().iter().filter_map(|setting| {
        let value = chosen_value(request, &field(rules.kind(), setting))?;
        (value != rules.value(setting.key)).then(|| format!("{}={value}", setting.key))
    });
    Ok(each.chain(games::own_settings(request, rules)?).collect())
}

/// Every setting: first those that the terminal asks about, with the same answers. What has been
/// chosen for other games is kept too.
pub fn controls(request: &Request, rules: &Rules, people: usize) -> Markup {
    let questions = rules.setup_questions(people);
    let place = |setting: &&Setting| {
        questions
            .iter()
            .position(|question| question.key == setting.key)
    };
    let mut settings = Vec::from_iter(rules.settings());
    settings.sort_by_key(|setting| place(setting).unwrap_or(usize::MAX));
    // One choice may alter what another setting is, unless that is chosen too.
    let as_chosen = |key: &str| {
        let others = rules.settings().iter().filter(|other| other.key != key);
        let changed = others.fold(rules.clone(), |rules, other| {
            let value = chosen_value(request, &field(rules.kind(), other));
            value
                .and_then(|value| rules.with(other.key, value).ok())
                .unwrap_or(rules)
        });
        changed.value(key)
    };
    let own_game = prefix(rules.kind());
    let of_other_games = request
        .fields
        .iter()
        .filter(|(name, _)| name.starts_with(PREFIX) && !name.starts_with(&own_game));
    html! {
        // Each hall has its own movement, so a drive's settings start unfolded.
        details open[rules.kind() == Kind::Drive] {
            summary { "House rules" }
            @for setting in settings {
                @let (field, usual) = (field(rules.kind(), setting), as_chosen(setting.key));
                @let chosen = chosen_value(request, &field);
                div {
                    (control(setting, place(&setting).map(|place| &questions[place]), &field, chosen.unwrap_or(&usual)))
                    @if chosen.is_none() { (fields::offered(&field, &usual)) }
                }
            }
            (games::own_controls(request, rules))
            @for (name, _) in of_other_games { (fields::kept(request, name)) }
        }
    }
}

fn control(
    setting: &Setting,
    question: Option<&SettingQuestion>,
    field: &str,
    value: &str,
) -> Markup {
    let meaning = capitalised(setting.meaning);
    let label = question.map_or(&*meaning, |question| question.ask);
    let answers = answers(setting, question);
    match setting.values {
        Values::Range(least, most) => fields::number(label, field, value, [least, most]),
        Values::OneOf(_)
            if answers
                .iter()
                .any(|(label, _)| label.len() > WIDEST_IN_LIST) =>
        {
            fields::one_of(label, field, value, answers)
        }
        Values::YesOrNo | Values::OneOf(_) => fields::choice(label, field, value, answers),
        Values::Typed(how) if answers.is_empty() => {
            fields::text(&format!("{label}: {how}"), field, value, "")
        }
        Values::Typed(how) => html! {
            (fields::choice(label, field, value, answers))
            div.or-own { (fields::text(&format!("Or your own: {how}"), &own_field(field), "", "")) }
        },
    }
}

/// The labels of a setting's values, each with its value.
fn answers<'a>(
    setting: &Setting,
    question: Option<&'a SettingQuestion>,
) -> Vec<(&'a str, &'a str)> {
    let asked = question.iter().flat_map(|question| &question.answers);
    let mut answers = Vec::from_iter(asked.map(|(label, value)| (label.as_str(), *value)));
    answers.extend(setting.labels);
    if answers.is_empty() && matches!(setting.values, Values::YesOrNo) {
        answers.extend([("Yes", "true"), ("No", "false")]);
    }
    answers
}

#[test]
fn every_value_of_every_setting_can_be_chosen_in_words() {
    for rules in Kind::ALL.map(Rules::default_of) {
        let questions = rules.setup_questions(4);
        for setting in rules.settings() {
            let question = questions
                .iter()
                .find(|question| question.key == setting.key);
            let mut offered = Vec::from_iter(
                answers(setting, question)
                    .into_iter()
                    .map(|(_, value)| value),
            );
            let can_be = |value: &str| rules.with(setting.key, value).is_ok();
            assert!(offered.iter().all(|value| can_be(value)), "{}", setting.key);
            offered.sort_unstable();
            match setting.values {
                Values::YesOrNo => assert_eq!(offered, ["false", "true"]),
                Values::OneOf(words) => assert!(
                    words.iter().all(|word| offered.contains(word)),
                    "{}",
                    setting.key
                ),
                Values::Range(least, most) => {
                    let ends = [
                        i64::from(least) - 1,
                        least.into(),
                        most.into(),
                        i64::from(most) + 1,
                    ];
                    assert_eq!(
                        ends.map(|end| can_be(&end.to_string())),
                        [false, true, true, false],
                        "{}",
                        setting.key
                    );
                }
                Values::Typed(_) => {}
            }
        }
    }
}
