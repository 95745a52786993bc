//! What a correction does to a sheet.

use super::{Page, games};
use crate::games::{Revision, Sheet, Slot, Status};
use crate::words::{all_of, capitalised, joined};

/// An entry just written: how it scored, and any news.
pub fn recorded(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        slot,
        ..
    } = revision;
    let Some(Slot::Before(index) | Slot::Onto(index)) = *slot else {
        return done(revision);
    };
    let view = games::of(after);
    Page::new()
        .line(format!("  {}", view.explanations(after)[index]))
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
    let summary = in_names(summary, slot.and(Some(after)));
    let mut page = Page::new().line(format!("{}.", capitalised(&summary)));
    let removed = after.game.entry_count() < before.game.entry_count();
    if let Some(slot) = slot
        && !removed
    {
        page = page.line(format!(
            "  {}",
            games::of(after).explanations(after)[slot.index()]
        ));
    }
    page.lines(what_moved(revision))
}

/// The same for someone who does not read the notation: each entry is told by how it scores.
pub fn in_words(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        slot,
        ..
    } = revision;
    let Some(slot) = *slot else {
        return done(revision);
    };
    let told = |sheet: &Sheet| {
        games::of(sheet)
            .explanations(sheet)
            .swap_remove(slot.index())
    };
    let (page, had) = (Page::new(), before.game.entry_count());
    let page = match slot {
        Slot::Before(index) if index < had => {
            page.line(format!("New deal {}: {}", index + 1, told(after)))
        }
        Slot::Before(_) | Slot::Onto(_) => {
            return page
                .line(told(after))
                .then(games::of(after).news(before, after));
        }

        Slot::InsteadOf(_) if after.game.entry_count() < had => {
            page.line(format!("Taken out: {}", told(before)))
        }
        Slot::InsteadOf(_) => page
            .line(format!("Before: {}", told(before)))
            .line(format!("After: {}", told(after))),
    };
    page.lines(what_moved(revision))
}

fn what_moved(revision: &Revision) -> Option<String> {
    let moved = moved(revision);
    (!moved.is_empty()).then(|| format!("{}.", capitalised(&moved.join("; "))))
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
    let Some(sheet) = sheet else {
        return summary.into();
    };
    let parts = summary
        .split('`')
        .enumerate()
        .map(|(index, part)| match index % 2 {
            1 => sheet.with_sides_named(part),
            _ => part.into(),
        });
    joined(parts, "`")
}
