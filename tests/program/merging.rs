//! Two laptops that agree.

use serde_json::json;

use crate::backups::offered;
use crate::harness::{Room, column};

/// Both scorebooks begin with these lines.
fn two_laptops(lines: &str) -> Room {
    let room = Room::after(lines);
    room.ok("--db other.db import book.db");
    room
}

fn there(room: &Room, commands: &str) {
    for command in commands.split("; ") {
        room.ok(&format!("--db other.db {command}"));
    }
    room.ok("--db other.db export -o theirs.json --force");
}

fn left(room: &Room) -> String {
    column(&room.json("balance")["balances"], &["left"])
}

const EVENING: &str = "new Ann Bob Cal Dee --stake 10p; result ann 8";
const SQUARE: &str = "0.00; 0.00; 0.00; 0.00";

#[test]
fn a_settlement_that_both_recorded_is_asked_about_once() {
    let room = two_laptops(EVENING);
    room.ok("settle --record");
    there(&room, "settle --record");
    let told = room.run("import theirs.json").stderr;
    assert!(told.contains("2026-03-07: Bob paid Ann £0.80"), "{told}");
    assert_eq!(room.refused("import theirs.json --alike both"), "conflict");
    assert_eq!(offered(&told), "import theirs.json --alike same");
    room.ok(offered(&told));
    for again in [
        "import theirs.json",
        "--db other.db import book.db",
        "import other.db",
    ] {
        assert_eq!(room.json(again)["payments"], 0);
    }
    assert_eq!(left(&room), SQUARE);
    room.ok("undo");
    assert_eq!(room.refused("import theirs.json"), "ambiguous");
}

#[test]
fn two_payments_that_are_alike_may_both_have_been_made() {
    let room = two_laptops(EVENING);
    room.ok("pay Bob Ann 40p");
    there(&room, "pay Bob Ann 40p");
    assert_eq!(room.json("import theirs.json --alike both")["payments"], 1);
    assert_eq!(room.json("import theirs.json")["payments"], 0);
    assert_eq!(room.json("--db other.db import book.db")["payments"], 1);
    assert_eq!(room.json("balance Bob")["balances"][0]["left"], "0.00");
}

#[test]
fn two_answers_to_the_same_question_are_a_conflict() {
    let room = two_laptops(EVENING);
    room.ok("pay Bob Ann 40p");
    room.ok("export -o ours.json");
    there(&room, "pay Bob Ann 40p");
    room.ok("import theirs.json --alike same");
    there(&room, "import ours.json --alike both");
    assert_eq!(room.refused("import theirs.json"), "conflict");
    there(&room, "import book.db --keep theirs");
    assert_eq!(room.json("import theirs.json")["payments"], 0);
}

#[test]
fn two_square_scorebooks_are_not_merged_into_debts_unasked() {
    for (whose, after) in [
        ("ours", SQUARE),
        ("theirs", SQUARE),
        ("both", "0.80; 0.80; -0.80; -0.80"),
    ] {
        let room = two_laptops(EVENING);
        room.ok("settle --record");
        there(&room, "pay Bob Cal 80p; pay Dee Ann 80p");
        let (before, run) = (room.read("book.db"), room.run("import theirs.json"));
        let command = format!("import theirs.json --payments {whose}");
        assert!(
            run.status == Some(1) && run.stderr.contains(&command),
            "{run:?}"
        );
        assert!(room.read("book.db") == before);
        room.ok(&command);
        room.ok("import theirs.json");
        assert_eq!(left(&room), after);
    }
}

#[test]
fn copies_that_each_kept_another_settlement_do_not_lose_both() {
    for whose in ["ours", "theirs"] {
        let room = two_laptops(EVENING);
        room.ok("settle --record");
        room.ok("export -o ours.json");
        there(&room, "pay Bob Cal 80p; pay Dee Ann 80p");
        room.ok(&format!("import theirs.json --payments {whose}"));
        there(&room, &format!("import ours.json --payments {whose}"));
        assert_eq!(room.refused("import theirs.json"), "conflict", "{whose}");
        room.ok("import theirs.json --keep ours");
        assert_eq!(left(&room), SQUARE);
        there(&room, "import book.db");
        assert_eq!(
            room.json("balance --db other.db")["balances"],
            room.json("balance")["balances"]
        );
    }
}

#[test]
fn a_settlement_is_not_doubled_because_more_has_been_played_since() {
    let room = two_laptops(EVENING);
    room.ok("settle --record");
    room.play("new --date 2026-03-14; result bob 2");
    there(
        &room,
        "pay Bob Ann 80p --date 2026-03-08 --force; pay Dee Cal 80p --date 2026-03-08 --force",
    );
    assert_eq!(room.refused("import theirs.json"), "conflict");
    room.ok("import theirs.json --payments ours");
    assert_eq!(left(&room), "0.20; 0.20; -0.20; -0.20");
}

