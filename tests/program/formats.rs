//! A scorebook and an export of each released format open, whole, for ever.
//!
//! The files in `tests/formats` are never written again.

use std::fs;

use rusqlite::Connection;

use crate::harness::{ROOT, Room, column};
use crate::promises::broken_promises;

const SCOREBOOK: &str = "tests/formats/1/scorebook.db";
const EXPORT: &str = "tests/formats/1/export.json";
const SCOREBOOK_2: &str = "tests/formats/2/scorebook.db";
const EXPORT_2: &str = "tests/formats/2/export.json";
const SCOREBOOK_3: &str = "tests/formats/3/scorebook.db";
const EXPORT_3: &str = "tests/formats/3/export.json";

fn room_with(file: &str) -> Room {
    let room = Room::new();
    room.borrow(file);
    if file.ends_with(".json") {
        room.ok(&format!("import {file}"));
    } else {
        room.write("book.db", room.read(file));
    }
    room
}

fn sheets(room: &Room, numbers: impl IntoIterator<Item = u32>) -> Vec<String> {
    let told = |number: u32| {
        let sheet = room.json(&format!("show {number}"));
        let entries = room.entries(&number.to_string());
        format!(
            "{} {} {}: {entries}",
            sheet["game"], sheet["status"], sheet["points"]
        )
        .replace('"', "")
    };
    numbers.into_iter().map(told).collect()
}

/// Whatever a test does not look at must still be there to be exported.
fn assert_exports_all_of(room: &Room, export: &str) {
    let written = serde_json::from_slice(&fs::read(format!("{ROOT}/{export}")).unwrap()).unwrap();
    let mut lost = broken_promises(&written, &room.json("export"), "");
    // A group's name is kept beside its scorebook, and not in it.
    lost.retain(|change| !change.starts_with(".format ") && !change.starts_with(".group "));
    assert_eq!(lost, [""; 0]);
}

#[test]
fn format_3_has_every_game_and_feature() {
    // Sheet 9 has been moved away, and an import leaves no gap in the numbers.
    for (room, next) in [(room_with(SCOREBOOK_3), 10), (room_with(EXPORT_3), 9)] {
        assert_eq!(
            sheets(&room, (1..=8).chain(next..next + 4)),
            [
                "rubber finished {Ann:6,Robert:-6,Cal:6,Dee:-6}: h ns 8 hon ns 3; s ew 7 revoke ns add; d ns 7; c ns 11",
                "contract finished {Ann:2,Robert:-1,Cal:-1}: bid ann 1 robert 0 cal 0 took ann 1 robert 1 cal 0; bid ann 0 robert 0 cal 0 took ann 0 robert 1 cal 0",
                "solo finished {Ann:46,Robert:-70,Cal:18,Dee:6}: ann prop cal 13; pass; robert alone 4; ann misere made robert misere lost; dee piccolo made",
                "solo finished {Ann:21,Robert:-7,Cal:-7,Dee:-7}: ann solo 6",
                "tally finished {Ann:2,Robert:-2,Cal:2,Dee:-2}: ann 4 robert 11 cal 4 dee 11",
                "knockout finished {Ann:2,Robert:-1,Cal:-1}: h ann 7",
                "drive finished null: ann 80 76; robert 156 in 24; cal 78 78; dee 78 78",
                "tally finished {Ann:4,Zoë:-4}: ann 4 zoë -4",
                "rubber finished {Ann:-3,Robert:3,Cal:-3,Dee:3}: result ew 3",
                "rubber finished {Ann:5,Robert:-5,Cal:5,Dee:-5}: result ns 5",
                "drive open null: round 1 table 1 ew 9; round 1 table 2 ns 9; round 2 table 1 ns 7",
                "rubber open {Ann:0,Robert:0,Cal:0,Dee:0}: h ns 8",
            ]
        );
        assert_eq!(
            room.json(&format!("show {}", next + 2))["provisional"],
            true,
            "two phones disagree"
        );
        assert_eq!(
            column(
                &room.json("balance Dee")["balances"],
                &["unit", "won", "debts", "paid", "left"]
            ),
            "GBP -0.74 -2.00 0.10 -2.64; chips -7 0 0 -7; points -2 0 0 -2"
        );
    }
    assert_exports_all_of(&room_with(SCOREBOOK_3), EXPORT_3);
}

