//! The log, the players, imports and checks.

use super::layout::page::cells;
use super::{Column, Grid, Page};
#[cfg(not(target_family = "wasm"))]
use crate::app::Checked;
use crate::app::{Member, NearName, Renamed, Undone};
use crate::scorebook::{Event, Health, Verb};
use crate::table::Name;
use crate::words::{all_of, capitalised, count, joined};

pub fn event(verb: Verb, summary: &str) -> String {
    match verb {
        Verb::Did => capitalised(summary),
        Verb::Undid => format!("Undid: {summary}"),
        Verb::Redid => format!("Redid: {summary}"),
    }
}

/// A line of the log, without its time.
pub fn logged(logged: &Event) -> String {
    let place = if logged.from_phone {
        " (on a phone)"
    } else {
        ""
    };
    event(logged.verb, &logged.summary) + place
}

pub fn undone(undone: &Undone) -> Page {
    let summary = super::sheet::revision::in_names(&undone.summary, undone.sheet.as_ref());
    Page::new().line(format!("{}.", event(undone.direction.verb(), &summary)))
}

pub fn log(events: &[Event]) -> Page {
    let rows = events.iter().map(|event| {
        let to_the_minute = event.at.get(..16).unwrap_or(&event.at);
        (to_the_minute, logged(event))
    });
    Page::new().grid(Grid::list(rows))
}

pub fn question_about(NearName { new, known }: &NearName) -> String {
    format!("The scorebook has {}, but no {new}.", all_of(known))
}

/// Each answer's label, with the player it means. "A new player" comes first, since taking two
/// people for one is the harder mistake to correct.
pub fn answers_about(NearName { new, known }: &NearName) -> Vec<(String, &Name)> {
    let known = known
        .iter()
        .map(|player| (format!("It is {player}"), player));
    [(format!("{new} is a new player"), new)]
        .into_iter()
        .chain(known)
        .collect()
}

pub fn members(members: &[Member]) -> Page {
    let rows = members.iter().map(
        |Member {
             person,
             sheets,
             last_played,
         }| {
            cells![
                person.name,
                sheets,
                joined(last_played, ""),
                joined(&person.aliases, ", ")
            ]
        },
    );
    let columns = [
        Column::text("Player"),
        Column::figure("Sheets"),
        Column::label("Last played"),
        Column::text("Old names").spare(1),
    ];
    Page::new().grid(Grid::new(columns).rows(rows))
}

pub fn renamed(Renamed { was, player }: &Renamed) -> Page {
    Page::new().line(format!(
        "{was} is now {player}, on every sheet and payment."
    ))
}

/// "3 sheets, 31 entries and 2 payments".
pub fn contents(health: &Health) -> String {
    all_of([
        count(health.sheets, "sheet"),
        count(health.entries, "entry"),
        count(health.payments, "payment"),
    ])
}

#[cfg(not(target_family = "wasm"))]
pub fn checked(checked: &Checked) -> Page {
    let Checked {
        path,
        exists,
        health,
        backup_folder,
        backups,
    } = checked;
    let mut page = if *exists {
        Page::new().strong(format!("The scorebook is sound: {}.", contents(health)))
    } else {
        Page::new().strong("There is no scorebook yet. The first sheet makes it.")
    };
    if !health.with_uncounted.is_empty() {
        let sheets = all_of(&health.with_uncounted);
        page = page.line(format!(
            "Sheets with entries that no longer count: {sheets}."
        ));
    }
    let none = if backups.is_empty() {
        " (none yet)"
    } else {
        ""
    };
    page.line(format!("Scorebook: {}", path.display()))
        .line(format!("Backups: {}{none}", backup_folder.display()))
        .lines(backups.iter().map(|file| format!("  {file}")))
}
