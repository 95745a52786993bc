//! Taking a file, and bringing it in once its questions are answered.

use std::sync::Arc;

use maud::html;

use crate::app::{App, Consent, Destination, Error, Import, NearName, OtherGroup};
use crate::files::Source;
use crate::refusal::{Code, Conflict, Detail, LookAlike, Refusal};
use crate::scorebook::{Alike, FileContents, ImportOptions, Keep, Person};
use crate::view::{self, Page};
use crate::web::forms::layout;
use crate::web::request::{Request, field_about};
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::web::screens::club::log_fingerprint;
use crate::web::{parts, paths};
use crate::words::{count, harmless, some_of};

/// The fields of the answers about one conflict, and about one pair that look alike, before its key.
const KEEP: &str = "keep.";
const ALIKE: &str = "alike.";

pub fn upload(app: &mut App, request: &Request) -> ChangeResult {
    let name = harmless(request.filled("name").unwrap_or("The file"));
    let bytes = request.file.clone().unwrap_or_default();
    // A file that cannot be read at all is refused on the screen where another can be chosen.
    app.read_bytes(&name, bytes.to_vec())?;
    Ok(to_its_reading(request, name, bytes))
}

pub fn take_backup(app: &mut App, request: &Request) -> ChangeResult {
    let Some(export) = app.export_fuller_backup()? else {
        return Err(Code::NothingToDo
            .refuse(
                "The scorebook lacks nothing now.",
                "It has been put right meanwhile.",
            )
            .into());
    };
    Ok(to_its_reading(
        request,
        "The backup".into(),
        export.bytes.into(),
    ))
}

fn to_its_reading(request: &Request, name: String, bytes: Arc<[u8]>) -> Saved {
    let id = request.shared.keep_upload(name, bytes).to_string();
    Saved::nothing(Page::new()).going_to(Some(paths::with(paths::IMPORT, [("file", &*id)])))
}

pub fn import(app: &mut App, request: &Request) -> ChangeResult {
    let (upload, source) = layout::source(app, request)?;
    let destination = match request.filled("into") {
        Some(name) if request.is_owner => Some(Destination::Group(app.find_group(name)?)),
        _ => request.filled("here").map(|_| Destination::Here),
    };
    let is_here = !matches!(destination, Some(Destination::Group(_)));
    let contents = match source {
        Source::Export(contents) => *contents,
        Source::Spreadsheet(spreadsheet) => {
            let said = layout::said(app, request)?;
            let mut contents = app
                .propose_layout(&spreadsheet, &said)?
                .into_contents(true)?;
            // Whether new stakes were paid is always asked, whatever was said at the last import.
            contents.was_paid = None;
            if destination.is_none() {
                app.check_people_of(&contents)
                    .map_err(|error| question(error, request, true))?;
            }
            if is_here {
                with_names_settled(app, request, contents)?
            } else {
                contents
            }
        }
    };
    let is_spreadsheet = contents.is_spreadsheet;
    let before = app.log_position()?;
    let import = Import {
        contents,
        source: upload.name.clone(),
        options: options(request),
        destination,
    };
    let imported = app
        .import(&import, |_, _| {})
        .map_err(|error| question(error, request, is_spreadsheet))?;

    // A phone stores the file while it waits, and has no room to spare for it.
    if app.is_only_copy() {
        request.shared.put_upload(None);
    }

    let mut told = view::importing::imported(&imported, false);
    if let [_, ..] = imported.vanished[..] {
        told = told.line(format!(
            "No longer in the file, but still counted: sheet {}.",
            some_of(&imported.vanished, 10)
        ));
    }
    let after = app.log_position()?;
    let offer = html! { @if is_here && after != before { (parts::offer("Undo", paths::UNDO, log_fingerprint(&after), &[])) } };
    Ok(Saved {
        offer,
        ..Saved::of(told, None).going_to(Some(paths::HISTORY.into()))
    })
}

/// Asks whether each new name that is close to a known one is a misspelling of it.
fn with_names_settled(
    app: &mut App,
    request: &Request,
    mut contents: FileContents,
) -> Result<FileContents, NotSaved> {
    for NearName { new, known } in app.near_names_in(&contents)? {
        let field = field_about(&new);
        let Some(answer) = request.filled(&field) else {
            let ask = Ask::new(format!("Who is {new}?"), html! {});
            let ask = known.iter().fold(ask, |ask, known| {
                ask.answer(
                    &format!("{known}, spelt another way"),
                    [(&*field, known.as_str())],
                )
            });
            return Err(ask
                .answer("Somebody else", [(&*field, new.as_str())])
                .into());
        };
        let same = known.into_iter().find(|known| known.as_str() == answer);
        contents.people.extend(same.map(|name| Person {
            name,
            aliases: vec![new],
        }));
    }
    Ok(contents)
}

