//! What is seldom done to a sheet: ending it, people coming and going, its heading and notes.

use maud::{Markup, html};

use super::{arranging, fields};
use crate::app::{App, Result};
use crate::games::{Sheet, Status};
use crate::web::frame::{self, Screen};
use crate::web::paths;
use crate::web::request::Request;
use crate::words::joined;

pub fn more(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet_to_keep(app)?;
    let form = |part: &str, says: Option<&str>, controls| {
        html! {
            section.card {
                (frame::change(&paths::within(sheet.number, part), sheet.fingerprint(), says, controls))
            }
        }
    };
    let description = sheet.description();
    let note = html! {
        (fields::text("A note on the sheet", "text", "", ""))
        div.stack { button { "Add the note" } }
    };
    let content = html! {
        (form("status", None, closing(&sheet)))
        @if description.most_waiting > 0 || description.seats_can_change {
            (form("amend", Some("Someone comes or goes"), seat_changes(&sheet)))
        }
        @for (title, controls) in arranging::forms(&sheet) {
            (form("amend", Some(title), html! { details { summary { (title) } (controls) } }))
        }
        (form("amend", Some("A change to the heading"), heading(&sheet)))
        (form("note", Some("A note"), note))
    };
    let title = format!("More for sheet {}", sheet.number);
    Ok(Screen::titled(
        title,
        Some(("Sheet", &paths::within(sheet.number, "deals"))),
        content,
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

fn seat_changes(sheet: &Sheet) -> Markup {
    let (seated, waiting) = sheet.staying();

    html! {
        h2 { "Coming and going" }
        (fields::text("Who has come?", "join", "", ""))
        (fields::player("Who is going home?", "leave", "", "Nobody", seated.iter().chain(&waiting)))
        (arranging::dealt(sheet))
        div.stack { button { "Change who is here" } }
    }
}

fn heading(sheet: &Sheet) -> Markup {
    let description = sheet.description();
    let stake = sheet.stake.as_ref().map(|stake| stake.amount().to_string());
    let dealer = sheet.players[sheet.dealer].as_str();
    html! {
        h2 { "Correct the heading" }
        (fields::text("Title", "title", &joined(&sheet.annotations.title, ""), ""))
        @if !sheet.is_drive() {
            (fields::text("Players, clockwise", "players", &joined(sheet.named(&sheet.clockwise()), ", "), ""))
        }
        @if description.has_dealer {
            (fields::player("Who dealt first?", "dealer", dealer, "", &sheet.players))
        }
        @if description.has_stakes { (fields::stake(&stake.unwrap_or_default())) }
        (fields::settings(&sheet.game.rules(), sheet.players.len()))
        div.stack { button { "Save the heading" } }
    }
}