#[test]
fn a_rename_and_a_merge_travel_and_an_old_export_takes_neither_back() {
    let room = two_laptops(&format!(
        "{EVENING}; new Anne Bob Cal Dee; result anne 2; pay Bob Anne 10p"
    ));
    room.ok("export -o old.json");
    there(
        &room,
        "players merge Anne Ann; players rename Bob Robert; edit 1 result ann 3 --force",
    );
    let names = || column(&room.json("players")["players"], &["player"]);
    room.ok("import theirs.json --keep theirs --dry-run");
    assert_eq!(names(), "Ann; Anne; Bob; Cal; Dee");
    let imported = room.json("import theirs.json --keep theirs");
    assert_eq!(
        column(&imported["renamed"], &["was", "player"]),
        "Anne Ann; Bob Robert"
    );
    room.ok("import old.json --keep ours");
    assert_eq!(names(), "Ann; Cal; Dee; Robert");
    assert_eq!(room.ok("export"), room.ok("--db other.db export"));

    room.ok("players rename Dee Di");
    there(&room, "players rename Dee Diana");
    assert!(
        room.ok("import theirs.json")
            .contains("Di is called Diana in the file")
    );
    room.ok("import theirs.json --keep theirs");
    assert_eq!(names(), "Ann; Cal; Diana; Robert");
}

#[test]
fn a_sheet_that_was_only_played_on_or_closed_is_no_conflict() {
    let room = two_laptops("new Ann Bob Cal Dee; h ns 7");
    room.ok("export -o old.json");
    there(&room, "deal s ew 8; note a close thing; end");
    assert_eq!(room.json("import theirs.json")["continued"], json!([1]));
    assert_eq!(room.json("import old.json")["known"], 1);
    assert_eq!(room.ok("export"), room.ok("--db other.db export"));

    // A deal that is taken out does not come back by itself.
    room.ok("edit --remove 2 --force");
    room.ok("import theirs.json");
    there(&room, "import book.db");
    assert_eq!(
        [room.entries("1"), room.entries("1 --db other.db")],
        ["h ns 7"; 2]
    );
}

#[test]
fn what_one_copy_has_changed_or_taken_back_the_other_takes_with_no_question() {
    let begun = format!(
        "{EVENING}; new; h ns 7; end; new; h ns 8; owe Cal Dee 5p; pay Bob Ann 10p; \
         players purse Ann Cal; season Winter --since 2026-01-01"
    );
    let undoing = |actions| vec!["undo"; actions].join("; ");
    for changes in [
        "edit 1 result bob 3 --sheet 1 --force",
        "resume 2",
        "payments void 1",
        "end 1 --void",
        "players purse Ann; season Winter --remove",
        "players rename Bob Rob; players rename Rob Bob",
        &undoing(1),
        &undoing(3),
        &undoing(5),
        &undoing(7),
        &format!("{}; new --force; deal s ew 9", undoing(9)),
    ] {
        let room = two_laptops(&begun);
        changes.split("; ").for_each(|change| drop(room.ok(change)));
        let last_word = contents(&room, "book.db");
        room.ok("import other.db");
        there(&room, "import book.db");
        room.ok("import other.db");
        for book in ["book.db", "other.db"] {
            assert_eq!(contents(&room, book), last_word, "{changes}, in {book}");
            room.ok(&format!("check --db {book}"));
        }
    }
}

/// All that is in an export, apart from its players' old names and its revisions.
fn contents(room: &Room, book: &str) -> Vec<serde_json::Value> {
    let mut export = room.json(&format!("export --db {book}"));
    for sheet in export["sheets"].as_array_mut().unwrap() {
        sheet.as_object_mut().unwrap().remove("taken_out");
    }
    let lists = ["sheets", "payments", "debts", "purses", "seasons"];
    lists.map(|list| export[list].take()).into()
}

#[test]
fn an_undone_change_of_name_travels_too() {
    for change in ["rename Anne Annette", "merge Anne Ann"] {
        let room = two_laptops(&format!(
            "{EVENING}; new Anne Bob Cal Dee; result anne 2; pay Bob Anne 10p"
        ));
        let before = room.balances();
        room.ok(&format!("players {change}"));
        there(&room, "import book.db");
        room.ok("undo");
        room.ok("import other.db");
        there(&room, "import book.db");
        let theirs = room.json("balance --db other.db");
        assert_eq!(
            column(&theirs["balances"], &["player", "amount", "unit"]),
            before,
            "{change}"
        );
        assert_eq!(room.balances(), before, "{change}");
    }
}

