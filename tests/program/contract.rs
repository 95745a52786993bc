//! Contract Whist and the tally, from set-up to settling.

use serde_json::json;

use crate::harness::{Room, column};
#[cfg(unix)]
use crate::pty::Terminal;

/// Ann 10 + 11, Bob 12 + 0 and Cal 1 + 11, so Ann has a point from each.
const CONTRACT: &str = "new Ann Bob Cal --rules contract --set hands=3,2 --stake 10p; \
    bid 2 0 0; took cal 1; bid 1 1 1; took bob 0";

#[cfg(unix)]
#[test]
fn a_game_is_led_by_questions_and_its_bids_outlast_the_program() {
    let room = Room::new();
    let mut terminal = Terminal::open(
        &room,
        "play Ann Bob Cal --rules oh-hell --set hands=3,2",
        &[],
    );
    terminal
        .sees("Ann deals · Bob bids first")
        .types("")
        .at("Bob's bid?", "2\r")
        .at("Cal's bid?", "none\r")
        .at("may not bid 1", "0\r")
        .sees("underbid by 1");
    terminal.types("quit").closes();
    assert_eq!(room.entries("1"), "bid ann 0 bob 2 cal 0");

    let mut terminal = Terminal::open(&room, "", &[]);
    terminal
        .sees("Bids: Bob 2, Cal 0, Ann 0")
        .types("cal took 1")
        .sees("Bob made 2: 10 + 2 = 12");
    terminal
        .types("bid 1 1 0")
        .sees("Bob deals, and may not bid 0");
    terminal.types("bid 1 1 1").sees("overbid by 1");
    terminal
        .types("")
        .at("Cal bid 1, and took?", "1\r")
        .at("Ann bid 1, and took?", "1\r")
        .sees("Ann wins, with 21");
    terminal.types("stop").closes();
    assert_eq!(
        room.json("show 1")["scores"],
        json!({"Ann": 21, "Bob": 12, "Cal": 12})
    );
}

#[test]
fn bids_and_tricks_are_undone_one_after_the_other() {
    let room = Room::after(CONTRACT);
    room.ok("undo");
    let shown = room.json("show");
    assert_eq!(
        [
            &shown["status"],
            &shown["cards"],
            &shown["trumps"],
            &shown["bids"]
        ],
        [
            &json!("open"),
            &json!(2),
            &json!("d"),
            &json!({"Ann": 1, "Bob": 1, "Cal": 1})
        ]
    );
    room.ok("undo");
    assert_eq!(room.json("show")["bids"], json!(null));
}

#[test]
fn a_mixed_evening_has_one_settlement_and_travels_in_an_export() {
    // The tally gives Bob 30p and takes 15p from the others. The misère is 12p from each.
    let room = Room::after(&format!(
        "{CONTRACT}; new Ann Bob Cal --rules tally --stake 5p; bob +6; end; \
         new Ann Bob Cal Dee --rules solo --stake 1p; dee misere made; end"
    ));
    let left = |room: &Room| column(&room.json("balance")["balances"], &["player", "amount"]);
    let expected = "Dee 0.36; Bob 0.08; Ann -0.07; Cal -0.37";
    assert_eq!(left(&room), expected);
    assert_eq!(room.json("settle")["payments"].as_array().unwrap().len(), 3);

    room.ok("export --output all.json");
    let other = Room::new();
    other.write("all.json", room.read("all.json"));
    other.ok("import all.json");
    assert_eq!(left(&other), expected);
    for sheet in ["show 1", "show 2"] {
        assert_eq!(other.json(sheet), room.json(sheet));
    }
}

#[test]
fn statistics_tell_bids_that_were_too_high_from_those_too_low() {
    let fields = ["player", "won", "average", "made", "overbid", "underbid"];
    assert_eq!(
        column(
            &Room::after(CONTRACT).json("stats --game contract")["players"],
            &fields
        ),
        "Ann 1 21.0 2 0 0; Bob 0 12.0 1 1 0; Cal 0 12.0 1 0 1"
    );
}

#[test]
fn a_blank_sheet_has_the_rules_and_a_row_for_every_hand() {
    let room = Room::new();
    room.ok("report --blank --rules contract --set hands=9,11 --output paper.html");
    let page = String::from_utf8(room.read("paper.html")).unwrap();
    for part in ["exact tricks", ">9<", ">11<"] {
        assert!(page.contains(part), "{part}");
    }
}
