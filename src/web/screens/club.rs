//! More: the organiser's list of what is seldom done, and its players, seasons and groups.

use maud::{Markup, html};

use crate::app::{App, Member, Result};
use crate::games::Fingerprint;
use crate::reports::NamedSeason;
use crate::scorebook::{LogPosition, Verb};
use crate::table::Text;
use crate::view;
use crate::web::forms::fields;
use crate::web::frame::{Screen, Section};
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths, remedy};
use crate::words::{all_of, capitalised, count, joined};

const LOG_LINES: usize = 30;

fn screen(title: &str, content: Markup) -> Result<Screen> {
    Ok(Screen::under(
        Section::More,
        title,
        Some(("More", paths::MORE)),
        content,
    ))
}

/// The fingerprint of the whole log, which an undo of anybody's last change depends on.
pub fn log_fingerprint(position: &LogPosition) -> Fingerprint {
    Fingerprint::of(&format!("{position:?}"))
}

pub fn more(app: &mut App, _: &Request) -> Result<Screen> {
    let groups = app.has_groups().then_some((
        paths::GROUPS,
        "Groups",
        "Another school or family, with a league of its own",
    ));
    let links = [
        (
            paths::PLAYERS,
            "Players",
            "Correct a name, or make two into one",
        ),
        (
            paths::SEASONS,
            "Seasons",
            "Give some dates a name and a champion",
        ),
    ]
    .into_iter()
    .chain(groups)
    .chain([
        (
            paths::RULES,
            "Rules",
            "Each game in words, and an empty sheet to print",
        ),
        (
            paths::PRINT,
            "Print",
            "The league, the balances and every evening",
        ),
        (
            paths::FILES,
            "Copies and spreadsheets",
            "Save a copy of the scorebook, or bring one in",
        ),
        (paths::CODES, "Codes", "Let phones keep the score"),
        (
            paths::WATCH,
            "Big screen",
            "For a television or a projector",
        ),
    ]);
    let has_phones = !app.is_only_copy();
    let links = links.filter(|(path, ..)| *path != paths::CODES || has_phones);
    let menu = html! {
        nav.card.sheets aria-label="More" {
            @for (path, title, gist) in links { a.sheet href=(path) { b { (title) } " " small { (gist) } } }
        }
    };
    let (log, seen) = (app.log(LOG_LINES)?, log_fingerprint(&app.log_position()?));
    let touched = app.last_touched()?;
    let last = app
        .next_to_undo()?
        .map(|last| view::sheet::revision::in_names(&last.summary, touched.as_ref()));
    let undoing = html! {
        div.buttons {
            @if last.is_some() { button { "Undo it" } }
            @if log.first().is_some_and(|event| event.verb == Verb::Undid) { button name="redo" value="yes" { "Put back what was undone" } }
        }
    };
    let changes = html! {
        @if !log.is_empty() {
            section.card {
                h2 { "The last change" }
                @if let Some(last) = &last { p { (remedy::quoted(&capitalised(last))) "." } }
                (parts::change(paths::UNDO, seen, None, undoing))
                details {
                    summary { "Earlier changes" }
                    ul.figures { @for event in &log { li { span { (remedy::quoted(&view::upkeep::event(event.verb, &event.summary))) small { (event.at) } } } } }
                }
            }
        }
    };
    Ok(Screen::under(
        Section::More,
        "More",
        None,
        parts::columns(menu, changes),
    ))
}

pub fn players(app: &mut App, _: &Request) -> Result<Screen> {
    let mut members = app.members()?;
    let all = members.len();
    members.truncate(parts::MOST_ROWS);
    let names = Vec::from_iter(members.iter().map(|member| &member.person.name));
    let labels = Labels::of(app, names.iter().copied())?;
    let merging = html! {
        h2 { "Two names for one person" }
        (fields::player("This player", "player", "", "Choose", names.iter().copied()))
        (fields::player("is really", "name", "", "Choose", names.iter().copied()))
        (fields::button("Make them one"))
    };
    let list = html! {
        @if members.is_empty() { p { "Nobody has played yet." } }
        div.people {
            @for Member { person, sheets, .. } in &members {
                div.card { details {
                    summary { (labels.whole(&person.name)) " " small { (count(sheets, "sheet")) } }
                    @if !person.aliases.is_empty() { p.quiet { "Once called " (all_of(&person.aliases)) "." } }
                    (parts::sending(paths::PLAYERS, Some("A new name"), html! {
                        (fields::hidden("player", &person.name))
                        div.adding { (fields::text("Their name", "name", person.name.as_str(), "")) button { "Rename" } }
                    }))
                } }
            }
        }
        @if all > members.len() { p.quiet { "These are the first " (members.len()) " of " (all) "." } }
    };
    screen(
        "Players",
        parts::columns(
            list,
            html! { section.card { (parts::sending(paths::PLAYERS, Some("Two players made one"), merging)) } },
        ),
    )
}

