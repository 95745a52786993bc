//! What the unit tests share. All players are invented.

use chrono::NaiveDate;
use proptest::test_runner::{Config, RngSeed};
use uuid::Uuid;

use crate::cli::error_text::ErrorText;
use crate::cli::remedy::Place;
use crate::games::{Amendment, Change, Rules, RulesChoice, Sheet};
use crate::refusal::{Refusal, Result};
use crate::table::{Lineup, Name};

pub const FOUR: &str = "Ann Bob Cal Dee";

/// A proptest configuration that gives the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1864),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn names(text: &str) -> Vec<Name> {
    Lineup::readings(text, &[]).unwrap().pop().unwrap().players
}

pub fn chosen(rules: &str) -> RulesChoice {
    RulesChoice {
        base: Some(Rules::named(rules).unwrap()),
        settings: Vec::new(),
    }
}

pub fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// The rows of a table of cases, whose columns are divided by `|`.
pub fn rows<const COLUMNS: usize>(table: &str) -> Vec<[&str; COLUMNS]> {
    let lines = table
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<_> = lines
        .map(|line| {
            line.split('|')
                .map(str::trim)
                .collect::<Vec<_>>()
                .try_into()
                .expect(line)
        })
        .collect();
    assert!(!rows.is_empty());
    rows
}

/// A sheet with entries, which are divided by `;`.
pub fn sheet(rules: &str, players: &str, entries: &str) -> Sheet {
    let mut sheet = Sheet::new(
        Uuid::nil(),
        day("2026-03-07"),
        Rules::named(rules).unwrap(),
        names(players),
    )
    .unwrap();
    sheet.number = 1;
    entries
        .split(';')
        .filter(|line| !line.trim().is_empty())
        .fold(sheet, |sheet, line| record(&sheet, line).expect(line))
}

pub fn record(sheet: &Sheet, line: &str) -> Result<Sheet> {
    sheet
        .changed(&Change::Record(line.into()), true)
        .map(|revision| revision.after)
}

/// The last entry's full form, or the refusal as `code: message hint`.
pub fn reading(sheet: &Sheet, line: &str) -> String {
    record(sheet, line).map_or_else(
        |refusal| described(&refusal),
        |sheet| sheet.entry_text(sheet.game.entry_count() - 1),
    )
}

/// Like `reading`, but `edit` before a line makes it a correction of the first entry.
pub fn reading_or_edit(sheet: &Sheet, line: &str) -> String {
    let Some(line) = line.strip_prefix("edit ") else {
        return reading(sheet, line);
    };
    match sheet.changed(&Change::Replace(1, line.into()), true) {
        Ok(revision) => revision.after.entry_text(0),
        Err(refusal) => described(&refusal),
    }
}

/// The sheet after people have come and gone: `+Eve` joins, and `-Bob` leaves.
pub fn moved(sheet: &Sheet, who: &str) -> Result<Sheet> {
    let mut amendment = Amendment::default();
    match who.split_at(1) {
        ("+", name) => amendment.join = names(name),
        (_, name) => amendment.leave = names(name),
    }
    Ok(sheet.changed(&Change::amend(amendment), true)?.after)
}

pub fn described(refusal: &Refusal) -> String {
    let ErrorText {
        code,
        message,
        hint,
    } = ErrorText::of_refusal(refusal, Place::Shell);
    format!("{code:?}: {message} {}", hint.replace('\n', ""))
}

/// Whether a result fits a case, in which `…` stands for any text.
pub fn is_like(actual: &str, expected: &str) -> bool {
    let mut parts = expected.split('…');
    let rest = actual.strip_prefix(parts.next().unwrap_or_default());
    let rest = parts.fold(rest, |rest, part| {
        rest?.split_once(part).map(|(_, rest)| rest)
    });
    rest.is_some_and(|rest| rest.is_empty() || expected.ends_with('…'))
}

#[track_caller]
pub fn assert_like(actual: &str, expected: &str, case: &str) {
    assert!(
        is_like(actual, expected),
        "{case}\n     got: {actual}\nexpected: {expected}"
    );
}

/// The question that a line leads to, as `ask label=line; label=line`.
pub fn question(sheet: &Sheet, line: &str) -> String {
    let question = match record(sheet, line) {
        Err(refusal) => refusal.question().cloned(),
        Ok(_) => sheet.follow_up(
            line,
            crate::games::EntryPosition::Before(sheet.game.entry_count()),
        ),
    };
    question.map_or_else(
        || "nothing".into(),
        |question| {
            let answers: Vec<String> = question
                .answers
                .iter()
                .map(|answer| format!("{}={}", answer.label, answer.line))
                .collect();
            format!("{} {}", question.ask, answers.join("; "))
        },
    )
}

/// The fewest payments, by trying every way of passing each whole balance on to a later player.
pub fn fewest_by_brute_force(left: &mut [i64]) -> usize {
    match left {
        [] => 0,
        [0, rest @ ..] => fewest_by_brute_force(rest),
        [first, rest @ ..] => (0..rest.len())
            .map(|other| {
                rest[other] += *first;
                let payments = 1 + fewest_by_brute_force(rest);
                rest[other] -= *first;
                payments
            })
            .min()
            .unwrap(),
    }
}
