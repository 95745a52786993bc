//! The conversation, through a real pseudo-terminal.

use crate::harness::{Room, column, many_rubbers};
use crate::pty::{CTRL_C, CTRL_D, DOWN, ESC, Terminal, UP};

const RUBBER: &str = "h ns 8 hon ns 3; s ew 8; misdeal; d ns 9 revoke ew deduct; c ns 13";

#[test]
fn a_rubber_by_the_guided_questions_with_a_ctrl_c_in_the_middle() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "", &[]);
    terminal
        .at("Who is playing?", "Ann, Bob, Cal, Cal\r")
        .sees("two seats")
        .at("Who is playing?", "Ann & Cal v Bob & Dee\r");
    terminal
        .picks("Enter starts", 6)
        .picks("Who deals first?", 1)
        .sees("Dealer: Bob");
    terminal
        .picks("Stake: no stake", 7)
        .at("Stake a point", "10\r")
        .sees("has no unit")
        .at("Stake a point", "10p\r")
        .picks("Stake: £0.10 a point", 0)
        .sees("Bob deals");
    terminal
        .types("")
        .picks("Trumps?", 0)
        .picks("Who took more tricks?", 0)
        .at("How many?", "8\r")
        .picks("Honours, or a revoke?", 1)
        .picks("Anything else?", 0);
    terminal
        .sees("2 by tricks, 2 by honours")
        .sees("Ann & Cal cannot score honours");
    terminal
        .types("")
        .picks("Trumps?", 3)
        .at("Who took more tricks?", ESC)
        .at("Trumps?", ESC)
        .sees("Nothing was done");
    terminal
        .types("s")
        .picks("Who took more tricks?", 1)
        .at("How many?", "\r")
        .sees("❯")
        .at("13", &format!("{DOWN}\r"))
        .picks("Honours, or a revoke?", 0);
    terminal
        .types("")
        .at("Misdeal", CTRL_C)
        .sees("still open")
        .closes();
    assert_eq!(room.entries(""), "h ns 8 hon ns 3; s ew 8");

    let mut terminal = Terminal::open(&room, "", &[]);
    terminal
        .sees("Ann & Cal 4 · Bob & Dee 2")
        .types("")
        .picks("Trumps?", 4);
    terminal
        .types("d ann")
        .at("How many did Ann & Cal take?", "9\r")
        .picks("Honours, or a revoke?", 6)
        .sees("Which penalty");
    terminal
        .picks(
            "deduct 3 points → Ann & Cal 5, Bob & Dee 0: game to Ann & Cal, a treble",
            2,
        )
        .picks("Anything else?", 0)
        .sees("Game 1 to Ann & Cal");
    terminal
        .types("c 13")
        .picks("Who took 13?", 0)
        .sees("A bumper!")
        .sees("Another rubber?");
    terminal
        .types("")
        .picks("What next?", 4)
        .sees("Ann +£0.80")
        .at("Record these as paid?", "yes\r")
        .closes();
    assert_eq!(room.entries(""), RUBBER);
    assert_eq!(
        column(&room.json("balance")["balances"], &["amount"]),
        "0.00; 0.00; 0.00; 0.00"
    );
}

#[test]
fn a_rubber_by_short_lines_with_a_ctrl_c_in_the_middle() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "play Ann Bob Cal Dee", &[]);
    terminal
        .types("h ann8")
        .sees("Bob deals")
        .types("hon ann 3")
        .sees("Bob deals")
        .types("s zed 8")
        .sees("not understood")
        .at("Who took 8?", ESC);
    // Ctrl-U, then Tab for a name, then Ctrl-W.
    terminal
        .types("rubbish\u{15}s d\t 99\u{17}8")
        .sees("Bob & Dee took 8")
        .at("> ", CTRL_C)
        .closes();

    let mut terminal = Terminal::open(&room, "play Ann Bob Cal Dee", &[]);
    terminal
        .types("misdeal")
        .sees("Dee deals")
        .types(UP)
        .sees("Ann deals")
        .types("undo")
        .sees("Undid");
    terminal
        .types("\u{1b}[200~d ann 8 rev bob deduct\nc ew 3 ns 11\nh ns 7\u{1b}[201~")
        .sees("pasted is dropped");
    terminal
        .types("edit")
        .at(
            "Entry 4: d ann 8 revoke bob deduct",
            "\u{1}\u{1b}[3~\u{1b}[3~\u{1b}[3~\u{1b}[3~\u{1b}[3~\u{1b}[3~\u{1b}[3~d ns 9\r",
        )
        .sees("changed from");
    terminal
        .types("end")
        .at("Close the sheet", "no\r")
        .types("c cal 13")
        .sees("Rubber to Ann & Cal");
    terminal
        .types("revoke ann add")
        .sees("This would change")
        .at("Go ahead?", "n\r")
        .types("next")
        .sees("Ann & Bob v Dee & Cal")
        .at("> ", CTRL_D)
        .closes();
    assert_eq!(room.entries("1"), RUBBER);
}

