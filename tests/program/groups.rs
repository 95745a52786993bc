//! One person who keeps the score for a school and for a family.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Instant;

use crate::backups::offered;
use crate::harness::{Room, column};
#[cfg(unix)]
use crate::pty::Terminal;

const SCHOOL: &str = "new Ann Bob Cal Dee --stake 10p; result ann 4";
const FAMILY: &str = "new Mum Dad Kit Lou --stake 1p; result mum 2";

fn groups(room: &Room) -> String {
    column(
        &room.json("group")["groups"],
        &["name", "current", "players", "sheets"],
    )
}

fn sheets(room: &Room, group: &str) -> String {
    column(
        &room.json(&format!("history --all --group {group}"))["sheets"],
        &["sheet"],
    )
}

fn data_folder(room: &Room) -> PathBuf {
    let book = PathBuf::from(room.json("check")["path"].as_str().unwrap());
    book.parent().unwrap().into()
}

/// The school has played, and then the family, which is current.
fn both() -> Room {
    let room = Room::home();
    room.play(SCHOOL);
    room.ok("group --rename 'Friday school'");
    room.ok("group Family --new");
    room.play(FAMILY);
    room
}

/// Both are in the school's scorebook, and the family's is empty.
fn mixed() -> Room {
    let room = Room::home();
    room.ok("group School --new");
    room.play(&format!("{SCHOOL}; {FAMILY}; new; h mum 8"));
    room.ok("group Family --new");
    room.ok("group school");
    room
}

#[test]
fn with_one_group_the_word_is_never_met() {
    let room = Room::home();
    let mut told = room.pipe("play", SCHOOL.replace(';', "\n")).stdout;
    for command in [
        "new Ann Bob Cal Eve",
        "show",
        "history",
        "stats",
        "settle",
        "share",
        "players",
    ] {
        let run = room.run(command);
        told += &(run.stdout + &run.stderr);
    }
    assert!(!told.to_lowercase().contains("group"), "{told}");
    assert_eq!(groups(&room), "null true 5 2");
    assert!(!data_folder(&room).join("groups.toml").exists());
}

#[test]
fn each_group_has_its_own_players_and_debts_and_is_named_on_its_pages() {
    let room = both();
    assert_eq!(groups(&room), "Friday school false 4 1; Family true 4 1");
    assert_eq!(
        room.balances(),
        "Kit 0.02 GBP; Mum 0.02 GBP; Dad -0.02 GBP; Lou -0.02 GBP"
    );
    for command in [
        "show", "history", "stats", "settle", "balance", "share", "players", "log", "report",
    ] {
        assert!(room.ok(command).contains("Family"), "{command}");
        assert!(
            room.ok(&format!("{command} --group fri"))
                .contains("Friday school"),
            "{command}"
        );
    }
    assert!(room.ok("export").starts_with('{'));
    assert_eq!(groups(&room), "Friday school false 4 1; Family true 4 1");
    room.ok("group SCHOOL");
    assert!(room.balances().starts_with("Ann 0.40 GBP"));
}

#[test]
fn what_names_no_one_group_is_refused() {
    let room = both();
    assert_eq!(room.refused("group f"), "ambiguous");
    assert_eq!(room.refused("show --group club"), "not_found");
    assert_eq!(room.refused("group family --new"), "bad_name");
    assert_eq!(room.refused("group --rename 'friday  school'"), "bad_name");
    assert_eq!(room.refused("group ' ' --new"), "bad_name");
    assert_eq!(room.refused("move 1 --to family"), "nothing_to_do");
    for line in ["group", "show --group Family", "move 1 --to Family"] {
        assert_eq!(
            room.run(&format!("--db book.db {line}")).status,
            Some(2),
            "{line}"
        );
    }
    // A name is never a path.
    room.ok("group ../../x --new");
    assert!(data_folder(&room).join("group-3.db").exists());
}

#[test]
fn scorebooks_are_found_without_the_list_of_their_names() {
    let room = both();
    let list = data_folder(&room).join("groups.toml");
    std::fs::write(&list, "current = [").unwrap();
    assert_eq!(room.refused("show"), "bad_file");
    std::fs::remove_file(list).unwrap();
    assert_eq!(groups(&room), "Group 1 true 4 1; Group 2 false 4 1");
}

