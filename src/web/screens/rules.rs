//! Rules in words: a sheet's own, or those of any game.

use maud::{Markup, html};

use crate::app::{App, Result, Role};
use crate::games::{Rules, Sheet};
use crate::table::Lineup;
use crate::view::html::suited;
use crate::view::{self, games};
use crate::web::forms::fields;
use crate::web::forms::setup::Planning;
use crate::web::frame::{Screen, Section};
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::capitalised;

/// A sheet's rules and stake. A watcher is told nothing of the stake, not even that there is none.
pub fn terms(sheet: &Sheet, role: Role) -> String {
    capitalised(&match role {
        Role::Watch => view::sheet::rules::brief(&sheet.game.rules()),
        Role::Score | Role::Organise => view::sheet::terms(sheet),
    })
}

pub fn of_sheet(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet(app)?;
    let content = in_words(
        &terms(&sheet, request.role),
        &sheet.game.rules(),
        request.role,
    );
    Ok(Screen::titled(
        "Rules",
        Some(("Sheet", &paths::within(sheet.number, "deals"))),
        content,
    ))
}

/// The rules that were played last, unless the field `rules` names others.
pub fn of_any_game(app: &mut App, request: &Request) -> Result<Screen> {
    let last = app.history(&Default::default(), &[], 1)?.sheets.pop();
    let rules = match request.filled("rules") {
        Some(name) => Rules::named(name)?,
        None => last
            .as_ref()
            .map(|last| last.game.rules())
            .unwrap_or_default(),
    };
    let players = last.map(|last| last.players).unwrap_or_default();
    let games = Planning::of(
        app,
        Lineup {
            players,
            ..Lineup::default()
        },
    )?
    .games(request);
    let games = games
        .iter()
        .map(|rules| (view::sheet::rules::offer(rules), rules.name()));
    let content = html! {
        form.choosing data-redraws { (fields::choice("Game", "rules", &rules.name(), games)) }
        (in_words(&capitalised(&view::sheet::rules::brief(&rules)), &rules, request.role))
    };
    Ok(Screen::under(
        Section::More,
        "Rules",
        Some(("More", paths::MORE)),
        content,
    ))
}

fn in_words(title: &str, rules: &Rules, role: Role) -> Markup {
    html! {
        section.card {
            h2 { (title) }
            dl.topics {
                @for (topic, said) in games::of_rules(rules).in_words() {
                    div { dt { (capitalised(topic)) } dd { (suited(&said)) } }
                }
            }
            @if role > Role::Watch {
                p.quiet { "They are printed with an empty score sheet." }
                div.buttons { (parts::print_link(&paths::with(paths::PRINT_RULES, [("rules", &*rules.name())]))) }
            }
        }
    }
}