#[test]
fn format_3_remembers_what_it_has_moved_and_read_and_can_be_undone() {
    let room = room_with(SCOREBOOK_3);
    assert!(room.run("show 9").stderr.contains("moved to Family"));
    assert_eq!(room.json("redo")["redid"], "sheet 13: entry 2, `s ew 7`");
    room.write(
        "grown.csv",
        "Date,Ann,Zoë\n2025-01-09,4,-4\n2025-01-16,9,-9\n",
    );
    assert_eq!(room.json("import grown.csv")["sheets"], 1);
    while room.run("undo --force").status == Some(0) {}
    assert_eq!(room.json("check")["sheets"], 0);
}

#[test]
fn format_2_has_every_game_and_feature() {
    for room in [SCOREBOOK_2, EXPORT_2].map(room_with) {
        assert_eq!(
            sheets(&room, 1..=12),
            [
                "rubber finished {Ann:6,Robert:-6,Cal:6,Zoë:-6}: h ns 11; nt ew 9; h ns 11",
                "rubber unfinished {Ann:0,Robert:0,Cal:0,Zoë:0}: ns 8",
                "contract finished {Ann:3,Robert:-1,Cal:-1,Zoë:-1}: bid ann 0 robert 2 cal 0 took ann 0 robert 2 cal 1; adjust robert -5; bid ann 1 robert 1 cal 1 zoë 1 took ann 1 robert 0 cal 0 zoë 1",
                "tally finished {Ann:6,Robert:-5,Cal:1,Zoë:-2}: ann 6 robert -2 cal -2 zoë -2; robert -3 cal 3",
                "solo finished {Ann:0,Robert:21,Cal:-7,Zoë:-7,Eve:-7}: robert solo 6; misdeal",
                "knockout finished {Ann:2,Robert:-1,Eve:-1}: h ann 7",
                "drive finished null: round 1 table 1 ns 8; round 1 table 2 ew 9; round 2 table 1 ns 7; round 2 table 2 ew 7",
                "drive finished null: ann 80 76; robert 156 in 24; cal 60 in 10; dee 78 78",
                "tally finished {Ann:4,Dee:-4}: ann 4 dee -4",
                "drive open null: round 1 table 1 ns 8",
                "contract open {Ann:0,Robert:0,Cal:0}: bid ann 1 robert 1 cal 0",
                "rubber open {Ann:0,Robert:0,Cal:0,Dee:0}: h ns 8",
            ]
        );
        let standings = |sheet| {
            column(
                &room.json(sheet)["standings"],
                &["player", "tricks", "class"],
            )
        };
        assert!(standings("show 7").starts_with("Fay 16.0 null; Ann 15.0 ladies; Zoë 15.0 ladies"));
        assert!(standings("show 8").starts_with("Dee 156.0 null; Ann 156.0 null"));
        assert_eq!(
            column(
                &room.json("balance Zoë")["balances"],
                &["won", "debts", "paid", "left"]
            ),
            "-0.69 -2.00 2.69 0.00; -2 0 2 0"
        );
        assert_exports_all_of(&room, EXPORT_2);
    }
}

#[test]
fn format_2_can_still_be_undone_and_redone() {
    let room = room_with(SCOREBOOK_2);
    assert_eq!(room.json("redo")["redid"], "sheet 12: entry 2, `s ew 7`");
    room.ok("undo");
    assert_eq!(
        room.refused("undo"),
        "needs_consent",
        "it was entered on a phone"
    );
    while room.run("undo --force").status == Some(0) {}
    assert_eq!(room.json("check")["sheets"], 0);
}

