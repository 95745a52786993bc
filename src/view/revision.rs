//! What a correction does to a sheet.

use super::{Page, games};
use crate::games::{Partners, Revision, Sheet, Slot, Status};
use crate::words::{all_of, capitalised, joined};

/// An entry just written: how it scored, and any news.
pub fn recorded(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        slot,
        ..
    } = revision;
    if !matches!(slot, Some(Slot::Before(_))) {
        return done(revision);
    }
    let view = games::of(after);
    Page::new()
        .lines(
            view.explanations(after)
                .pop()
                .map(|explanation| format!("  {explanation}")),
        )
        .then(view.news(before, after))
}

/// What was done, how the new entry scores, and what moved.
pub fn done(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        slot,
        summary,
        ..
    } = revision;
    let mut page = Page::new().line(format!("{}.", capitalised(summary)));
    let removed = after.game.entry_count() < before.game.entry_count();
    if let Some(slot) = slot
        && !removed
    {
        page = page.line(format!(
            "  {}",
            games::of(after).explanations(after)[slot.index()]
        ));
    }
    let moved = moved(revision);
    if moved.is_empty() {
        return page;
    }
    page.line(format!("{}.", capitalised(&moved.join("; "))))
}

fn moved(revision: &Revision) -> Vec<String> {
    let Revision { before, after, .. } = revision;
    let mut moved = games::of(after).moved(before, after);
    let outcome = after.outcome();
    let (dropped, restored): (Vec<usize>, Vec<usize>) = revision
        .recounted()
        .into_iter()
        .partition(|index| outcome.misfit(*index).is_some());
    for (entries, one, several) in [
        (
            dropped,
            "stays on the sheet but no longer counts",
            "stay on the sheet but no longer count",
        ),
        (restored, "counts again", "count again"),
    ] {
        let numbers = all_of(entries.iter().map(|index| index + 1));
        match entries.len() {
            0 => {}
            1 => moved.push(format!("entry {numbers} {one}")),
            _ => moved.push(format!("entries {numbers} {several}")),
        }
    }
    if before.status != after.status {
        moved.push(if after.status == Status::Open {
            "the sheet is open again".into()
        } else {
            format!("the sheet is now {}", after.status)
        });
    }
    moved
}

/// A line of the log about a sheet, with players' names for `ns` and `ew` in the entries it quotes.
pub fn in_names(summary: &str, sheet: Option<&Sheet>) -> String {
    let Some(sheet) = sheet.filter(|sheet| sheet.description().partners == Partners::Fixed) else {
        return summary.into();
    };
    let sides = [&sheet.players[0], &sheet.players[1]];
    let parts = summary
        .split('`')
        .enumerate()
        .map(|(index, part)| match index % 2 {
            1 => games::with_names(part, sides),
            _ => part.into(),
        });
    joined(parts, "`")
}
