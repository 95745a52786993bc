//! Backups that are there when they are needed, and a scorebook that others move about.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Room, finish, many_rubbers};

const DAILY: &str = "book.db.backups/daily-2026-03-07.db";

fn entries_in(room: &Room, file: &str) -> serde_json::Value {
    room.json(&format!("check --db {file}"))["entries"].clone()
}

/// The command that a note or a hint offers.
pub fn offered(told: &str) -> &str {
    let mut commands = told
        .lines()
        .filter_map(|line| line.strip_prefix("  whist "));
    commands.next().expect(told)
}

#[test]
fn a_damaged_scorebook_never_replaces_a_backup() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7");
    room.ok("backup usb.db");
    let (book, copy, daily) = (room.read("book.db"), room.read("usb.db"), room.read(DAILY));
    for page in 1..book.len() / 4096 {
        let mut holed = book.clone();
        holed[page * 4096..][..4096].fill(0);
        room.write("book.db", holed);
        if room.run("check").status == Some(0) {
            continue;
        }
        assert_eq!(
            room.refused("backup usb.db --force"),
            "damaged",
            "page {page}"
        );
        room.pipe("play", "note still here");
        assert!(
            room.read("usb.db") == copy && room.read(DAILY) == daily,
            "page {page}"
        );
    }
}

#[test]
fn an_old_copys_journal_is_not_played_into_the_new() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7");
    room.ok("backup usb.db");
    // With no room in its cache, a transaction that is not yet committed writes to the file.
    let db = Connection::open(room.path("usb.db")).unwrap();
    let begun = "PRAGMA cache_size = 1; BEGIN; UPDATE entry SET value = hex(zeroblob(90000))";
    db.execute_batch(begun).unwrap();
    let journal = room.read("usb.db-journal");
    drop(db);
    room.write("usb.db-journal", journal);

    room.ok("deal s ew 7");
    room.ok("backup usb.db --force");
    assert_eq!(entries_in(&room, "usb.db"), 2);
}

#[test]
fn leaving_makes_a_backup_that_holds_the_evening_even_after_a_bad_line() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7");
    assert_eq!(entries_in(&room, DAILY), 1);
    assert_eq!(room.pipe("play", "h ns 7\nnonsense").status, Some(1));
    assert_eq!(entries_in(&room, DAILY), 2);

    room.ok("undo");
    room.play("note two was a slip");
    let backups = json!(["daily-2026-03-07.db", "fullest-2026-03-07.db"]);
    assert_eq!(room.json("check")["backups"], backups);
}

#[test]
fn the_days_first_command_to_close_a_sheet_makes_a_backup() {
    let room = Room::new();
    room.ok("new Ann Bob Cal Dee");
    room.ok("deal h ns 13");
    assert_eq!(room.files(), ["book.db"]);
    room.play("show");
    assert_eq!(entries_in(&room, DAILY), 1);
    room.ok("deal s ns 13");
    assert_eq!(entries_in(&room, DAILY), 2);
    room.ok("new");
    room.ok("deal result ns 4");
    assert_eq!(entries_in(&room, DAILY), 2);
}

#[test]
fn money_and_imports_are_backed_up_at_once_and_a_folder_takes_a_copy() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4");
    room.write("many.csv", many_rubbers(2));
    room.ok("import many.csv");
    assert_eq!(entries_in(&room, DAILY), 5);
    room.ok("settle --record");
    assert_eq!(room.json(&format!("check --db {DAILY}"))["payments"], 2);
    room.ok("backup .");
    assert_eq!(entries_in(&room, "whist-2026-03-07.db"), 5);
}

#[test]
fn a_scorebook_that_is_emptied_or_deleted_does_not_pass_for_a_new_one() {
    for lose in [
        |room: &Room| room.write("book.db", ""),
        |room: &Room| {
            fs::remove_file(room.path("book.db")).unwrap();
        },
    ] {
        let room = Room::after("new Ann Bob Cal Dee; result ns 4; new; result ew 2");
        let before = room.ok("export");
        lose(&room);
        for command in [
            "history",
            "balance",
            "show",
            "export",
            "deal h ns 7",
            "check",
            "backup",
        ] {
            let told = room.run(command).stderr;
            assert!(
                told.contains("emptied or deleted. A backup from before has 2 sheets"),
                "{told}"
            );
            let as_on_unix = offered(&told).replace('\\', "/").replace('"', "");
            assert_eq!(as_on_unix, format!("restore {DAILY}"));
        }
        assert_eq!(room.refused("check"), "damaged");
        room.ok(&format!("restore {DAILY}"));
        let run = room.run("export");
        assert_eq!((run.stdout, run.stderr), (before, String::new()));
    }
}

