//! What an import has brought in.

use super::{Column, Grid, Page, games, money};
use crate::games::Sheet;
use crate::games::common::season::highest_first;
use crate::refusal::Conflict;
use crate::scorebook::{Imported, Totals};
use crate::table::date;
use crate::words::{all_of, count, joined, some_of};

pub fn imported(imported: &Imported, dry_run: bool) -> Page {
    let Imported {
        unfinished,
        known,
        updated,
        kept,
        ..
    } = *imported;
    let changes = updated + imported.renamed.len() + imported.taken_back.len();
    let mut page = Page::new();
    if let Some(new) = newly_imported(imported) {
        let verb = if dry_run { "Would import" } else { "Imported" };
        page = page.strong(format!("{verb} {new}."));
        let (told, all) = (
            &imported.ledger_entries_told,
            imported.payments + imported.debts,
        );
        let more = if all > told.len() {
            ", among others"
        } else {
            ""
        };
        page = page.lines((!told.is_empty()).then(|| format!("{}{more}.", joined(told, "; "))));
    } else if changes + known + kept + imported.older.len() + imported.left_out == 0 {
        page = page.line("The file has no scores in it.");
    } else if changes == 0 {
        page = page.line("Nothing in the file is new.");
    }
    for (number, what) in [
        (unfinished, "Sheets without a result, and so unfinished"),
        (
            updated,
            "Sheets or payments brought into line with the file",
        ),
        (
            known - imported.moved_away,
            "Sheets or payments in the scorebook already",
        ),
        (
            imported.moved_away,
            "Sheets left out, since they were moved from here to another group",
        ),
        (kept, "Conflicts settled by keeping the version here"),
        (imported.left_out, "Payments of the file that are left out"),
    ] {
        if number > 0 {
            page = page.line(format!("{what}: {number}."));
        }
    }
    if !imported.continued.is_empty() {
        let sheets = some_of(
            imported
                .continued
                .iter()
                .map(|sheet| format!("sheet {sheet}")),
            10,
        );
        page = page.line(format!("Played on or closed there: {sheets}."));
    }
    for (things, what) in [
        (&imported.changed, "Changed there, and so here"),
        (&imported.taken_back, "Taken back there, and so here"),
    ] {
        if !things.is_empty() {
            page = page.line(format!("{what}: {}.", some_of(things, 10)));
        }
    }
    for (was, player) in &imported.renamed {
        page = page.line(format!("{was} is now {player}, as in the file."));
    }
    page = page.lines(&imported.notes);
    if !imported.unread.is_empty() {
        page = page.line(format!(
            "Columns not read: {}.",
            joined(&imported.unread, ", ")
        ));
    }
    if !imported.new_players.is_empty() {
        let players = imported.new_players.iter().map(|(player, _)| player);
        page = page.line(format!("New players: {}.", all_of(players)));
    }
    let garbled = imported
        .new_players
        .iter()
        .map(|(player, _)| player)
        .filter(|player| looks_garbled(player.as_str()));
    match Vec::from_iter(garbled)[..] {
        [] => page,
        ref names => page.line(format!(
            "The accents of {} look garbled. Undo this, and import the workbook itself or a CSV \
             in UTF-8; or rename them.",
            some_of(names, 10)
        )),
    }
}

/// How the first few things that a merge changes were, and how they are after it.
pub fn before_and_after(imported: &Imported) -> Page {
    let each = imported.differences.iter();
    each.fold(Page::new(), |page, one| {
        page.then(versions(&one.title, ["Before", "After"], one))
    })
}

pub fn side_by_side(heading: &str, conflict: &Conflict) -> Page {
    versions(heading, ["Here", "In the file"], conflict)
}

fn versions(heading: &str, [ours, theirs]: [&str; 2], conflict: &Conflict) -> Page {
    let columns = [Column::label(""), Column::text(ours), Column::text(theirs)];
    let rows = conflict.differences.iter().cloned();
    Page::new()
        .heading(heading)
        .grid(Grid::new(columns).rows(rows))
}

pub fn conflicts(first: &[Conflict], more: usize) -> Page {
    let mut page = Page::new();
    for conflict in first {
        page = page.then(side_by_side(
            &format!("[{}] {}", conflict.key, conflict.title),
            conflict,
        ));
    }
    page.gap()
        .lines((more > 0).then(|| format!("… and {more} more.")))
}

/// "2 sheets with 9 entries, of Sat 7 Mar 2026, and 1 payment", if anything is new.
fn newly_imported(imported: &Imported) -> Option<String> {
    let mut new = Vec::new();
    if let Some((first, last)) = imported.dates {
        let (sheets, entries) = (
            count(imported.sheets, "sheet"),
            count(imported.entries, "entry"),
        );
        let of = if first == last { "of" } else { "from" };
        new.push(format!(
            "{sheets} with {entries}, {of} {}",
            date::spoken_range(first, last)
        ));
    }
    let Imported {
        payments,
        debts,
        purses,
        seasons,
        ..
    } = *imported;
    let others = [
        (payments, "payment"),
        (debts, "debt"),
        (purses, "shared purse"),
        (seasons, "season"),
    ];
    let others = Vec::from_iter(
        others
            .iter()
            .filter(|(number, _)| *number > 0)
            .map(|(number, noun)| count(number, noun)),
    );
    if !others.is_empty() {
        new.push(all_of(others));
    }
    (!new.is_empty()).then(|| new.join(", and "))
}

/// Whether a name seems to have been read in the wrong encoding, which leaves symbols among the
/// letters, or an accented capital after a small letter.
fn looks_garbled(name: &str) -> bool {
    let is_sign = |c: char| {
        let is_in_names = "´·".contains(c);
        !is_in_names && matches!(c, '\u{80}'..='¿' | '‚' | '„' | '†'..='™' | '√' | '─'..='◿')
    };
    let mut pairs = name.chars().zip(name.chars().skip(1));
    name.contains(is_sign)
        || pairs.any(|(one, next)| one.is_lowercase() && next.is_uppercase() && !next.is_ascii())
}

pub fn totals(totals: &Totals) -> Page {
    let mut lines = money::won(&totals.won);
    for (unit, counts) in totals.counts() {
        let ranked = highest_first(counts.iter(), |count| *count).into_iter();
        let each = joined(
            ranked.map(|(player, count)| format!("{player} {count}")),
            " · ",
        );
        lines.extend((!each.is_empty()).then(|| format!("{each} ({unit})")));
    }
    if lines.is_empty() {
        return Page::new();
    }
    Page::new().heading("Totals in the file").lines(lines)
}

/// A conflict's key in words. A sheet's key is just its number.
pub fn keyed(key: &str) -> String {
    match key.parse::<u32>() {
        Ok(sheet) => format!("sheet {sheet}"),
        Err(_) => key.replace('-', " "),
    }
}

/// What the file has only as it was before it was changed here.
pub fn older(imported: &Imported) -> Option<String> {
    let things = some_of(imported.older.iter().map(|key| keyed(key)), 10);
    (!things.is_empty()).then(|| format!("The file is out of date for {things}."))
}

/// An entry as a person who does not read the notation would be told it.
pub fn entry_in_words(sheet: &Sheet, index: usize) -> String {
    games::of(sheet).explanations(sheet).swap_remove(index)
}