/// The answers so far.
fn options(request: &Request) -> ImportOptions {
    let whose = |answer: &str| match answer {
        "ours" => Some(Keep::Ours),
        "theirs" => Some(Keep::Theirs),
        "both" => Some(Keep::Both),
        _ => None,
    };
    let mut options = ImportOptions {
        keep: request.field("keep").and_then(whose),
        payments: request.field("payments").and_then(whose),
        entry_in_words: Some(view::importing::entry_in_words),
        settled: request.filled("paid").map(|paid| paid == "yes"),
        ..ImportOptions::default()
    };
    for (name, answer) in &request.fields {
        match (
            name.strip_prefix(KEEP),
            name.strip_prefix(ALIKE),
            whose(answer),
        ) {
            (Some(key), _, Some(Keep::Ours)) => options.ours.push(key.into()),
            (Some(key), _, Some(Keep::Theirs)) => options.theirs.push(key.into()),
            (Some(key), _, Some(Keep::Both)) => options.both.push(key.into()),
            (_, Some(key), both) => {
                options
                    .alike_by_key
                    .insert(key.into(), both.map_or(Alike::Same, |_| Alike::Both));
            }
            _ => {}
        }
    }
    options
}

/// The question that an error raises, or else the error.
fn question(error: Error, request: &Request, is_spreadsheet: bool) -> NotSaved {
    let refusal = match &error {
        Error::NeedsConsent(Consent::OtherGroup(other)) => {
            return which_group(other, request).into();
        }
        Error::Refused(refusal) => refusal,
        _ => return error.into(),
    };
    match refusal.detail() {
        Some(Detail::Conflicts { first, more }) if let [conflict, others @ ..] = &first[..] => {
            whose_version(conflict, others.len() + more, is_spreadsheet).into()
        }
        _ if !refusal.remedy.retries_with("owing").is_empty() => {
            Ask::new("Has the money been paid?", html! {})
                .answer("Yes, so record the payments", [("paid", "yes")])
                .answer("No, it is still owed", [("paid", "no")])
                .into()
        }
        Some(Detail::LookAlikes(pairs)) if let [pair, ..] = &pairs[..] => {
            once_or_twice(pair).into()
        }
        _ if !refusal.remedy.retries_with("payments").is_empty() => whose_payments(refusal).into(),
        _ => error.into(),
    }
}

fn which_group(other: &OtherGroup, request: &Request) -> Ask {
    let mut ask = Ask::new(
        "Where should it go?",
        parts::card(&Page::new().line(view::groups::of_other_group(other))),
    );
    for group in other.offered().filter(|_| request.is_owner) {
        let name = group.name.as_str();
        ask = ask.answer(&format!("Into {name}"), [("into", name)]);
    }
    ask.answer(
        &format!("Into {} all the same", other.here),
        [("here", "yes")],
    )
}

fn whose_version(conflict: &Conflict, others: usize, is_spreadsheet: bool) -> Ask {
    let (why, field) = (
        if is_spreadsheet {
            "The file may have this sheet too, but not just as it is here."
        } else {
            "This has been changed both here and in the file. The one that you choose is kept whole, so any change that only the other has must be made again."
        },
        format!("{KEEP}{}", conflict.key),
    );
    let shown = Page::new()
        .line(why)
        .then(view::importing::side_by_side(&conflict.title, conflict));
    let mut ask = Ask::new("Which is right?", parts::card(&shown))
        .answer("The one here", [(&*field, "ours")])
        .answer("The one in the file", [(&*field, "theirs")]);
    if is_spreadsheet {
        ask = ask.answer(
            "They are different games, so keep both",
            [(&*field, "both")],
        );
    }
    if others > 1 {
        let all = format!("for this and {}, unseen", count(others, "other"));
        ask = ask
            .answer(&format!("The one here, {all}"), [("keep", "ours")])
            .answer(&format!("The file's, {all}"), [("keep", "theirs")]);
    }
    ask
}

fn once_or_twice(pair: &LookAlike) -> Ask {
    let field = format!("{ALIKE}{}", pair.key);
    // Someone who says that a payment was made twice is not asked that again in other words.
    let twice = [(&*field, "both")]
        .into_iter()
        .chain(pair.is_payment.then_some(("payments", "both")));
    Ask::new(
        "Did it happen once or twice?",
        parts::card(
            &Page::new()
                .line("This is written down both here and in the file.")
                .line(&pair.told),
        ),
    )
    .answer("Once, so count it once", [(&*field, "same")])
    .answer("Twice, so keep both", twice)
}

fn whose_payments(refusal: &Refusal) -> Ask {
    let outcomes = refusal
        .remedy
        .retries_with("payments")
        .into_iter()
        .map(|(outcome, _)| outcome);
    Ask::new(
        "Which payments were really made?",
        parts::card(&Page::new().lines(refusal.message.lines()).lines(outcomes)),
    )
    .answer("Those here", [("payments", "ours")])
    .answer("Those in the file", [("payments", "theirs")])
    .answer("All of them", [("payments", "both")])
}
