//! This evening's sheets, from which every other screen is reached.

use maud::{Markup, html};

use crate::app::{App, Result, Role};
use crate::games::Sheet;
use crate::table::date;
use crate::view::{self, Qr};
use crate::web::frame::Screen;
use crate::web::paths;
use crate::web::request::Request;
use crate::words::count;

/// Where someone who has just scanned a code most likely wants to be.
pub fn first_path(app: &mut App, role: Role) -> Result<String> {
    if role == Role::Watch {
        return Ok(paths::WATCH.into());
    }
    let (sheets, left_open) = (app.tonights_sheets(role)?, app.sheets_left_open(role)?);
    Ok(
        match Vec::from_iter(sheets.iter().filter(|sheet| sheet.is_open()))[..] {
            _ if role == Role::Organise => paths::TONIGHT.into(),
            [only] => paths::sheet(only.number),
            [] if sheets.is_empty() => match &left_open[..] {
                [] => paths::NEW.into(),
                [only] => paths::sheet(only.number),
                _ => paths::TONIGHT.into(),
            },
            _ => paths::TONIGHT.into(),
        },
    )
}

pub fn sheets(app: &mut App, request: &Request) -> Result<Screen> {
    let sheets = app.tonights_sheets(request.role)?;
    let (open, closed): (Vec<&Sheet>, Vec<&Sheet>) =
        sheets.iter().partition(|sheet| sheet.is_open());
    let content = html! {
        @if sheets.is_empty() { p { "Nothing has been played yet this evening." } }
        (list("Being played", &open))
        @for sheets in app.sheets_left_open(request.role)?.chunk_by(|one, next| one.date == next.date) {
            (list(&format!("Left open on {}", date::spoken(sheets[0].date)), &Vec::from_iter(sheets)))
        }
        div.stack {
            @if request.role >= Role::Score {
                a.button.main[open.is_empty()] href=(paths::NEW) { "Start a new sheet" }
                a.button href=(paths::EVENING) { "The evening's result" }
            }
        }
        nav.extras aria-label="Other screens" {
            @if request.role == Role::Organise {
                a.button.plain href=(paths::HISTORY) { "History" }
                a.button.plain href=(paths::STATS) { "Statistics" }
                a.button.plain href=(paths::BALANCES) { "Balances" }
                a.button.plain href=(paths::CODES) { "Codes" }
            }
            a.button.plain href=(paths::WATCH) { "Big screen" }
        }
        (list("Played", &closed[..closed.len().min(60)]))
    };
    Ok(Screen::titled(date::spoken(app.tonight()), None, content))
}

fn list(title: &str, sheets: &[&Sheet]) -> Markup {
    html! {
        @if !sheets.is_empty() {
            h2 { (title) }
            div.stack { @for sheet in sheets { (brief(sheet)) } }
        }
    }
}

pub fn brief(sheet: &Sheet) -> Markup {
    let [who, what, net] = view::review::history::brief(sheet);
    let what = if sheet.is_open() {
        count(sheet.game.entry_count(), "deal") + " so far"
    } else {
        what
    };
    html! {
        a.sheet href=(paths::sheet(sheet.number)) {
            b { (who) } " "
            small { "Sheet " (sheet.number) @if !what.is_empty() { " · " (what) } } " "
            @if !sheet.is_open() { span { (net) } }
        }
    }
}

/// The links as QR codes, so that any phone, even an organiser's, can join away from the laptop.
pub fn codes(_: &mut App, request: &Request) -> Result<Screen> {
    let code = |role: Role| {
        let label = format!("The code to {}", role.key());
        let link = request.shared.links.iter().find(|(its, _)| *its == role);
        html! { @if let Some(code) = link.and_then(|(_, link)| Qr::of(link)) { (code.picture(&label)) } }
    };
    let content = html! {
        section.card { h2 { "To keep the score" } (code(Role::Score)) }
        section.card { details { summary { "To watch" } (code(Role::Watch)) } }
        section.card {
            details {
                summary { "To organise" }
                p { "Whoever scans this can change every sheet, and record payments." }
                (code(Role::Organise))
            }
        }
    };
    Ok(Screen::titled(
        "Codes to scan",
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}
