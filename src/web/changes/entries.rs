//! Writing, correcting and taking back deals.

use maud::{Markup, html};

use super::revising::revise;
use crate::app::{App, Error, Result};
use crate::games::{Change, Sheet};
use crate::refusal::Code;
use crate::view::html::blocks;
use crate::view::{self, games};
use crate::web::reply::{Outcome, Saved};
use crate::web::visit::Visit;
use crate::web::{paths, remedy};

/// The line is for the next deal, unless it is to be `deal` so-and-so or to go `before` one.
fn entry(visit: &Visit, sheet: &Sheet) -> Result<Change> {
    let line = visit.field("line").unwrap_or_default();
    if let Some(number) = visit.optional("deal")? {
        // A key that has been lifted is something taken out of the deal.
        let index = sheet
            .slot(&Change::Remove(number))?
            .map_or(0, |slot| slot.index());
        return Ok(Change::Replace(number, sheet.game.as_whole(index, line)));
    }
    Ok(match visit.optional("before")? {
        Some(number) => Change::Insert(number, line.into()),
        None => Change::Record(line.into()),
    })
}

/// What Save would do.
pub fn would(app: &mut App, visit: &Visit) -> Result<Markup> {
    let sheet = visit.sheet_to_keep(app)?;
    let page = match sheet
        .changed(&entry(visit, &sheet)?, true)
        .map_err(Error::from)
    {
        Ok(revision) if sheet.is_open() && !revision.after.is_open() => {
            view::revision::in_words(&revision)
                .then(games::of(&revision.after).result(&revision.after))
        }
        Ok(revision) => view::revision::in_words(&revision),
        Err(Error::Gap { refusal, .. } | Error::Refused(refusal)) => {
            return Ok(html! { p { (remedy::quoted(&refusal.message)) } });
        }
        Err(error) => return Err(error),
    };
    Ok(blocks(&page))
}

pub fn write(app: &mut App, visit: &Visit) -> Outcome {
    Ok(Saved::revision(&revise(app, visit, |sheet| {
        Ok(entry(visit, sheet)?)
    })?))
}

pub fn remove(app: &mut App, visit: &Visit) -> Outcome {
    take_out(app, visit, |_| visit.parsed("deal"))
}

/// A phone takes back the last entry of its own sheet, as an ordinary correction.
pub fn undo(app: &mut App, visit: &Visit) -> Outcome {
    take_out(app, visit, |sheet| match sheet.game.entry_count() {
        0 => Err(Code::NothingToDo
            .refuse("There is no deal to undo.", "This sheet has none yet.")
            .into()),
        last => Ok(last),
    })
}

/// A stray tap can do this, so it comes with the way to put the deal back.
fn take_out(app: &mut App, visit: &Visit, number: impl Fn(&Sheet) -> Result<usize>) -> Outcome {
    let revision = revise(app, visit, |sheet| Ok(Change::Remove(number(sheet)?)))?;
    let number = number(&revision.before)?;
    let fields = [
        ("before", number.to_string()),
        ("line", revision.before.entry_text(number - 1)),
    ];
    let fields = paths::encoded(fields.iter().map(|(name, value)| (*name, &**value)));
    let (path, seen) = (
        paths::within(revision.after.number, "entry"),
        revision.after.mark(),
    );
    let offer = html! {
        button type="button" data-sends=(path) data-seen=(seen) value=(fields) { "Put it back" }
    };
    Ok(Saved {
        offer,
        ..Saved::revision(&revision)
    })
}
