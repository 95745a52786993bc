//! The log, imports and the list of players.

use serde_json::{Value, json};

use super::page::cells;
use super::{Column, Grid, Page};
use crate::scorebook::{Event, Health, Imported, Person, Verb};
use crate::table::{Name, date};
use crate::words::{all_of, capitalised, count, joined, one_of};

pub fn event(verb: Verb, summary: &str) -> String {
    match verb {
        Verb::Did => capitalised(summary),
        Verb::Undid => format!("Undid: {summary}"),
        Verb::Redid => format!("Redid: {summary}"),
    }
}

pub fn log(events: &[Event]) -> Page {
    Page::new().grid(Grid::list(
        events.iter().map(|Event { at, verb, summary }| (at.get(..16).unwrap_or(at), event(*verb, summary))),
    ))
}

/// A note that a new name may be a slip for a known one.
pub fn near_name(new: &Name, known: &[&Name]) -> Option<String> {
    let first = known.first()?;
    Some(format!(
        "{new} is a new player, and the name is close to {}. If they are one person: whist players merge \"{new}\" \
         \"{first}\"",
        one_of(known)
    ))
}

/// Each with the number of their sheets, and the date of the last.
pub fn players(people: &[(Person, (u32, Option<String>))]) -> Page {
    let rows = people
        .iter()
        .map(|(person, (sheets, last))| cells![person.name, sheets, joined(last, ""), joined(&person.aliases, ", ")]);
    let columns = [
        Column::text("Player"),
        Column::figure("Sheets"),
        Column::label("Last played"),
        Column::text("Old names").spare(1),
    ];
    Page::new().grid(Grid::new(columns).rows(rows))
}

/// "3 sheets, 31 entries and 2 payments".
pub fn contents(health: &Health) -> String {
    all_of([count(health.sheets, "sheet"), count(health.entries, "entry"), count(health.payments, "payment")])
}

pub fn imported(imported: &Imported, dry_run: bool) -> Page {
    let Imported { sheets, entries, payments, dates, known, updated, kept, .. } = *imported;
    let dates = dates.map(|(first, last)| {
        if first == last {
            format!(", of {}", date::spoken(first))
        } else {
            format!(", from {} to {}", date::spoken(first), date::spoken(last))
        }
    });
    let verb = if dry_run { "Would import" } else { "Imported" };
    let new_sheets = (sheets > 0)
        .then(|| format!("{} with {}{}", count(sheets, "sheet"), count(entries, "entry"), dates.unwrap_or_default()));
    let new = joined(new_sheets.into_iter().chain((payments > 0).then(|| count(payments, "payment"))), ", and ");
    let page = match (new.is_empty(), updated, known + kept) {
        (false, ..) => Page::new().strong(format!("{verb} {new}.")),
        (true, 0, 0) => Page::new().line("The file has no rubbers in it."),
        (true, 0, _) => Page::new().line("Nothing in the file is new."),
        (true, ..) => Page::new(),
    };
    let others = [
        (imported.unfinished, "Sheets without a result, and so unfinished"),
        (updated, "Sheets or payments brought into line with the file"),
        (known, "Sheets or payments in the scorebook already"),
        (kept, "Conflicts left as the scorebook has them"),
    ];
    let new_players = &imported.new_players;
    page.lines(others.into_iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!("{what}: {number}.")))
        .lines((!imported.unread.is_empty()).then(|| format!("Columns not read: {}.", joined(&imported.unread, ", "))))
        .lines(
            (!new_players.is_empty())
                .then(|| format!("New players: {}.", all_of(new_players.iter().map(|(player, _)| player)))),
        )
        .lines(new_players.iter().filter_map(|(new, near)| near_name(new, &Vec::from_iter(near))))
        .lines(
            imported
                .stakes_unsaid
                .then_some("The file has stakes, so it needs --settled if they were paid, or --owing if not."),
        )
        .lines(dry_run.then_some("This was a dry run, and nothing was stored."))
}

pub fn imported_json(imported: &Imported, dry_run: bool) -> Value {
    let Imported { sheets, entries, payments, known, updated, kept, .. } = imported;
    let new_players: Vec<&Name> = imported.new_players.iter().map(|(player, _)| player).collect();
    json!({
        "dry_run": dry_run,
        "sheets": sheets,
        "unfinished": imported.unfinished,
        "entries": entries,
        "payments": payments,
        "known": known,
        "updated": updated,
        "kept": kept,
        "new_players": new_players,
    })
}