#[test]
fn players_who_were_merged_after_a_seat_was_corrected_are_merged_here_too() {
    let room =
        two_laptops("new Anne Bob Cal Dee; result anne 2; new Ann Bob Anne Dee; result ann 1");
    there(
        &room,
        "amend 2 --players Ann,Bob,Cal,Dee --force; players merge Anne Ann",
    );
    room.ok("import theirs.json");
    assert_eq!(contents(&room, "book.db"), contents(&room, "other.db"));
    assert_eq!(
        room.json("show 2")["players"],
        json!(["Ann", "Bob", "Cal", "Dee"])
    );
}

#[test]
fn to_undo_a_merge_takes_nothing_from_the_other_copy_and_it_can_be_made_again() {
    let room = two_laptops(EVENING);
    there(&room, "edit 1 result ann 3 --force; new; deal result bob 1");
    room.ok("import theirs.json");
    room.ok("undo");
    room.ok("note undone for good");
    room.ok("undo");
    assert_eq!(
        room.json("--db other.db import book.db --keep ours")["taken_back"],
        json!([])
    );
    room.ok("import other.db");
    assert_eq!(left(&room), "0.20; 0.20; -0.20; -0.20");
}

#[test]
fn what_one_has_taken_back_and_the_other_has_changed_is_a_conflict_that_is_settled_once() {
    for (keep, sheets) in [("ours", 1), ("theirs", 2)] {
        let room = two_laptops(&format!("{EVENING}; new"));
        room.ok("undo");
        there(&room, "deal h ns 7");
        assert_eq!(room.refused("import theirs.json"), "conflict");
        assert_eq!(room.refused("--db other.db import book.db"), "conflict");
        room.ok(&format!("import theirs.json --keep {keep}"));
        room.ok("import theirs.json");
        there(&room, "import book.db");
        for book in ["book.db", "other.db"] {
            assert_eq!(room.json(&format!("check --db {book}"))["sheets"], sheets);
        }
    }
}

#[test]
fn a_record_that_is_cut_out_of_an_export_takes_nothing_back() {
    let room = two_laptops(EVENING);
    there(&room, "note a close thing");
    let mut export = room.json("export --db other.db");
    export["sheets"] = json!([]);
    room.write("cut.json", export.to_string());
    room.ok("import cut.json");
    assert_eq!(room.json("check")["sheets"], 1);
    assert_eq!(room.json("import theirs.json")["updated"], 1);
}

#[test]
fn copies_that_were_migrated_apart_merge_with_each_other_and_with_an_old_export() {
    for format in [1, 2] {
        let room = Room::new();
        let [book, export] =
            ["scorebook.db", "export.json"].map(|file| format!("tests/formats/{format}/{file}"));
        room.borrow(&book);
        room.borrow(&export);
        room.write("book.db", room.read(&book));
        room.write("other.db", room.read(&book));
        room.ok("undo --force");
        room.ok("edit 1 h ns 12 --sheet 1 --force");
        there(&room, "payments void 1; amend 2 --stake 1p --force");
        room.ok("import other.db");
        there(&room, "import book.db");
        let merged = contents(&room, "book.db");
        assert_eq!(contents(&room, "other.db"), merged);
        assert!(room.entries("1 --db other.db").starts_with("h ns 12"));
        assert_eq!(room.json("export")["payments"][0]["void"], true);
        for old in [&book, &export] {
            room.ok(&format!("import {old}"));
            assert_eq!(contents(&room, "book.db"), merged);
        }
    }
}

#[test]
fn a_rubber_that_was_typed_on_both_is_asked_about_once() {
    let ours = "new Ann Bob Cal Dee --stake 10p; h ns 13; s ns 13";
    for theirs in [
        "new Ann Bob Cal Dee --stake 10p; deal h ns 13; deal s ns 13",
        "new Ann Bob Cal Dee --stake 10p; deal h ns 13",
        "new Bob Cal Dee Ann --stake 10p; deal h ann 13; deal s ann 13",
        "new Ann Bob Cal Dee; deal result ann 8",
    ] {
        let room = Room::after(ours);
        there(&room, theirs);
        let told = room.run("import theirs.json").stderr;
        assert!(
            told.contains("written down twice") && told.contains("(sheet 1 here)"),
            "{told}"
        );
        room.ok(offered(&told));
        room.ok("import theirs.json");
        there(&room, "import book.db");
        room.ok("import other.db");
        for book in ["book.db", "other.db"] {
            let balances = room.json(&format!("balance --db {book}"));
            assert_eq!(
                column(&balances["balances"], &["left"]),
                "0.80; 0.80; -0.80; -0.80",
                "{theirs}"
            );
        }
    }
}