pub fn seasons(app: &mut App, _: &Request) -> Result<Screen> {
    let mut list = Vec::new();
    for season in app.named_seasons()?.into_iter().rev() {
        let result = app.season_result(season)?;
        let (season, name) = (&result.season, result.season.name.as_str());
        let champions = view::review::seasons::champions(&result.tables, result.is_over);
        list.push(html! {
            section.card {
                h2 { a.onward href=(paths::with(paths::LEAGUE, [("when", name)])) { (name) } }
                p { (capitalised(&season.terms())) "." @if !champions.is_empty() { " Champion: " b { (champions) } "." } }
                details {
                    summary { "Change it" }
                    (parts::sending(paths::SEASONS, Some(name), html! {
                        (fields::hidden("name", name))
                        (season_fields(Some(season)))
                        div.buttons { button { "Save" } button name="remove" value="yes" { "Remove the season" } }
                    }))
                }
            }
        });
    }
    let new = html! {
        h2 { "A new season" }
        (fields::text("Its name", "name", "", "such as Winter 2026"))
        (season_fields(None))
        (fields::button("Add the season"))
    };
    let list = html! {
        @if list.is_empty() { p { "A season is a name for some dates. The league starts afresh with each, and has a champion at its end." } }
        @for season in list { (season) }
    };
    screen(
        "Seasons",
        parts::columns(
            list,
            html! { section.card { (parts::sending(paths::SEASONS, Some("A new season"), new)) } },
        ),
    )
}

fn season_fields(season: Option<&NamedSeason>) -> Markup {
    let filter = season.map(NamedSeason::filter).unwrap_or_default();
    html! {
        (fields::date("Its first day", "since", &joined(filter.since, "")))
        (fields::date("Its last day", "until", &joined(filter.until, "")))
        details {
            summary { "For a championship of drives" }
            (fields::number("How many of a player's best cards count", "best", &joined(filter.championship.best, ""), [1, 999]))
            (fields::number("How many are needed for a place", "least", &joined(filter.championship.least, ""), [1, 999]))
        }
    }
}

/// With the field `players`, the set-up of those people goes on in the group that is chosen.
pub fn groups(app: &mut App, request: &Request) -> Result<Screen> {
    request.check_is_owner()?;
    let (groups, is_unnamed) = (app.groups()?, app.is_unnamed());
    let form = |says: Option<&str>, controls: Markup| {
        parts::sending(
            paths::GROUPS,
            says,
            html! { (fields::kept(request, "players")) (controls) },
        )
    };
    let in_use = groups
        .iter()
        .find(|group| app.is_in_group(group.number))
        .and_then(|group| group.name.as_ref());
    let list = html! {
        p { (view::groups::WHAT_A_GROUP_IS) @if app.is_only_copy() { " Each needs a copy of its own." } @else { " Each has codes of its own for phones." } }
        @for group in groups.iter().filter(|_| !is_unnamed) {
            @let name = group.name.as_ref().map_or("", Text::as_str);
            section.card { (form(None, html! {
                div.line {
                    span { b { (name) } " " small { (count(group.players, "player")) ", " (count(group.sheets, "sheet")) } }
                    @if app.is_in_group(group.number) { span.tag { "Open now" } }
                    @else { button name="open" value=(group.number) aria-label={ "Open " (name) } { "Open" } }
                }
            })) }
        }
    };
    let starting = html! {
        h2 { "A new group" }
        (fields::text("Its name", "new", "", "such as Family"))
        @if is_unnamed { (fields::text("And a name for the group that is here now", "name-here", "", "such as Friday school")) }
        (fields::button("Start the group"))
    };
    let renaming = html! {
        div.adding { (fields::text("This group's name", "rename", &joined(in_use, ""), "")) button { "Rename" } }
    };
    let forms = html! {
        section.card { (form(Some("A new group"), starting)) }
        section.card { (form(Some("A new name"), renaming)) }
    };
    screen("Groups", parts::columns(list, forms))
}
