//! Import, export, the report and backups.

use serde_json::json;

use crate::harness::{Room, column};

const HEADER: &str = "date,north,east,south,west,trump,ns_tricks,stake\n";
const BEGUN: &str =
    "2026-01-06,Ann,Bob,Cal,Dee,h,13,10p\n,,,,,s,13,\n,,,,,h,13,\n,,,,,s,13,\n,,,,,d,0,\n";

fn imported(room: &Room, line: &str) -> String {
    column(
        &json!([room.json(&format!("import {line}"))]),
        &["sheets", "known", "updated", "payments"],
    )
}

#[test]
fn a_file_comes_in_once_and_then_only_what_it_has_grown_by() {
    let room = Room::new();
    room.write("old.csv", format!("{HEADER}{BEGUN}"));
    assert_eq!(room.refused("import old.csv"), "ambiguous");
    assert_eq!(
        room.json("import old.csv --dry-run")["new_players"],
        json!(["Ann", "Bob", "Cal", "Dee"])
    );
    assert_eq!(room.files(), ["old.csv"]);

    // Two rubbers alike in everything, and one that is left after a treble.
    assert_eq!(imported(&room, "old.csv --settled"), "3 0 0 2");
    assert_eq!(imported(&room, "old.csv --settled"), "0 3 0 0");
    assert_eq!(
        column(&room.json("balance Ann")["balances"], &["won", "amount"]),
        "1.30 0.00"
    );

    room.write(
        "old.csv",
        format!("{HEADER}{BEGUN},,,,,c,0,\n2026-01-13,Ann,Bob,Cal,Eve,h,7,\n"),
    );
    assert_eq!(imported(&room, "old.csv --settled"), "1 2 1 2");
    assert_eq!(imported(&room, "old.csv"), "0 4 0 0");
    assert_eq!(
        column(&room.json("balance Ann")["balances"], &["won", "amount"]),
        "0.80 0.00"
    );

    room.ok("edit 1 h ns 12 --sheet 1");
    assert_eq!(
        imported(&room, "old.csv"),
        "0 4 0 0",
        "a correction is not undone by the file"
    );
    for _ in 0..3 {
        room.ok("undo");
    }
    assert_eq!(room.json("check")["sheets"], 0);
}

#[test]
fn a_completed_rubber_is_still_known_after_corrections_and_merging() {
    let room = Room::new();
    let begun = format!("{HEADER}2026-01-06,Ann,Bob,Cal,Dee,h,11,10p\n,,,,,s,8,\n");
    room.write("early.csv", &begun);
    room.write("late.csv", format!("{begun},,,,,d,13,\n"));
    for line in [
        "import early.csv --owing",
        "import late.csv --owing",
        "export -o ours.json",
        "amend --date 2026-02-01",
        "edit 2 s ew 8 --force",
    ] {
        room.ok(line);
    }
    assert_eq!(imported(&room, "late.csv"), "0 1 0 0");
    assert_eq!(imported(&room, "late.csv --owing --db other.db"), "1 0 0 0");
    assert_eq!(
        [
            imported(&room, "early.csv --db other.db"),
            imported(&room, "ours.json --db other.db")
        ],
        ["0 1 0 0"; 2]
    );

    for line in [
        "import late.csv --settled --db a.db",
        "import late.csv --settled --db b.db",
        "export -o a.json --db a.db",
    ] {
        room.ok(line);
    }
    assert_eq!(
        imported(&room, "a.json --db b.db"),
        "0 3 0 0",
        "the same settlement is not made twice"
    );
}

#[test]
fn a_numbered_rubber_whose_rows_have_changed_is_a_conflict() {
    let room = Room::new();
    let write = |rows: &str| {
        room.write(
            "old.csv",
            format!(
                "date,north,east,south,west,rubber,trump,ns,winner,net\n2026-01-06,A,B,C,D,{rows}"
            ),
        )
    };
    write("1,h,13,,\n,,,,,2,,,ns,4");
    assert_eq!(imported(&room, "old.csv"), "2 0 0 0");
    write("1,d,13,,\n,,,,,,s,13,,\n,,,,,2,,,ns,4");
    assert!(
        room.run("import old.csv")
            .stderr
            .contains("│ entry 1 │ h a 13 ")
    );
    assert_eq!(imported(&room, "old.csv --keep theirs"), "0 1 1 0");
    assert_eq!(
        (room.entries("1").as_str(), &room.json("show 1")["status"]),
        ("d ns 13; s ns 13", &json!("finished"))
    );
    write("3,,,ns,4");
    assert_eq!(
        imported(&room, "old.csv"),
        "1 0 0 0",
        "another number is another rubber"
    );
}

#[test]
fn keeping_ours_once_does_not_rule_out_taking_theirs_later() {
    let room = Room::new();
    let header = "date,north,east,south,west,rubber,winner,net\n2026-01-06,A,B,C,D";
    room.write("first.csv", format!("{header},1,ns,4"));
    room.write("second.csv", format!("{header},1,ns,5\n,,,,,2,ew,1"));
    room.ok("import first.csv");
    assert_eq!(imported(&room, "second.csv --keep ours"), "1 0 0 0");
    assert_eq!(imported(&room, "second.csv --keep theirs"), "0 1 1 0");
    assert_eq!(room.entries("1"), "result ns 5");
}

