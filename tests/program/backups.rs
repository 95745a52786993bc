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
    assert_eq!(
        room.json("check")["backups"],
        json!(["daily-2026-03-07.db"])
    );
    assert_eq!(entries_in(&room, DAILY), 1);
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
fn a_correction_of_a_closed_sheet_or_a_name_is_backed_up_at_once() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4");
    for command in [
        "edit 1 result ns 5 --force",
        "amend 1 --stake 5p --force",
        "players rename Ann Anna",
    ] {
        room.ok(command);
        assert_eq!(
            room.json(&format!("balance --db {DAILY}")),
            room.json("balance"),
            "{command}"
        );
    }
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

/// It was copied on 1 March, played on again on the 7th, and the copy was put back.
fn rolled_back() -> Room {
    let mut room = Room::new();
    room.now = "2026-03-01T20:00:00";
    room.play("new Ann Bob Cal Dee --stake 10p; result ann 4");
    let old = room.read("book.db");
    room.now = "2026-03-07T20:00:00";
    room.play("new; result ann 2; pay Bob Ann 10p");
    room.write("book.db", old);
    room
}

#[test]
fn a_backup_that_has_what_the_scorebook_lacks_is_kept_and_told_of_until_it_is_merged() {
    let room = rolled_back();
    for command in [
        "show",
        "history",
        "balance",
        "log",
        "export",
        "players",
        "new",
        "deal result bob 1",
    ] {
        let told = room.run(command).stderr;
        assert!(
            told.contains("1 sheet and 1 payment that a backup has"),
            "{command}: {told}"
        );
    }
    // More evenings than are kept, in more months than are.
    for month in 0..14 {
        let mut play = room.command("play");
        play.env(
            "WHIST_NOW",
            format!("{}-{:02}-07T21:00:00", 2027 + month / 12, 1 + month % 12),
        );
        assert_eq!(finish(play, b"note still here").status, Some(0));
    }
    assert_eq!(room.refused("check"), "damaged");
    assert_eq!(room.run(offered(&room.run("check").stderr)).stderr, "");
    let health = room.json("check");
    assert_eq!([&health["sheets"], &health["payments"]], [3, 1]);
    room.ok("undo");
    assert_eq!(room.refused("check"), "damaged");
}

#[test]
fn such_a_backup_is_not_rotated_out_though_others_are() {
    let room = rolled_back();
    for day in 8..=17 {
        let mut play = room.command("play");
        play.env("WHIST_NOW", format!("2026-03-{day:02}T21:00:00"));
        assert_eq!(finish(play, b"note still here").status, Some(0));
    }
    assert_eq!(entries_in(&room, DAILY), 2);
    assert!(!room.path("book.db.backups/daily-2026-03-01.db").exists());
}

#[test]
fn a_backup_that_is_dismissed_is_told_of_no_more_and_is_still_kept() {
    let room = rolled_back();
    let told = room.run("show").stderr;
    let dismiss = told.lines().last().unwrap().trim_start_matches("  whist ");
    let kept = room.json(dismiss)["file"]
        .as_str()
        .unwrap()
        .replace('\\', "/");
    assert_eq!(room.run("check").stderr, "");
    assert_eq!(entries_in(&room, &kept), 2);
    assert_eq!(
        room.refused("backup --dismiss daily-2026-03-01.db"),
        "nothing_to_do"
    );
    assert_eq!(room.refused("backup --dismiss book.db"), "not_found");
}

#[test]
fn the_same_lines_typed_again_at_the_same_moment_are_not_taken_for_what_was_lost() {
    let room = rolled_back();
    room.pipe("play", "new\nresult ann 2\npay Bob Ann 10p");
    let merge = room.run("check").stderr;
    assert_eq!(room.refused(offered(&merge)), "ambiguous");
    room.ok(&format!("{} --alike same", offered(&merge)));
    assert_eq!(room.json("check")["sheets"], 2);
}

#[test]
fn what_was_undone_or_restored_away_is_no_loss() {
    let mut room = Room::after("new Ann Bob Cal Dee; result ns 4");
    room.ok("backup first.db");
    for now in ["2026-03-14T20:00:00", "2026-03-21T20:00:00"] {
        room.now = now;
        room.play("new; result ew 2");
    }
    room.ok("undo");
    for _ in 0..2 {
        assert_eq!(room.run("restore first.db").stderr, "");
        room.play("new; result ns 1");
        assert_eq!(room.run("check").stderr, "");
    }
    assert!(!room.json("check")["backups"].to_string().contains("lost"));
}

#[test]
fn a_copy_elsewhere_is_not_replaced_by_one_that_lacks_something() {
    let room = Room::new();
    room.ok("new Ann Bob Cal Dee");
    let old = room.read("book.db");
    room.ok("deal h ns 7");
    room.ok("backup usb.db");
    room.write("book.db", old);
    let told = room.run("backup usb.db --force").stderr;
    assert_eq!(entries_in(&room, "usb.db"), 1);
    room.ok(offered(&told));
    room.ok("backup usb.db --force");
    room.ok("--db other.db new Eve Fay Gus Hal");
    room.ok("--db other.db backup usb.db --force");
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

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn new_files_and_folders_are_private() {
        let home = Room::home();
        home.play("new Ann Bob Cal Dee; result ns 4; group Family --new");
        let mut paths = Vec::from_iter(home.files().iter().map(|file| home.path(file)));
        let mut files = 0;
        while let Some(path) = paths.pop() {
            files += usize::from(path.is_file());
            assert_eq!(
                mode(&path),
                if path.is_dir() { 0o700 } else { 0o600 },
                "{path:?}"
            );
            paths.extend(
                path.read_dir()
                    .into_iter()
                    .flatten()
                    .map(|file| file.unwrap().path()),
            );
        }
        assert!(files >= 4, "two scorebooks, their names and a backup");

        let room = Room::new();
        room.ok("new Ann Bob Cal Dee");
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
            assert_eq!(mode(&room.path(file)), 0o600, "{file}");
        }
        assert!(room.files().iter().all(|file| !file.starts_with('.')));
    }

    #[test]
    fn an_upgrade_makes_a_scorebook_private_unless_it_is_shared() {
        for (was, expected) in [(0o644, [0o600, 0o700]), (0o664, [0o664, 0o775])] {
            let room = Room::new();
            room.write("book.db", include_bytes!("../formats/2/scorebook.db"));
            let paths = ["book.db", "book.db.backups"].map(|name| room.path(name));
            fs::create_dir(&paths[1]).unwrap();
            for (path, mode) in paths.iter().zip([was, 0o775]) {
                fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
            }
            room.ok("history");
            assert_eq!(paths.map(|path| mode(&path)), expected);
        }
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
        room.ok(&format!(
            "{} --keep theirs",
            offered(&room.run("show").stderr)
        ));
        assert_eq!(room.entries(""), "h ns 7; s ew 7");
    }
}
