//! At every question, words choose an answer and nonsense is refused.

use crate::harness::{Room, column};
use crate::pty::{CTRL_C, CTRL_D, DOWN, ESC, Terminal};

const FAMILY: &str = "play 'Mum & Dad v Gran & Mary Ann'";
const SUMMARY: &str = "Enter starts";

#[test]
fn what_is_typed_at_a_list_is_the_answer() {
    let room = Room::new();
    Terminal::open(&room, FAMILY, &[])
        .types("\rspades\rGran\r9\r")
        .sees("Gran & Mary Ann took 9")
        .types("quit")
        .closes();
    assert_eq!(room.entries(""), "s ew 9");
}

#[test]
fn every_question_of_a_rubbers_entry() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, &format!("{FAMILY} --set game=50"), &[]);
    terminal
        .types("")
        .answers("Trumps?", "c")
        .at("Who took more tricks?", "m\r")
        .sees("could be")
        .answers("Who took more tricks?", "ann")
        .answers("How many?", "four tricks")
        .answers("Honours, or a revoke?", "dad had three")
        .answers("Anything else?", "gran revoked")
        .answers("Which penalty", "take")
        .answers("Anything else?", "no");
    terminal
        .types("d")
        .at("Who took more tricks?", "gran 10 with 4 honours\r")
        .at("Anything else?", "\r");
    terminal
        .types("s mum 2")
        .answers("What does 2 mean?", "won by");
    terminal.types("h 11").answers("Who took 11?", "1");
    terminal.types("h m8").answers("Who is `m`?", "mary");
    terminal
        .types("h dad")
        .answers("How many did Mum & Dad take?", "5")
        .answers("Honours, or", "+4 gran");
    terminal.at("Anything else?", "n\r");
    terminal
        .types("we took 7 in clubs")
        .answers("Who are “we”?", "gran")
        .sees("took 7");
    terminal.types("they took 12 in clubs").sees("took 12");
    terminal
        .types("honours")
        .answers("Who held the honours?", "d")
        .answers("How many honours?", "three");
    terminal
        .answers("Anything else?", "revoke")
        .sees("could be")
        .at("Anything else?", "no\r");
    terminal
        .types("revoke")
        .answers("Who revoked?", "gran")
        .answers("Which penalty", "2");
    terminal
        .types("h 9 gran revoked add")
        .answers("Which do you mean?", "2");
    terminal.answers("Who revoked?", "mum");
    terminal.types("oops").answers("Undo it?", "yes");
    terminal
        .types("end")
        .answers("Close the sheet", "no")
        .types("bye")
        .closes();
    assert_eq!(
        room.entries(""),
        "c ew 9 hon ns 3 revoke ew take; d ew 10 hon ew 4; s ns 8; h ns 11; h ew 8; \
         h ew 8 hon ew 4; c ew 7; c ns 12 hon ns 3 revoke ew take"
    );
}

#[test]
fn escape_goes_back_one_question_and_arrows_clear_what_was_typed() {
    let room = Room::new();
    Terminal::open(&room, FAMILY, &[])
        .types("")
        .at("Trumps?", "hearts\r")
        .at("Who took more tricks?", "gran\r")
        .at("How many?", ESC)
        .at("Who took more tricks?", ESC)
        .at("Trumps?", &format!("clubs{DOWN}\r"))
        .at("Who took more tricks?", "mum 8\r")
        .at("Honours, or a revoke?", "\r")
        .types("stop")
        .closes();
    assert_eq!(room.entries(""), "d ns 8");
}

#[test]
fn ctrl_c_and_ctrl_d_leave_from_any_question() {
    for key in [CTRL_C, CTRL_D] {
        for (words, keys, question) in [
            ("", "Mu", "Who is playing?"),
            ("", "\r", SUMMARY),
            (FAMILY, "\rhea", "Trumps?"),
            (FAMILY, "h mum\r", "How many"),
            (FAMILY, "end\r", "Close the sheet"),
        ] {
            let room = Room::new();
            let mut terminal = Terminal::open(&room, words, &[]);
            let first = if words.is_empty() {
                "Name the players"
            } else {
                "> "
            };
            terminal
                .at(first, "")
                .sees(if words.is_empty() { "? " } else { "" });
            terminal.at("", keys);
            terminal
                .at(if keys == "Mu" { "Mu" } else { question }, key)
                .closes();
            assert_eq!(room.json("check")["entries"], 0);
        }
    }
}

