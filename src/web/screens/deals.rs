//! The sheet as it is written, its rules, and the pad on which one of its deals is corrected.

use maud::html;

use crate::app::{App, Result, Role};
use crate::games::{Change, EntryPosition, Sheet};
use crate::refusal::Code;
use crate::table::date;
use crate::view::html::{blocks, blocks_leading, suited};
use crate::view::{self, Page, games};
use crate::web::frame::{self, Screen};
use crate::web::pad::Target;
use crate::web::request::Request;
use crate::web::{games::pad, paths};
use crate::words::capitalised;

pub fn written(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet(app)?;
    let keeps = request.role.may_keep(sheet.kind());
    let corrects = keeps && pad(&sheet, EntryPosition::Before(0)).is_some();
    let lead = |number: usize| {
        if !corrects {
            return html! { (number) };
        }
        frame::lead(
            number,
            "Correct deal",
            &paths::within(sheet.number, format!("deal/{number}")),
        )
    };
    let entries = games::of(&sheet).entries(&sheet);
    let content = html! {
        nav.extras aria-label="Other screens" {
            a.button.plain href=(paths::TONIGHT) { "Tonight" }
            a.button.plain href=(paths::within(sheet.number, "rules")) { "Rules" }
            @if keeps {
                a.button.plain href=(paths::within(sheet.number, "more")) { "End, join, more" }
            }
        }
        section.card data-game=(sheet.kind().key()) {
            h2 { (sheet.company()) }
            p.quiet { (date::spoken(sheet.date)) " · " (terms(&sheet, request.role)) }
            (blocks_leading(&entries, &lead))
            @if sheet.game.entry_count() == 0 { p { "Nothing has been written on it yet." } }
            @else if corrects { p.quiet { "Tap a deal to correct it." } }
            (blocks(&Page::new().lines(view::sheet::annotations(&sheet))))
        }
        (frame::card(&view::sheet::standing(&sheet)))
    };
    Ok(Screen::titled(
        view::sheet::name(&sheet),
        Some(("Score", &paths::sheet(sheet.number))),
        content,
    ))
}

/// A sheet's rules and stake. A watcher is told nothing of the stake, not even that there is none.
fn terms(sheet: &Sheet, role: Role) -> String {
    capitalised(&match role {
        Role::Watch => view::sheet::rules::brief(&sheet.game.rules()),
        Role::Score | Role::Organise => view::sheet::terms(sheet),
    })
}

pub fn rules(app: &mut App, request: &Request) -> Result<Screen> {
    let sheet = request.sheet(app)?;
    let content = html! {
        section.card {
            h2 { (terms(&sheet, request.role)) }
            dl {
                @for (topic, said) in games::of_rules(&sheet.game.rules()).in_words() {
                    dt { (capitalised(topic)) } dd { (suited(&said)) }
                }
            }
        }
    };
    Ok(Screen::titled(
        "Rules",
        Some(("Sheet", &paths::within(sheet.number, "deals"))),
        content,
    ))
}

/// The pad that corrects a deal or, with the field `missed`, inserts a deal before it.
pub fn correcting(app: &mut App, request: &Request) -> Result<Screen> {
    let (sheet, number) = (
        request.sheet_to_keep(app)?,
        request.parsed::<usize>("deal")?,
    );
    let is_missed = request.field("missed").is_some();
    let (field, change) = if is_missed {
        ("before", Change::Insert(number, String::new()))
    } else {
        ("deal", Change::Replace(number, String::new()))
    };
    let Some((entry_position, pad)) = sheet
        .entry_position(&change)?
        .and_then(|entry_position| Some((entry_position, pad(&sheet, entry_position)?)))
    else {
        let cause = format!("A {}'s entries are corrected on its grid.", sheet.kind());
        return Err(Code::Usage.refuse(cause, "Go back to the score.").into());
    };
    let title = if is_missed {
        format!("Before deal {number}")
    } else {
        format!("Correct deal {number}")
    };
    let path = |part: &str| paths::within(sheet.number, part);
    let heading = html! {
        input type="hidden" name=(field) value=(number);
        header.bar { a.back href=(path("deals")) { "Sheet" } h1 { (title) } }
    };
    let body = if is_missed {
        pad.form(
            &Target::of(&sheet),
            heading,
            html! { "Enter the deal that was left out." },
            html! {},
        )
    } else {
        let now = &games::of(&sheet).explanations(&sheet)[entry_position.index()];
        let extras = html! {
            button.plain formaction=(path("remove")) { "Remove" }
            a.button.plain href="?missed" aria-label="Insert a deal before this one" { "Insert" }
        };
        pad.form(
            &Target::of(&sheet),
            heading,
            html! { b { "Now:" } " " (suited(now)) },
            extras,
        )
    };
    Ok(Screen { title, body })
}
