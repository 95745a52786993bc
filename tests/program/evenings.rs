//! The right stake and the right evening, over several weeks.

use crate::harness::{Room, column};
#[cfg(unix)]
use crate::pty::Terminal;

const NEXT_WEEK: &str = "2026-03-14T20:00:00";
/// Ann and Cal have won a treble, which at 10p is worth 30p to each.
const HALF_A_RUBBER: &str = "new Ann Bob Cal Dee --stake 10p; h ann 11";

fn a_week_after(lines: &str) -> Room {
    let mut room = Room::after(lines);
    room.now = NEXT_WEEK;
    room
}

/// The game, the points to a game, and the stake of the current sheet.
fn terms(room: &Room) -> String {
    let sheet = room.json("show");
    format!(
        "{} {} {}",
        sheet["game"], sheet["rules"]["game"], sheet["stake"]["amount"]
    )
    .replace('"', "")
}

fn payments(room: &Room, command: &str) -> String {
    column(&room.json(command)["payments"], &["from", "to", "amount"])
}

#[cfg(unix)]
#[test]
fn rules_and_a_stake_follow_the_people_by_every_route() {
    let school = "new Ann Bob Cal Dee --stake 10p --rules american; end; new Mum Dad Kit Lou; end";
    let room = a_week_after(school);
    assert!(
        room.ok("new Ann Bob Cal Guest")
            .contains("£0.10 a point, as on 7 Mar")
    );
    assert_eq!(terms(&room), "rubber 7 0.10");
    room.ok("new Mum Dad Kit Lou --force");
    assert_eq!(terms(&room), "rubber 5 null");
    // Two of four are not more than half.
    room.ok("new Ann Bob Mum Dad --force");
    assert_eq!(terms(&room), "rubber 5 null");

    let room = a_week_after(school);
    room.pipe("play Ann Bob Cal Guest", "");
    assert_eq!(terms(&room), "rubber 7 0.10");

    let room = a_week_after(school);
    Terminal::open(&room, "", &[])
        .at("Who is playing?", "Ann Bob Cal Guest\r")
        .at("Stake: £0.10 a point, as on 7 Mar", "players\r")
        .at("Who is playing?", "Mum Dad Kit Lou\r")
        .at("Stake: no stake", "\r")
        .types("quit")
        .closes();
    assert_eq!(terms(&room), "rubber 5 null");
}

#[test]
fn a_stake_crosses_games_only_within_an_evening_and_never_comes_from_a_void_sheet() {
    let mut room = Room::after("new Ann Bob Cal Dee Eve --stake 10p; end");
    // Eve only waited.
    room.ok("new Eve Ann Gus --rules tally");
    assert_eq!(terms(&room), "tally null 0.10");
    room.play("end; new Ann Bob Cal Dee --rules short --stake £5; end --void; new");
    assert_eq!(terms(&room), "rubber 5 0.10");
    room.now = NEXT_WEEK;
    room.ok("new Ann Bob Cal Dee --rules solo --force");
    assert_eq!(terms(&room), "solo null null");
}

#[test]
fn a_drive_remembers_its_classes() {
    let room = a_week_after(
        "new Ann Bob Cal Dee Eve Fay Gus Hal --rules drive --class ladies=Ann,Dee,Eve,Fay \
         --class gents=Bob,Cal,Gus,Hal; end",
    );
    let opened = room.ok("new Ann Bob Cal Dee Eve Ivy Gus Hal --rules drive");
    assert!(
        opened.contains("as on 7 Mar")
            && opened.contains("3 in ladies, 4 in gents, and Ivy in none")
    );
}

#[test]
fn nobody_pays_a_stranger_and_points_are_settled_apart() {
    let room = Room::after(
        "new Ann Bob Cal Dee --stake 10p; result ann 4; new Zed Abe Yan Ada --stake 10p; result zed 4; \
         new Mum Dad Kit Lou; result mum 6",
    );
    // By their names alone, Abe and Ada would pay Ann and Cal.
    assert_eq!(
        payments(&room, "settle"),
        "Abe Yan 0.40; Ada Zed 0.40; Bob Ann 0.40; Dee Cal 0.40"
    );
    assert!(room.ok("settle").contains("--points"));
    assert_eq!(
        payments(&room, "settle --points --record"),
        "Dad Kit 6; Lou Mum 6"
    );
    assert!(!room.ok("settle").contains("--points"));
    room.ok("owe Abe Ann 1p");
    assert!(payments(&room, "settle").contains("Abe Ann"));
    assert_eq!(
        payments(&Room::after("new Ann Bob Cal Dee; result ann 1"), "settle"),
        "Bob Ann 1; Dee Cal 1"
    );
}

