//! A scorebook and an export of each released format open, whole, for ever.
//!
//! The files in `tests/formats` are never written again.

use rusqlite::Connection;

use crate::harness::{Room, column};

const SCOREBOOK: &str = "tests/formats/1/scorebook.db";
const EXPORT: &str = "tests/formats/1/export.json";

fn room_with(file: &str) -> Room {
    let room = Room::new();
    room.borrow(file);
    if file == EXPORT {
        room.ok(&format!("import {file}"));
    } else {
        room.write("book.db", room.read(file));
    }
    room
}

#[test]
fn format_1_has_its_sheets_and_balances() {
    for room in [SCOREBOOK, EXPORT].map(room_with) {
        let sheets = (1..=9).map(|number| {
            let sheet = room.json(&format!("show {number}"));
            format!(
                "{} {} {}: {}",
                sheet["game"],
                sheet["status"],
                sheet["points"],
                room.entries(&number.to_string())
            )
            .replace('"', "")
        });
        assert_eq!(
            sheets.collect::<Vec<_>>(),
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
