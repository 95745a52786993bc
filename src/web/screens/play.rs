//! Play: starting a sheet, this evening's sheets, and how last time ended.

use maud::{Markup, html};

use super::only_copy;
use crate::app::{App, Result, Role, SameAgain};
use crate::games::{Fingerprint, Kind, Rules, Sheet};
use crate::table::date;
use crate::view::{self, games};
use crate::web::forms::fields;
use crate::web::frame::Screen;
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::capitalised;

const MOST_PLAYED: usize = 60;
/// With more tables than this, each has a line instead of a scoreboard, so that one is quickly found.
const MOST_BOARDS: usize = 6;

/// Where someone who has just scanned a code most likely wants to be.
pub fn first_path(app: &mut App, role: Role) -> Result<String> {
    let (mut sheets, left_open) = (app.tonights_sheets(role)?, app.sheets_left_open(role)?);
    if sheets.is_empty() {
        sheets = left_open;
    }
    sheets.retain(Sheet::is_open);
    Ok(match (role, &sheets[..]) {
        (Role::Watch, _) => paths::WATCH.into(),
        (_, [only]) if role == Role::Score || app.is_only_copy() => paths::sheet(only.number),
        _ => paths::TONIGHT.into(),
    })
}

pub fn tonight(app: &mut App, request: &Request) -> Result<Screen> {
    let (role, sheets) = (request.role, app.tonights_sheets(request.role)?);
    let (open, closed): (Vec<&Sheet>, Vec<&Sheet>) =
        sheets.iter().partition(|sheet| sheet.is_open());
    let again = app.same_again(role)?;
    let drive = match role {
        Role::Organise => app.recent_drives()?.first().map(|last| last.game.rules()),
        Role::Score | Role::Watch => None,
    };
    let drive = drive.unwrap_or(Rules::default_of(Kind::Drive));
    let starting = html! {
        p #gone.card { "That page is no longer there. This is tonight." }
        @if app.is_only_copy() { (only_copy::home_screen()) }
        @if open.len() > MOST_BOARDS { (list("Being played", open.iter().copied())) }
        @else { @for sheet in &open { (being_played(app, sheet)?) } }
        @for sheets in app.sheets_left_open(role)?.chunk_by(|one, next| one.date == next.date) {
            (list(&format!("Left open on {}", date::spoken(sheets[0].date)), sheets))
        }
        @if let Some(again) = &again { (same_again(again)) }
        @if role == Role::Organise && sheets.is_empty() && app.history(&Default::default(), &[], 1)?.sheets.is_empty() {
            p { "Start a game here. Old scores, in a spreadsheet or a copy from another device, come in under More." }
            @if app.is_only_copy() { p { "Whist is now on this phone, and needs no signal." } }
        }
        @if role > Role::Watch {
            div.stack { a.button.main[open.is_empty() && again.is_none()] href=(paths::NEW) { "New game" }
                @if role == Role::Organise { a.button href=(paths::with(paths::NEW, [("rules", &*drive.name())])) { "New whist drive" } }
            }
        } @else if sheets.is_empty() {
            p { "Nothing has been played yet this evening." }
        }
    };
    // The link to score reaches the last evening only until the next begins.
    let sees_last_time = role == Role::Organise || (role == Role::Score && sheets.is_empty());
    let played = html! {
        (list("Played tonight", closed.iter().copied().take(MOST_PLAYED)))
        @if role > Role::Watch && !closed.is_empty() {
            div.stack { a.button href=(paths::EVENING) { "The evening's result" } }
        }
        (only_copy::unsent(app)?)
        @if app.is_only_copy() { (only_copy::what_is_granted()) }
        @if sees_last_time { (last_time(app, role)?) }
        nav.extras aria-label="Other screens" {
            @if role == Role::Organise && !app.is_only_copy() { a.button.plain href=(paths::CODES) { "Codes for phones" } }
            a.button.plain href=(paths::WATCH) { "Big screen" }
        }
    };
    Ok(Screen::titled(
        date::spoken(app.tonight()),
        None,
        parts::columns(starting, played),
    ))
}

/// The fingerprint of all that the button "Same again" says.
pub fn offered(next: &Sheet) -> Fingerprint {
    let (table, terms) = (view::sheet::evening::table(next), view::sheet::terms(next));
    Fingerprint::of(&format!("{} {table} {terms}", next.date))
}

fn same_again(SameAgain { last, next }: &SameAgain) -> Markup {
    let controls = html! {
        (fields::hidden("after", last.number))
        div.stack {
            button.main.again {
                b { "Same again" } " "
                span { (view::sheet::evening::table(next)) } " "
                small { (capitalised(&view::sheet::terms(next))) }
            }
        }
    };
    parts::change(
        paths::AGAIN,
        offered(next),
        Some("The same again"),
        controls,
    )
}

fn being_played(app: &mut App, sheet: &Sheet) -> Result<Markup> {
    let board = games::of(sheet).scoreboard(sheet);
    let title = view::review::history::titled(sheet, sheet.company());
    Ok(html! {
        a.playing href=(paths::sheet(sheet.number)) {
            (parts::scoreboard(&board, &Labels::of_sheet(app, sheet)?))
            span.onward {
                span { (view::sheet::name(sheet)) @if board.scores.is_empty() { ": " (title) } } " "
                b { "Go on" }
            }
        }
    })
}

fn list<'a>(title: &str, sheets: impl IntoIterator<Item = &'a Sheet>) -> Markup {
    let sheets = Vec::from_iter(sheets);
    html! {
        @if !sheets.is_empty() {
            section.card {
                h2 { (title) }
                div.sheets { @for sheet in sheets { (parts::sheet_line(sheet, &paths::sheet(sheet.number))) } }
            }
        }
    }
}

fn last_time(app: &mut App, role: Role) -> Result<Markup> {
    let Some(yesterday) = app.tonight().pred_opt() else {
        return Ok(Markup::default());
    };
    let Some(date) = app.latest_evening(yesterday)? else {
        return Ok(Markup::default());
    };
    let evening = app.evening(date)?;
    let path = if role == Role::Organise {
        paths::evening(date)
    } else {
        paths::EVENING.into()
    };
    Ok(html! {
        section.card {
            h2 { "Last time, " (date::spoken(date)) }
            (super::evening::outcome(app, &evening)?)
            div.stack { a.button href=(path) { "The result, to copy or print" } }
        }
    })
}
