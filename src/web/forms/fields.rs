//! The controls of the forms.

use maud::{Markup, html};

use crate::app::NearName;
use crate::table::Name;
use crate::view;
use crate::web::request::{OFFERED, Request, field_about};

/// The stakes that are a tap away. Any other is typed.
const STAKES: [&str; 5] = ["None", "1p", "5p", "10p", "50p"];

pub fn text(label: &str, name: &str, value: &str, example: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            input name=(name) value=(value) placeholder=(example)
                autocomplete="off" maxlength="500";
        }
    }
}

/// A whole number, which may be left blank.
pub fn number(label: &str, name: &str, value: &str, [least, most]: [u32; 2]) -> Markup {
    html! {
        label.field.beside-label {
            span { (label) }
            input type="number" inputmode="numeric" name=(name) value=(value) min=(least) max=(most);
        }
    }
}

pub fn date(label: &str, name: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input type="date" name=(name) value=(value); } }
}

pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

/// Says that a control's value is only what is offered, and so not `Request::chosen`.
pub fn offered(name: &str, value: &str) -> Markup {
    hidden(&format!("{OFFERED}{name}"), value)
}

/// A control with the value that was chosen, or else with the `usual` one on offer.
pub fn chosen_or(
    request: &Request,
    name: &str,
    usual: &str,
    control: impl FnOnce(&str) -> Markup,
) -> Markup {
    match request.chosen(name) {
        Some(chosen) => html! { div { (control(chosen)) } },
        None => html! { div { (control(usual)) (offered(name, usual)) } },
    }
}

/// Keeps the choice of a control that the form does not have just now.
pub fn kept(request: &Request, name: &str) -> Markup {
    html! { @if let Some(chosen) = request.chosen(name) { (hidden(name, chosen)) } }
}

/// The button at the foot of a form.
pub fn button(label: &str) -> Markup {
    html! { div.stack { button { (label) } } }
}

/// A box to tick for each player.
pub fn ticks<'a>(name: &str, players: impl IntoIterator<Item = &'a Name>) -> Markup {
    html! {
        div.ticks {
            @for player in players {
                label { input type="checkbox" name=(name) value=(player); bdi { (player) } }
            }
        }
    }
}

/// A drop-down list. Each of `answers` is a label and its value. A `chosen` value that is not among
/// them is added.
pub fn choice<L: AsRef<str>, V: AsRef<str>>(
    label: &str,
    name: &str,
    chosen: &str,
    answers: impl IntoIterator<Item = (L, V)>,
) -> Markup {
    let answers = Vec::from_iter(answers);
    let is_listed = answers.iter().any(|(_, value)| value.as_ref() == chosen);
    html! {
        label.field {
            span { (label) }
            select name=(name) {
                @for (label, value) in &answers {
                    option value=(value.as_ref()) selected[value.as_ref() == chosen] {
                        (label.as_ref())
                    }
                }
                @if !is_listed && !chosen.is_empty() { option value=(chosen) selected { (chosen) } }
            }
        }
    }
}

/// Like `choice`, with every answer in view.
pub fn one_of(label: &str, name: &str, chosen: &str, answers: Vec<(&str, &str)>) -> Markup {
    html! {
        div.ticks.one-of role="radiogroup" aria-label=(label) {
            p.strong { (label) }
            @for (label, value) in answers {
                label { input type="radio" name=(name) value=(value) checked[value == chosen]; (label) }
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
    html! {
        (text("Stake a point", "stake", value, "none, 20p or 2 chips"))
        div.quick role="group" aria-label="Usual stakes" {
            @for stake in STAKES {
                button type="button" data-fills="stake" value=(if stake == STAKES[0] { "" } else { stake }) { (stake) }
            }
        }
    }
}