#[test]
fn a_file_with_no_dates_is_neither_lost_nor_doubled() {
    let mut room = Room::new();
    let write = |room: &Room, rows: &str| {
        room.write(
            "undated.csv",
            format!("north,east,south,west,winner,net,trump,ns\nA,B,C,D,{rows}"),
        )
    };
    write(&room, "ns,4,,\n,,,,,,h,13");
    assert_eq!(imported(&room, "undated.csv"), "2 0 0 0");
    room.now = "2026-03-14T20:00:00";
    write(&room, "ns,4,,\n,,,,,,h,13\n,,,,,,s,13");
    assert_eq!(
        (
            imported(&room, "undated.csv").as_str(),
            &room.json("show 2")["date"]
        ),
        ("0 1 1 0", &json!("2026-03-07"))
    );
    write(&room, "ew,7,,\n,,,,ns,4,,");
    assert_eq!(room.refused("import undated.csv"), "ambiguous");
}

#[test]
fn a_rubber_scored_at_the_table_is_known_in_a_spreadsheet() {
    let room = Room::after("new Ann Bob Cal Dee --date 2026-01-06 --dealer Bob; h ns 13; s ns 13");
    room.write(
        "same.csv",
        format!("{HEADER}2026-01-06,ann,bob,cal,dee,h,13,\n,,,,,s,13,"),
    );
    assert_eq!(imported(&room, "same.csv"), "0 1 0 0");
    room.write(
        "staked.csv",
        format!("{HEADER}2026-01-06,ann,bob,cal,dee,h,13,5p\n,,,,,s,13,"),
    );
    assert_eq!(room.refused("import staked.csv --owing"), "conflict");
}

#[test]
fn a_dry_run_points_out_what_looks_like_a_slip() {
    let room = Room::new();
    room.write(
        "old.csv",
        "north,east,south,west,trump,ns,host\nAnn,Bob,Rob,Dee,h,7\nAnn.,Bob,Rob,Dee,h,7",
    );
    let said = room.ok("import old.csv --dry-run");
    assert!(
        said.contains("Ann. is a new player, and the name is close to Ann.")
            && said.contains("unfinished: 2"),
        "{said}"
    );
    assert!(said.contains("Columns not read: host."), "{said}");
    assert!(
        !said.contains("close to Bob"),
        "two who sit down together are two people"
    );
}

#[test]
fn a_faulty_row_keeps_the_whole_file_out() {
    let room = Room::after("new Ann Bob Cal Dee");
    let before = room.ok("export");
    room.write("bad.csv", format!("{HEADER}{BEGUN},,,,,h,14,\n"));
    let run = room.run("import bad.csv --owing");
    assert!(
        run.status == Some(1) && run.stderr.contains("line 7: ,,,,,h,14,"),
        "{run:?}"
    );
    assert_eq!(room.ok("export"), before);
}

#[test]
fn two_scorebooks_merge_and_a_conflict_needs_a_choice() {
    let room =
        Room::after("new Ann Bob Cal Dee; result ns 4; pay bob ann 1 point; new Ann Bob Cal Dee");
    room.ok("export -o ours.json");
    for line in [
        "import ours.json",
        "edit 1 result ew 2 --sheet 1 --force",
        "payments void 1",
        "players rename Ann Annie",
        "new Eve Fay Annie Bob --force",
        "export -o theirs.json",
    ] {
        room.ok(&format!("--db other.db {line}"));
    }
    room.ok("edit 1 result ns 3 --sheet 1 --force");
    assert_eq!(room.refused("import theirs.json"), "conflict");
    assert_eq!(imported(&room, "theirs.json --keep ours"), "1 1 1 0");
    assert_eq!(
        (room.entries("1").as_str(), &room.json("show")["sheet"]),
        ("result ns 3", &json!(2))
    );
    assert_eq!(
        room.json("show 3")["players"],
        json!(["Eve", "Fay", "Annie", "Bob"])
    );
    assert_eq!(
        imported(&room, "theirs.json --keep theirs"),
        "0 4 0 0",
        "it has been settled"
    );
    assert_eq!(imported(&room, "theirs.json --theirs 1"), "0 3 1 0");
    assert_eq!(
        room.balances(),
        "Bob 2 points; Dee 2 points; Annie -2 points; Cal -2 points"
    );
}

