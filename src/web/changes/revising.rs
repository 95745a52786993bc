//! Sending any change of a sheet, and turning what the core wants to know into a question.

use maud::{Markup, html};

use crate::app::{App, ChangeSheet, Consent, Error, IfLeftOpen};
use crate::games::{Change, EntryPosition, NextRound, Revision, Sheet};
use crate::refusal::{Code, Refusal};
use crate::remedy::{NextAction, Offer, OfferedTask};
use crate::scorebook::Which;
use crate::table::date;
use crate::view::html::{blocks, suited};
use crate::view::{self, games};
use crate::web::labels::Labels;
use crate::web::parts;
use crate::web::remedy;
use crate::web::request::Request;
use crate::web::saving::{Ask, NotSaved};
use crate::words::capitalised;

/// Applies the change that `change` makes from the current sheet. If the sheet is not as the sender
/// last saw it, the sender is asked first.
pub fn revise(
    app: &mut App,
    request: &Request,
    change: impl Fn(&Sheet) -> Result<Change, NotSaved>,
) -> Result<Revision, NotSaved> {
    let sheet = request.sheet_to_keep(app)?;
    if sheet.fingerprint() != request.seen()? {
        return Err(stale(app, &sheet, change(&sheet).ok()));
    }
    let request = ChangeSheet {
        consent: request.consents(),
        next_round: next_round(request),
        if_left_open: match request.field("date") {
            Some("tonight") => IfLeftOpen::TakeTonightsDate,
            Some("its-own") => IfLeftOpen::KeepDate,
            _ => IfLeftOpen::Ask,
        },
        ..ChangeSheet::looking_at(&sheet, change(&sheet)?)
    };
    if !request.consent
        && let Ok(revision) = app.would_change(&sheet, &request.change)
        && view::sheet::consent::is_worth_asking(&revision)
    {
        return Err(correction(&revision).into());
    }
    app.change(&request).map_err(|error| match error {
        Error::Gap { question, refusal } => {
            let ask = Ask::new(
                &question.ask,
                html! { p { (remedy::quoted(&refusal.message)) } },
            );
            let answers = question.answers.iter();
            answers
                .fold(ask, |ask, answer| {
                    ask.answer(&capitalised(&answer.label), [("line", &*answer.line)])
                })
                .into()
        }
        Error::NeedsConsent(Consent::Correction(revision)) => correction(&revision).into(),
        Error::NeedsConsent(consent @ Consent::HandingOver(_)) => {
            let page = view::sheet::consent::page(&consent).line(
                "If two have only changed chairs, cancel this and use People, which \
                 keeps their scores with them.",
            );
            Ask::consent(
                "Were the scores under the wrong names?",
                parts::card(&page),
                "Yes, move the scores",
            )
            .into()
        }
        Error::NeedsConsent(consent @ Consent::Reseating(_, round)) => {
            whether_dealt(&consent, round).into()
        }
        // The deal may be tonight's, or have lain unsent since that evening.
        Error::NeedsConsent(Consent::LeftOpen(open)) => {
            let own = format!("It was played on {}", date::spoken(open.date));
            Ask::new(
                "Which evening is this deal of?",
                parts::card(&view::sheet::left_open(&open)),
            )
            .answer("Tonight: make the sheet tonight's", [("date", "tonight")])
            .answer(&own, [("date", "its-own")])
            .into()
        }
        // A terminal changed the sheet after the check above, and before the lock was taken.
        Error::Stale(_) => match app.sheet(Which::Number(sheet.number)) {
            Ok(now) => stale(app, &now, change(&now).ok()),
            Err(error) => error.into(),
        },
        Error::Refused(refusal) => without_notation(refusal).into(),
        other @ Error::NeedsConsent(_) => other.into(),
    })
}

/// The answer to `whether_dealt`, if it has been given.
pub fn next_round(request: &Request) -> Option<NextRound> {
    let dealt = request.filled("dealt")?;
    Some(if dealt == "false" {
        NextRound::NotDealt
    } else {
        NextRound::Dealt
    })
}

pub fn whether_dealt(consent: &Consent, round: usize) -> Ask {
    let (question, answers) = view::sheet::consent::whether_dealt(round);
    let ask = Ask::new(
        question,
        parts::card(&view::sheet::consent::question(consent)),
    );
    answers.into_iter().fold(ask, |ask, (label, said)| {
        ask.answer(label, [("dealt", &*(said == NextRound::Dealt).to_string())])
    })
}

