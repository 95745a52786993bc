//! Tests of reading each layout, and helpers that other tests of importing share.

use super::cells::Area;
use super::{Directions, LayoutOption, OptionName, Reading};
use crate::files::{Source, parse_roster, parse_source};
use crate::games::{Game, Sheet};
use crate::refusal::Result;
use crate::scorebook::FileContents;
use crate::testing::{assert_like, day, described, rows};
use crate::words::joined;

/// Each word is an option with `=` before its value, a value of `as` or `rows`, or a rule's
/// setting.
pub fn directions(said: &str) -> Result<Directions> {
    let setting = |word: &str| {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        match (name, serde_json::from_value(name.into()).ok()) {
            ("rubbers" | "tally" | "drives", _) => LayoutOption::new(OptionName::As, name),
            ("points" | "running", _) => LayoutOption::new(OptionName::Rows, name),
            (_, Some(key)) => LayoutOption::new(key, value),
            (_, None) => LayoutOption::new(OptionName::Set, word),
        }
    };
    Directions::of(said.split_whitespace().map(setting), day("2026-12-01"))
}

/// What any file brings in, with nobody asked.
pub fn contents(bytes: &[u8], said: &str) -> Result<FileContents> {
    match parse_source(bytes.into())? {
        Source::Export(contents) => Ok(*contents),
        Source::Spreadsheet(spreadsheet) => spreadsheet
            .propose(&directions(said)?, &[])?
            .into_contents(false),
    }
}

fn told(sheet: &Sheet) -> String {
    if let Game::Drive(drive) = &sheet.game {
        let mut standings = drive.results(&sheet.players).standings();
        standings.sort_by_key(|standing| standing.players[0]);
        let cards = standings.iter().map(|one| {
            format!(
                "{} {}",
                sheet.players[one.players[0]], one.whole.taken.tricks
            )
        });
        return format!(
            "{} drive of {} {}",
            sheet.date,
            drive.rules.deals(),
            joined(cards, ", ")
        );
    }
    let stake = sheet
        .stake
        .iter()
        .map(|stake| format!(" at {}", stake.amount()));
    let points = sheet
        .winnings()
        .map(|(player, points)| format!("{player} {points}"));
    format!(
        "{} {}{} {}",
        sheet.date,
        sheet.kind(),
        joined(stake, ""),
        joined(points, ", ")
    )
}

pub fn read(bytes: &[u8], said: &str) -> String {
    match contents(bytes, said) {
        Ok(contents) => joined(
            contents.sheets.sheets().map(|sheet| told(&sheet.unwrap())),
            "; ",
        ),
        Err(refusal) => described(&refusal),
    }
}

#[test]
fn every_layout() {
    for [said, lines, expected] in rows(include_str!("../../../tests/cases/spreadsheets.txt")) {
        assert_like(
            &read(lines.replace(" / ", "\n").as_bytes(), said),
            expected,
            lines,
        );
    }
}

#[test]
fn each_reading_that_is_offered_is_then_taken_without_a_question() {
    for lines in [
        "Ida,Jon,Kit,Lou / 1,9,13,3 / 6,0,15,5 / 4,12,10,0",
        "one,two,player,three / 1,1,Ida,4 / 1,2,Ida,17 / 1,1,Jon,20 / 1,2,Jon,22 / 1,1,Kit,2",
        "Dee,156,156,3x,3y / Ann,156,156,312 / Bob,156,156,312 / Cal,156,156,312 / Dee,156,156,3x,3z,Total \
         / Ann,156,156,312 / Bob,156,156,312 / Cal,156,156,312 / Dee,156,156,312",
    ] {
        let bytes = lines.replace(" / ", "\n").into_bytes();
        let Ok(Source::Spreadsheet(file)) = parse_source(bytes) else {
            panic!("{lines}");
        };
        let nothing = directions("").unwrap();
        let readings = file.propose(&nothing, &[]).unwrap().readings;
        assert!(!readings.is_empty(), "{lines}");
        for Reading { directions, .. } in readings {
            let is_sure = file.propose(&directions, &[]).is_ok_and(|it| it.is_sure());
            assert!(is_sure, "{lines}: {:?}", directions.settings());
        }
    }
}

#[test]
fn a_great_many_short_rows_must_come_in_by_parts() {
    let file = format!("Ann,Bob,Cal,Dee\n{}", "1,1,-1,-1\n".repeat(100_200));
    let expected = "TooLarge: Its 100201 rows are too many…Divide it into 2 files…";
    assert_like(&read(file.as_bytes(), "rubbers points"), expected, "");
}

#[test]
fn a_range_is_read_as_a_spreadsheet_writes_it() {
    let area = Area::parse("$b$3:AA40").unwrap();
    assert!(area.has(2, 1) && area.has(39, 26));
    assert!(!area.has(1, 1) && !area.has(2, 0) && !area.has(40, 26) && !area.has(39, 27));
    assert!(Area::parse("B:H").unwrap().has(99_999, 7));
    for wrong in ["", "B0", "H4:B9", "3B", "ABCD1", "A1:B2:C3"] {
        assert!(Area::parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_roster_may_have_columns() {
    for [lines, expected] in rows(
        "Surname;First name;Phone / Archer;Ann;1 / Baker;Bob; | Ann Archer/Bob Baker, 0 classes
         Harvest drive /  / ,No,Name,Class / ,1,Ann,Ladies / ,2,Bob,gents / ,3,Cal,ladies / ,4,, | Ann/Bob/Cal, 2 classes
         Harvest drive / Name / Ann / Bob | Ann/Bob, 0 classes
         Our list / Name, / 1. Ann, Bob / Cal | Ann/Bob/Cal, 0 classes
         Ann / Player / Bob | Ann/Player/Bob, 0 classes
         Name,Class / \"Archer, Ann\",ladies | BadFile: …line 2…comma…",
    ) {
        let read = parse_roster(lines.replace(" / ", "\n").as_bytes()).map_or_else(
            |refusal| described(&refusal),
            |roster| format!("{}, {} classes", joined(roster.lineup.players, "/"), roster.classes.len()),
        );
        assert_like(&read, expected, lines);
    }
}

#[test]
fn right_totals_are_not_blamed_for_a_wrong_guess() {
    let file = b"Name,2025-01-14,2025-02-11,2025-03-11,Total\n\
                 Ann,168,155,172,495\nBob,150,171,-,321\nCal,162,149,158,469\n\
                 Dee,144,160,151,455\nEve,157,152,165,474\nFay,155,149,,304\n";
    let refusal = read(file, "");
    assert!(refusal.contains("each row's own points"), "{refusal}");
    assert!(!refusal.contains("The total in"), "{refusal}");
}

#[test]
fn dated_rows_after_a_fault_are_never_offered_to_be_left_out() {
    let rows = "Date,Ann,Bob\n2025-01-02,1,-1\n2025-01-09,2,-2\n2025-01-16,4,-4\n2025-01-23,5,-6\n";
    let is_offered = |file: &str| read(file.as_bytes(), "tally points").contains("without row");
    assert!(is_offered(rows));
    assert!(!is_offered(&format!("{rows}2025-01-30,7,-7\n")));
}