#[test]
fn format_1_has_its_sheets_and_balances() {
    for room in [SCOREBOOK, EXPORT].map(room_with) {
        assert_eq!(
            sheets(&room, 1..=9),
            [
                "rubber finished {Ann:4,Bob:-4,Cal:4,Zoë:-4}: h ew 9; s ns 9 hon ns 3; misdeal; d ns 7; c ew 8 revoke ns add; h ns 11; s ew 7",
                "rubber finished {Ann:-5,Cal:5,Bob:-5,Zoë:5}: result ew 5",
                "rubber unfinished {Ann:2,Bob:-2,Cal:2,Zoë:-2}: h ns 13; h ns 9",
                "rubber void {Ann:0,Bob:0,Cal:0,Zoë:0}: h ns 13",
                "solo finished {Ann:43,Bob:-43,Cal:15,Zoë:-15}: ann solo 6; pass; ann prop cal 9 revoke zoë; bob misere lost; cal solo 5 revoke cal revoke ann",
                "knockout finished {Ann:-1,Bob:2,Eve:-1}: h ann 4 bob 3; s ann 1 bob 4 eve 1; d bob 5",
                "drive finished null: round 1 table 1 ns 8 revoke ew; round 2 table 1 ew 9",
                "drive unfinished null: ann half 1 80; bob half 1 76",
                "rubber open {Ann:0,Bob:0,Cal:0,Zoë:0}: h ns 8",
            ]
        );
        assert_eq!(
            room.balances(),
            "Cal 1.05 GBP; Ann 0.13 GBP; Zoë -0.05 GBP; Bob -1.13 GBP; Bob 4 chips; Ann -2 chips; Eve -2 chips; \
             Ann 2 points; Cal 2 points; Bob -2 points; Zoë -2 points"
        );
        assert_eq!(
            column(
                &room.json("show 7")["standings"],
                &["player", "tricks", "eligible"]
            ),
            "Ann 20.0 true; Cal 15.0 true; Zoë 6.0 true; Eve 18.0 false; Bob 4.0 false"
        );
        assert_eq!(room.json("show")["waiting"][0], "Eve");
        assert_eq!(room.json("stats Robert")["players"][0]["player"], "Bob");
        assert_eq!(room.json("check")["sheets_with_uncounted_entries"][0], 1);
    }
}

#[test]
fn format_1_can_still_be_undone_and_redone() {
    let room = room_with(SCOREBOOK);
    assert_eq!(room.json("redo")["redid"], "sheet 9: entry 2, `s ew 7`");
    while room.run("undo").status == Some(0) {}
    assert_eq!(room.json("check")["sheets"], 0);
}

#[test]
fn the_sql_views_have_plain_columns() {
    let room = room_with(SCOREBOOK);
    let db = Connection::open(room.path("book.db")).unwrap();
    let rows = |columns: &str, from: &str| -> String {
        db.query_row(
            &format!("SELECT group_concat(concat_ws(' ', {columns}), '; ') FROM {from}"),
            [],
            |row| row.get(0),
        )
        .unwrap()
    };
    assert_eq!(
        rows(
            "date, north, east, south, west, trump, ns_tricks, ew_tricks, honours, revokes",
            "deals WHERE sheet = 1 AND deal IN (2, 3, 5)"
        ),
        "2026-03-07 Ann Bob Cal Zoë s 9 4 ns 3; 2026-03-07 Ann Bob Cal Zoë c 5 8 ns add"
    );
    assert_eq!(
        rows(
            "count",
            "(SELECT count(*) AS count FROM deals WHERE sheet = 9)"
        ),
        "1",
        "what is undone is not shown"
    );
    assert_eq!(
        rows("game, status, stake, unit", "sheets WHERE sheet = 5"),
        "solo finished 1 GBP"
    );
    assert_eq!(rows("seat, player", "seats WHERE waiting"), "4 Eve");
    assert_eq!(
        rows("payer, payee, amount, unit, void", "payments"),
        "Bob Ann 20 GBP 0; Bob Cal 5 GBP 1"
    );
}
