//! The changes that one table or one player sends.

use maud::{Markup, html};

use super::{card, place};
use crate::app::{App, Consent, Error, HandIn, HandedIn, Purpose, Result, Seat};
use crate::games::drive::Entry;
use crate::games::{Change, Doubt, EntryPosition, Revision, Sheet};
use crate::refusal::Code;
use crate::view::games::drive::{explain, outcome};
use crate::view::{self, Page};
use crate::web::changes::revising::{next_round, whether_dealt};
use crate::web::parts;
use crate::web::request::Request;
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::words::capitalised;

pub fn report(app: &mut App, request: &Request) -> ChangeResult {
    place::at_seat(app, request, |app, seat| {
        hand_in(app, request, seat, Purpose::Report)
    })
}

pub fn correct(app: &mut App, request: &Request) -> ChangeResult {
    place::at_seat(app, request, |app, seat| {
        hand_in(app, request, seat, Purpose::Correct)
    })
}

pub fn remove(app: &mut App, request: &Request) -> ChangeResult {
    place::at_seat(app, request, |app, seat| {
        hand_in(app, request, seat, Purpose::Remove)
    })
}

/// Ends a disagreement in favour of the result that is in.
pub fn agree(app: &mut App, request: &Request) -> ChangeResult {
    place::at_seat(app, request, |app, seat| {
        hand_in(app, request, seat, Purpose::Agree)
    })
}

/// A preview of what Save would do.
pub fn would(app: &mut App, request: &Request) -> Result<Markup> {
    place::at_seat(app, request, |_, seat| {
        let (entry, Seat { sheet, drive, .. }) = (seat.read(&line(request, seat)?)?, seat);
        Ok(html! {
            p { (explain(drive, &entry, &sheet.players)) }
            (in_already(seat, &entry))
        })
    })
}

fn in_already(Seat { sheet, drive, .. }: Seat, entry: &Entry) -> Markup {
    html! {
        @if let Some(index) = drive.rival_of(entry) {
            p { b { "In already:" } " " (outcome(drive, &drive.entries[index], &sheet.players)) }
        }
    }
}

fn line(request: &Request, seat: Seat) -> Result<String> {
    match request.filled("line") {
        Some(line) => Ok(line.into()),
        None => card::line(request, seat),
    }
}

fn hand_in(app: &mut App, request: &Request, seat: Seat, purpose: Purpose) -> ChangeResult {
    let line = &line(request, seat)?;
    let entry = seat.read(line).map_err(|refusal| match refusal.code {
        Code::BadEntry => refusal.remedied("Change it, and try again."),
        _ => refusal,
    })?;
    if !request.consents()
        && let Some(ask) = query(seat, &entry, line, purpose)
    {
        return Err(ask.into());
    }
    let hand_in = HandIn {
        seat,
        role: request.role,
        phone: request.filled("phone"),
        line,
        purpose,
        last_seen: request.seen()?,
        consent: request.consents(),
        next_round: next_round(request),
    };
    match app.hand_in(&hand_in) {
        Ok(HandedIn::Stored(revision)) => {
            let mut saved = Saved::revision(&revision).going_to(Some(place::back(seat, request).1));
            let Revision {
                before,
                after,
                entry_position,
                ..
            } = &*revision;
            if !matches!(entry_position, Some(EntryPosition::InsteadOf(_))) {
                let settled = if purpose == Purpose::Agree {
                    "The score stands. "
                } else {
                    ""
                };
                saved.told = Page::new().line(format!(
                    "{settled}{}",
                    explain(seat.drive, &entry, &after.players)
                ));
                saved.for_terminal = view::games::of(after).news(before, after);
            }
            Ok(saved)
        }
        Ok(HandedIn::Agrees(entry)) => {
            let told = explain(seat.drive, &entry, &seat.sheet.players);
            let rival = seat.drive.rival_of(&entry);
            let is_disputed = rival.is_some_and(|index| seat.drive.disputed().contains(&index));
            let next = if is_disputed {
                " The other phone can give its version up, or the organiser will settle it."
            } else {
                ""
            };
            Ok(unchanged(
                format!("That is in already. {told}{next}"),
                seat,
                request,
            ))
        }
        Ok(HandedIn::Differs(revision)) => {
            let told =
                "The score is not changed, as another result is in. The organiser is shown both.";
            Ok(Saved {
                told: Page::new().line(told),
                for_terminal: view::sheet::revision::done(&revision),
                is_aside: true,
                ..Saved::revision(&revision).going_to(Some(place::back(seat, request).1))
            })
        }
        Err(Error::NeedsConsent(consent @ Consent::Reseating(_, round))) => {
            Err(whether_dealt(&consent, round).into())
        }
        Err(Error::Stale(now)) => Err(moved_meanwhile(
            now.as_deref().unwrap_or(seat.sheet),
            seat.holder,
            line,
        )),
        Err(Error::NeedsConsent(Consent::Correction(revision))) => {
            let shown = parts::card(&view::sheet::consent::in_words(&revision));
            Err(Ask::consent("Change what has been counted?", shown, "Go ahead").into())
        }
        Err(error) => Err(error.into()),
    }
}

fn change(seat: Seat, entry: &Entry, line: &str) -> Change {
    match seat.drive.rival_of(entry) {
        Some(index) => {
            let line = seat.drive.write_as_correction(entry, &seat.sheet.players);
            Change::Replace(index + 1, line)
        }
        None => Change::Insert(seat.drive.entries.len() + 1, line.into()),
    }
}

/// The question to be asked first, about a removal or a total that is barely possible.
fn query(seat: Seat, entry: &Entry, line: &str, purpose: Purpose) -> Option<Ask> {
    if purpose == Purpose::Remove {
        let shown = html! { p { (explain(seat.drive, entry, &seat.sheet.players)) } };
        return Some(Ask::consent("Take this result out?", shown, "Take it out"));
    }
    let Doubt {
        why,
        agreeing,
        instead,
    } = seat
        .sheet
        .doubt(&change(seat, entry, line))
        .filter(|_| purpose != Purpose::Agree)?;
    let ask = Ask::consent(
        "Is that right?",
        html! { p { (why) } },
        &capitalised(&agreeing),
    );
    Some(match instead {
        Some((label, line)) => ask.answer(&label, [("line", &*line)]),
        None => ask,
    })
}

fn moved_meanwhile(now: &Sheet, holder: usize, line: &str) -> NotSaved {
    let ask = Seat::of(now, holder).and_then(|seat| {
        let entry = seat.read(line)?;
        let shown = html! {
            section.card {
                (in_already(seat, &entry))
                h2 { "Yours, if you go ahead" } p { (explain(seat.drive, &entry, &now.players)) }
            }
        };
        Ok(Ask::despite(
            "The table was changed meanwhile",
            shown,
            "Go ahead all the same",
            seat.fingerprint(&entry),
        ))
    });
    ask.map_or_else(NotSaved::from, NotSaved::from)
}

fn unchanged(told: String, seat: Seat, request: &Request) -> Saved {
    Saved {
        changed: None,
        go: Some(place::back(seat, request).1),
        ..Saved::of(Page::new().line(told), None)
    }
}
