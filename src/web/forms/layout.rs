//! The controls that say how a spreadsheet is read, and reading those back.
//!
//! The field `said` has the directions so far. A control that has been changed is added to them.

use std::sync::Arc;

use maud::{Markup, html};

use super::fields;
use crate::app::{App, Result};
use crate::files::Source;
use crate::files::spreadsheet::{
    ColumnRole, Directions, GAME_CHOICES, LayoutOption, OptionName, ScoreTable, Spreadsheet,
};
use crate::games::Rules;
use crate::refusal::Code;
use crate::view::sheet::rules::offer;
use crate::view::spreadsheet::{DATE_ORDERS, NUMBERS, USUAL_ROLES, role_name};
use crate::web::request::{Request, garbled};
use crate::web::shared::Upload;
use crate::words::capitalised;

const COLUMN: &str = "column.";

/// The options that are typed, each with its label and an example.
const TYPED: [(OptionName, &str, &str); 6] = [
    (OptionName::Stake, "What a point was worth", "10p"),
    (
        OptionName::Date,
        "The date, where it has none",
        "7 March 2026",
    ),
    (OptionName::Absent, "The figure for somebody absent", "0"),
    (
        OptionName::Unit,
        "The currency, if the numbers are money",
        "GBP",
    ),
    (
        OptionName::Range,
        "The cells of the table, with its headings",
        "B3:H40",
    ),
    (
        OptionName::Players,
        "The players, where it has no headings",
        "Ann, Bob, Cal, Dee",
    ),
];

/// The file that the field `file` names, and what it holds.
pub fn source(app: &App, request: &Request) -> Result<(Arc<Upload>, Source)> {
    let Some(upload) = request.shared.upload(request.parsed("file")?) else {
        return Err(Code::Stale
            .refuse(
                "That file is no longer here.",
                "Choose it again, under More.",
            )
            .into());
    };
    let source = app.read_bytes(&upload.name, upload.bytes.to_vec())?;
    Ok((upload, source))
}

pub fn written(said: &Directions) -> String {
    serde_json::to_string(said.settings()).unwrap_or_default()
}

/// The directions so far, without any change to them.
pub fn said_before(app: &App, request: &Request) -> Result<Directions> {
    let settings: Vec<LayoutOption> = serde_json::from_str(request.filled("said").unwrap_or("[]"))
        .map_err(|_| garbled("said"))?;
    Ok(Directions::of(settings, app.tonight())?)
}

pub fn said(app: &App, request: &Request) -> Result<Directions> {
    let mut said = said_before(app, request)?;
    for (name, _) in &request.fields {
        if let (Some(label), Some(role)) = (name.strip_prefix(COLUMN), request.chosen(name)) {
            said = said.with([LayoutOption::column(label, ColumnRole::parse(role)?)])?;
        }
    }
    for (option, ..) in TYPED.into_iter().chain([(OptionName::Rows, "", "")]) {
        match request.chosen(&field(option)) {
            Some("") => said = said.without(&[option])?,
            Some(value) => said = said.with([LayoutOption::new(option, value)])?,
            None => {}
        }
    }
    if let Some(row) = request.filled("row") {
        said = said.with([LayoutOption::new(OptionName::Row, row)])?;
    }
    if let Some((_, game, setting)) = GAME_CHOICES
        .into_iter()
        .find(|(label, ..)| request.chosen("game") == Some(label))
    {
        said = said.with_game(game, setting)?;
    }
    if let Some(rules) = request.chosen("rules") {
        said = said.with_rules(&Rules::named(rules)?)?;
    }
    if let Some(order) = request.chosen("order") {
        let chosen = DATE_ORDERS
            .into_iter()
            .filter(|(option, _)| field(*option) == order);
        said = said
            .without(&DATE_ORDERS.map(|(option, _)| option))?
            .with(chosen.map(|(option, _)| LayoutOption::new(option, "")))?;
    }
    if let Some(tab) = request.chosen("tab") {
        said = said.with_tab(tab)?;
    }
    Ok(said)
}

