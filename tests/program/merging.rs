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

    // A deal that is taken out does not come back by itself, and its removal is not passed over.
    room.ok("edit --remove 2 --force");
    assert_eq!(room.refused("import theirs.json"), "conflict");
    assert_eq!(room.refused("--db other.db import book.db"), "conflict");
}

#[test]
fn conflicts_are_shown_side_by_side_and_settled_one_at_a_time() {
    let room = two_laptops(&format!("{EVENING}; new; result ann 2; pay Bob Ann 10p"));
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
