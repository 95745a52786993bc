//! Tests that span the games, and their shared helpers.

mod annotations;
mod changing;
mod following;
mod keeping;
mod reading;
mod seasons;

use super::*;

use crate::refusal::Result;
use crate::table::Text;
use crate::testing::{FOUR, assert_like, chosen, day, described, names, reading, rows, sheet};
use crate::words::joined;

/// Parses a change: `replace 2 h ns 8`, `stake 10p`, `end` and the like.
fn change(text: &str) -> Change {
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (number, line) = rest.split_once(' ').unwrap_or((rest, ""));
    let blank = Amendment::default();
    Change::amend(match verb {
        "deal" => return Change::Record(rest.into()),
        "replace" => return Change::Replace(number.parse().unwrap(), line.into()),
        "insert" => return Change::Insert(number.parse().unwrap(), line.into()),
        "remove" => return Change::Remove(number.parse().unwrap()),
        "end" => return Change::End,
        "void" => return Change::Void,
        "resume" => return Change::Resume,
        "note" => {
            let (entry, text) = (number.parse().ok(), Text::new(line).unwrap());
            return Change::Note(Note { entry, text });
        }
        "title" => Amendment {
            title: Some(Text::new(rest).ok()),
            ..blank
        },
        "sub" => Amendment {
            substitutes: vec![(names(number).remove(0), names(line).remove(0))],
            ..blank
        },
        "join" => Amendment {
            join: names(rest),
            ..blank
        },
        "leave" => Amendment {
            leave: names(rest),
            ..blank
        },
        "stake" => Amendment {
            stake: StakeChoice::parse(Some(rest)).unwrap(),
            ..blank
        },
        "rules" => Amendment {
            rules: chosen(rest),
            ..blank
        },
        "date" => Amendment {
            date: Some(day(rest)),
            ..blank
        },
        "players" => Amendment {
            players: Some(names(rest)),
            ..blank
        },
        _ => Amendment {
            dealer: names(rest).pop(),
            ..blank
        },
    })
}

/// Applies changes divided by `;`, and returns the last one's revision.
fn revised(sheet: Sheet, changes: &str, latest: bool) -> Result<Revision> {
    let mut changes = changes.split("; ").map(change);
    let first = sheet.changed(&changes.next().unwrap(), latest);
    changes.fold(first, |revision, change| {
        revision.unwrap().after.changed(&change, latest)
    })
}

fn after(sheet: Sheet, changes: &str) -> Sheet {
    revised(sheet, changes, true).expect(changes).after
}