#[test]
fn a_deal_for_last_weeks_sheet_is_refused_with_ways_that_work() {
    let refused = a_week_after(HALF_A_RUBBER).run("deal h bob 8");
    assert!(refused.stderr.contains("Sat 7 Mar 2026") && refused.stderr.contains("have a treble"));
    let ways = refused
        .stderr
        .lines()
        .filter_map(|line| Some(line.split_once("  whist ")?.1));
    let results = ways.map(|way| {
        let room = a_week_after(HALF_A_RUBBER);
        let sheet = room.json(way);
        format!(
            "{} {} {:?}",
            sheet["date"],
            sheet["status"],
            room.run("deal h bob 8").status
        )
    });
    assert_eq!(
        Vec::from_iter(results),
        [
            r#""2026-03-14" "open" Some(0)"#,
            r#""2026-03-07" "unfinished" Some(1)"#,
            r#""2026-03-07" "void" Some(1)"#
        ]
    );

    let room = a_week_after(HALF_A_RUBBER);
    room.play("note found in a drawer; amend --stake 5p");
    assert_eq!(room.pipe("play", "h bob 8").status, Some(1));
    assert_eq!(room.json("deal h bob 8 --sheet 1")["date"], "2026-03-07");
    assert_eq!(room.json("deal h bob 8")["date"], "2026-03-07");
}

#[test]
fn an_unused_sheet_takes_tonights_date_unless_it_was_given_one() {
    let room = a_week_after("new Ann Bob Cal Dee");
    assert_eq!(room.json("deal h ann 8")["date"], "2026-03-14");
    assert_eq!(room.json("undo")["undid"], "sheet 1: entry 1, `h ns 8`");
    assert_eq!(room.json("show")["date"], "2026-03-07");
    for (date, deal) in [
        ("2026-03-01", Some(1)),
        ("2026-03-14", Some(0)),
        ("2026-03-20", Some(0)),
    ] {
        let room = a_week_after(&format!("new Ann Bob Cal Dee --date {date}"));
        assert_eq!(room.run("deal h ann 8").status, deal);
        assert_eq!(room.json("show")["date"], date);
    }
}

#[cfg(unix)]
#[test]
fn the_prompt_asks_what_becomes_of_last_weeks_sheet() {
    let room = a_week_after(HALF_A_RUBBER);
    Terminal::open(&room, "", &[])
        .sees("of Sat 7 Mar 2026, was left open")
        .sees("have a treble")
        .at("What becomes of it?", "\r")
        .types("h ann 11")
        .types("quit")
        .sees("Ann +£0.80")
        .at("Record these as paid?", "\r")
        .closes();
    assert_eq!(room.json("balance --tonight")["balances"][0]["won"], "0.80");

    let room = a_week_after(HALF_A_RUBBER);
    Terminal::open(&room, "", &[])
        .answers("What becomes of it?", "end")
        .at("Who is playing?", "\r")
        .at("Enter starts", "\r")
        .types("result bob 1")
        .types("quit")
        .sees("The evening, over 1 sheet")
        .sees("Bob +£0.10")
        .sees("with all else owed")
        .at("Record these as paid?", "yes\r")
        .closes();
    assert_eq!(payments(&room, "payments"), "Bob Ann 0.20; Dee Cal 0.20");
}

#[test]
fn every_settlement_names_an_open_sheet_and_its_worth() {
    let room = Room::after("new Ann Bob Cal Dee --stake 10p; result bob 1; new; h ann 11");
    let page = room.ok("report --tonight");
    for told in ["settle", "settle Bob", "balance", "share"]
        .map(|line| room.ok(line))
        .into_iter()
        .chain([room.play("quit"), page])
    {
        let told = told.replace('\n', " ");
        assert!(
            told.contains("Sheet 2 is still open, and is left out"),
            "{told}"
        );
        assert!(
            told.contains("Ann and Cal +3") && told.contains("+£0.30"),
            "{told}"
        );
    }
    assert_eq!(
        column(
            &room.json("settle")["open_worth"],
            &["sheet", "player", "amount"]
        ),
        "2 Ann 0.30; 2 Bob -0.30; 2 Cal 0.30; 2 Dee -0.30"
    );
}

#[cfg(unix)]
#[test]
fn whoever_only_waited_is_at_the_table_for_settling() {
    let room = Room::after("owe Eve Ann £1; new Ann Bob Cal Dee Eve --stake 10p; result ann 1");
    Terminal::open(&room, "", &[])
        .types("quit")
        .at("Record these as paid?", "yes\r")
        .closes();
    assert_eq!(payments(&room, "settle"), "");
}

