//! Spreadsheets that grow, are corrected and come in again; and the workbook that is written.

use calamine::{Data, Reader, Xlsx, open_workbook};

use crate::harness::{Room, column};

pub fn write(room: &Room, lines: &str) {
    room.write("s.csv", lines.replace(" / ", "\n"));
}

/// "Ann 4; Bob -4", by name.
pub fn won(room: &Room) -> String {
    let all = column(&room.json("balance")["balances"], &["player", "won"]);
    let mut each = Vec::from_iter(all.split("; "));
    each.sort_unstable();
    each.join("; ")
}

#[test]
fn in_any_layout_a_file_may_grow_and_a_correction_is_a_conflict() {
    // Its options; its first rows, of which the last is then corrected; a row more.
    for [options, rows, wrong, right, more] in [
        [
            "--as rubbers",
            "Date,Ann,Bob,Cal,Dee / 2025-01-09,2,2,-2,-2",
            "2,2,-2,-2",
            "3,3,-3,-3",
            "2025-01-09,1,-1,1,-1",
        ],
        [
            "--as tally --rows points",
            "Date,Ann,Bob,Cal,Dee / 2025-01-09,2,2,-2,-2",
            "2,2,-2,-2",
            "3,3,-3,-3",
            "2025-01-09,1,-1,1,-1",
        ],
        [
            "--as rubbers",
            "Ann,Bob,Cal,Dee / 1,-1,1,-1 / 2,2,-2,-2",
            "2,2,-2,-2",
            "3,3,-3,-3",
            "",
        ],
        [
            "",
            "Date,Winners,Losers,Points / 2025-01-09,Ann & Bob,Cal & Di,3",
            "Di,",
            "Dee,",
            "2025-01-09,Ann & Cal,Bob & Dee,1",
        ],
        [
            "",
            "date,rubber,north,east,south,west,winner,net / 2025-01-09,1,Ann,Cal,Bob,Di,ns,3",
            "Di,",
            "Dee,",
            ",2,Ann,Bob,Cal,Dee,ns,1",
        ],
        [
            "",
            "date,rubber,north,east,south,west,winner,net / 2025-01-09,1,Bob,Cal,Ann,Dee,ns,3",
            "Bob,Cal,Ann",
            "Ann,Cal,Bob",
            ",2,Ann,Bob,Cal,Dee,ns,1",
        ],
        [
            "",
            "date,north,east,south,west,winner,net / 2025-01-09,Ann,Bob,Cal,Dee,ns,1 / ,Ann,Cal,Bob,Dee,ns,2",
            "ns,2",
            "ns,3",
            "",
        ],
    ] {
        let (room, import) = (Room::new(), format!("import s.csv {options}"));
        write(&room, rows);
        room.ok(&import);
        assert_eq!(room.json(&import)["sheets"], 0, "{rows}");
        let corrected = rows.replace(wrong, right);
        write(&room, &corrected);
        assert_eq!(room.refused(&import), "conflict", "{rows}");
        room.ok(&format!("{import} --keep theirs"));
        write(&room, &format!("{corrected} / {more}"));
        room.ok(&import);
        room.ok(&import);
        assert_eq!(won(&room), "Ann 4; Bob 2; Cal -2; Dee -4", "{rows}");
    }
}

#[test]
fn a_numbered_rubber_is_known_after_a_rename_and_another_number_is_another_rubber() {
    let (room, head) = (
        Room::new(),
        "date,rubber,north,east,south,west,winner,net / 2025-01-09",
    );
    write(&room, &format!("{head},1,Ann,Bob,Cal,Di,ns,3"));
    room.ok("import s.csv");
    room.ok("players rename Di Dee");
    write(&room, &format!("{head},1,Ann,Bob,Cal,Dee,ns,4"));
    assert_eq!(room.refused("import s.csv"), "conflict");
    write(&room, &format!("{head},2,Ann,Bob,Cal,Dee,ns,3"));
    assert_eq!(room.json("import s.csv")["sheets"], 1);
}

