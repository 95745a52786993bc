//! Undo at a table, the organiser's undo of anything, and discarding a change that was on its way.

use maud::html;

use super::revising::position;
use crate::app::{App, Result, Retrace, Reversal};
use crate::games::{Revision, Sheet};
use crate::refusal::Code;
use crate::scorebook::{Direction, Receipt, RequestId, Which};
use crate::view::sheet::{consent, revision};
use crate::view::{self, Page};
use crate::web::request::Request;
use crate::web::saving::{Ask, ChangeResult, Saved};
use crate::web::screens::club::log_fingerprint;
use crate::web::{parts, paths, remedy};
use crate::words::capitalised;

pub fn undo(app: &mut App, request: &Request) -> ChangeResult {
    reverse(app, request, Direction::Undo)
}

pub fn redo(app: &mut App, request: &Request) -> ChangeResult {
    reverse(app, request, Direction::Redo)
}

/// It asks first if the sheet has changed since it was seen, or if a result would.
fn reverse(app: &mut App, request: &Request, direction: Direction) -> ChangeResult {
    let sheet = request.sheet_to_keep(app)?;
    let Some(reversal) = app.next_reversal(&sheet, direction)? else {
        let cause = "There is nothing here to take back.";
        return Err(Code::NothingToDo
            .refuse(cause, "A deal can be corrected by tapping it on the sheet.")
            .into());
    };
    let (action, name) = (reversal.change.action.to_string(), name(&reversal, &sheet));
    let (verb, done) = match direction {
        Direction::Undo => ("Undo", "Undone"),
        Direction::Redo => ("Put back", "Put back"),
    };
    let (revision, is_stale) = (reversal.revision(), sheet.fingerprint() != request.seen()?);
    let is_weighty = revision.as_ref().is_none_or(Revision::needs_consent);
    if request.field("agreed") != Some(&action) && (is_stale || is_weighty) {
        let shown = html! {
            @if is_stale { p.strong { "The sheet was changed meanwhile." } (position(app, &sheet)) }
            @match &revision {
                Some(revision) => (parts::card(&consent::in_words(revision))),
                None => p { "It is for " (sheet.company()) ", and has nothing on it." },
            }
        };
        return Err(Ask::new(format!("{verb} {name}?"), shown)
            .answer("Go ahead", [("agreed", &*action)])
            .into());
    }
    let saved = carry_out(app, &reversal, format!("{done}: {name}."))?;
    let offer = html! {
        @if let (Some(Revision { after, .. }), Direction::Undo) = (&revision, direction) {
            (parts::offer("Put it back", &paths::within(after.number, "redo"), after.fingerprint(), &[]))
        }
    };
    let go = match revision {
        Some(_) => None,
        None => Some(
            app.predecessor(&sheet)?
                .map_or(paths::TONIGHT.into(), |last| paths::sheet(last.number)),
        ),
    };
    Ok(Saved { offer, ..saved }.going_to(go))
}

/// What is taken back or put back, with its sheet if that is not the one in view.
fn name(reversal: &Reversal, in_view: &Sheet) -> String {
    let Some(Revision {
        before,
        after,
        summary,
        ..
    }) = reversal.revision()
    else {
        return format!("the start of sheet {}", reversal.now.number);
    };
    let name = revision::named(&match reversal.direction {
        Direction::Undo => Revision::between(after, before, summary),
        Direction::Redo => Revision::between(before, after, summary),
    });
    match reversal.now.number {
        number if number == in_view.number => name,
        number => format!("{name}, on sheet {number}"),
    }
}

fn carry_out(app: &mut App, reversal: &Reversal, saying: String) -> Result<Saved> {
    app.reverse(reversal)?;
    let told = Page::new().line(saying);
    Ok(match reversal.revision() {
        Some(revision) if revision.entry_position.is_some() => Saved {
            told: told.then(revision::in_words(&revision)),
            ..Saved::revision(&revision)
        },
        Some(revision) => Saved {
            told: told.lines(revision::what_moved(&revision)),
            ..Saved::revision(&revision)
        },
        None => Saved::of(told, None),
    })
}

/// Discards the request in the field `withdrawn`, which may yet arrive, or have arrived. If it has,
/// it is taken back, unless its sheet has been written on since.
pub fn withdraw(app: &mut App, request: &Request) -> ChangeResult {
    let id = RequestId(request.parsed("withdrawn")?);
    request.shared.withdraw(id);
    let Some(Receipt::Stands(number)) = app.receipt(id)? else {
        return Ok(Saved::nothing(
            Page::new().line("Discarded. It is not in the scorebook."),
        ));
    };
    if let Some(sheet) = number
        .map(|number| app.find(Which::Number(number)))
        .transpose()?
        .flatten()
        && let Some(reversal) = app.next_reversal(&sheet, Direction::Undo)?
        && reversal.change.request == Some(id)
    {
        let saying = "Discarded. It had been stored, and has been taken out again.";
        return Ok(carry_out(app, &reversal, saying.into())?.going_to(None));
    }
    let cause = "It had been stored before you discarded it, and it stands.";
    Err(Code::Stale
        .refuse(cause, "If it is wrong, correct it there.")
        .into())
}

/// Takes back the scorebook's last change, whoever made it, or with the field `redo` puts it back.
pub fn undo_anything(app: &mut App, request: &Request) -> ChangeResult {
    let direction = request
        .filled("redo")
        .map_or(Direction::Undo, |_| Direction::Redo);
    let position = app.log_position()?;
    let now = log_fingerprint(&position);
    if now != request.seen()? || (direction == Direction::Undo && !request.consents()) {
        let (ask, last) = match direction {
            Direction::Undo => ("Undo the last change?", app.next_to_undo()?),
            Direction::Redo => ("Put back what was undone?", app.log(1)?.pop()),
        };
        let shown = html! { @if let Some(last) = last { section.card { p { (remedy::quoted(&capitalised(&last.summary))) "." } } } };
        return Err(Ask::new(ask, shown)
            .answer(
                "Go ahead",
                [("seen", &*now.to_string()), ("consent", "yes")],
            )
            .into());
    }
    let undone = app.retrace(Retrace {
        direction,
        last_seen: Some(&position),
        consent: true,
    })?;
    Ok(Saved::of(view::upkeep::undone(&undone), None))
}
