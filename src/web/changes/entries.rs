//! Writing, correcting and removing deals.

use maud::{Markup, html};

use super::revising::revise;
use crate::app::{App, Error, Result};
use crate::games::{Change, EntryPosition, Sheet};
use crate::view::html::blocks;
use crate::view::{self, Page, games};
use crate::web::request::Request;
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::web::{games::pad, parts, paths, remedy};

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
    let page = match app.would_change(&sheet, &change) {
        Ok(revision) if sheet.is_open() && !revision.after.is_open() => {
            view::sheet::revision::in_brief(&revision)
                .then(games::of(&revision.after).result(&revision.after))
        }
        Ok(revision) => view::sheet::revision::in_brief(&revision),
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
    let moved = moved_here(app, request)?;
    let revision = revise(app, request, |sheet| match &moved {
        Some(change) => Ok(change.clone()),
        None => Ok(entry(request, sheet)?),
    })?;
    Ok(Saved::revision(&revision))
}

/// The change for a line that was tapped for the sheet in the field `from`, and refused there. Its
/// tricks stay with a player and not a seat, and if the people differ the sender is asked first.
fn moved_here(app: &mut App, request: &Request) -> Result<Option<Change>, NotSaved> {
    let Some(from) = request.optional::<u32>("from")? else {
        return Ok(None);
    };
    let (sheet, line) = (
        request.sheet_to_keep(app)?,
        request.field("line").unwrap_or_default(),
    );
    let old = app.sheet_for(request.role, from).ok();
    if old.as_ref().is_some_and(|old| old.players == sheet.players) {
        return Ok(None);
    }
    let change = Change::Record(old.map_or(line.into(), |old| old.with_sides_named(line)));
    if request.consents() {
        return Ok(Some(change));
    }
    let told = match app.would_change(&sheet, &change) {
        Ok(revision) => view::sheet::revision::in_words(&revision),
        // What it lacks is asked once it has been agreed to.
        Err(Error::Gap { .. }) => Page::new(),
        Err(error) => return Err(error.into()),
    };
    let shown = Page::new()
        .strong(format!("This sheet is for {}.", sheet.company()))
        .then(told);
    Err(Ask::consent(
        "It was tapped for other seats",
        parts::card(&shown),
        "That is right",
    )
    .into())
}

pub fn remove(app: &mut App, request: &Request) -> ChangeResult {
    let revision = revise(app, request, |_| {
        Ok(Change::Remove(request.parsed("deal")?))
    })?;
    // A stray tap can do this.
    let after = &revision.after;
    let offer = parts::offer(
        "Put it back",
        &paths::within(after.number, "undo"),
        after.fingerprint(),
        &[],
    );
    Ok(Saved {
        offer,
        ..Saved::revision(&revision)
    })
}