#[test]
fn a_result_that_was_scored_at_the_table_is_known_and_both_may_be_kept() {
    let room = Room::after("new Dee Cal Bob Ann --date 2025-01-09; result ann 2");
    write(
        &room,
        "Date,Ann,Bob,Cal,Dee / 2025-01-09,1,1,-1,-1 / 2025-01-09,2,-2,2,-2",
    );
    let imported = room.json("import s.csv --as rubbers");
    assert_eq!([&imported["sheets"], &imported["known"]], [1, 1]);
    assert_eq!(
        column(&imported["totals"], &["player", "amount"]),
        "Ann 3; Bob -1; Cal 1; Dee -3"
    );
    write(&room, "Date,Ann,Bob,Cal,Dee / 2025-01-09,5,5,-5,-5");
    assert_eq!(room.refused("import s.csv --as rubbers"), "conflict");
    room.ok("import s.csv --as rubbers --keep both");
    assert_eq!(won(&room), "Ann 8; Bob 4; Cal -4; Dee -8");
}

#[test]
fn a_rubber_that_was_played_for_a_stake_is_not_counted_again_from_a_file_that_names_none() {
    for (options, rows) in [
        (
            "--as rubbers",
            "Date,Ann,Bob,Cal,Dee / 2025-01-09,8,-8,8,-8",
        ),
        (
            "--as tally",
            "Date,Ann,Bob,Cal,Dee / 2025-01-09,£0.80,-£0.80,£0.80,-£0.80",
        ),
        (
            "",
            "Date,Winners,Losers,Points / 2025-01-09,Cal & Ann,Bob & Dee,8",
        ),
        (
            "",
            "date,north,east,south,west,winner,net / 2025-01-09,Bob,Cal,Dee,Ann,ew,8",
        ),
        (
            "",
            "date,north,east,south,west,trump,ns_tricks / 2025-01-09,Ann,Bob,Cal,Dee,h,11 / ,,,,,s,11",
        ),
    ] {
        let room =
            Room::after("new Ann Bob Cal Dee --date 2025-01-09 --stake 10p; h ann 11; s ann 11");
        write(&room, rows);
        let imported = room.json(&format!("import s.csv {options}"));
        assert_eq!([&imported["sheets"], &imported["known"]], [0, 1], "{rows}");
        assert_eq!(won(&room), "Ann 0.80; Bob -0.80; Cal 0.80; Dee -0.80");
    }
}

#[test]
fn an_evenings_total_that_is_the_sum_of_the_tables_rubbers_is_known() {
    let room = Room::after(
        "new Ann Bob Cal Dee --date 2025-01-09; result ann 2; new Ann Cal Bob Eve --date 2025-01-09; result ann 3",
    );
    write(
        &room,
        "Name,2025-01-09,2025-01-16 / Ann,5,1 / Bob,1,-1 / Cal,-1, / Dee,-2, / Eve,-3,",
    );
    assert_eq!(
        room.json("import s.csv --as tally --rows points")["sheets"],
        1
    );
    assert_eq!(won(&room), "Ann 6; Bob 0; Cal -1; Dee -2; Eve -3");
}

#[test]
fn another_result_with_the_tables_date_and_players_is_asked_about_once() {
    for (answer, ann) in [
        ("--ours 1", 2 + 7),
        ("--theirs 1", 3 + 7),
        ("--both 1", 2 + 3 + 7),
    ] {
        let room = Room::after("new Ann Bob Cal Dee --date 2025-01-09; result ann 2");
        let rows = "Date,Winners,Losers,Points / 2025-01-09,Ann & Bob,Cal & Dee,7 / ,Ann & Cal,Bob & Dee,3";
        write(&room, rows);
        let told = room.run("import s.csv").stderr;
        assert!(
            told.contains("scored at the table") && told.contains("Cal +3"),
            "{told}"
        );
        room.ok(&format!("import s.csv {answer}"));
        write(&room, &format!("{rows} / 2025-01-16,Bob & Eve,Cal & Dee,1"));
        assert_eq!(room.json("import s.csv")["sheets"], 1, "{answer}");
        assert!(won(&room).starts_with(&format!("Ann {ann};")), "{answer}");
    }
}