#[test]
fn a_closed_window_loses_nothing() {
    let room = Room::new();
    Terminal::open(&room, "play Ann Bob Cal Dee", &[])
        .types("h ns 8")
        .sees("Bob deals")
        .types("s")
        .sees("Who took more tricks?");
    assert_eq!(room.entries(""), "h ns 8");
}

#[test]
fn a_dumb_terminal_is_asked_in_plain_lines() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "", &[("TERM", "dumb")]);
    terminal
        .at("Who is playing?", "\r")
        .at("Which? [1]", "3\r")
        .at("Which? [1]", "2\r")
        .at("Which? [1]", "dealer\r")
        .at("Which?", "ea\r")
        .at("Which?", "\r");
    terminal
        .sees("to 7 · East deals")
        .types("")
        .at("Which?", "s\r")
        .at("Which?", "2\r")
        .at("How many?", "9\r")
        .at("Which?", "\r");
    let seen = terminal.types("show").types("quit").closes();
    assert!(!seen.contains('\u{1b}'));
    assert_eq!(room.entries(""), "s ew 9");
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 8");
    let shown = |env| {
        Terminal::open(&room, "show", env)
            .closes()
            .contains('\u{1b}')
    };
    assert_eq!(
        [
            shown(&[]),
            shown(&[("NO_COLOR", "1")]),
            room.ok("show").contains('\u{1b}')
        ],
        [true, false, false]
    );
}

#[test]
fn a_dumb_terminal_has_colour_only_when_it_is_forced() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 8");
    for (variable, has_colour) in [
        (("CI", "true"), false),
        (("CLICOLOR", "1"), false),
        (("CLICOLOR_FORCE", "1"), true),
    ] {
        for line in ["show", "--help", "show 9 || true", "--nonsense || true"] {
            let seen = Terminal::open(&room, line, &[("TERM", "dumb"), variable]).closes();
            assert_eq!(seen.contains(ESC), has_colour, "{variable:?}: {seen:?}");
        }
    }
}

#[test]
fn a_change_from_another_terminal_is_shown_and_asked_about() {
    let room = Room::after("new Ann Bob Cal Dee");
    let mut terminal = Terminal::open(&room, "", &[]);
    terminal.sees("Ann deals");
    room.ok("deal h ns 8");
    terminal
        .types("h ns 8")
        .sees("changed from another terminal")
        .sees("Ann & Cal 2")
        .at("all the same?", "\r")
        .sees("Nothing was done");

    terminal.types("s").sees("Who took more tricks?");
    room.ok("deal d ns 7");
    terminal
        .picks("Bob & Dee", 1)
        .at("How many?", "7\r")
        .picks("Honours", 0)
        .sees("Ann & Cal 3")
        .at("all the same?", "y\r")
        .sees("Bob & Dee 1");

    room.ok("pay Bob Ann 1p --force");
    terminal
        .types("udno")
        .sees("Did you mean")
        .types("undo")
        .sees("Bob paid Ann")
        .at("all the same?", "no\r");

    terminal.types("revoke ew").sees("Which penalty");
    room.ok("edit --insert 3 misdeal");
    terminal
        .picks("deduct 3", 2)
        .at("all the same?", "y\r")
        .sees("Which penalty")
        .picks("deduct 3", 2)
        .sees("entry 4 changed");

    room.ok("players rename Dee Di");
    terminal
        .types("undo")
        .sees("Renamed Dee to Di")
        .at("all the same?", "no\r")
        .types("quit")
        .closes();
    assert_eq!(
        room.entries(""),
        "h ns 8; d ns 7; misdeal; s ew 7 revoke ew deduct"
    );
}

