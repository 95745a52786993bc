//! What a table needs of an evening: its trumps, its people, its notes and its corrections.

use crate::harness::Room;

#[test]
fn the_order_of_trumps_runs_on_through_an_evening_at_one_table() {
    let room = Room::after("new Ann Bob Cal Dee --set trumps=h,d,s,c,nt; ns 13; misdeal; ns 13");
    room.ok("new Eve Fay Gus Hal");
    room.ok("deal ns 7");
    room.ok("new Bob Ann Cal Dee --force");
    assert!(room.ok("show").contains("♠ spades are trumps"));
    room.play("ns 7; ew 7; ns 7; ew 7");
    room.ok("edit 1 --remove");
    assert_eq!(
        ["1", "2", "3"].map(|sheet| room.entries(sheet)),
        [
            "h ns 13; misdeal; d ns 13",
            "h ns 7",
            "c ew 7; nt ns 7; h ew 7"
        ]
    );
    room.ok("new --date 2026-01-01 --force");
    assert_eq!(room.json("show")["trumps"], "h");
}

#[test]
fn deals_without_a_suit_reach_the_views_and_come_back_from_every_export() {
    let room = Room::after("new Ann Bob Cal Dee --set trumps=off; ns 7; nt ew 8; s ns 7");
    let book = rusqlite::Connection::open(room.path("book.db")).unwrap();
    let sql = "SELECT group_concat(ifnull(trump, 'NULL')) FROM deals";
    let trumps: String = book.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(trumps, "NULL,nt,s");

    room.ok("amend --set trumps=turned");
    for file in ["all.json", "all.csv"] {
        room.ok(&format!("export -o {file}"));
        let other = Room::new();
        other.write(file, room.read(file));
        other.ok(&format!("import {file}"));
        assert_eq!(other.entries("1"), "ns 7; nt ew 8; s ns 7");
    }
}
