//! Solo's table of calls as controls, and reading those back as settings.

use maud::{Markup, html};

use crate::app::Result;
use crate::games::rules::settings::{self, Setting, Values};
use crate::games::solo::{Call, CallName, DROPPED, PARTS, Rules};
use crate::refusal::Code;
use crate::web::forms::fields;
use crate::web::request::Request;
use crate::words::{capitalised, joined};

/// How many calls one form can add.
const MOST_ADDED: usize = 8;

/// A call's fields go by its key, and those of a call that is being added by a number.
fn field(call: &str, part: &str) -> String {
    match part {
        "price" => format!("set.solo.{call}"),
        _ => format!("set.solo.{call}.{part}"),
    }
}

fn added_names(request: &Request) -> impl Iterator<Item = (String, &str)> {
    let places = (0..MOST_ADDED).map(|place| place.to_string());
    places.filter_map(|place| Some((place.clone(), request.filled(&field(&place, "name"))?)))
}

/// What has been chosen, as `KEY=VALUE`. Calls are dropped first, so that their names are free.
pub fn chosen(request: &Request, rules: &Rules) -> Result<Vec<String>> {
    let parts_of = |call: &str| {
        let each = PARTS.iter().filter_map(|part| {
            let value = request.chosen(&field(call, part.key));
            let value = value.filter(|value| !value.is_empty() || part.key == "also")?;
            Some(format!("{}:{}", part.key, value.replace(',', "/")))
        });
        joined(each, ",")
    };
    let keys = rules.calls().iter().map(|call| call.name.key());
    let (dropped, mut kept): (Vec<_>, Vec<_>) =
        keys.partition(|key| request.filled(&field(key, "dropped")).is_some());
    let mut settings = Vec::from_iter(dropped.iter().map(|key| format!("{key}={DROPPED}")));
    let changed = kept.iter().map(|key| (key, parts_of(key)));
    settings.extend(
        changed
            .filter(|(_, parts)| !parts.is_empty())
            .map(|(key, parts)| format!("{key}={parts}")),
    );
    for (place, name) in added_names(request) {
        let refuse = |cause: String| Code::BadRules.refuse(cause, "Choose another name.");
        let name = CallName::typed(name).map_err(|why| refuse(capitalised(&why) + "."))?;
        if kept.contains(&name.key()) {
            return Err(refuse(format!("There is a call {name} already.")).into());
        }
        if ["needs", "price"]
            .iter()
            .any(|part| request.filled(&field(&place, part)).is_none())
        {
            let cause = format!("The call {name} has no price, or does not say the tricks needed.");
            return Err(Code::BadRules.refuse(cause, "Fill both in.").into());
        }
        kept.push(name.key());
        settings.push(format!("{}={}", name.key(), parts_of(&place)));
    }
    Ok(settings)
}

pub fn controls(request: &Request, rules: &Rules) -> Markup {
    let mut places = Vec::from_iter(added_names(request).map(|(place, _)| place));
    let free = (0..MOST_ADDED)
        .map(|place| place.to_string())
        .find(|place| !places.contains(place));
    places.extend(free);
    html! {
        @for call in rules.calls() {
            @let (key, name) = (call.name.key(), capitalised(call.name.as_str()));
            @let dropped = field(&key, "dropped");
            div.call {
                (control(request, &key, &PARTS[0], &format!("The price of {}", call.name), &call.price.to_string()))
                details {
                    summary { (name) ": " (call.aim()) }
                    @for part in &PARTS[1..] { (control(request, &key, part, &capitalised(part.meaning), &value(rules, call, part))) }
                    div.ticks { label { input type="checkbox" name=(dropped) value="yes" checked[request.filled(&dropped).is_some()]; "We do not play " (call.name) } }
                }
            }
        }
        @for place in places {
            @let name = field(&place, "name");
            details.call {
                summary { (request.filled(&name).map_or("Add a call of your own".into(), capitalised)) }
                (fields::text("Its name", &name, request.field(&name).unwrap_or_default(), "such as piccolo"))
                @for part in PARTS {
                    @let usual = match part.key { "callers" => "1", "over" | "further" => "0", "doubles" => "nothing", "several" | "exactly" => "false", _ => "" };
                    (control(request, &place, part, &capitalised(part.meaning), usual))
                }
            }
        }
    }
}

/// A part's value as it is shown. An amount that is the usual one is shown as what that comes to.
fn value(rules: &Rules, call: &Call, part: &Setting) -> String {
    match ["over", "short", "further"]
        .iter()
        .position(|key| *key == part.key)
    {
        Some(place) => rules.amounts(call)[place].to_string(),
        None => joined(
            settings::values(call).get(part.key).map(settings::typed),
            "",
        ),
    }
}

fn control(request: &Request, call: &str, part: &Setting, label: &str, usual: &str) -> Markup {
    let name = field(call, part.key);
    fields::chosen_or(request, &name, usual, |value| match part.values {
        Values::Range(least, most) => fields::number(label, &name, value, [least, most]),
        Values::YesOrNo => fields::choice(label, &name, value, [("No", "false"), ("Yes", "true")]),
        Values::OneOf(_) => fields::choice(label, &name, value, part.labels.iter().copied()),
        Values::Typed(_) if part.key == "also" => {
            fields::text(label, &name, value, "with / between")
        }
        Values::Typed(_) => fields::number(label, &name, value, [0, 500]),
    })
}
