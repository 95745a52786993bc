//! An evening's result, and who pays whom.

use maud::{Markup, html};

use super::only_copy;
use crate::app::{App, Evening, Result, Role, Settlement};
use crate::games::Sheet;
use crate::table::date;
use crate::view::html::blocks;
use crate::view::review::share;
use crate::view::sheet::evening;
use crate::view::{Page, games};
use crate::web::forms::fields;
use crate::web::frame::{Screen, Section};
use crate::web::labels::Labels;
use crate::web::request::Request;
use crate::web::{parts, paths};

/// The evening of the path's date. With none, tonight, or the last until tonight has a sheet.
pub fn result(app: &mut App, request: &Request) -> Result<Screen> {
    let (tonight, named) = (app.tonight(), request.optional("date")?);
    let date = named.or(app.latest_evening(tonight)?).unwrap_or(tonight);
    let evening = app.evening(date)?;
    let has_result = evening.sheets.iter().any(|sheet| sheet.status.counts());
    // Who pays whom is what is owed now, and so belongs only to the latest evening.
    let is_latest = app.latest_evening(tonight)? == Some(date);
    let settlement = if is_latest {
        app.settlement(&evening)?
    } else {
        None
    };
    let message = share::of_group(
        app.group_name(),
        share::of_evening(&evening, settlement.as_ref(), None),
    );
    let print = match named {
        Some(date) => paths::with(paths::PRINT, [("when", &*date.to_string())]),
        None => paths::PRINT_EVENING.into(),
    };
    let money = html! {
        @if let Some(settlement) = &settlement { section.card { (settling(&evening, settlement, request.role)) } }
        (only_copy::unsent(app)?)
        section.card {
            @if has_result {
                h2 { "The result" }
                (outcome(app, &evening)?)
                (parts::to_copy(&message))
                div.buttons { (parts::print_link(&print)) }
            } @else {
                p { "There is no result until a sheet is finished." }
            }
        }
    };
    let sheets = html! {
        @if let Some(open) = evening.still_open() {
            section.card {
                p { "Sheet " (open) " is still open, and does not count until it is over." }
                div.buttons {
                    a.button href=(paths::sheet(open)) { "Go on with it" }
                    a.button href=(paths::within(open, "more")) { "End it" }
                }
            }
        }
        @if !evening.sheets.is_empty() && (date == tonight || request.role == Role::Organise) {
            section.card { h2 { "The sheets" } (sheets(&evening.sheets)) }
        }
    };
    let (section, back) = match (named, request.role) {
        (Some(_), _) => (Section::History, Some(("History", paths::HISTORY))),
        (None, Role::Organise) => (Section::Play, Some(("Play", paths::TONIGHT))),
        (None, _) => (Section::Money, None),
    };
    Ok(Screen::under(
        section,
        date::spoken(date),
        back,
        parts::columns(money, sheets),
    ))
}

/// What each player won, or where nothing was played for, how each sheet ended.
pub fn outcome(app: &mut App, played: &Evening) -> Result<Markup> {
    let players = played
        .won
        .units
        .values()
        .flat_map(|accounts| accounts.by_name())
        .map(|(player, _)| player);
    let labels = Labels::of(app, players.take(parts::MOST_ROWS))?;
    let has_totals = evening::has_totals(played);
    let is_told = |sheet: &&Sheet| sheet.status.counts() && (!has_totals || sheet.is_drive());
    let told = played
        .sheets
        .iter()
        .filter(is_told)
        .map(|sheet| games::of(sheet).in_message(sheet));
    Ok(html! {
        @if has_totals { (parts::winnings(&played.won, &labels)) }
        (blocks(&told.fold(Page::new(), Page::then)))
    })
}

pub fn sheets(sheets: &[Sheet]) -> Markup {
    html! {
        div.sheets { @for sheet in sheets { (parts::sheet_line(sheet, &paths::within(sheet.number, "deals"))) } }
    }
}

fn settling(played: &Evening, settlement: &Settlement, role: Role) -> Markup {
    let record = html! { (fields::hidden("date", played.date)) div.stack { button.main { "Record these as paid" } } };
    html! {
        @if settlement.is_square() {
            p.strong { (evening::all_square(settlement)) }
        } @else if !settlement.clearing.transfers.is_empty() {
            (blocks(&evening::to_settle(settlement)))
            @if role == Role::Organise {
                (parts::change(paths::SETTLE_EVENING, settlement.fingerprint(), None, record))
            } @else {
                p.quiet { "They stay owing until the organiser records them as paid." }
            }
        }
        (blocks(&evening::left_to_settle(settlement)))
    }
}