#[test]
fn a_released_scorebook_is_the_first_group() {
    for file in [
        "tests/formats/1/scorebook.db",
        "tests/formats/2/scorebook.db",
    ] {
        let room = Room::home();
        room.borrow(file);
        let folder = data_folder(&room);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("scorebook.db"), room.read(file)).unwrap();
        room.ok("group Family --new");
        let mut export = room.json("export --group 'Group 1'");
        assert_eq!(export["group"].take(), "Group 1");
        assert_eq!(export, room.json(&format!("export --db {file}")));
    }
}

#[test]
fn a_command_for_the_people_of_another_group_is_refused() {
    let room = both();
    for command in ["new Ann Bob Cal Guest", "play Ann Bob Cal Guest"] {
        let refused = room.run(command);
        assert!(refused.status == Some(1) && refused.stderr.contains(r#"--group "Friday school""#));
    }
    assert_eq!(groups(&room), "Friday school false 4 1; Family true 4 1");
    let sheet = room.json("new Ann Bob Cal Guest --group 'Friday school'");
    assert_eq!(sheet["stake"]["amount"], "0.10");
    assert!(room.json("new Ann Bob Cal Guest --group Family")["stake"].is_null());
}

#[cfg(unix)]
#[test]
fn the_set_up_asks_about_strangers_and_offers_each_their_own_group() {
    let mut room = Room::home();
    room.play(SCHOOL);
    room.now = "2026-03-08T20:00:00";
    Terminal::open(&room, "", &[])
        .at("Who is playing?", "Mum Dad Kit Anne\r")
        .at("Are they a new group?", "\r")
        .at("What is the new group called", "Family\r")
        .at("played here so far?", "School\r")
        .at("Stake: no stake", "\r")
        .sees("Family · Sheet 1")
        .types("result mum 2")
        .types("quit")
        .closes();
    room.now = "2026-03-14T20:00:00";
    Terminal::open(&room, "", &[])
        .at("Who is playing?", "Ann Bob Cal Guest\r")
        .at("Most of these play in School", "\r")
        .at("Stake: £0.10 a point, as on 7 Mar", "\r")
        .sees("School · Sheet 2")
        .types("h ann 8")
        .types("Mum, Dad, Kit and Anne")
        .answers("What becomes of it?", "strike")
        .at("Most of these play in Family", "\r")
        .sees("Family · Sheet 2")
        .types("group --rename The Smiths")
        .types("show")
        .sees("The Smiths · Sheet 2")
        .types("group school")
        .sees("School · Sheet 2")
        .types("quit")
        .closes();
    assert_eq!(groups(&room), "School true 5 2; The Smiths false 4 2");
    assert_eq!(room.json("show 2")["status"], "void");
}

#[cfg(unix)]
#[test]
fn a_scorer_who_plays_in_both_is_offered_a_group_for_the_family() {
    let mut room = Room::home();
    room.play(SCHOOL);
    room.now = "2026-03-08T20:00:00";
    Terminal::open(&room, "", &[])
        .at("Who is playing?", "Ann Mum Dad Kit\r")
        .answers("only Ann has played here", "group")
        .at("Are they a new group?", "\r")
        .at("What is the new group called", "Family\r")
        .at("played here so far?", "School\r")
        .at("Stake: no stake", "\r")
        .sees("Family · Sheet 1")
        .types("quit")
        .closes();
    assert_eq!(groups(&room), "School false 4 1; Family true 4 1");
}

#[test]
fn a_mixed_scorebook_is_sorted_out() {
    let room = mixed();
    let misplaced = room.run("move 2 --to Family --group Family").stderr;
    assert!(misplaced.contains("`--group School`"), "{misplaced}");
    room.ok("export --output mixed.json");
    let asked = room.run("move 2 3 --to Family").stderr;
    for row in [
        "Mum    │ +£0.02 │ £0.00",
        "Mum    │  £0.00 │ +£0.02",
        "--force",
    ] {
        assert!(asked.contains(row), "{asked}");
    }
    assert_eq!(groups(&room), "School true 8 3; Family false 0 0");

    let was = room.json("show 3");
    room.ok("move 2 3 --to Family --force");
    assert_eq!(groups(&room), "School true 4 1; Family false 4 2");
    assert_eq!(
        room.json("show 2 --group Family")["entries"],
        was["entries"]
    );
    assert!(room.run("show 2").stderr.contains("moved to Family"));
    assert_eq!(room.json("import mixed.json")["sheets"], 0);
    assert_eq!(room.refused("undo --group Family"), "needs_consent");
    assert_eq!(room.json("new Ann Bob Cal Dee")["sheet"], 4);

    room.ok("move 1 --to School --group Family --force");
    assert_eq!(
        [sheets(&room, "School"), sheets(&room, "Family")],
        ["4; 2; 1", "2"]
    );
    for group in ["School", "Family"] {
        room.ok(&format!("check --group {group}"));
        room.ok(&format!("undo --force --group {group}"));
        room.ok(&format!("check --group {group}"));
    }
    assert_eq!(
        [sheets(&room, "School"), sheets(&room, "Family")],
        ["4; 1", "2; 1"]
    );
}

#[test]
fn payments_and_debts_go_with_those_who_leave() {
    let room = mixed();
    room.ok("settle --record");
    room.ok("owe Dad Mum 50p");
    room.ok("owe Dad Ann 30p");
    room.ok("export --output mixed.json");
    let left = |group: &str| {
        let owed = room.json(&format!("settle --group {group}"));
        column(&owed["payments"], &["from", "to", "amount"])
    };
    // Mum and Dad still have sheet 3 here, so their payments may be for that.
    let asked = room.run("move 2 --to Family").stderr;
    assert!(asked.contains("other sheets in School: 3."), "{asked}");

    room.ok("move 2 3 --to Family --force");
    assert_eq!(
        [left("School"), left("Family")],
        ["Dad Ann 0.30", "Dad Mum 0.50"]
    );
    // This is what a kill between the two scorebooks leaves.
    room.ok("undo --force");
    room.ok("move 2 3 --to Family --force");
    room.ok("import mixed.json");
    assert_eq!(
        [left("School"), left("Family")],
        ["Dad Ann 0.30", "Dad Mum 0.50"]
    );
}

#[test]
fn a_move_reaches_another_copy_of_the_group() {
    let (room, other) = (mixed(), Room::new());
    let send = || {
        other.write("sent.json", room.ok("export"));
        other.ok("import sent.json");
        column(&other.json("history")["sheets"], &["sheet"])
    };
    room.ok("settle --record");
    assert_eq!(send(), "3; 2; 1");
    room.ok("move 2 3 --to Family --force");
    assert_eq!(send(), "1");
    assert_eq!(other.balances(), room.balances());
    room.ok("move 1 --to School --group Family --force");
    assert_eq!(send(), "2; 1");
}

#[test]
fn a_move_that_is_killed_leaves_no_sheet_in_neither_and_can_be_finished() {
    const MOVE: &str = "move 2 3 --to Family --force";
    let timed = mixed();
    let started = Instant::now();
    timed.ok(MOVE);
    let whole = started.elapsed();
    for tenth in 0..8 {
        let room = mixed();
        let mut moving = room.command(MOVE).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole * tenth / 7);
        moving.kill().unwrap();
        moving.wait().unwrap();
        if sheets(&room, "School") != "1" {
            room.ok(MOVE);
        }
        assert_eq!(
            [sheets(&room, "School"), sheets(&room, "Family")],
            ["1", "2; 1"]
        );
    }

    // This is what a kill between the two scorebooks leaves.
    timed.ok("undo --force");
    timed.ok("deal h dad 9");
    timed.ok(MOVE);
    assert_eq!(groups(&timed), "School true 4 1; Family false 4 2");
    assert_eq!(timed.entries("2 --group Family"), "h ns 8; h ew 9");
}

#[test]
fn a_group_that_is_emptied_is_told_how_to_restore_that_group() {
    let room = both();
    std::fs::write(data_folder(&room).join("scorebook.db"), "").unwrap();
    let told = room.run("check --group friday").stderr;
    let offered = told
        .lines()
        .find_map(|line| line.trim().strip_prefix("whist "));
    room.ok(offered.expect(&told));
    assert_eq!(groups(&room), "Friday school false 4 1; Family true 4 1");
    assert!(room.balances().starts_with("Kit"));
}

#[test]
fn a_command_that_is_offered_is_for_the_group_that_was_named() {
    let room = both();
    let follow = |command: &str, offer: &str| {
        let run = room.run(&format!("{command} --group friday"));
        let told = run.stdout + &run.stderr;
        let mut offered = told
            .split('`')
            .filter_map(|part| part.strip_prefix("whist "));
        room.ok(offered
            .find(|command| command.ends_with(offer))
            .expect(&told));
    };
    room.ok("new --group friday");
    room.ok("new");
    follow("new", " end");
    follow("settle", " --record");
    assert_eq!(room.json("show")["status"], "open");
    assert_eq!(column(&room.json("payments")["payments"], &["from"]), "");
    assert_eq!(
        column(&room.json("payments --group friday")["payments"], &["from"]),
        "Bob; Dee"
    );
    assert!(!room.ok("settle --group family").contains("--group"));
}

#[test]
fn an_export_knows_its_group_and_is_not_merged_into_another_unasked() {
    let room = both();
    room.ok("export --group Friday -o school.json");
    room.ok("backup --group Friday school.db");
    room.ok("--db phone.db import school.json");
    room.ok("--db phone.db new --date 2026-03-14");
    room.ok("--db phone.db export -o phone.json");
    for file in [
        "school.json",
        "school.db",
        "phone.json",
        "phone.json --group Family",
    ] {
        assert_eq!(
            room.refused(&format!("import {file}")),
            "needs_consent",
            "{file}"
        );
    }
    let told = room.run("import phone.json --group Family").stderr;
    assert!(
        told.contains("of the group Friday school, and this is Family"),
        "{told}"
    );
    room.ok(offered(&told));
    assert_eq!(groups(&room), "Friday school false 4 2; Family true 4 1");
    room.ok("import school.json --force");
    assert_eq!(groups(&room), "Friday school false 4 2; Family true 8 2");
}

#[test]
fn a_copy_that_no_group_knows_goes_by_its_name_or_else_its_people() {
    let (room, other) = (both(), Room::home());
    other.play("new Ann Bob Cal Dee --date 2026-03-14; result ann 2");
    let export = || room.write("other.json", other.ok("export"));
    export();
    assert_eq!(room.refused("import other.json"), "needs_consent");
    room.ok("import other.json --group Friday --dry-run");
    other.ok("group --rename Office");
    export();
    assert_eq!(
        room.refused("import other.json --group Friday"),
        "needs_consent"
    );
    other.ok("group --rename 'friday School'");
    export();
    room.ok("import other.json --group Friday");

    other.write("family.json", room.ok("export"));
    assert_eq!(other.refused("import family.json"), "needs_consent");
    assert_eq!(other.json("import family.json --force")["sheets"], 1);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_an_export_of_another_group_is_offered_to_its_own() {
    let room = both();
    room.ok("export --group Friday -o school.json");
    room.ok("--db phone.db import school.json");
    room.ok("--db phone.db new --date 2026-03-14");
    Terminal::open(&room, "import phone.db", &[])
        .sees("of the group Friday school")
        .at("Where should it go?", "1\r")
        .sees("Imported 1 sheet")
        .closes();
    assert_eq!(groups(&room), "Friday school false 4 2; Family true 4 1");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_spreadsheet_of_other_people_is_asked_about() {
    let room = both();
    for (file, players) in [("school", "Ann,Bob,Cal"), ("strangers", "Alf,Beryl,Cyril")] {
        let rows = format!("Date,{players}\n2025-01-09,3,-1,-2\n");
        std::fs::write(room.path(&format!("{file}.csv")), rows).unwrap();
    }
    Terminal::open(&room, "import strangers.csv --as tally", &[])
        .at("Is that right?", "\r")
        .sees("Nobody in that file has played in Family")
        .at("Into Friday school", "\r")
        .sees("Nothing was imported");
    Terminal::open(&room, "import school.csv --as tally", &[])
        .at("Is that right?", "\r")
        .at("Where should it go?", "1\r")
        .sees("Imported 1 sheet")
        .sees("--group \"Friday school\" --yes")
        .closes();
    assert_eq!(groups(&room), "Friday school false 4 2; Family true 4 1");
}

#[test]
fn a_named_group_of_strangers_is_not_merged_unasked_into_the_only_group() {
    let (room, laptop) = (both(), Room::home());
    laptop.play(SCHOOL);
    laptop.write(
        "family.json",
        room.ok("export --group Family --format json"),
    );
    assert_eq!(laptop.refused("import family.json"), "needs_consent");
    laptop.ok("group Family --new");
    assert_eq!(laptop.json("import family.json")["sheets"], 1);
}
