//! At a drive a phone speaks for one table.

use super::http::{Phone, Response};
use super::served::Served;
use crate::harness::{Room, column};

const ANN: &str = "/sheet/1/player/0";
const BOB: &str = "/sheet/1/player/1";
const DEE: &str = "/sheet/1/player/3";
const EVE: &str = "/sheet/1/player/4";

fn hall(settings: &str) -> Room {
    Room::after(&format!(
        "new Ann Bob Cal Dee Eve Fay Gus Hal --rules drive {settings}"
    ))
}

/// Sends a line from the pad for round 1, as that stands.
fn send(phone: &Phone, player: &str, purpose: &str, line: &str) -> Response {
    send_from(phone, player, [player, purpose], line, &[])
}

/// The same from a phone with a name of its own, which gives each answer in turn.
fn send_from(
    phone: &Phone,
    own: &str,
    [player, purpose]: [&str; 2],
    line: &str,
    answers: &[&str],
) -> Response {
    let paths = [
        &*format!("{player}/round/1"),
        &*format!("{player}/{purpose}"),
    ];
    phone.answers(paths, &[("line", line), ("phone", own)], answers)
}

fn north_south(tricks: u8) -> String {
    format!("round 1 table 1 ns {tricks}")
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
fn a_phone_corrects_its_own_result_until_the_next_round_has_one() {
    let room = hall("");
    let served = Served::of(&room);
    let (phone, organiser) = (served.phone("score"), served.phone("organise"));
    send(&phone, ANN, "result", &north_south(8)).is("saved", "Saved");
    send(&phone, ANN, "correct", &north_south(9)).is("saved", "After:");
    assert!(room.ok("log").contains("under Ann's name"));
    room.play("8; 7");
    send(&phone, ANN, "correct", &north_south(10)).is("saved", "The score is not changed");
    assert!(
        phone.reads(ANN).contains("too late for a phone") && !phone.reads(EVE).contains("disagree")
    );
    assert!(
        organiser
            .reads("/sheet/1")
            .contains("Sent under Ann's name: Ann & Cal 10")
    );
    send(&organiser, ANN, "agree", &north_south(9)).is("saved", "The score stands");
    assert!(!phone.reads(ANN).contains("disagree"));

    send(&organiser, ANN, "correct", &north_south(10)).is("saved", "Ann & Cal 10");
    assert!(
        room.ok("log")
            .lines()
            .any(|line| line.contains("10") && line.contains("by the organiser"))
    );
    send(&organiser, EVE, "remove", "round 1 table 2 ns 8").is("asked", "Take this result out?");
}

#[test]
fn another_phones_version_is_a_disagreement_that_is_stored_and_only_it_can_give_up() {
    let room = hall("");
    let served = Served::of(&room);
    let phone = served.phone("score");
    send(&phone, ANN, "result", &north_south(8)).is("saved", "Saved");
    send_from(&phone, "stranger", [ANN, "correct"], &north_south(13), &[])
        .is("saved", "not changed");
    send(&phone, BOB, "result", &north_south(5)).is("saved", "not changed");
    send(&phone, BOB, "correct", &north_south(6)).is("saved", "not changed");
    send_from(
        &phone,
        "stranger",
        [ANN, "remove"],
        &north_south(8),
        &["Take it out"],
    )
    .is("refused", "another phone");
    assert_eq!(room.entries(""), north_south(8));

    drop(served);
    let served = Served::of(&room);
    let (phone, grid) = (
        served.phone("score"),
        served.phone("organise").reads("/sheet/1"),
    );
    let versions = [
        "Sent under Ann's name: Ann & Cal 13",
        "Sent under Bob's name: Ann & Cal 6",
        "Provisional",
    ];
    assert!(
        versions.iter().all(|told| grid.contains(told)) && !grid.contains("Ann & Cal 5"),
        "{grid}"
    );
    assert!(
        room.ok("standings").contains("Provisional")
            && phone.reads("/watch").contains("Provisional")
    );

    send(&phone, ANN, "agree", &north_south(8))
        .is("saved", "The other phone can give its version up");
    send_from(&phone, "stranger", [ANN, "agree"], &north_south(8), &[]).is("saved", "stands");
    send(&phone, ANN, "correct", &north_south(6))
        .is("saved", "After: Round 1, table 1: Ann & Cal 6");
    assert_eq!(room.json("show")["provisional"], false);
}

#[test]
fn the_organisers_own_version_is_never_a_disagreement() {
    let room = hall("");
    let served = Served::of(&room);
    let organiser = served.phone("organise");
    let waiting = organiser.change(ANN, &[("line", &north_south(9))]);
    room.play("8");
    let asked = organiser.post(&format!("{ANN}/result"), &waiting);
    let agreed = asked
        .is("asked", "In already: Ann & Cal 8")
        .answered("Go ahead", &waiting);
    organiser
        .post(&format!("{ANN}/result"), &agreed)
        .is("saved", "After");
    assert_eq!(
        (room.entries(""), &room.json("show")["provisional"]),
        (north_south(9), &false.into())
    );
}

#[test]
fn once_it_is_over_no_phone_changes_it_but_a_last_disagreement_is_heard() {
    let room = hall("--set deals=2");
    room.play("8; 8; t2 ns 7");
    let served = Served::of(&room);
    let phone = served.phone("score");
    let at_table_one = room.json("show")["rounds"][1]["tables"][0][0].clone();
    let seat = room.json("show")["players"]
        .as_array()
        .unwrap()
        .iter()
        .position(|one| *one == at_table_one);
    let player = format!("/sheet/1/player/{}", seat.unwrap());
    let [first, second] = [("ns 9", "one"), ("ns 4", "other")].map(|(result, own)| {
        phone.change(
            &player,
            &[
                ("line", &format!("round 2 table 1 {result}")),
                ("phone", own),
            ],
        )
    });
    phone
        .post(&format!("{player}/result"), &first)
        .is("saved", "Saved");
    send_from(
        &phone,
        "one",
        [&player, "correct"],
        "round 2 table 1 ns 13",
        &[],
    )
    .is("refused", "only the organiser");
    send(&phone, ANN, "correct", &north_south(13)).is("refused", "only the organiser");
    assert!(!room.ok("share").contains("Provisional"));

    phone
        .post(&format!("{player}/result"), &second)
        .is("saved", "not changed");
    for told in [
        room.ok("share"),
        room.ok("show"),
        phone.reads(ANN),
        phone.reads("/sheet/1/print"),
    ] {
        assert!(told.contains("Provisional, with 1 disagreement"), "{told}");
    }
    room.ok("edit 4 t1 ns 9");
    assert!(!room.ok("share").contains("Provisional"));
}

#[test]
fn a_progressive_round_is_not_seated_while_it_is_not_agreed_who_won() {
    for (version, rounds) in [(9, 2), (4, 1)] {
        let room = hall("--set movement=progressive");
        room.play("8");
        let served = Served::of(&room);
        let phone = served.phone("score");
        send(&phone, BOB, "correct", &north_south(version)).is("saved", "not changed");
        room.play("7");
        let seated = || room.json("show")["rounds"].as_array().unwrap().len();
        assert_eq!(seated(), rounds);
        if rounds == 1 {
            assert!(phone.reads(EVE).contains("Round 2 waits"));
            assert!(
                room.run("deal t1 ns 8")
                    .stderr
                    .contains("not agreed who won round 1")
            );
        }
        send(&phone, BOB, "agree", &north_south(8)).is("saved", "stands");
        assert_eq!(seated(), 2);
    }
}

#[test]
fn a_correction_of_who_won_moves_nobody_until_the_next_round_is_said_not_to_be_dealt() {
    for (answer, is_moved) in [("Yes, or not sure", false), ("No: seat it again", true)] {
        let room = hall("--set movement=progressive");
        room.play("8; 7");
        let seating = || room.json("show")["rounds"][1].clone();
        let (before, served) = (seating(), Served::of(&room));
        let organiser = served.phone("organise");
        send(&organiser, ANN, "correct", &north_south(4)).is("asked", "Has round 2 been dealt?");
        assert_eq!(room.refused("edit 1 t1 ns 4"), "needs_consent");
        assert_eq!(room.refused("edit --remove 1"), "needs_consent");
        send_from(&organiser, "", [ANN, "correct"], &north_south(4), &[answer])
            .is("saved", "Ann & Cal 4");
        assert_eq!(seating() != before, is_moved);
        assert_eq!(
            served
                .phone("score")
                .reads(DEE)
                .contains("your seat has changed"),
            is_moved
        );
        assert_eq!(
            organiser
                .reads("/watch")
                .contains("Round 2 has been seated again"),
            is_moved
        );

        let before = seating();
        room.ok(if is_moved {
            "edit 1 t1 ns 8 --keep-seats"
        } else {
            "edit 2 t2 ns 3 --force"
        });
        assert_eq!(seating() == before, is_moved);
    }
}

#[test]
fn a_card_can_be_given_its_halves_taken_out_or_added_after_the_end() {
    let room = Room::after(
        "new Ann Bob Cal Dee --rules drive --set movement=cards; ann 170; bob 80 75; cal 150",
    );
    let served = Served::of(&room);
    let organiser = served.phone("organise");
    let card = |player: &str, purpose: &str, fields: &[(&str, &str)], answers: &[&str]| {
        organiser.answers(
            [&format!("{player}/card"), &format!("{player}/{purpose}")],
            fields,
            answers,
        )
    };
    room.ok("end");
    let grid = organiser.reads("/sheet/1");
    let told = [
        "No card was entered for Dee.",
        "leave out Ann and Cal",
        "Best first half: Bob",
        "Take it up again",
    ];
    assert!(told.iter().all(|words| grid.contains(words)), "{grid}");

    card(ANN, "correct", &[("whole", "170"), ("first", "90")], &[]).is("saved", "second half: 80");
    card(DEE, "result", &[("whole", "149")], &[]).is("saved", "Dee");
    assert_eq!(room.json("show")["status"], "finished");
    assert!(
        organiser
            .reads("/evening")
            .contains("Best first half: Ann, with 90")
    );
    card(BOB, "remove", &[("line", "bob 80 75")], &["Take it out"]).is("saved", "Taken out");
    assert_eq!(room.entries("").split("; ").count(), 3);
}

#[test]
fn too_many_tricks_are_told_everywhere_though_two_sat_out() {
    let guests = (10..36).map(|number| format!("Guest{number}"));
    let room = Room::after(&format!(
        "new {} --rules drive --set movement=cards",
        Vec::from_iter(guests.clone()).join(" ")
    ));
    // 25 cards of 153 and one of 158 make 3,983. Six tables make 6 × 24 × 26.
    let cards = guests
        .zip([158].into_iter().chain([153; 25]))
        .map(|(guest, total)| format!("{guest} {total}"));
    room.play(&Vec::from_iter(cards).join("; "));
    let served = Served::of(&room);
    let organiser = served.phone("organise");
    let pages = ["/sheet/1", ANN, "/watch", "/sheet/1/print"].map(|path| organiser.reads(path));
    for told in pages
        .into_iter()
        .chain([room.ok("share").replace('\n', " ")])
    {
        assert!(told.contains("make 3983 and should make 3744"), "{told}");
    }
}

#[test]
fn a_drive_that_is_ended_before_half_way_has_no_prizes_and_is_no_card() {
    for (results, prizes) in [
        ("9; 7", ""),
        ("9; 7; 8; 7; 8", "top_score; best_first_half; booby"),
    ] {
        let room = hall("--set deals=4");
        room.play(&format!("{results}; end"));
        assert_eq!(column(&room.json("show")["prizes"], &["prize"]), prizes);
        let championship = room.json("stats --game drive")["championship"].clone();
        assert_eq!(
            championship.as_array().unwrap().is_empty(),
            prizes.is_empty()
        );
        let page = Served::of(&room).phone("score").reads(ANN);
        assert_eq!(
            page.contains("You took 9 tricks in 1 deal There are no prizes"),
            prizes.is_empty(),
            "{page}"
        );
    }
}

#[test]
fn a_rubber_does_not_take_the_big_screen_from_a_drive() {
    let room = hall("--set deals=2");
    room.ok("new --force Ivy Jon Kit Lou");
    let served = Served::of(&room);
    let hall = served.phone("watch");
    assert!(
        hall.reads("/watch").contains("North & South")
            && hall.reads("/watch").contains("Ivy & Kit")
    );
    for result in ["t1 ns 8", "t2 ns 8", "t1 ns 9", "t2 ns 7"] {
        room.ok(&format!("deal --sheet 1 {result}"));
    }
    assert!(
        served
            .phone("score")
            .reads("/evening")
            .contains("Top score")
    );
    drop(served);
    assert!(
        Served::of(&room)
            .phone("watch")
            .reads("/watch")
            .contains("Top score")
    );
}

#[test]
fn a_latecomers_class_is_asked_and_none_is_given_up_unasked() {
    let room = hall("--class ladies=Ann --class gents=Bob,Cal,Dee,Eve,Fay,Gus,Hal");
    let served = Served::of(&room);
    let organiser = served.phone("organise");
    let amend = |fields: &[(&str, &str)], answers: &[&str]| {
        organiser.answers(["/sheet/1/more", "/sheet/1/amend"], fields, answers)
    };
    amend(&[("class.ann", "gents")], &[]).is("asked", "Give up the class ladies?");
    amend(&[("class", "ladies")], &[]).is("asked", "Give up the class ladies?");
    amend(&[("join", "Ivy")], &[]).is("asked", "With whom does Ivy compete?");
    amend(&[("chair", "Zoe"), ("chair-of", "Bob")], &["Ladies"]).is("saved", "Zoe");
    amend(&[("class.ann", "ladies"), ("class.eve", "ladies")], &[]).is("saved", "Eve put in");
    amend(&[("instead-of", "Gus"), ("really", "Tom")], &[]).is("saved", "Tom");
    let classes = column(&room.json("show")["standings"], &["player", "class"]);
    assert!(
        ["Ann ladies", "Eve ladies", "Zoe ladies", "Tom gents"]
            .iter()
            .all(|one| classes.contains(one)),
        "{classes}"
    );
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
