//! People changing chairs, and the scores that stay with them.

use crate::harness::{Room, column};
#[cfg(unix)]
use crate::pty::Terminal;

fn points(room: &Room) -> String {
    room.json("show")["points"].to_string().replace('"', "")
}

fn dealers(room: &Room) -> String {
    let sheet = room.json("show");
    let next = sheet["next_dealer"].as_str().unwrap();
    format!("{}; {next}", column(&sheet["entries"], &["dealer"]))
}

fn next_table(room: &Room) -> String {
    room.json("new --force")["players"]
        .to_string()
        .replace('"', "")
}

#[test]
fn at_solo_the_deal_goes_by_chairs_and_so_does_sitting_out() {
    // Ann deals and sits out, and each of three pays Bob 6. Bob's chair deals next.
    let room = Room::after("new Ann Bob Cal Dee Eve --rules solo; bob solo 5; swap bob and dee");
    assert_eq!(room.refused("deal dee solo 5"), "bad_entry");
    room.play("bob solo 5; pass");
    assert_eq!(dealers(&room), "Ann; Dee; Cal; Bob");
    assert_eq!(points(&room), "{Ann:-6,Bob:36,Cal:-12,Dee:-6,Eve:-12}");
    assert_eq!(next_table(&room), "[Ann,Dee,Cal,Bob,Eve]");
    assert_eq!(room.json("show")["next_dealer"], "Bob");
}

#[test]
fn at_knock_out_the_deal_passes_to_the_next_chair_that_is_still_in() {
    let room = Room::after(
        "new Ann Bob Cal Dee --rules knockout --set dogs_life=false; h ann 3 bob 2 cal 2; \
         swap bob and dee; h ann 2 bob 2 cal 2",
    );
    assert_eq!(dealers(&room), "Ann; Cal; Bob");
    assert_eq!(next_table(&room), "[Ann,Dee,Cal,Bob]");
}

#[test]
fn at_contract_whist_a_swap_waits_for_the_deal_that_has_been_bid() {
    let room = Room::after(
        "new Ann Bob Cal --rules contract --set hands=1,1,1; bid 1 0 1; swap bob and cal; \
         took 1 0 0; bid 0 1 1",
    );
    // Cal has the chair that deals second, so Bob bids first.
    assert_eq!(
        room.entries(""),
        "bid ann 1 bob 1 cal 0 took ann 0 bob 1 cal 0; bid ann 1 bob 0 cal 1"
    );
    room.ok("export --output all.json");
    room.ok("--db other.db import all.json");
    assert_eq!(room.json("--db other.db show"), room.json("show"));
}

#[test]
fn a_latecomer_is_told_the_chair_that_they_get() {
    let room = Room::after("new Ann Bob Cal --rules contract --set hands=1,1,1; bid 1 0 1");
    // Bob deals next, and a latecomer sits on the dealer's right.
    assert!(
        room.ok("amend --join Eve")
            .contains("are Ann, Eve, Bob and Cal")
    );
    room.play("took 1 0 0");
    assert_eq!(next_table(&room), "[Ann,Eve,Bob,Cal]");
}

#[test]
fn in_a_tally_the_columns_change_places_with_their_scores() {
    let room = Room::after("new Ann Bob Cal --rules tally; 6 -2 -4; swap ann and cal; 1 0 -1");
    assert_eq!(points(&room), "{Cal:-3,Bob:-2,Ann:5}");
}

#[test]
fn before_a_deal_a_swap_is_only_another_order() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo; swap ann and cal; bob deals");
    assert_eq!(room.json("show")["next_dealer"], "Bob");
    assert_eq!(next_table(&room), "[Cal,Bob,Ann,Dee]");
}

#[cfg(unix)]
#[test]
fn handing_one_player_the_score_of_another_needs_consent() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo; bob solo 5");
    let refused = room.run("amend --players Bob,Ann,Cal,Dee").stderr;
    for told in [
        "Before: Ann -6 · Bob +18",
        "After: Ann +18 · Bob -6",
        "--swap",
    ] {
        assert!(refused.contains(told), "{refused}");
    }
    Terminal::open(&room, "", &[])
        .types("amend --players Bob,Ann,Cal,Dee")
        .sees("swap A and B")
        .at("Go ahead?", "\r")
        .types("amend --players Ann,Bob,Cal,Eve")
        .sees("players changed")
        .types("quit")
        .at("over, so that it counts", "no\r")
        .closes();
    assert_eq!(points(&room), "{Ann:-6,Bob:18,Cal:-6,Eve:-6}");
    room.ok("amend --players Bob,Ann,Cal,Eve --force");
    assert_eq!(points(&room), "{Bob:-6,Ann:18,Cal:-6,Eve:-6}");
}

#[test]
fn what_does_not_apply_to_a_game_is_refused() {
    let room = Room::after("new Ann Bob Cal --rules tally; ann 2; leave cal");
    assert_eq!(
        room.run("amend --swap Ann,Bob --after-round 1").status,
        Some(2)
    );
    assert_eq!(room.refused("amend --swap Ann,Cal"), "bad_name");
    assert_eq!(room.refused("amend --swap Ann,Ann"), "bad_name");
    room.ok("new Ann Bob Cal Dee --rules short --force");
    assert_eq!(room.refused("amend --swap Ann,Bob"), "bad_rules");
}