#[test]
fn two_like_rubbers_can_both_be_kept_and_unlike_ones_are_not_asked_about() {
    let room = Room::after(EVENING);
    there(
        &room,
        "new Ann Bob Cal Dee --stake 10p; deal result ann 8; new; deal result ann 3",
    );
    assert_eq!(room.json("import theirs.json --alike both")["sheets"], 2);
    there(&room, "import book.db; new; deal result ann 8");
    assert_eq!(room.json("import theirs.json")["sheets"], 1);
    // 8, 8, 3 and 8 points.
    assert_eq!(left(&room), "2.70; 2.70; -2.70; -2.70");
}

#[test]
fn debts_that_both_have_settled_are_found_whatever_has_been_played_since() {
    // The debt is £8 each. Then Bob wins £1, or loses £8 more, or wins £10 and that is settled.
    for (since, is_owed) in [
        ("settle --record; new; deal result bob 1", "1.00"),
        ("settle --record; new; deal result ann 8", "-8.00"),
        (
            "settle --record; new; deal result ann 3; settle --record",
            "0.00",
        ),
    ] {
        let mut room = two_laptops("new Ann Bob Cal Dee --stake £1; result ann 8");
        room.ok("settle --record");
        room.now = "2026-03-14T20:00:00";
        there(&room, since);
        let told = room.run("import theirs.json").stderr;
        assert!(told.contains("settled in both"), "{since}: {told}");
        room.ok(offered(&told));
        there(&room, "import book.db");
        room.ok("import other.db");
        for book in ["book.db", "other.db"] {
            let balances = room.json(&format!("balance Bob --db {book}"));
            assert_eq!(balances["balances"][0]["left"], is_owed, "{since}");
        }
    }
}

#[test]
fn payments_for_different_debts_or_for_parts_of_one_are_not_asked_about() {
    let mut room = two_laptops(EVENING);
    room.ok("pay Bob Ann 30p");
    room.now = "2026-03-14T20:00:00";
    there(&room, "pay Bob Ann 50p; pay Dee Cal 80p");
    room.ok("import theirs.json");
    there(
        &room,
        "import book.db; new; deal result ann 2; settle --record",
    );
    room.play("new --date 2026-03-13; result ann 4; settle --record");
    room.ok("import theirs.json");
    assert_eq!(left(&room), SQUARE);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_merge_asks_in_words() {
    let mut room = two_laptops(EVENING);
    let apart =
        "new --date 2026-03-08; deal result ann 2; new --date 2026-03-08; deal result ann 3";
    room.play(&format!(
        "edit 1 result ann 7 --force; settle --record; {}",
        apart.replace("deal ", "")
    ));
    room.now = "2026-03-14T20:00:00";
    there(
        &room,
        &format!("edit 1 result ann 6 --force; settle --record; {apart}"),
    );
    let before = room.read("book.db");
    let start = || {
        let mut terminal = crate::pty::Terminal::open(&room, "import theirs.json", &[]);
        terminal.sees("result ann 6").at("Which is right?", "1\r");
        terminal
    };
    start()
        .at("once or twice?", "\r")
        .sees("Nothing was imported")
        .sees("status 1");
    assert!(room.read("book.db") == before);
    start()
        .at("Did they happen", "3\r")
        .at("Did it happen", "once\r")
        .at("Did it happen", "twice\r")
        .at("Which payments", "1\r")
        .closes();
    // The 7 points have been paid. That leaves 2, 3 and 3.
    assert_eq!(left(&room), "0.80; 0.80; -0.80; -0.80");
    there(&room, "import book.db");
    assert_eq!(
        room.json("balance --db other.db")["balances"],
        room.json("balance")["balances"]
    );
}

#[test]
fn conflicts_are_shown_side_by_side_and_settled_one_at_a_time() {
    let room = two_laptops(&format!("{EVENING}; new; result ann 2; pay Bob Ann 10p"));
    room.play("payments void 1; undo; note --sheet 1 a close thing; amend 2 --stake 20p --force");
    there(
        &room,
        "edit 1 result ann 7 --sheet 1 --force; amend 2 --stake 5p --force; payments void 1",
    );
    let told = room.run("import theirs.json").stderr;
    let rows = Vec::from_iter(
        told.lines()
            .map(|line| Vec::from_iter(line.split('│').map(str::trim)).join("|")),
    );
    for row in [
        "|entry 1|result ann 8|result ann 7|",
        "|status|standing|struck out|",
    ] {
        assert!(rows.iter().any(|line| line == row), "{told}");
    }
    let told = room.run(offered(&told)).stderr;
    assert!(
        told.contains("2 conflicts") && !told.contains("Sheet 1"),
        "{told}"
    );
    assert_eq!(
        room.refused("import theirs.json --ours 11 --keep theirs"),
        "not_found"
    );
    assert_eq!(
        room.refused("import theirs.json --ours 1 --theirs 1"),
        "ambiguous"
    );
    room.ok("import theirs.json --ours 1 --theirs 2,payment-1");
    assert_eq!(room.json("balance Ann")["balances"][0]["left"], "0.90");
}
