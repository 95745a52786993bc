//! What a correction does to a sheet.

use std::cmp::Ordering;

use crate::games::{EntryPosition, Revision, Revoker, Sheet, Status};
use crate::view::{Page, games};
use crate::words::{all_of, capitalised, joined};

/// An entry just written: how it scored, and what it brought about, such as a game won.
pub fn recorded(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        entry_position,
        ..
    } = revision;
    let Some(EntryPosition::Before(index) | EntryPosition::Onto(index)) = *entry_position else {
        return done(revision);
    };
    let view = games::of(after);
    Page::new()
        .line(format!("  {}", explanation(revision, index)))
        .then(view.news(before, after))
}

/// What was done, how the new entry scores, and what else changed.
pub fn done(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        entry_position,
        summary,
        ..
    } = revision;
    let summary = in_names(summary, entry_position.and(Some(after)));
    let mut page = Page::new().line(format!("{}.", capitalised(&summary)));
    let removed = after.game.entry_count() < before.game.entry_count();
    if let Some(entry_position) = entry_position
        && !removed
    {
        page = page.line(format!(
            "  {}",
            explanation(revision, entry_position.index())
        ));
    }
    page.lines(what_moved(revision))
}

/// Like `done`, for someone who does not read the notation: each entry is told by how it scores.
pub fn in_words(revision: &Revision) -> Page {
    match revision.entry_position {
        None => done(revision),
        Some(position) if is_new(revision, position) => entry_in_words(revision)
            .then(games::of(&revision.after).news(&revision.before, &revision.after)),
        Some(_) => entry_in_words(revision).lines(what_moved(revision)),
    }
}

/// Like `in_words`, for the few lines above a pad's Save. A correction's effect comes first.
pub fn in_brief(revision: &Revision) -> Page {
    match revision.entry_position {
        Some(EntryPosition::InsteadOf(index))
            if revision.after.game.entry_count() == revision.before.game.entry_count() =>
        {
            Page::new()
                .lines(what_moved(revision))
                .line(explanation(revision, index))
        }
        _ => in_words(revision),
    }
}

/// Whether a revision only writes at the end of its sheet.
fn is_new(revision: &Revision, position: EntryPosition) -> bool {
    match position {
        EntryPosition::Before(index) => index >= revision.before.game.entry_count(),
        EntryPosition::Onto(_) => true,
        EntryPosition::InsteadOf(_) => false,
    }
}

/// The entry that is written, changed or taken out, without what follows from that.
pub fn entry_in_words(revision: &Revision) -> Page {
    let Revision {
        before,
        after,
        entry_position,
        ..
    } = revision;
    let Some(entry_position) = *entry_position else {
        return Page::new();
    };
    let old = || {
        games::of(before)
            .explanations(before)
            .swap_remove(entry_position.index())
    };
    let new = || explanation(revision, entry_position.index());
    let (page, had) = (Page::new(), before.game.entry_count());
    match entry_position {
        EntryPosition::Before(index) if index < had => {
            let name = games::of(after).entry_name(after, index);
            page.line(format!("Put in as {name}: {}", new()))
        }
        EntryPosition::Before(_) | EntryPosition::Onto(_) => page.line(new()),
        EntryPosition::InsteadOf(_) if after.game.entry_count() < had => {
            page.line(format!("Taken out: {}", old()))
        }
        EntryPosition::InsteadOf(_) => page
            .line(format!("Before: {}", old()))
            .line(format!("After: {}", new())),
    }
}

/// How the entry that was written scores, with each revoker as its line named them.
fn explanation(
    Revision {
        after, revokers, ..
    }: &Revision,
    index: usize,
) -> String {
    let mut told = games::of(after).explanations(after).swap_remove(index);
    // The line's revokes are the last of the entry's.
    let mut end = told.len();
    for Revoker { side, player } in revokers.iter().rev() {
        let Some(start) = told[..end].rfind(&format!("{side} revoked")) else {
            break;
        };
        if let Some(player) = player {
            told.replace_range(start..start + side.len(), player.as_str());
        }
        end = start;
    }
    told
}

pub fn what_moved(revision: &Revision) -> Option<String> {
    let moved = moved(revision);
    (!moved.is_empty()).then(|| format!("{}.", capitalised(&moved.join("; "))))
}

fn moved(revision: &Revision) -> Vec<String> {
    let Revision { before, after, .. } = revision;
    let mut moved = games::of(after).moved(before, after);
    if let players @ [_, ..] = &revision.changed_sides()[..] {
        moved.push(format!(
            "the deals stay with the chairs, so the other side's score goes to {}",
            all_of(players)
        ));
    }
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
            format!("the sheet is now {}", after.shown_status())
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

/// The name of a change that has been made: "deal 3", "the correction of deal 2", "Eve joined".
pub fn named(
    Revision {
        before,
        after,
        entry_position,
        summary,
        ..
    }: &Revision,
) -> String {
    let Some(index) = entry_position.map(EntryPosition::index) else {
        return format!("“{summary}”");
    };
    let name = |sheet: &Sheet| games::of(sheet).entry_name(sheet, index);
    match after.game.entry_count().cmp(&before.game.entry_count()) {
        Ordering::Greater => name(after),
        Ordering::Less => format!("the removal of {}", name(before)),
        Ordering::Equal if after.earlier_stage(index) == Some(before.entry_text(index)) => {
            format!("the tricks of {}", name(after))
        }
        Ordering::Equal => format!("the correction of {}", name(after)),
    }
}