#[test]
fn what_was_lost_outlasts_any_number_of_evenings_and_can_be_merged_back() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4");
    room.write("book.db", "");
    for month in 3..=12 {
        let mut play = room.command("play Eve Fay Gus Hal");
        play.env("WHIST_NOW", format!("2026-{month:02}-07T21:00:00"));
        assert!(
            finish(play, b"result ns 1")
                .stderr
                .contains("emptied or deleted")
        );
    }
    assert_eq!(room.run(offered(&room.run("history").stderr)).stderr, "");
    let run = room.run("check");
    assert!(
        run.stdout.contains("11 sheets") && run.stderr.is_empty(),
        "{run:?}"
    );
}

#[test]
fn undone_work_is_kept_before_it_is_discarded_unless_it_is_a_deal_or_two() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7; h ew 7; undo; undo");
    assert_eq!(room.run("deal s ns 7").stderr, "");
    room.write("many.csv", many_rubbers(5));
    room.ok("import many.csv");
    room.ok("undo");
    let backups = room.json("check")["backups"].clone();
    assert_eq!(room.refused("players rename Nobody Else"), "not_found");
    assert_eq!(
        room.json("check")["backups"],
        backups,
        "nothing was discarded"
    );

    let told = room.run("new --force Eve Fay Gus Ivy").stderr;
    assert_eq!(room.json(offered(&told))["sheets"], 5);
    assert_eq!(room.json("check")["entries"], 11);
}

#[test]
fn a_scorebook_that_another_tool_holds_with_a_write_ahead_log_is_used_as_it_is() {
    let room = Room::after("new Ann Bob Cal Dee");
    let tool = Connection::open(room.path("book.db")).unwrap();
    tool.execute_batch("PRAGMA journal_mode = WAL; SELECT * FROM sheets")
        .unwrap();
    let run = room.run("deal h ns 7");
    assert!(
        run.status == Some(0) && run.stderr.contains("WAL mode"),
        "{run:?}"
    );
    room.ok("backup copy.db");
    // The header's two versions are 2 where there is a log.
    assert_eq!(room.read("copy.db")[18..20], [1, 1]);
    assert_eq!(entries_in(&room, "copy.db"), 1);
    drop(tool);
    assert_eq!(room.run("show").stderr, "");
    assert_eq!(room.read("book.db")[18..20], [1, 1]);
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    use super::*;
    use crate::pty::Terminal;

    #[test]
    fn what_is_made_from_a_private_scorebook_is_private() {
        let room = Room::new();
        room.ok("new Ann Bob Cal Dee");
        fs::set_permissions(room.path("book.db"), fs::Permissions::from_mode(0o600)).unwrap();
        room.write(".whist-Ab12Cd", "left by a program that was killed");
        room.play("result ns 4");
        for command in [
            "backup copy.db",
            "export -o all.json",
            "report -o page.html",
        ] {
            room.ok(command);
        }
        fs::remove_file(room.path("book.db")).unwrap();
        room.ok("restore copy.db");
        for file in ["copy.db", "all.json", "page.html", DAILY, "book.db"] {
            let mode = fs::metadata(room.path(file)).unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o600, "{file}");
        }
        assert!(room.files().iter().all(|file| !file.starts_with('.')));
    }

    #[test]
    fn the_prompt_writes_back_a_scorebook_that_has_gone() {
        let room = Room::after("new Ann Bob Cal Dee; h ns 7");
        let mut terminal = Terminal::open(&room, "play", &[]);
        terminal.sees("Enter to be asked");
        fs::rename(room.path("book.db"), room.path("moved.db")).unwrap();
        terminal.types("s ew 7").sees("written back whole");
        room.write("book.db", "");
        terminal.types("show").sees("written back whole");
        fs::remove_file(room.path("book.db")).unwrap();
        terminal.types("quit").sees("written back whole").closes();
        assert_eq!(room.entries(""), "h ns 7; s ew 7");
    }

    #[test]
    fn the_prompt_goes_on_with_a_file_that_has_taken_the_scorebooks_place() {
        replaced_by(|from, to| fs::rename(from, to).unwrap());
        replaced_by(|from, to| fs::write(to, fs::read(from).unwrap()).unwrap());
    }

    fn replaced_by(replace: fn(&Path, &Path)) {
        let room = Room::after("new Ann Bob Cal Dee; h ns 7");
        // As many changes are made to each, so that SQLite's count of them tells nothing.
        room.write("older.db", room.read("book.db"));
        room.ok("--db older.db note elsewhere");
        let mut terminal = Terminal::open(&room, "play", &[]);
        terminal
            .types("s ew 7")
            .sees("Dee took 7")
            .sees("Cal deals");
        // A file's time moves in steps, and nothing else may show that it has been written.
        std::thread::sleep(std::time::Duration::from_millis(50));
        replace(&room.path("older.db"), &room.path("book.db"));
        terminal
            .types("d ns 7")
            .sees("has replaced the scorebook")
            .at("all the same?", "n\r")
            .types("quit")
            .closes();
        assert_eq!(room.entries(""), "h ns 7");
        room.ok("import book.db.backups/displaced-2026-03-07-200000.db --keep theirs");
        assert_eq!(room.entries(""), "h ns 7; s ew 7");
    }
}