#[test]
fn six_cut_in_and_a_near_name_is_asked_about() {
    let room = Room::after("new Ann Bob Cal Dee --date 2026-03-01; result ns 1");
    let mut terminal = Terminal::open(&room, "play Anne Bob Cal Dee Eve Fay", &[]);
    terminal
        .picks("has Ann, but no Anne", 1)
        .picks("Who plays first?", 1)
        .picks("Who deals first?", 0)
        .sees("Eve and Fay are waiting");
    terminal.types("result ns 4").types("quit").closes();
    Terminal::open(&room, "play Ann Bob Cal Dee Eve Fay", &[])
        .sees("Eve and Fay come in")
        .types("quit")
        .closes();

    let mut terminal = Terminal::open(&room, "", &[]);
    terminal
        .sees("Eve and Fay come in")
        .types("")
        .picks("What next?", 0)
        .picks("Which cards?", 1);
    for (player, card) in [
        ("Ann", "K"),
        ("Bob", "2"),
        ("Cal", "9"),
        ("Dee", "9"),
        ("Cal", "A"),
        ("Dee", "3"),
        ("Bob", "Q"),
        ("Cal", "J"),
        ("Eve", "2"),
        ("Fay", "5"),
    ] {
        terminal.at(&format!("{player}'s card?"), &format!("{card}\r"));
    }
    terminal
        .sees("Eve & Fay v Cal & Bob")
        .sees("Dee and Ann go out")
        .types("quit")
        .closes();
}

#[test]
fn a_child_keeps_the_score_of_knock_out_and_then_solo_is_set_up() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "", &[]);
    terminal
        .at("Who is playing?", "Ann Bob Cal\r")
        .at("What are they playing?", "knock-out\r")
        .picks("Dog's life", 0);
    terminal
        .sees("Ann deals 7 cards")
        .types("")
        .picks("Trumps?", 2)
        .at("did Ann take?", "0\r")
        .at("did Bob take?", "2\r")
        .sees("Cal took 5");
    terminal
        .types("h cal 6")
        .sees("Cal wins")
        .types("other")
        .at("Who is playing?", "Ann Bob Cal Dee\r");
    terminal
        .picks("Enter starts", 2)
        .at("Which game?", &format!("{UP}{UP}\r"))
        .picks("Game: Solo", 0);
    terminal
        .types("")
        .picks("Who called?", 1)
        .picks("the call?", 0)
        .picks("Who accepted?", 2)
        .at("How many", "9\r")
        .picks("A revoke?", 0);
    terminal
        .sees("Ann and Cal each pay 7")
        .types("quit")
        .at("Is the Solo over", "\r")
        .sees("over 2 sheets")
        .closes();
    assert_eq!(
        [room.entries("1"), room.entries("2")],
        ["s bob 2 cal 5; h cal 6", "bob prop dee 9"]
    );
}

#[test]
fn a_latecomer_does_not_reseat_a_round_that_is_being_played() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "", &[]);
    terminal
        .at("Who is playing?", "A, B, C, D, E, F, G, H\r")
        .picks("Enter starts", 4)
        .at("How many deals?", "4\r")
        .picks("Deals: 4", 0);
    terminal
        .types("")
        .at("Which table?", "2\r")
        .at("did E & G take?", "4\r")
        .picks("A revoke?", 0)
        .sees("next time: t2 ew 9");
    terminal.types("a 7").sees("Round 2 of 4");
    let before = room.json("show");
    terminal
        .types("join Mary Jo")
        .at("Which do you mean?", "one\r")
        .at("round 2 been dealt", "y\r")
        .sees("rounds from 3 on")
        .types("quit")
        .closes();
    assert_eq!(room.json("show")["rounds"][1], before["rounds"][1]);
}

#[test]
fn a_latecomer_at_contract_whist_is_asked_where_she_sits() {
    let room = Room::after("new Ann Bob Cal --rules contract --set hands=2,2,2");
    room.ok("deal bid 2 0 1 took 2 0 0");
    Terminal::open(&room, "play", &[])
        .types("Eve has arrived")
        .at("Where does Eve sit", "2\r")
        .sees("Ann, Bob, Eve and Cal")
        .sees("Bob deals")
        .types("quit")
        .closes();
    assert_eq!(room.json("show")["players"][3], "Eve");
}

#[test]
fn a_long_import_shows_its_progress() {
    let room = Room::new();
    room.write("many.csv", many_rubbers(6000));
    Terminal::open(&room, "import many.csv --yes", &[])
        .sees("of 6,000 sheets")
        .sees("Imported 6000 sheets")
        .closes();
}

#[test]
fn what_was_done_before_a_sheet_began_is_no_news_to_it() {
    let room = Room::after("new Ann Bob Cal Dee --date 2026-03-01; result ns 4");
    let mut terminal = Terminal::open(&room, "", &[]);
    terminal.sees("Who is playing?");
    room.ok("note --sheet 1 a close one");
    terminal.at("", "\r").at("Enter starts", "\r");
    terminal
        .types("h ns 8")
        .types("undo")
        .sees("Undid")
        .types("quit")
        .closes();
    assert_eq!(room.entries("2"), "");
}
