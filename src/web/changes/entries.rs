//! Writing, correcting and taking back deals.

use maud::{Markup, html};

use super::revising::revise;
use crate::app::{App, Error, Result};
use crate::games::{Change, EntryPosition, Sheet};
use crate::refusal::Code;
use crate::view::html::blocks;
use crate::view::{self, games};
use crate::web::request::Request;
use crate::web::saving::{ChangeResult, Saved};
use crate::web::{games::pad, paths, remedy};

/// The change that the field `line` makes: it records the next deal, unless the field `deal` names
/// an entry to replace or `before` names one to insert it before.
fn entry(request: &Request, sheet: &Sheet) -> Result<Change> {
    let line = request.field("line").unwrap_or_default();
    if let Some(number) = request.optional("deal")? {
        // Whatever a lifted key stood for is taken out, so nothing of the old entry is kept.
        let index = sheet
            .entry_position(&Change::Remove(number))?
            .map_or(0, EntryPosition::index);
        return Ok(Change::Replace(number, sheet.game.as_whole(index, line)));
    }
    Ok(match request.optional("before")? {
        Some(number) => Change::Insert(number, line.into()),
        None => Change::Record(line.into()),
    })
}

/// A preview of what Save would do.
pub fn would(app: &mut App, request: &Request) -> Result<Markup> {
    let sheet = request.sheet_to_keep(app)?;
    let change = entry(request, &sheet)?;
    let page = match sheet.changed(&change, true).map_err(Error::from) {
        Ok(revision) if sheet.is_open() && !revision.after.is_open() => {
            view::sheet::revision::in_words(&revision)
                .then(games::of(&revision.after).result(&revision.after))
        }
        Ok(revision) => view::sheet::revision::in_words(&revision),
        Err(Error::Gap { refusal, .. } | Error::Refused(refusal)) => {
            return Ok(html! {
                p { (remedy::quoted(&refusal.message)) }
                @for words in struck_out(&sheet, &change) { data hidden value=(words) {} }
            });
        }
        Err(error) => return Err(error),
    };
    Ok(blocks(&page))
}

/// The words of the keys to strike out, because the core would refuse a new entry ending in them.
fn struck_out(sheet: &Sheet, change: &Change) -> Vec<String> {
    let (Change::Record(line), Some(pad)) = (
        change,
        pad(sheet, EntryPosition::Before(sheet.game.entry_count())),
    ) else {
        return Vec::new();
    };
    let mut endings = pad.endings(line);
    endings.retain(|words| {
        let tried = sheet.changed(&Change::Record(format!("{line} {words}")), true);
        matches!(tried.map_err(Error::from), Err(Error::Refused(_)))
    });
    endings
}

pub fn write(app: &mut App, request: &Request) -> ChangeResult {
    Ok(Saved::revision(&revise(app, request, |sheet| {
        Ok(entry(request, sheet)?)
    })?))
}

pub fn remove(app: &mut App, request: &Request) -> ChangeResult {
    take_back(app, request, |_| {
        Ok(Change::Remove(request.parsed("deal")?))
    })
}

/// A phone takes back the last thing written on its own sheet, as an ordinary correction.
pub fn undo(app: &mut App, request: &Request) -> ChangeResult {
    let nothing =
        || Code::NothingToDo.refuse("There is no deal to undo.", "This sheet has none yet.");
    take_back(app, request, |sheet| {
        Ok(sheet.taking_back().ok_or_else(nothing)?)
    })
}

/// Takes a deal back. A stray tap can do this, so the reply has a button that puts the deal back.
fn take_back(
    app: &mut App,
    request: &Request,
    change: impl Fn(&Sheet) -> Result<Change>,
) -> ChangeResult {
    let revision = revise(app, request, |sheet| Ok(change(sheet)?))?;
    let index = revision.entry_position.map_or(0, EntryPosition::index);
    let is_gone = revision.after.game.entry_count() < revision.before.game.entry_count();
    let fields = [
        (
            if is_gone { "before" } else { "deal" },
            (index + 1).to_string(),
        ),
        ("line", revision.before.entry_text(index)),
    ];
    let fields = paths::encoded(fields.iter().map(|(name, value)| (*name, &**value)));
    let (path, seen) = (
        paths::within(revision.after.number, "entry"),
        revision.after.fingerprint(),
    );
    let offer = html! {
        button type="button" data-sends=(path) data-seen=(seen) value=(fields) { "Put it back" }
    };
    Ok(Saved {
        offer,
        ..Saved::revision(&revision)
    })
}
