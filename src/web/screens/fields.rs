//! The controls of the forms.

use maud::{Markup, html};

use crate::app::NearName;
use crate::games::rules::settings::SettingQuestion;
use crate::games::{Kind, Rules};
use crate::table::Name;
use crate::view;
use crate::web::request::{Request, SETTING, field_about};
use crate::words::capitalised;

pub fn text(label: &str, name: &str, value: &str, example: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            input name=(name) value=(value) placeholder=(example)
                autocomplete="off" maxlength="500";
        }
    }
}

/// A text area, for more names than would go on a line.
pub fn names(label: &str, name: &str, value: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            textarea name=(name) rows="2" autocapitalize="words" spellcheck="false" { (value) }
        }
    }
}

/// A drop-down list. Each of `answers` is a label and its value.
pub fn choice<L: AsRef<str>, V: AsRef<str>>(
    label: &str,
    name: &str,
    chosen: &str,
    answers: impl IntoIterator<Item = (L, V)>,
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) {
                @for (label, value) in answers {
                    option value=(value.as_ref()) selected[value.as_ref() == chosen] {
                        (label.as_ref())
                    }
                }
            }
        }
    }
}

/// A choice of one player. If `none` is not empty, it is the first answer.
pub fn player<'a>(
    label: &str,
    name: &str,
    chosen: &str,
    none: &'a str,
    players: impl IntoIterator<Item = &'a Name>,
) -> Markup {
    let players = players
        .into_iter()
        .map(|player| (player.as_str(), player.as_str()));
    let none = (!none.is_empty()).then_some((none, ""));
    choice(label, name, chosen, none.into_iter().chain(players))
}

/// Asks whether a new name means a known player. The form cannot be sent without an answer.
pub fn like_name(near: &NearName, request: &Request) -> Markup {
    let field = field_about(&near.new);
    html! {
        label.field {
            span { (view::upkeep::question_about(near)) }
            select name=(field) required {
                option value="" { "Who is " (near.new) "?" }
                @for (label, player) in view::upkeep::answers_about(near) {
                    option value=(player) selected[request.field(&field) == Some(player.as_str())] {
                        (label)
                    }
                }
            }
        }
    }
}

pub fn stake(value: &str) -> Markup {
    text("Stake a point", "stake", value, "none, or 10p, or 2 chips")
}

/// Every setting: first those that the terminal asks about, with the same answers.
pub fn settings(rules: &Rules, people: usize) -> Markup {
    let questions = rules.setup_questions(people);
    let is_asked = |key: &str| questions.iter().any(|question| question.key == key);
    html! {
        // Each hall has its own movement, so a drive's settings start unfolded.
        details open[rules.kind() == Kind::Drive] {
            summary { "House rules" }
            @for question in &questions { (asked(question, &rules.value(question.key))) }
            @for setting in rules.settings().iter().filter(|setting| !is_asked(setting.key)) {
                @let label = format!("{} ({})", capitalised(setting.meaning), setting.values);
                (text(&label, &format!("{SETTING}{}", setting.key), &rules.value(setting.key), ""))
            }
        }
    }
}

fn asked(question: &SettingQuestion, value: &str) -> Markup {
    let name = format!("{SETTING}{}", question.key);
    if question.answers.is_empty() {
        return text(question.ask, &name, value, "");
    }
    let mut answers = Vec::from_iter(
        question
            .answers
            .iter()
            .map(|(label, value)| (&**label, *value)),
    );
    // The value may have been typed at the terminal, and so not be among the answers.
    if answers.iter().all(|(_, known)| *known != value) {
        answers.push((value, value));
    }
    choice(question.ask, &name, value, answers)
}
