//! A sheet on the table: the pad while it is open, and then its result and what comes next.

use maud::{Markup, html};

use crate::app::{App, Next, Result, Role};
use crate::games::{Sheet, Slot};
use crate::view::html::{blocks, suited};
use crate::view::{self, games};
use crate::web::frame::{self, Screen};
use crate::web::pad::Pad;
use crate::web::visit::Visit;
use crate::web::{games::pad, paths};
use crate::words::capitalised;

pub fn at_table(app: &mut App, visit: &Visit) -> Result<Screen> {
    let sheet = visit.sheet(app)?;
    let keeps = visit.role.may_keep(sheet.kind());
    if !sheet.is_open() {
        return closed(app, &sheet, visit.role);
    }
    if keeps && let Some(pad) = pad(&sheet, Slot::Before(sheet.game.entry_count())) {
        return Ok(scoring(&sheet, &pad));
    }
    let view = games::of(&sheet);
    let content = html! {
        (frame::scoreboard(&view.scoreboard(&sheet)))
        @for display in view.displays(&sheet) { (frame::card(&display)) }
        @if visit.role > Role::Watch { p.quiet { "Its results are entered at the laptop." } }
        div.extras { (sheet_link(&sheet)) }
    };
    Ok(Screen::titled(
        view::sheet::name(&sheet),
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}

fn scoring(sheet: &Sheet, pad: &Pad) -> Screen {
    let title = format!("{} · {}", view::sheet::name(sheet), sheet.company());
    let heading =
        html! { h1.unseen { (title) } (frame::scoreboard(&games::of(sheet).scoreboard(sheet))) };
    let undo = paths::within(sheet.number, "undo");
    let extras = html! {
        button.plain formaction=(undo) disabled[sheet.game.entry_count() == 0] { "Undo" }
        (sheet_link(sheet))
    };
    let body = pad.form(sheet, heading, last_deal(sheet, pad), extras);
    Screen { title, body }
}

fn sheet_link(sheet: &Sheet) -> Markup {
    html! { a.button.plain href=(paths::within(sheet.number, "deals")) { "Sheet" } }
}

/// So that nobody enters again what another phone has.
fn last_deal(sheet: &Sheet, pad: &Pad) -> Markup {
    html! {
        @match games::of(sheet).explanations(sheet).pop() {
            Some(told) => { b { "Deal " (sheet.game.entry_count()) ":" } " " (suited(&told)) }
            None => { (capitalised(&view::sheet::terms(sheet))) ". " span.hint { (pad.hint) } }
        }
    }
}

fn closed(app: &mut App, sheet: &Sheet, role: Role) -> Result<Screen> {
    let keeps = role.may_keep(sheet.kind());
    let next = match app.successor(sheet)? {
        Some(next) if role == Role::Organise || app.is_tonights(&next)? => {
            // A page that sees this appear follows it.
            html! {
                a.button.main data-onward href=(paths::sheet(next.number)) {
                    "Go on to sheet " (next.number)
                }
            }
        }
        None if keeps && app.is_tonights(sheet)? => what_next(app, sheet)?,
        _ => Markup::default(),
    };
    let undo = html! {
        div.extras {
            @if keeps && sheet.game.entry_count() > 0 && !sheet.description().many_tables {
                button.plain { "Undo" }
            }
            (sheet_link(sheet))
        }
    };
    let content = html! {
        section.card.result { (blocks(&view::sheet::standing(sheet))) }
        (next)
        (frame::change(&paths::within(sheet.number, "undo"), sheet.mark(), None, undo))
    };
    Ok(Screen::titled(
        view::sheet::name(sheet),
        Some(("Tonight", paths::TONIGHT)),
        content,
    ))
}

fn what_next(app: &mut App, last: &Sheet) -> Result<Markup> {
    let offers = Next::offers(last);
    let is_cutting_in = offers.first() == Some(&Next::Cut);
    let turnover = if is_cutting_in {
        Some(view::cut::turnover(&app.turnover(last)?))
    } else {
        None
    };
    let other_table = format!("{}?after={}", paths::NEW, last.number);
    let choices = html! {
        h2 { "What next?" }
        @if let Some(turnover) = turnover { p { (turnover) } }
        div.stack {
            @for (index, offer) in offers.into_iter().enumerate() {
                @let label = view::evening::next(offer, last);
                @match offer {
                    Next::OtherTable => a.button href=(other_table) { (label) },
                    Next::Stop => a.button href=(paths::EVENING) { (label) },
                    Next::SameSeats | Next::NewPartners | Next::Cut => {
                        button.main[index == 0] name="how" value=(offer.key()) { (label) }
                    }
                }
            }
        }
    };
    Ok(frame::change(
        &paths::within(last.number, "next"),
        last.mark(),
        None,
        choices,
    ))
}
