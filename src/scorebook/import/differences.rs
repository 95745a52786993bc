//! What there is to choose between, in two versions of a sheet or a ledger entry.

use super::conflicts::key;
use super::contents::ImportOptions;
use crate::games::Sheet;
use crate::money::{LedgerEntry, Stake};
use crate::refusal::Conflict;
use crate::words::{capitalised, count, joined, some_of};

const MOST_ENTRIES: usize = 6;

pub fn of_sheet(ours: &Sheet, differences: Vec<[String; 3]>) -> Conflict {
    Conflict {
        key: ours.number.to_string(),
        title: format!("Sheet {}, {}, {}", ours.number, ours.date, ours.company()),
        differences,
    }
}

pub fn between_sheets(ours: &Sheet, theirs: &Sheet, options: &ImportOptions) -> Conflict {
    let in_notation = |sheet: &Sheet, index| sheet.with_sides_named(&sheet.entry_text(index));
    let told = options.entry_in_words.unwrap_or(in_notation);
    let mut rows = differing(heading(ours), heading(theirs));
    let all = 0..ours.game.entry_count().max(theirs.game.entry_count());
    let entries = Vec::from_iter(all.filter(|index| !ours.game.shares_entry(&theirs.game, *index)));
    for index in entries.iter().take(MOST_ENTRIES) {
        let [here, there] = [ours, theirs].map(|sheet| match *index < sheet.game.entry_count() {
            true => told(sheet, *index),
            false => "none".into(),
        });
        rows.push([format!("entry {}", index + 1), here, there]);
    }
    if entries.len() > MOST_ENTRIES {
        let more = count(entries.len() - MOST_ENTRIES, "entry");
        rows.push([format!("{more} more"), "…".into(), "…".into()]);
    }
    if rows.is_empty() {
        rows.push(["seating", "one way", "another"].map(String::from));
    }
    rows.extend(differing(
        [("result", result(ours))],
        [("result", result(theirs))],
    ));
    of_sheet(ours, rows)
}

fn heading(sheet: &Sheet) -> [(&'static str, String); 10] {
    let annotations = &sheet.annotations;
    let substitutes = annotations
        .substitutes
        .iter()
        .map(|substitute| &substitute.name);
    [
        ("date", sheet.date.to_string()),
        ("players", joined(sheet.everyone(), ", ")),
        ("first dealer", sheet.players[sheet.dealer].to_string()),
        ("rules", sheet.game.rules().name()),
        ("stake", Stake::describe(sheet.stake.as_ref())),
        ("status", sheet.status.to_string()),
        ("title", joined(&annotations.title, "")),
        (
            "notes",
            joined(annotations.notes.iter().map(|note| &note.text), "; "),
        ),
        ("substitutes", joined(substitutes, ", ")),
        ("gone home", joined(sheet.named(&annotations.gone), ", ")),
    ]
}

/// The differences for a sheet that is here, and that the file has taken back.
pub fn sheet_taken_back(ours: &Sheet) -> Conflict {
    let won = differing([("result", result(ours))], [("result", String::new())]);
    of_sheet(ours, [taken_back(true), won].concat())
}

pub fn result(sheet: &Sheet) -> String {
    let won = sheet.winnings().filter(|(_, points)| *points != 0);
    let worth = |(player, points)| Some(format!("{player} {}", sheet.worth(points).ok()?.signed()));
    some_of(won.filter_map(worth), 8)
}

/// The differences for a sheet or a ledger entry that one copy has, and the other has taken back.
pub fn taken_back(is_here: bool) -> Vec<[String; 3]> {
    let [here, there] = if is_here {
        ["stands", "taken back"]
    } else {
        ["taken back", "stands"]
    };
    vec![["status", here, there].map(String::from)]
}

pub fn of_ledger_entry(ours: &LedgerEntry, differences: Vec<[String; 3]>) -> Conflict {
    Conflict {
        key: key(&ours.label()),
        title: format!(
            "{}, {}, {}",
            capitalised(&ours.label()),
            ours.date,
            ours.told()
        ),
        differences,
    }
}

pub fn between_ledger_entries(ours: &LedgerEntry, theirs: &LedgerEntry) -> Conflict {
    let facts = |ledger_entry: &LedgerEntry| {
        [
            ("date", ledger_entry.date.to_string()),
            ("what", ledger_entry.told()),
            (
                "status",
                if ledger_entry.void {
                    "struck out"
                } else {
                    "standing"
                }
                .into(),
            ),
            ("note", joined(&ledger_entry.note, "")),
        ]
    };
    of_ledger_entry(ours, differing(facts(ours), facts(theirs)))
}

fn differing<const N: usize>(
    ours: [(&str, String); N],
    theirs: [(&str, String); N],
) -> Vec<[String; 3]> {
    let shown = |fact: String| if fact.is_empty() { "none".into() } else { fact };
    let pairs = ours
        .into_iter()
        .zip(theirs)
        .filter(|(here, there)| here != there);
    pairs
        .map(|((what, here), (_, there))| [what.into(), shown(here), shown(there)])
        .collect()
}