#[cfg(unix)]
#[test]
fn whoever_goes_home_is_told_what_they_owe_and_is_back_next_week() {
    let mut room = Room::after("new Ann Bob Cal Dee Eve --stake 10p; result ann 4");
    Terminal::open(&room, "", &[])
        .types("Bob has gone home")
        .sees("Bob owes £0.40.")
        .at("Record that as paid?", "yes\r")
        .types("same")
        .types("result ann 1")
        .types("quit")
        .at("Record these as paid?", "\r")
        .closes();
    assert_eq!(payments(&room, "payments"), "Bob Ann 0.40");
    let told = room.ok("amend --leave Dee");
    assert!(
        told.contains("Dee owes £0.50.") && told.contains(r#"whist settle --record "Dee""#),
        "{told}"
    );

    room.now = NEXT_WEEK;
    Terminal::open(&room, "", &[])
        .at("Who is playing? [Ann, Eve, Cal, Dee, Bob]", "quit\r")
        .closes();
    room.now = "2026-03-21T20:00:00";
    assert_eq!(room.json("new")["players"][3], "Dee");
}

const EVENING: &str = "# Friday\nnew Ann Bob Cal Dee --stake 10p\nresult ann 4\nnew\nh bob 11\n";

fn stopped() -> Room {
    let room = Room::new();
    room.write("evening.txt", format!("{EVENING}h bob 14\n"));
    let stopped = room.run("play --file evening.txt");
    assert_eq!(stopped.status, Some(1));
    for told in [
        "line 6:",
        "stored, on 2 sheets: 1 and 2",
        "run the file again",
    ] {
        assert!(stopped.stderr.contains(told), "{stopped:?}");
    }
    room
}

/// Ann and Cal win 4, and then lose 3 + 3 + 2.
const AFTER_EVENING: &str = "Bob 0.40 GBP; Dee 0.40 GBP; Ann -0.40 GBP; Cal -0.40 GBP";

#[test]
fn a_mended_file_goes_on_from_where_it_stopped() {
    for (file, now, between) in [
        ("evening.txt", NEXT_WEEK, "log"),
        ("mended.txt", "2026-03-07T21:00:00", "log"),
        ("evening.txt", "2026-03-07T21:00:00", "undo"),
        ("evening.txt", NEXT_WEEK, "note a long night"),
    ] {
        let mut room = stopped();
        room.now = now;
        room.ok(between);
        room.write(file, format!("\n{EVENING}h bob 99\n").replace('\n', "\r\n"));
        assert_eq!(room.run(&format!("play --file {file}")).status, Some(1));
        room.write(file, format!("{EVENING}h bob 11\n"));
        let run = room.run(&format!("play --file {file}"));
        assert!(
            run.status == Some(0) && run.stderr.contains("passed over"),
            "{run:?}"
        );
        assert_eq!(room.balances(), AFTER_EVENING, "{file} {between}");
        assert_eq!(
            column(&room.json("history")["sheets"], &["date"]),
            "2026-03-07; 2026-03-07"
        );
    }
}

#[test]
fn a_file_whose_stored_lines_have_changed_is_refused_and_its_remainder_is_not() {
    let room = stopped();
    room.write(
        "evening.txt",
        format!("{EVENING}h bob 11\n").replace("ann 4", "ann 5"),
    );
    assert_eq!(room.refused("play --file evening.txt"), "conflict");
    room.write("evening.txt", "h bob 11\n");
    room.ok("play --file evening.txt");
    assert_eq!(room.balances(), AFTER_EVENING);

    // Next week's file has the same name, and begins alike.
    let mut room = stopped();
    room.ok("deal h bob 11");
    room.now = NEXT_WEEK;
    room.write("evening.txt", format!("{EVENING}h bob 11\n"));
    room.ok("play --file evening.txt");
    assert_eq!(room.json("show")["sheet"], 4);
}

#[cfg(unix)]
#[test]
fn leaving_does_not_end_last_weeks_tally() {
    let room = a_week_after("new Ann Bob Cal --rules tally; ann 2");
    Terminal::open(&room, "", &[])
        .answers("What becomes of it?", "leave")
        .at("Who is playing?", "quit\r")
        .closes();
    assert_eq!(room.json("show")["status"], "open");
}

#[cfg(unix)]
#[test]
fn whoever_was_named_and_is_not_on_the_sheet_that_is_finished_is_told_of() {
    let room = a_week_after(HALF_A_RUBBER);
    Terminal::open(&room, "play Ann Bob Cal Dee Gus", &[])
        .at("What becomes of it?", "\r")
        .sees("Gus was named, and is not on this sheet")
        .types("join hal")
        .at("has Cal, but no hal", "\r")
        .types("quit")
        .closes();
    assert_eq!(room.json("show")["waiting"][0], "hal");
}