#[test]
fn an_evenings_total_that_differs_from_the_tables_rubbers_is_one_conflict() {
    for (answer, ann) in [
        ("--ours 1", 2 + 3),
        ("--theirs 1", 9),
        ("--both 1", 2 + 3 + 9),
    ] {
        let room = Room::after(
            "new Ann Bob Cal Dee --date 2025-01-09; result ann 2; new Ann Cal Bob Dee --date 2025-01-09; result ann 3",
        );
        write(&room, "Date,Ann,Bob,Cal,Dee / 2025-01-09,9,-1,-3,-5");
        assert!(room.run("import s.csv").stderr.contains("have 1 conflict"));
        room.ok(&format!("import s.csv {answer}"));
        assert!(won(&room).starts_with(&format!("Ann {ann};")), "{answer}");
    }
}

#[test]
fn no_sheet_is_struck_out_for_rows_that_another_answer_keeps_out() {
    let room = Room::new();
    write(
        &room,
        "Date,Ann,Bob,Cal,Dee / 2025-01-09,2,2,-2,-2 / 2025-01-09,3,-3,3,-3",
    );
    room.ok("import s.csv --as rubbers --rows points");
    room.ok("import s.csv --as tally --rows points --theirs 1 --ours 2");
    assert_eq!(won(&room), "Ann 5; Bob -1; Cal 1; Dee -5");
}

#[test]
fn a_file_with_no_dates_is_known_on_another_day_though_it_has_grown_or_changed() {
    let (mut room, rows) = (Room::new(), "Ann,Bob,Cal / 3,-1,-2 / 4,-4,0 / -1,3,-2");
    write(&room, rows);
    room.ok("import s.csv --rows points");
    room.now = "2026-03-14T20:00:00";
    write(&room, &format!("{rows} / 1,0,-1"));
    room.ok("import s.csv");
    assert_eq!(won(&room), "Ann 7; Bob -2; Cal -5");
    write(
        &room,
        &format!("{} / 1,0,-1 / 2,,,-2", rows.replace("Cal", "Cal,Abe")),
    );
    for options in ["--rows points", "--rows points --date 2026-03-10"] {
        assert_eq!(room.refused(&format!("import s.csv {options}")), "conflict");
    }
    room.ok("import s.csv --rows points --keep theirs");
    assert_eq!(won(&room), "Abe -2; Ann 9; Bob -2; Cal -5");
    write(&room, "Ann,Bob,Cal / 3,-1,-2 / 1,1,-2");
    assert_eq!(room.json("import s.csv")["sheets"], 1);
}

#[test]
fn a_file_that_has_grown_needs_no_options_and_another_gets_no_stake() {
    let (room, head) = (Room::new(), "Date,Kasse,Ann,Bob");
    let rows = format!("{head} / 2025-01-09,7,3,-3 / 2025-01-16,9,5,-5");
    write(&room, &format!("{rows} / Best,,12,3 / Kassenstand,,40,2"));
    room.ok("import s.csv --as tally --rows running --column Kasse=ignore --row 4-5=ignore --stake 10p --owing");
    write(
        &room,
        &format!("{rows} / 2025-01-23,2,9,-9 / Best,,12,3 / Kassenstand,,41,2"),
    );
    let told = room.ok("import s.csv");
    assert!(
        told.contains("as a file with these headings was before") && told.contains("still owed"),
        "{told}"
    );
    assert_eq!(won(&room), "Ann 0.90; Bob -0.90");

    write(
        &room,
        &format!("{head} / 2026-01-08,1,2,-2 / 2026-01-15,1,3,-3"),
    );
    assert_eq!(
        column(
            &room.json("import s.csv")["totals"],
            &["player", "amount", "unit"]
        ),
        "Ann 3 points; Bob -3 points"
    );
    room.play("undo; undo; undo");
    assert_eq!(room.refused("import s.csv"), "bad_file");
}

