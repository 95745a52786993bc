//! Refusals and their remedies, in a phone's words.

use http::StatusCode;
use maud::{Markup, html};

use crate::app::Error;
use crate::refusal::{Code, Refusal};
use crate::remedy::{Listing, NextAction, Offer, OfferedTask, go_on};
use crate::view::{self, html::blocks};
use crate::words::capitalised;

/// An error as HTML: its cause, and what to do about it.
pub fn told(error: &Error) -> Markup {
    match error {
        Error::Refused(refusal) | Error::Gap { refusal, .. } => html! {
            p.strong { (quoted(&refusal.message)) }
            p { (quoted(&hint(refusal))) }
        },
        Error::NeedsConsent(consent) => blocks(&view::sheet::consent::question(consent)),
        Error::Stale(_) => html! {
            p.strong { "The scorebook has been changed since this was on the screen." }
            p { "Look at it again." }
        },
    }
}

/// An error's HTTP status. 503 is for a fault that may pass and is not the request's; a phone keeps
/// such a request, and tries again.
pub fn status(error: &Error) -> StatusCode {
    let (Error::Refused(refusal) | Error::Gap { refusal, .. }) = error else {
        return StatusCode::CONFLICT;
    };
    let may_pass = [
        Code::Locked,
        Code::DiskFull,
        Code::Io,
        Code::ReadOnly,
        Code::Damaged,
        Code::Foreign,
        Code::NewerFormat,
    ];
    if may_pass.contains(&refusal.code) {
        StatusCode::SERVICE_UNAVAILABLE
    } else if refusal.code == Code::NotFound {
        StatusCode::NOT_FOUND
    } else {
        StatusCode::UNPROCESSABLE_ENTITY
    }
}

/// Text in which the core's `quotations` are set apart.
pub fn quoted(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { q { (part) } } @else { (part) }
        }
    }
}

/// The advice, and each offer that a page can take up, with where that is done.
fn hint(refusal: &Refusal) -> String {
    let mut hint = refusal.remedy.advice.clone();
    for Offer { purpose, action } in &refusal.remedy.offers {
        if let Some(place) = place_of(action) {
            go_on(&mut hint, purpose, place);
        }
    }
    match hint.trim_start() {
        "" => "Nothing has been changed.".into(),
        hint => capitalised(hint.trim_start_matches("or ").trim_start_matches("and ")),
    }
}

/// Where on the pages an action is done, as the end of a sentence. `None` if no page does it.
fn place_of(action: &NextAction) -> Option<&'static str> {
    use OfferedTask::*;
    Some(match action {
        NextAction::Show(Listing::Sheets) => " under History",
        NextAction::Show(Listing::Sheet(Some(_))) => " on the sheet",
        NextAction::Show(Listing::Payments) | NextAction::Do(Pay | Owe | Settle) => " under Money",
        NextAction::Show(Listing::Sheet(None)) | NextAction::Do(Substitute) => " under People",
        NextAction::Do(Resume(_) | End | Void | Set(_) | Reseat) => " under Sheet, “End or change”",
        NextAction::Do(Play | Open { .. } | Cut) => " under Play",
        NextAction::Do(Correct(_) | RemoveEntry) => " by tapping its deal on the sheet",
        NextAction::Show(Listing::Players | Listing::Seasons | Listing::Groups | Listing::Log)
        | NextAction::Do(Rename | Merge { .. } | StartGroup | UseGroup(_) | Undo | Import(None)) => {
            " under More"
        }
        _ => return None,
    })
}