fn field(option: OptionName) -> String {
    LayoutOption::new(option, "").name()
}

fn choice<L: AsRef<str>, V: AsRef<str>>(
    label: &str,
    name: &str,
    value: &str,
    answers: impl IntoIterator<Item = (L, V)>,
) -> Markup {
    html! { div { (fields::choice(label, name, value, answers)) (fields::offered(name, value)) } }
}

/// The list of tabs, if there are several.
pub fn tabs(spreadsheet: &Spreadsheet, said: &Directions) -> Markup {
    let names = spreadsheet
        .0
        .iter()
        .map(|tab| (tab.name.as_str(), tab.name.as_str()));
    let unsaid = said
        .tab
        .is_none()
        .then_some(("Whichever has the scores", ""));
    html! {
        @if spreadsheet.0.len() > 1 {
            (choice("Which tab?", "tab", said.tab.as_deref().unwrap_or_default(), unsaid.into_iter().chain(names)))
        }
    }
}

/// What one column is. `label` is what the directions call it, and `title` what a person does.
pub fn role(label: &str, title: &str, role: ColumnRole) -> Markup {
    let name = format!("{COLUMN}{label}");
    let usual = USUAL_ROLES.map(|(role, _)| role);
    html! {
        select name=(name) aria-label={ "What " (title) " is" } {
            option value=(role.key()) selected { (role_name(role)) }
            @for (other, words) in USUAL_ROLES { @if other != role { option value=(other.key()) { (words) } } }
            optgroup label="Something else" {
                @for other in ColumnRole::all().filter(|other| !usual.contains(other) && *other != role) {
                    option value=(other.key()) { (capitalised(&other.key().replace('_', " "))) }
                }
            }
        }
        (fields::offered(&name, role.key()))
    }
}

/// Every control but those of the tabs, the columns and the rows. `table` is the present reading.
pub fn options(said: &Directions, table: Option<ScoreTable>) -> Markup {
    let value = |option: OptionName| {
        let found = said.settings().iter().find(|setting| setting.0 == option);
        found.map_or("", |setting| setting.1.as_str())
    };
    let present = table.map(|table| {
        (
            table.layout.game,
            table.said.rules.settings.first().map(String::as_str),
        )
    });
    let game = GAME_CHOICES.into_iter().rfind(|(_, game, setting)| {
        present.is_some_and(|(its, set)| its == *game && (setting.is_none() || set == *setting))
    });
    let order = DATE_ORDERS
        .into_iter()
        .find(|(option, _)| said.settings().iter().any(|one| one.0 == *option));
    let found = || [("As the file shows".to_owned(), String::new())].into_iter();
    let mut presets = Vec::from_iter(Rules::presets().into_iter().map(|preset| preset.rules));
    presets.retain(|rules| present.is_some_and(|(game, _)| game == rules.kind()));
    html! {
        (choice("What are they?", "game", game.map_or("", |(label, ..)| label),
            found().filter(|_| game.is_none()).chain(GAME_CHOICES.map(|(label, ..)| (label.into(), label.into())))))
        (choice("What are the numbers?", "rows", value(OptionName::Rows),
            found().chain(NUMBERS.map(|(rows, label)| (label.into(), rows.key().into())))))
        (choice("How are its dates written?", "order", &order.map(|(option, _)| field(option)).unwrap_or_default(),
            found().chain(DATE_ORDERS.map(|(option, label)| (label.into(), field(option))))))
        (choice("Which rules?", "rules", value(OptionName::Rules),
            found().filter(|_| value(OptionName::Rules).is_empty()).chain(presets.iter().map(|rules| (offer(rules), rules.name())))))
        @for (option, label, example) in TYPED {
            div {
                (fields::text(label, &field(option), value(option), &format!("such as {example}")))
                (fields::offered(&field(option), value(option)))
            }
        }
    }
}
