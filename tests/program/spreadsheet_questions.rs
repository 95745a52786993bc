//! At a terminal, an import shows how it reads a file, and asks.
#![cfg(unix)]

use crate::harness::{Room, column};
use crate::pty::Terminal;
use crate::spreadsheets::{won, write};

/// The command that was printed at the end, without `whist`.
fn printed(seen: &str) -> &str {
    let (_, last) = seen.rsplit_once("  whist ").unwrap();
    last.lines().next().unwrap().trim()
}

#[test]
fn it_shows_its_reading_and_stores_nothing_until_that_is_agreed_to() {
    let room = Room::new();
    write(
        &room,
        "Date,Venue,Ann,Bob,Cal / 2025-01-09,Hall,4,-1,-3 / 2025-01-16,Pub,-1,3,-2 / Summe,,3,2,-5",
    );
    let start = || {
        let mut terminal = Terminal::open(&room, "import s.csv", &[]);
        for shown in [
            "2025-01-16",
            "The date:",
            "Not read:",
            "Venue",
            "Players' scores:",
            "Ann, Bob and Cal",
            "Summe (row 4)",
            "Ann +3 · Bob +2 · Cal -5",
        ] {
            terminal.sees(shown);
        }
        terminal
    };
    start()
        .at("Is that right?", "3\r")
        .sees("Nothing was imported")
        .sees("status 1");
    assert_eq!(room.files(), ["s.csv"]);
    start()
        .at("Is that right?", "\r")
        .sees("Imported 2 sheets")
        .closes();
    assert_eq!(won(&room), "Ann 3; Bob 2; Cal -5");
}

#[test]
fn anything_can_be_changed_by_questions_and_the_printed_command_does_the_same() {
    let (room, other) = (Room::new(), Room::new());
    for room in [&room, &other] {
        write(room, "Ann,Bob,Cal,Zero / 3,-3,0,0 / 5,-1,-4,0 / 9,-9,0,0");
    }
    let mut terminal = Terminal::open(&room, "import s.csv", &[]);
    terminal
        .at("Which is right?", "running\r")
        .at("When was it played?", "9 Jan 2025\r");
    for (subject, answers) in [
        (
            "a column",
            &[("Which column?", "zero"), ("What is it?", "leave")][..],
        ),
        (
            "which rows",
            &[("What of the rows?", "leave"), ("Which rows,", "4")],
        ),
        ("stake", &[("What is a point worth", "10p")]),
    ] {
        terminal
            .at("Is that right?", "2\r")
            .at("What is to change?", &format!("{subject}\r"));
        for (question, answer) in answers {
            terminal.at(question, &format!("{answer}\r"));
        }
    }
    let seen = terminal
        .at("Is that right?", "\r")
        .at("Has the money been paid?", "no\r")
        .closes();
    other.ok(printed(&seen));
    for room in [&room, &other] {
        assert_eq!(won(room), "Ann 0.50; Bob -0.10; Cal -0.40");
        assert_eq!(room.json("show 1")["date"], "2025-01-09");
    }
}

#[test]
fn a_table_with_no_headings_is_given_its_players() {
    let room = Room::new();
    write(&room, "2025-01-09,3,-3");
    Terminal::open(&room, "import s.csv", &[])
        .at("What now?", "\r")
        .at("What is to change?", "players\r")
        .at("Whose are the columns", "Ann and Bob\r")
        .at("Is that right?", "\r")
        .closes();
    assert_eq!(won(&room), "Ann 3; Bob -3");
}

#[test]
fn a_date_that_is_still_to_come_is_not_taken_by_enter_alone() {
    let room = Room::new();
    write(&room, "Date,Ann,Bob / 2052-01-09,3,-3");
    Terminal::open(&room, "import s.csv", &[])
        .at("is still to come", "\r")
        .at("What is to change?", "quit\r")
        .sees("status 1");
    assert_eq!(room.files(), ["s.csv"]);
}

#[test]
fn a_rubber_that_may_have_been_scored_at_the_table_is_asked_about() {
    let room = Room::after("new Ann Bob Cal Dee --date 2025-01-09; result ann 2");
    write(
        &room,
        "Date,Winners,Losers,Points / 2025-01-09,Ann & Cal,Bob & Dee,3",
    );
    let seen = Terminal::open(&room, "import s.csv", &[])
        .at("Is that right?", "\r")
        .at("Which counts?", "both\r")
        .closes();
    assert_eq!(printed(&seen), "import s.csv --both 1 --yes");
    assert_eq!(column(&room.json("balance Ann")["balances"], &["won"]), "5");
}

#[test]
fn yes_asks_nothing_and_refuses_what_is_in_doubt() {
    let room = Room::new();
    write(&room, "Date,Ann,Bob / 2025-01-09,3,-3 / 2025-01-16,5,-5");
    Terminal::open(&room, "import s.csv --yes", &[])
        .sees("--rows running")
        .sees("status 1");
    Terminal::open(&room, "import s.csv --yes --rows points", &[]).closes();
    assert_eq!(won(&room), "Ann 8; Bob -8");
}

#[test]
fn a_name_that_is_close_to_a_known_one_is_asked_about_once() {
    let room = Room::after("new Ann Bob Cal Dee; result ann 2");
    let rows = "Date,Winners,Losers,Points / 2025-01-09,Anne & Cal,Bob & Dee,3";
    write(&room, rows);
    Terminal::open(&room, "import s.csv", &[])
        .at("Is that right?", "\r")
        .at("Who is Anne?", "1\r")
        .closes();
    write(
        &room,
        &format!("{rows} / 2025-01-16,Anne & Cal,Bob & Dee,1"),
    );
    Terminal::open(&room, "import s.csv", &[])
        .at("Is that right?", "\r")
        .closes();
    assert_eq!(won(&room), "Ann 6; Bob -6; Cal 6; Dee -6");
}

#[test]
fn which_tab_is_asked_each_time() {
    let (room, mut workbook) = (Room::new(), rust_xlsxwriter::Workbook::new());
    for (name, date, points) in [("January", "2025-01-09", 3), ("February", "2025-02-06", 4)] {
        let tab = workbook.add_worksheet().set_name(name).unwrap();
        tab.write_row_matrix(0, 0, [["Date", "Ann", "Bob"], [date, "", ""]])
            .unwrap();
        tab.write_row(1, 1, [points, -points]).unwrap();
    }
    room.write("s.xlsx", workbook.save_to_buffer().unwrap());
    for tab in ["jan\r", "feb\r"] {
        Terminal::open(&room, "import s.xlsx", &[])
            .at("Which tab", tab)
            .at("Is that right?", "\r")
            .closes();
    }
    assert_eq!(won(&room), "Ann 7; Bob -7");
    assert!(
        room.ok("import s.xlsx")
            .contains("from the tab `February` alone")
    );
}
