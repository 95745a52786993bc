//! At a drive a phone speaks for one table.

use super::http::{Phone, Response};
use super::served::Served;
use crate::harness::Room;

const ANN: &str = "/sheet/1/player/0";
const EVE: &str = "/sheet/1/player/4";

fn hall(settings: &str) -> Room {
    Room::after(&format!(
        "new Ann Bob Cal Dee Eve Fay Gus Hal --rules drive {settings}"
    ))
}

/// Sends a line from the pad for round 1, as that stands.
fn send(phone: &Phone, player: &str, purpose: &str, line: &str) -> Response {
    let body = phone.change(&format!("{player}/round/1"), &[("line", line)]);
    phone.post(&format!("{player}/{purpose}"), &body)
}

#[test]
fn a_phone_changes_only_its_own_table_and_waits_for_no_other() {
    let room = hall("");
    let served = Served::of(&room);
    let phone = served.phone("score");
    let waiting = phone.change(ANN, &[("line", "round 1 table 1 ns 8")]);
    for purpose in ["result", "correct"] {
        send(&phone, ANN, purpose, "round 1 table 2 ns 8").is("refused", "Ann is not at table 2");
    }
    send(&phone, EVE, "result", "round 1 table 2 ns 9").is("saved", "Eve & Gus 9");
    phone
        .post(&format!("{ANN}/result"), &waiting)
        .is("saved", "Ann & Cal 8");
    phone
        .post(&format!("{ANN}/result"), &waiting)
        .is("saved", "already");
    assert_eq!(
        room.entries(""),
        "round 1 table 2 ns 9; round 1 table 1 ns 8"
    );
    assert_eq!(phone.get("/sheet/1/player/8").status, 303);
}

#[test]
fn a_table_corrects_its_result_until_the_next_round_has_one() {
    let room = hall("");
    room.play("8; 8");
    let served = Served::of(&room);
    let (phone, organiser) = (served.phone("score"), served.phone("organise"));
    send(&phone, ANN, "correct", "round 1 table 1 ns 9").is("saved", "After:");
    room.play("7");
    let before = room.read("book.db");
    send(&phone, ANN, "correct", "round 1 table 1 ns 10").is("refused", "in already: Ann & Cal 9");
    assert!(
        phone
            .reads(ANN)
            .contains("only the organiser can change it")
    );
    assert!(
        organiser
            .reads("/sheet/1")
            .contains("From Ann: Ann & Cal 10")
    );
    assert!(!phone.reads(EVE).contains("disagree"));
    send(&organiser, ANN, "agree", "round 1 table 1 ns 9").is("saved", "stands");
    assert!(!phone.reads(ANN).contains("disagree"));
    assert_eq!(room.read("book.db"), before);

    send(&organiser, ANN, "correct", "round 1 table 1 ns 10").is("saved", "Ann & Cal 10");
    send(&organiser, EVE, "remove", "round 1 table 2 ns 8").is("asked", "Take this result out?");
}

#[test]
fn a_result_for_a_table_whose_players_have_changed_is_asked_about() {
    let room = hall("--set movement=progressive");
    let served = Served::of(&room);
    let phone = served.phone("score");
    let waiting = phone.change(ANN, &[("line", "round 1 table 1 ns 8")]);
    room.ok("amend --swap Cal,Hal");
    let asked = phone.post(&format!("{ANN}/result"), &waiting);
    asked.is("asked", "Ann & Hal 8");
    assert_eq!(room.entries(""), "");
    phone
        .post(
            &format!("{ANN}/result"),
            &asked.answered("Go ahead", &waiting),
        )
        .is("saved", "Ann & Hal 8");
}

#[test]
fn the_organiser_arranges_the_room_from_a_phone() {
    let room = hall("");
    room.play("8; 7");
    let served = Served::of(&room);
    let organiser = served.phone("organise");
    for (fields, said) in [
        (
            &[("class", "ladies"), ("member", "Ann"), ("member", "Eve")][..],
            "Ann and Eve put in the class ladies",
        ),
        (
            &[("swap", "Ann"), ("swap", "Bob"), ("after-round", "2")],
            "from round 3",
        ),
        (
            &[("tie", "Cal"), ("tie", "Ann"), ("tie", "")],
            "in the order Cal and Ann",
        ),
    ] {
        organiser.does(1, "amend", fields).is("saved", said);
    }
    organiser
        .does(1, "amend", &[("chair", "Zoe"), ("chair-of", "")])
        .is("refused", "two people");
}