#[test]
fn starting_takes_the_names_and_one_enter() {
    let room = Room::new();
    let seen = Terminal::open(&room, "", &[])
        .at("Who is playing?", "Mum, Dad, Gran and Mary Ann\r")
        .sees("Mum & Gran v Dad & Mary Ann")
        .at("Stake: no stake", "\r")
        .types("h m8\u{15}h g8")
        .sees("took 8")
        .types("quit")
        .closes();
    assert!(seen.contains("A K Q J of trumps") && !seen.contains("long9"));
}

#[test]
fn every_question_of_the_set_up() {
    let room = Room::after("new Ann Bob Cal Dee --date 2026-03-01; result ns 1");
    Terminal::open(&room, "", &[])
        .answers("Who is playing?", "Mary Jo")
        .answers("Which do you mean?", "one person")
        .at("Who else is playing?", ESC)
        .at("Who is playing?", "Anne Bob Cal and Dee\r")
        .at("Which do you mean?", ESC)
        .at("Who is playing?", "Anne and Cal, Bob and Mary Jo\r")
        .at("Which do you mean?", "1\r")
        .answers("has Ann, but no Anne", "it is ann")
        .answers(SUMMARY, "game")
        .answers("Which game?", "american")
        .at(SUMMARY, "h\r")
        .answers("Do honours score?", "yes")
        .at(SUMMARY, "revoke\r")
        .answers("penalty for a revoke", "deduct")
        .at(SUMMARY, "trumps\r")
        .answers("How are trumps decided?", "s, nt")
        .at(SUMMARY, "dealer\r")
        .answers("Who deals first?", "mary")
        .at(SUMMARY, "stake\r")
        .answers("Stake a point", "matchsticks")
        .at("1 matchstick", "10p\r")
        .at("£0.10 a point", "game to 9\r")
        .at("9 points", "start\r")
        .sees("Mary Jo deals")
        .types("a8")
        .sees("no trumps")
        .types("quit")
        .closes();
    let sheet = room.json("show");
    let settings =
        ["game", "honours", "revoke", "trumps"].map(|key| sheet["rules"][key].to_string());
    assert_eq!(settings.join(" "), r#"9 true "deduct" "s,nt""#);
    assert_eq!(
        sheet["players"].to_string(),
        r#"["Ann","Bob","Cal","Mary Jo"]"#
    );
    assert_eq!(
        (room.entries(""), &sheet["stake"]["amount"]),
        ("s ns 8".into(), &"0.10".into())
    );
}

#[test]
fn every_question_between_sheets() {
    let room = Room::after("new Ann Bob Cal Dee --stake 1p");
    let mut terminal = Terminal::open(&room, "play Ann Bob Cal Dee Eve --stake 1p", &[]);
    terminal
        .answers("That sheet is still open.", "leave it")
        .answers("Who plays first?", "ann")
        .answers("Who deals first?", "b")
        .types("result ns 4")
        .types("")
        .answers("What next?", "cut")
        .at("Which cards?", ESC)
        .at("What next?", "c\r")
        .answers("Which cards?", "our cards")
        .answers("Ann's card?", "king")
        .at("Bob's card?", ESC);
    for (player, card) in [
        "Ann 2", "Bob 3", "Cal 4", "Dee K", "Ann 2", "Bob 3", "Cal 4", "Eve 5",
    ]
    .map(|cut| cut.split_once(' ').unwrap())
    {
        terminal.at(&format!("{player}'s card?"), &format!("{card}\r"));
    }
    terminal
        .sees("Dee goes out")
        .types("quit")
        .answers("Record these as paid?", "yeah")
        .closes();
    assert_eq!(
        room.json("payments")["payments"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn every_question_of_the_other_games() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "play Ann Bob Cal Dee --rules solo", &[]);
    terminal
        .types("")
        .answers("Who called?", "bob")
        .answers("What was the call?", "prop")
        .answers("Who accepted?", "d")
        .answers("How many tricks between them?", "nine")
        .answers("A revoke?", "no");
    terminal
        .types("ann misere")
        .answers("Made or lost?", "l")
        .at("A revoke?", "cal\r")
        .at("1. No", "\r");
    terminal
        .types("")
        .at("Who called?", "cal solo 6\r")
        .at("A revoke?", "\r");
    terminal
        .types("quit")
        .answers("Is the Solo over", "y")
        .closes();
    assert_eq!(
        room.entries(""),
        "bob prop dee 9; ann misere lost revoke cal; cal solo 6"
    );

    let mut terminal = Terminal::open(&room, "play Ann Bob Cal --rules knockout", &[]);
    terminal
        .types("")
        .answers("Trumps?", "diamonds")
        .answers("did Ann take?", "3 and cal 4");
    terminal.types("quit").closes();
    assert_eq!(room.entries("2"), "d ann 3 cal 4");

    let room = Room::new();
    let mut terminal = Terminal::open(&room, "play A B C D E F G H --rules drive", &[]);
    terminal
        .types("")
        .answers("Which table?", "two")
        .answers("did E & G take?", "4")
        .answers("A revoke?", "no");
    terminal.types("t1 9").answers("Whose tricks?", "d");
    terminal
        .types("join Zed")
        .answers("been dealt", "no")
        .types("quit")
        .closes();
    assert_eq!(
        room.entries(""),
        "round 1 table 2 ew 9; round 1 table 1 ew 9"
    );
}

#[test]
fn a_correction_that_unmakes_a_game_says_that_a_slip_in_typing_is_mended() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 11; s ew 7");
    Terminal::open(&room, "", &[])
        .types("edit 1 9")
        .sees("If it was a slip in typing, mend it. By Law 11")
        .answers("Go ahead?", "no")
        .types("edit 2 spades cal 8")
        .sees("changed from")
        .types("edit 1")
        .at("Entry 1: h ann 11", "\u{7f}2\r")
        .sees("changed from")
        .types("quit")
        .closes();
    assert_eq!(room.entries(""), "h ns 12; s ns 8");
}

#[test]
fn a_new_evening_asks_who_has_come_and_before_undoing_the_last() {
    let room = Room::new();
    room.pipe("play Ann Bob Cal Dee Eve", "result ns 4\nleave bob\n");
    let next_week = [("WHIST_NOW", "2026-03-14T20:00:00")];
    Terminal::open(&room, "", &next_week)
        .at("Who is playing? [Ann, Bob, Cal, Dee, Eve]", "\r")
        .at(SUMMARY, "\r")
        .types("undo")
        .sees("Undid")
        .types("undo")
        .sees("of Sat 7 Mar 2026")
        .at("Undo it?", "\r")
        .types("quit")
        .closes();
    assert_eq!(
        column(&room.json("history")["sheets"], &["sheet", "status"]),
        "1 finished"
    );
}

#[test]
fn a_family_names_its_next_table_in_short_names() {
    let room = Room::new();
    Terminal::open(
        &room,
        "play Mum, Dad, Gran, Tom, Lucy, Uncle Pete --dealer Mum",
        &[],
    )
    .types("they took 13 in hearts")
    .at("Who are “they”?", "dad\r")
    .types("oops, that was wrong")
    .sees("`h dad 13`")
    .at("Undo it?", "no\r")
    .types("we took no tricks in clubs")
    .types("Mum and Lucy against Dad and Pete")
    .at("has Uncle Pete, but no Pete", "it is\r")
    .sees("Gran and Tom are waiting")
    .types("Tom has gone home")
    .types("Gran is playing for Pete")
    .sees("Gran plays for Uncle Pete")
    .types("that's all for tonight")
    .closes();
    assert_eq!(room.entries("1"), "h ew 13; c ew 13");
    assert_eq!(room.json("show")["waiting"].to_string(), r#"["Gran"]"#);
}

#[test]
fn honours_and_a_games_worth_are_explained_once() {
    let room = Room::new();
    let seen = Terminal::open(&room, FAMILY, &[])
        .types("h mum")
        .at("How many", "9\r")
        .sees("ace, king, queen and knave")
        .at("Honours, or a revoke?", "mum 3\r")
        .at("Anything else?", "\r")
        .sees("a treble, worth 3")
        .types("s gran 9 +3")
        .sees("Game 2")
        .types("quit")
        .closes();
    let told = ["queen and knave", "a treble, worth 3"].map(|words| seen.matches(words).count());
    assert_eq!(told, [1, 1]);
}

#[test]
fn choosing_other_players_keeps_those_who_wait() {
    let room = Room::new();
    room.pipe("play Ann Bob Cal Dee Eve", "result ns 4\n");
    Terminal::open(&room, "", &[])
        .types("other")
        .at("Who is playing?", "Ann, Bob, Eve and Dee\r")
        .at(SUMMARY, "\r")
        .types("quit")
        .closes();
    assert_eq!(room.json("show")["waiting"][0], "Cal");
}

#[test]
fn the_summary_takes_the_same_people_as_other_partners() {
    let room = Room::new();
    Terminal::open(&room, "", &[])
        .at("Who is playing?", "Mum, Dad, Gran and Sam\r")
        .at("Enter starts", "mum and dad against gran and sam\r")
        .at("Mum & Dad v Gran & Sam", "\r")
        .types("quit")
        .closes();
    assert_eq!(
        room.json("show")["players"],
        serde_json::json!(["Mum", "Gran", "Dad", "Sam"])
    );
}

#[test]
fn a_slip_that_is_put_right_in_words_is_only_offered() {
    let room = Room::new();
    Terminal::open(&room, &format!("{FAMILY} --stake 10p"), &[])
        .types("h gran 9")
        .types("Sorry, that should have been eight")
        .sees("After: ")
        .at("Change it?", "no\r")
        .sees("Nothing was done")
        .types("it was spades, not hearts")
        .at("Change it?", "yes\r")
        .types("it was a misdeal")
        .types("Mary Ann paid Dad 60p")
        .sees("Mary Ann owes nothing in GBP")
        .at("Go ahead?", "yes\r")
        .types("quit")
        .closes();
    assert_eq!(room.entries(""), "s ew 9; misdeal");
    assert!(room.ok("payments").contains("£0.60"));
}

#[test]
fn second_thoughts_are_offered_as_corrections() {
    let room = Room::new();
    Terminal::open(&room, &format!("{FAMILY} --set game=50 --stake 10p"), &[])
        .types("h gran 9")
        .types("s dad 7")
        .types("no, Mum and Dad got 8")
        .at("Change it?", "yes\r")
        .types("change deal 1 to clubs")
        .at("Change it?", "yes\r")
        .types("Gran got 10 not 9")
        .at("Change it?", "no thanks\r")
        .sees("Nothing was done")
        .types("Gran paid Dad 50")
        .sees("amount and unit")
        .types("Gran has just paid Dad 50p")
        .at("Go ahead?", "yes\r")
        .types("quit")
        .closes();
    assert_eq!(room.entries(""), "c ew 9; s ns 8");
    assert!(room.ok("payments").contains("£0.50"));
}

#[test]
fn a_drive_tells_who_is_winning_and_two_pairs_after_it_play_a_rubber() {
    let room = Room::after("new --rules drive Ann Bob Cal Dee Eve Fay Gus Hal; t1 ns 9; t2 ns 6");
    Terminal::open(&room, "play", &[])
        .types("who's winning?")
        .sees("Standings so far")
        .sees("Tricks")
        .types("quit")
        .closes();
    room.ok("end");
    Terminal::open(&room, "play", &[])
        .types("other")
        .at("Who is playing?", "Ann and Bob against Cal and Dee\r")
        .at(SUMMARY, "\r")
        .sees("short rules")
        .types("quit")
        .closes();
}

#[test]
fn a_player_whose_name_begins_a_correction_still_scores() {
    let room = Room::after("new Wait Bob Cal Dee --set trumps=off");
    room.play("wait 8\n");
    assert_eq!(room.entries(""), "ns 8");
}
