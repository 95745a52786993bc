//! A sheet on the table: the pad while it is open, and then its result and what comes next.

use maud::{Markup, html};

use crate::app::{App, Next, Result, Role};
use crate::games::{EntryPosition, Sheet, Status};
use crate::table::date;
use crate::view::html::{blocks, suited};
use crate::view::{self, Scoreboard, games};
use crate::web::frame::Screen;
use crate::web::games::{own_screen, pad};
use crate::web::labels::Labels;
use crate::web::pad::{Pad, Target};
use crate::web::request::Request;
use crate::web::{parts, paths};
use crate::words::capitalised;

pub fn at_table(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet(app)?;
    if app.is_left_open(&sheet)? {
        return Ok(left_open(&sheet, request.role));
    }
    if let Some(screen) = own_screen(&sheet, request) {
        return Ok(screen);
    }
    if !sheet.is_open() {
        return closed(app, &sheet, request.role);
    }
    match pad(&sheet, EntryPosition::Before(sheet.game.entry_count())) {
        Some(pad) if request.role.may_keep(sheet.kind()) => {
            let is_tonights = sheet.date == app.tonight() || app.is_unused(&sheet)?;
            Ok(scoring(
                &sheet,
                &pad,
                &Labels::of_sheet(app, &sheet)?,
                is_tonights,
            ))
        }
        _ => watching(app, &sheet, ("Play", paths::TONIGHT)),
    }
}

/// The screen that shows one sheet as the big screen does.
pub fn standings(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet(app)?;
    watching(app, &sheet, ("Back", &paths::sheet(sheet.number)))
}

fn watching(app: &mut App, sheet: &Sheet, back: (&str, &str)) -> Result<Screen> {
    let view = games::of(sheet);
    let (board, labels) = (view.scoreboard(sheet), Labels::of_sheet(app, sheet)?);
    let content = html! {
        @if sheet.is_open() { (parts::scoreboard(&board, &labels)) }
        @if sheet.is_drive() || sheet.is_crowd() {
            @for display in view.displays(sheet).iter().rev() { (parts::card(display)) }
        } @else {
            (super::deals::grid(sheet, &board.scores, &labels, false))
        }
        div.extras { (sheet_link(sheet)) }
    };
    Ok(Screen::titled(
        view::sheet::name(sheet),
        Some(back),
        content,
    ))
}

fn left_open(sheet: &Sheet, role: Role) -> Screen {
    let choices = html! {
        h2 { "What becomes of it?" }
        div.stack {
            button.main name="how" value="tonight" { "Finish it tonight, as tonight's" }
            button name="how" value="end" { "End it as it stands" }
            button name="how" value="void" { "Strike it out" }
            button name="how" value="resume" { "Go on with it under " (date::spoken(sheet.date)) }
        }
    };
    let content = html! {
        (parts::card(&view::sheet::left_open(sheet)))
        @if role.may_keep(sheet.kind()) {
            (parts::change(&paths::within(sheet.number, "status"), sheet.fingerprint(), None, choices))
        } @else {
            p { "Whoever keeps its score must first say what becomes of it." }
        }
        div.extras { (sheet_link(sheet)) }
    };
    Screen::titled(
        view::sheet::name(sheet),
        Some(("Play", paths::TONIGHT)),
        content,
    )
}

fn scoring(sheet: &Sheet, pad: &Pad, labels: &Labels, is_tonights: bool) -> Screen {
    let title = format!("{} · {}", view::sheet::name(sheet), sheet.company());
    let mut board = match &pad.heading {
        Some(heading) => Scoreboard {
            scores: Vec::new(),
            notes: vec![heading.clone()],
        },
        None => games::of(sheet).scoreboard(sheet),
    };
    if !is_tonights {
        board.notes.insert(0, date::spoken(sheet.date));
    }
    let heading = html! { h1.unseen { (title) } (parts::scoreboard(&board, labels)) };
    let extras = html! {
        button.plain formaction=(paths::within(sheet.number, "undo")) { "Undo" }
        (sheet_link(sheet))
        (people_link(sheet))
    };
    let target = Target {
        next_of: Some(sheet.number),
        ..Target::of(sheet)
    };
    Screen::whole(
        title,
        pad.form(&target, labels, [heading, last_deal(sheet, pad), extras]),
    )
}

fn people_link(sheet: &Sheet) -> Markup {
    html! { a.button.plain href=(paths::within(sheet.number, "people")) { "People" } }
}

fn sheet_link(sheet: &Sheet) -> Markup {
    html! { a.button.plain href=(paths::within(sheet.number, "deals")) { "Sheet" } }
}

/// The sheet's last deal, shown so that nobody enters again what another phone has entered.
fn last_deal(sheet: &Sheet, pad: &Pad) -> Markup {
    html! {
        @match games::of(sheet).explanations(sheet).pop() {
            Some(told) => {
                b { (capitalised(&games::of(sheet).entry_name(sheet, sheet.game.entry_count() - 1))) ":" }
                " " (suited(&told))
            }
            None => { (capitalised(&view::sheet::terms(sheet))) ". " span.hint { (pad.hint) } }
        }
    }
}

fn closed(app: &mut App, sheet: &Sheet, role: Role) -> Result<Screen> {
    let keeps = role.may_keep(sheet.kind());
    let resuming = html! { div.stack { button name="how" value="resume" { "Take it up again, and finish it" } } };
    let next = match app.successor(sheet)? {
        Some(next) if role == Role::Organise || app.is_tonights(&next)? => {
            // The page's script follows this link when it appears.
            html! {
                div.stack {
                    a.button.main data-onward href=(paths::sheet(next.number)) { "Go on to sheet " (next.number) }
                }
            }
        }
        None if keeps && app.is_tonights(sheet)? => what_next(app, sheet)?,
        _ => Markup::default(),
    };
    let extras = html! {
        div.extras {
            @if keeps { button.plain { "Undo" } }
            (sheet_link(sheet))
            @if keeps { (people_link(sheet)) }
        }
    };
    let result = html! {
        section.card.result { (blocks(&view::sheet::standing(sheet))) }
        @if keeps && sheet.status == Status::Unfinished {
            (parts::change(&paths::within(sheet.number, "status"), sheet.fingerprint(), None, resuming))
        }
        (parts::change(&paths::within(sheet.number, "undo"), sheet.fingerprint(), None, extras))
    };
    let content = parts::columns(result, next);
    Ok(Screen::titled(
        view::sheet::name(sheet),
        Some(("Play", paths::TONIGHT)),
        content,
    ))
}

fn what_next(app: &mut App, last: &Sheet) -> Result<Markup> {
    let offers = Next::offers(last);
    let is_cutting_in = offers.first() == Some(&Next::Cut);
    let turnover = if is_cutting_in {
        Some(view::sheet::cut::turnover(&app.turnover(last)?))
    } else {
        None
    };
    let other_table = format!("{}?after={}", paths::NEW, last.number);
    let choices = html! {
        h2 { "What next?" }
        @if let Some(turnover) = turnover { p { (turnover) } }
        div.stack {
            @for (index, offer) in offers.into_iter().enumerate() {
                @let label = view::sheet::evening::next(offer, last);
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
    Ok(parts::change(
        &paths::within(last.number, "next"),
        last.fingerprint(),
        None,
        choices,
    ))
}