/// Replaces the remedy for a bad entry, which is a line to type and so of no use on a pad.
/// One that offers other rules is kept.
fn without_notation(refusal: Refusal) -> Refusal {
    let sets_rules = |offer: &Offer| matches!(offer.action, NextAction::Do(OfferedTask::Set(_)));
    if [Code::BadEntry, Code::Incomplete].contains(&refusal.code)
        && !refusal.remedy.offers.iter().any(sets_rules)
    {
        refusal.remedied("Change it, and try again.")
    } else {
        refusal
    }
}

fn correction(revision: &Revision) -> Ask {
    Ask::consent(
        "Change what has been counted?",
        parts::card(&view::sheet::consent::in_words(revision)),
        "Go ahead",
    )
}

/// Shows the position as it is now, and asks whether the change is wanted all the same.
fn stale(app: &mut App, now: &Sheet, change: Option<Change>) -> NotSaved {
    let line = match &change {
        Some(Change::Record(line)) => Some(line.clone()),
        _ => None,
    };
    let revision = match change.map(|change| app.would_change(now, &change)) {
        Some(Ok(revision)) => Some(revision),
        Some(Err(Error::Gap { .. })) | None => None,
        Some(Err(error)) => {
            let why = html! {
                p.strong { "The sheet was changed meanwhile." }
                (last_deal(now))
                (remedy::told(&error))
            };
            return NotSaved::Refused(why);
        }
    };
    let shown = html! {
        (position(app, now))
        section.card {
            (last_deal(now))
            @if let Some(revision) = &revision {
                @if is_repeat(revision) {
                    p.strong { "Yours is the same, so it has most likely been entered already." }
                }
                h2 { "Yours, if you go ahead" }
                (blocks(&view::sheet::revision::in_words(revision)))
            }
        }
    };
    let ask = |going_on: &str| {
        Ask::despite(
            "The sheet was changed meanwhile",
            shown,
            going_on,
            now.fingerprint(),
        )
    };
    let last = now.game.entry_count();
    let added = revision.filter(|revision| revision.after.game.entry_count() > last);
    let (Some(line), Some(added)) = (line, added) else {
        return ask("Go ahead all the same").into();
    };
    let name = |index: usize| games::of(&added.after).entry_name(&added.after, index);
    let ask = ask(&format!("Go ahead: add mine as {}", name(last)));
    if is_repeat(&added) {
        return ask.most_likely_done().into();
    }
    if !could_replace_last(&added, &line) {
        return ask.into();
    }
    let (seen, deal) = (now.fingerprint().to_string(), last.to_string());
    let fields = [("seen", &*seen), ("consent", ""), ("deal", &*deal)];
    ask.answer(&format!("Put mine in place of {}", name(last - 1)), fields)
        .into()
}

/// Whether `line` could replace the last deal, which two phones may have entered differently. Part
/// of a deal never replaces a whole one.
fn could_replace_last(Revision { before, after, .. }: &Revision, line: &str) -> bool {
    let last = before.game.entry_count();
    let is_staged = |index: usize| after.earlier_stage(index).is_some();
    last > 0
        && is_staged(last - 1) == is_staged(last)
        && before
            .changed(
                &Change::Replace(last, before.game.as_whole(last - 1, line)),
                true,
            )
            .is_ok()
}

pub fn position(app: &mut App, sheet: &Sheet) -> Markup {
    if sheet.is_open() {
        parts::scoreboard(
            &games::of(sheet).scoreboard(sheet),
            &Labels::of_sheet(app, sheet).unwrap_or_default(),
        )
    } else {
        parts::card(&view::sheet::standing(sheet))
    }
}

fn last_deal(sheet: &Sheet) -> Markup {
    html! {
        @if let Some(told) = games::of(sheet).explanations(sheet).pop() {
            p { "Its last deal is now: " (suited(&told)) }
        }
    }
}

fn is_repeat(
    Revision {
        after,
        entry_position,
        ..
    }: &Revision,
) -> bool {
    let Some(EntryPosition::Before(index @ 1..)) = *entry_position else {
        return false;
    };
    after.entry_text(index) == after.entry_text(index - 1)
}
