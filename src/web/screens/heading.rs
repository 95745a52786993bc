//! What is seldom done to a sheet: ending it, correcting its heading, and writing a note.

use maud::{Markup, html};

use crate::app::{App, Result, Role};
use crate::games::{Sheet, Status};
use crate::web::forms::{fields, settings};
use crate::web::frame::Screen;
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::joined;

pub fn options(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet_to_keep(app)?;
    let form = |part: &str, says: Option<&str>, controls| {
        html! {
            section.card {
                (parts::change(&paths::within(sheet.number, part), sheet.fingerprint(), says, controls))
            }
        }
    };
    let note = html! {
        (fields::text("A note on the sheet", "text", "", ""))
        (fields::button("Add the note"))
    };
    let notes = html! {
        @for (note, number) in sheet.annotations.notes.iter().zip(1..) {
            div.line {
                span { (note.text) }
                button.plain name="remove" value=(number) aria-label={ "Remove note " (number) } { "Remove" }
            }
        }
    };
    let first = html! {
        (form("status", None, closing(&sheet)))
        (form("note", Some("A note"), note))
        @if !sheet.annotations.notes.is_empty() { (form("note", None, notes)) }
    };
    let second = form(
        "amend",
        Some("A change to the heading"),
        heading(&sheet, request),
    );
    Ok(Screen::titled(
        format!("End or change sheet {}", sheet.number),
        Some(("Sheet", &paths::within(sheet.number, "deals"))),
        parts::columns(first, second),
    ))
}

fn closing(sheet: &Sheet) -> Markup {
    html! {
        div.stack {
            @if sheet.is_open() {
                button name="how" value="end" { "End the " (sheet.kind()) " now" }
            } @else if !(sheet.status == Status::Finished && sheet.outcome().over) {
                button name="how" value="resume" { "Take it up again" }
            }
            @if sheet.status != Status::Void {
                button name="how" value="void" { "Strike the sheet out" }
            }
        }
    }
}

fn heading(sheet: &Sheet, request: &Request) -> Markup {
    let description = sheet.description();
    let stake = sheet.stake.as_ref().map(|stake| stake.amount().to_string());
    let dealer = sheet.players[sheet.dealer].as_str();
    html! {
        h2 { "Correct the heading" }
        (fields::text("Title", "title", &joined(&sheet.annotations.title, ""), ""))
        // Another date would put the sheet beyond the reach of any other link.
        @if request.role == Role::Organise { (fields::date("Played on", "played", &sheet.date.to_string())) }
        @if !sheet.is_drive() {
            (fields::text("Players, clockwise", "players", &joined(sheet.named(&sheet.clockwise()), ", "), ""))
        }
        @if description.has_dealer {
            (fields::player("Who dealt first?", "dealer", dealer, "", &sheet.players))
        }
        @if description.has_stakes { (fields::stake(&stake.unwrap_or_default())) }
        (settings::controls(request, &sheet.game.rules(), sheet.players.len()))
        (fields::button("Save the heading"))
    }
}