#[test]
fn a_slip_in_a_file_of_rubbers_is_reported_and_does_not_make_it_a_tally() {
    let (room, rows) = (Room::new(), "Date,Ann,Bob,Cal,Dee / 2025-09-04,5,5,-5,-5");
    write(&room, rows);
    room.ok("import s.csv --as rubbers --rows points");
    write(&room, &format!("{rows} / 2025-09-11,9,9,-9,-9"));
    let told = room.run("import s.csv").stderr;
    assert!(told.contains("from 1 to 8, not 9"), "{told}");
    assert_eq!(won(&room), "Ann 5; Bob 5; Cal -5; Dee -5");
}

#[test]
fn of_two_new_spellings_the_rarer_is_taken_for_the_slip() {
    let room = Room::new();
    let row = |day: u8, name: &str| format!(" / 2025-10-0{day},Ann & {name},Bob & Cal,4");
    let rows = [row(1, "Isolde"), row(2, "Isodle"), row(3, "Isolde")].concat();
    write(&room, &format!("Date,Winners,Losers,Points{rows}"));
    let told = room.ok("import s.csv");
    assert!(told.contains(r#"merge "Isodle" "Isolde""#), "{told}");
}

#[test]
fn a_file_with_a_column_for_each_date_is_remembered_as_it_gains_more() {
    let room = Room::new();
    write(
        &room,
        "Name,2025-01-09,2025-01-16,Total / Ann,3,5,8 / Bob,-3,-5,-8",
    );
    room.ok("import s.csv --stake 10p --settled");
    write(
        &room,
        "Name,2025-01-09,2025-01-16,2025-01-23,Total / Ann,3,5,1,9 / Bob,-3,-5,-1,-9",
    );
    assert_eq!(room.json("import s.csv")["payments"], 1);
    assert_eq!(
        column(&room.json("balance")["balances"], &["won", "left"]),
        "0.90 0.00; -0.90 0.00"
    );
}

#[test]
fn every_command_that_a_hint_offers_works_and_gives_the_totals_that_it_shows() {
    for (options, rows) in [
        (
            "--as rubbers --rows=points",
            "Date,Ann,Bob,Cal / 2025-01-09,4,-1,-3 / 2025-01-16,1,1,-2",
        ),
        ("", "Date,Ann,Bob / 07/03/2025,$3,-$3"),
        ("--players Ann,Bob", "20 35 / 65 40"),
        ("", "Ann,Bob / 3,-3 / 5,-5 / 8,-8"),
        (
            "",
            "game_no,deal_no,player,running_score / 1,1,Ann,4 / 1,2,Ann,7 / 1,1,Bob,2 / 1,2,Bob,9 / 2,1,Ann,1 / 2,1,Bob,3",
        ),
    ] {
        let room = Room::new();
        write(&room, rows);
        let told = room.run(&format!("import s.csv {options}")).stderr;
        let (mut shown, mut offered) = ("", 0);
        for line in told.lines() {
            shown = line.split_once(": Ann ").map_or(shown, |(_, totals)| {
                totals.split([',', ' ']).next().unwrap()
            });
            if let Some(command) = line.strip_prefix("  whist ") {
                offered += 1;
                let imported = room.ok(&format!("--db {offered}.db {command}"));
                assert!(
                    imported.contains(&format!("Ann {shown}")),
                    "{command}: {imported}"
                );
            }
        }
        assert!(offered > 0, "{told}");
    }
}

#[test]
fn a_row_of_zeros_is_named_and_an_export_takes_no_layout() {
    let room = Room::new();
    write(&room, "Date,Ann,Bob / 2025-01-09,3,-3 / 2025-01-16,0,0");
    assert!(
        room.ok("import s.csv --rows points")
            .contains("nobody won or lost anything: row 3.")
    );
    room.ok("export -o all.json");
    assert!(
        room.run("import all.json --absent 0")
            .stderr
            .contains("Leave out --absent")
    );
}

#[test]
fn notes_that_outgrow_a_cell_do_not_fail_the_workbook() {
    let room = Room::after("new Ann Bob Cal Dee; h ann 8");
    let notes = (0..200).map(|nth| format!("note {nth} {}", "x".repeat(190)));
    room.play(&Vec::from_iter(notes).join(";"));
    let run = room.run("export -o all.xlsx");
    assert!(
        run.status == Some(0) && run.stderr.contains("overlong cell"),
        "{run:?}"
    );
    assert_eq!(
        room.json("--db other.db import all.xlsx --tab Deals")["entries"],
        1
    );
}

#[test]
fn rows_that_came_in_under_another_reading_are_a_conflict() {
    let drive = "date,ROUND,north,east,south,west,trump,ns / 2025-01-09,1,Ann,Bob,Cal,Dee,h,8 / ,2,Ann,Cal,Bob,Dee,d,4";
    let year = "YEAR,north,east,south,west,winner,net / 2019,Ann,Bob,Cal,Dee,ns,5";
    let columns = "Date,Ann,Bob,Cal,Dee / 2025-01-09,1,1,-1,-1 / ,2,-2,2,-2";
    // The first release passed over those columns, as any release does one called `other`.
    for (rows, before, now, statuses) in [
        (drive, "", "", "drive finished; rubber void; rubber void"),
        (year, "", "", "rubber void; rubber finished"),
        (
            columns,
            "--as tally --rows points",
            "--as rubbers",
            "rubber finished; rubber finished; tally void",
        ),
    ] {
        let room = Room::new();
        write(
            &room,
            &rows.replace("ROUND", "other").replace("YEAR", "other"),
        );
        room.ok(&format!("import s.csv {before}"));
        write(&room, rows);
        assert_eq!(
            room.refused(&format!("import s.csv {now}")),
            "conflict",
            "{rows}"
        );
        assert_eq!(
            room.json(&format!("import s.csv {now} --keep ours"))["sheets"],
            0
        );
        room.ok(&format!("import s.csv {now} --keep theirs"));
        assert_eq!(room.json(&format!("import s.csv {now}"))["sheets"], 0);
        assert_eq!(
            column(&room.json("history")["sheets"], &["game", "status"]),
            statuses
        );
    }
}

#[test]
fn rows_whose_dates_were_overlooked_before_are_not_counted_twice() {
    let room = Room::new();
    write(&room, "Year,Ann,Bob / 2020.0,3,-3");
    room.ok("import s.csv --column Year=ignore");
    assert_eq!(room.refused("import s.csv --as tally"), "conflict");
    room.ok("import s.csv --as tally --keep theirs");
    assert_eq!(won(&room), "Ann 3; Bob -3");
}

#[test]
fn rows_that_are_corrected_as_well_as_read_another_way_are_a_conflict() {
    let (room, rows) = (
        Room::new(),
        "2025-01-09,1,1,-1,-1 / ,2,-2,2,-2 / 2025-01-16,1,1,-1,-1",
    );
    write(&room, &format!("Date,Ann,Bob,Cal,Di / {rows}"));
    room.ok("import s.csv --as rubbers --rows points");
    write(&room, &format!("Date,Ann,Bob,Cal,Dee / {rows}"));
    let import = "import s.csv --as tally --rows points";
    assert_eq!(room.refused(import), "conflict");
    assert_eq!(room.json(&format!("{import} --keep ours"))["sheets"], 0);
    room.ok(&format!("{import} --keep theirs"));
    assert_eq!(won(&room), "Ann 4; Bob 0; Cal 0; Dee -4");
}

#[test]
fn a_corrected_date_is_a_conflict_and_a_row_that_has_gone_is_named() {
    let (room, import) = (Room::new(), "import s.csv --rows points");
    write(&room, "Date,Ann,Bob / 2025-01-09,3,-3 / 2025-01-16,5,-5");
    room.ok(import);
    write(&room, "Date,Ann,Bob / 2025-01-09,3,-3 / 2025-01-17,5,-5");
    assert_eq!(room.refused(import), "conflict");
    room.ok(&format!("{import} --keep theirs"));
    assert_eq!(
        column(&room.json("history")["sheets"], &["date"]),
        "2025-01-17; 2025-01-09"
    );
    write(&room, "Date,Ann,Bob / 2025-01-09,3,-3 / 2025-01-18,6,-6");
    assert!(room.ok(import).contains("still counted: sheet 2."));
    room.ok("end --void 2");

    write(&room, "Ann,Bob / 7,-7");
    room.ok("import s.csv --date 2024-05-02");
    assert_eq!(room.json("import s.csv")["sheets"], 0);
    assert_eq!(won(&room), "Ann 16; Bob -16");
}

#[test]
fn a_stake_that_is_not_given_again_is_not_taken_away() {
    let (room, import) = (
        Room::new(),
        "import s.csv --as rubbers --rows points --owing",
    );
    write(&room, "Date,Ann,Bob,Cal,Dee / 2025-01-09,1,1,-1,-1");
    room.ok(&format!("{import} --stake 10p"));
    write(
        &room,
        "Date,Ann,Bob,Cal,Dee / 2025-01-09,2,2,-2,-2 / 2025-01-16,1,1,-1,-1",
    );
    let told = room.ok(&format!("{import} --keep theirs"));
    assert!(told.contains("the new ones have no stake"), "{told}");
    assert!(room.balances().starts_with("Ann 0.20 GBP"));
}

#[test]
fn a_corrected_drive_is_a_conflict() {
    let (room, cards) = (
        Room::new(),
        "Date,Name,Tricks / 2025-01-09,Ann,160 / ,Bob,150 / ,Cal,158 / ,Dee,15",
    );
    write(&room, &format!("{cards}5"));
    room.ok("import s.csv");
    write(&room, &format!("{cards}6"));
    assert_eq!(room.refused("import s.csv"), "conflict");
    room.ok("import s.csv --keep theirs");
    assert_eq!(column(&room.json("history")["sheets"], &["sheet"]), "1");
}

#[test]
fn a_refusal_gives_a_command_that_works_and_doubts_are_noted() {
    let room = Room::new();
    room.write(
        "it's.csv",
        "Date,RenŽ,Zo├½,Zoë,Ólafur\n2025-01-09,1,1,-1,-1",
    );
    let hint = room.run("import \"it's.csv\"").stderr;
    let command = hint
        .lines()
        .find_map(|line| line.strip_prefix("  whist "))
        .unwrap();
    let told = room.ok(command);
    assert!(
        told.contains("Read as rubbers") && told.contains("RenŽ and Zo├½ look garbled"),
        "{told}"
    );
    write(
        &room,
        "north,east,south,west,winner,net / A,B,C,D,ns,4 / Total,,,,,5",
    );
    assert!(room.ok("import s.csv").contains("The total in F3 is 5"));
}

#[test]
fn a_roster_gives_a_drive_its_classes_and_a_rubber_only_its_players() {
    let room = Room::new();
    write(
        &room,
        "Surname,Forename,Class / A,Ann,ladies / B,Bob,gents / C,Cal,Ladies / D,Dee,gents",
    );
    let drive = room.json("new --rules drive --players-file s.csv");
    assert_eq!(
        column(&drive["standings"], &["player", "class"]),
        "Ann A ladies; Bob B gents; Cal C ladies; Dee D gents"
    );
    assert_eq!(
        room.json("new --force --rules short --players-file s.csv")["game"],
        "rubber"
    );
}

#[test]
fn a_workbook_has_real_dates_and_numbers_and_its_deals_come_back() {
    let room = Room::after(
        "new Ann @Bob Cal Dee --stake 10p --date 2026-01-08 --title =1+1; h ann 11; s ann 11; \
         pay Dee Ann 30p; new Ann Bob Cal Dee --rules drive --set deals=2; ns 8; ns 4",
    );
    assert_eq!(room.run("export --format xlsx").status, Some(2));
    room.ok("export --output book.xlsx");
    let mut workbook: Xlsx<_> = open_workbook(room.path("book.xlsx")).unwrap();
    let mut row = |tab: &str, row: usize| {
        assert!(workbook.worksheet_formula(tab).unwrap().is_empty());
        let cell = |cell: &Data| match cell {
            Data::String(text) => format!("'{text}'"),
            Data::DateTime(day) => format!("day {}", day.as_f64()),
            other => other.to_string(),
        };
        let range = workbook.worksheet_range(tab).unwrap();
        Vec::from_iter(range.rows().nth(row).unwrap().iter().map(cell))
            .join(" ")
            .trim()
            .to_owned()
    };
    assert_eq!(
        row("Results", 0),
        "'Sheet' 'Date' 'Game' 'Title' 'Stake' 'Unit' '@Bob' 'Ann' 'Cal' 'Dee'"
    );
    assert_eq!(
        row("Results", 1),
        "1 day 46030 'Rubber' '=1+1' 0.1 'GBP' -8 8 8 -8"
    );
    assert!(
        row("Deals", 1).starts_with("day 46030 1 'Ann' '@Bob' 'Cal' 'Dee' 'Ann' 'hearts' 11 2")
    );
    assert!(row("Drives", 1).starts_with("2 day 46088  1 "));
    assert_eq!(row("Balances", 1), "'Cal' 'GBP' 0.8 0 0 0 0.8");
    assert_eq!(
        row("Payments", 1),
        "day 46088 'Payment' 'Dee' 'Ann' 0.3 'GBP'"
    );

    assert_eq!(room.refused("import book.xlsx"), "ambiguous");
    assert_eq!(room.json("import book.xlsx --tab deals")["known"], 1);
    assert_eq!(
        room.json("import book.xlsx --tab Results --as rubbers --stake 10p")["known"],
        1
    );
}

#[test]
fn a_column_of_notes_comes_in_whole_or_is_reported() {
    let rows = "Date,Ann,Bob,Cal,Dee,Notes / 2025-01-09,2,2,-2,-2, / 2025-01-09,1,-1,1,-1,=a slam";
    let notes = |room: &Room, sheet: u32| {
        column(
            &room.json(&format!("show {sheet}"))["notes"],
            &["entry", "text"],
        )
    };
    let room = Room::new();
    write(&room, rows);
    room.ok("import s.csv --as rubbers");
    assert_eq!(
        [1, 2].map(|sheet| notes(&room, sheet)),
        ["", "null =a slam"]
    );

    // Neither a note made here nor one on a new row is a conflict.
    let (room, import) = (Room::new(), "import s.csv --as tally --rows points");
    write(&room, rows);
    room.ok(import);
    room.ok("note --sheet 1 snow");
    write(&room, &format!("{rows} / 2025-01-09,3,-3,0,0,late"));
    room.ok(import);
    assert_eq!(notes(&room, 1), "null snow; 2 =a slam; 3 late");

    let room = Room::new();
    write(
        &room,
        &format!("{rows} / 2025-01-09,3,-3,0,0,{}", "x".repeat(501)),
    );
    assert!(room.ok(import).contains("Columns not read: Notes."));
    assert_eq!(notes(&room, 1), "");
}

#[test]
fn scores_that_do_not_balance_are_totalled_and_the_raffle_is_no_player() {
    for rows in [
        "Name,2025-01-09 / Ann,150 / Bob,162 / Cal,155 / Kitty,150 / , / Raffle takings,14",
        "Name,Points / Ann,150 / Bob,162 / Cal,155 / Kitty,150 / Raffle takings,14",
        "Name,Tricks / Ann,150 / Bob,162 / Cal,155 / Kitty,150 / Raffle takings,14",
    ] {
        let room = Room::new();
        write(&room, rows);
        let told = room.ok("import s.csv --as drives");
        assert!(told.contains("no player's: Raffle takings (row "), "{told}");
        assert!(
            told.contains("Bob 162 · Cal 155 · Ann 150 · Kitty 150 (tricks)"),
            "{told}"
        );
    }
    let room = Room::new();
    write(
        &room,
        "Name,2025-01-09 / Ann,150 / Bob,162 / Cal,155 / Dee,150",
    );
    assert!(
        room.run("import s.csv")
            .stderr
            .contains("whist import s.csv --as drives")
    );
    let told = room.ok("import s.csv --as tally --set pays=nothing");
    assert!(
        told.ends_with("file\nBob 162 · Cal 155 · Ann 150 · Dee 150 (scores)\n"),
        "{told}"
    );
    assert!(!room.ok("share").contains("Totals"));
}