#[test]
fn a_file_is_not_overwritten_without_consent_and_is_never_the_scorebook() {
    let room =
        Room::after("new Zoë @Bob Cal Dee; result ns 4; pay dee cal 1 point; new --rules solo");
    room.write("out", "precious");
    for command in ["export -o", "report -o", "backup"] {
        assert_eq!(room.refused(&format!("{command} out")), "needs_consent");
        assert_eq!(
            room.refused(&format!("{command} ./book.db --force")),
            "bad_file"
        );
        assert_eq!(room.refused(&format!("{command} nowhere/out")), "not_found");
    }
    assert_eq!(
        (room.read("out"), room.files()),
        (
            b"precious".into(),
            ["book.db", "book.db.backups", "out"]
                .map(String::from)
                .into()
        )
    );

    let run = room.run("export --format csv -o out --force");
    assert!(
        run.stderr
            .contains("leaves out 1 sheet of other games and 1 payment"),
        "{run:?}"
    );
    let csv = String::from_utf8(room.read("out")).unwrap();
    assert!(
        csv.starts_with("\u{feff}id,date,") && csv.contains(",Zoë,'@Bob,"),
        "{csv}"
    );
}

#[test]
fn names_stay_text_in_the_page() {
    let room = Room::new();
    room.ok(r#"new "<b>\"x'" "</style><script>" Cal Dee"#);
    room.play("h ns 13; h ns 13; h ns 7; new --rules drive --force");
    for line in ["report", "report 1", "report 3"] {
        let page = room.ok(line);
        assert!(page.contains("&lt;b&gt;&quot;x'"), "{line}");
        assert!(
            ["<b>\"", "<script", "http:", "https:", "url(", "src="]
                .iter()
                .all(|markup| !page.contains(markup)),
            "{line}"
        );
    }
    room.ok("amend 1 --date yesterday");
    let season = room.ok("report --full --title <i>");
    for part in [
        "League table",
        "<polyline",
        "Partnerships",
        "Balances in points",
        "Sheet 2 ·",
        "<h1>&lt;i&gt;",
    ] {
        assert!(season.contains(part), "{part}");
    }
    assert_eq!(
        room.refused("report --since 2030 -o none.html"),
        "not_found"
    );
}

#[test]
fn the_blank_page_is_worded_from_the_settings() {
    let room = Room::new();
    let page = room.ok("report --blank --rules long --set game=12 --set revoke=take");
    assert!(
        [
            "first side to 12 points",
            "stops at 11",
            "wronged side take 3 tricks",
            "Score sheet"
        ]
        .iter()
        .all(|part| page.contains(part))
    );
    assert!(
        !room
            .ok("report --blank --rules american")
            .contains("<th>Honours")
    );
    assert_eq!(room.files(), [""; 0]);
}

#[test]
fn restoring_checks_the_copy_and_keeps_what_it_replaces() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7");
    room.ok("backup copy.db");
    room.ok("deal s ew 7");
    let copy = room.read("copy.db");
    room.write("short.db", &copy[..copy.len() / 2]);
    room.write("empty.db", "");
    assert_eq!(
        ["short.db", "empty.db", "none.db", "book.db"]
            .map(|file| room.refused(&format!("restore {file}"))),
        ["damaged", "damaged", "not_found", "bad_file"]
    );
    assert_eq!(room.entries(""), "h ns 7; s ew 7");

    let kept = room.json("restore copy.db")["kept"].clone();
    assert_eq!(
        (room.entries("").as_str(), room.read("copy.db")),
        ("h ns 7", copy)
    );
    for (command, entries) in [
        ("undo", "h ns 7; s ew 7"),
        ("redo", "h ns 7"),
        ("undo", "h ns 7; s ew 7"),
        ("undo", "h ns 7"),
    ] {
        room.ok(command);
        assert_eq!(room.entries(""), entries, "{command}");
    }
    room.ok(&format!("restore {kept}"));
    assert_eq!(room.entries(""), "h ns 7; s ew 7");

    let mut holed = room.read("book.db");
    holed[16_384..].fill(0xff);
    room.write("book.db", holed);
    assert_eq!(room.refused("check"), "damaged");
    room.ok("restore copy.db");
    assert_eq!(
        (
            room.entries("").as_str(),
            room.path("book.db-journal").exists()
        ),
        ("h ns 7", false)
    );

    room.write("book.db", "wrecked, and longer than a header. ".repeat(9));
    let kept = room.json("restore copy.db")["kept"].clone();
    assert!(room.read(kept.as_str().unwrap()).starts_with(b"wrecked"));
    assert_eq!(room.entries(""), "h ns 7");
}

#[test]
fn play_keeps_seven_days_backups_and_one_for_the_month_before() {
    let room = Room::after("new Ann Bob Cal Dee");
    room.ok("backup");
    for day in [1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 9] {
        let mut play = room.command("play");
        play.env("WHIST_NOW", format!("2026-04-0{day}T20:00:00"));
        crate::harness::finish(play, b"resume 1\nmisdeal");
    }
    let expected: Vec<String> = (3..=9)
        .map(|day| format!("daily-2026-04-0{day}.db"))
        .chain([
            "monthly-2026-03-07.db".into(),
            "saved-2026-03-07-200000.db".into(),
        ])
        .collect();
    assert_eq!(room.json("check")["backups"], json!(expected));
    assert_eq!(
        room.json("check --db book.db.backups/daily-2026-04-09.db")["entries"],
        11
    );
}
