//! Undo at a table, discarding what was on its way, and entries that are put on another sheet.

use super::http::{Phone, body};
use super::served::{OPEN, Served};
use crate::harness::Room;

const CONTRACT: &str = "new Ann Bob Cal --rules contract --set hands=3,2";

fn scoring(lines: &str) -> (Room, Served, Phone) {
    let room = Room::after(lines);
    let served = Served::of(&room);
    let phone = served.phone("score");
    (room, served, phone)
}

fn withdrawal(of: &str) -> String {
    let (_, id) = form_urlencoded::parse(of.as_bytes())
        .find(|(name, _)| name == "id")
        .unwrap();
    body("", &[("withdrawn", &id)])
}

#[test]
fn undo_takes_back_a_correction_and_then_the_deals_and_names_each() {
    let (room, _served, phone) = scoring(&format!("{OPEN}; h ns 7; s ew 8"));
    phone
        .does(1, "entry", &[("deal", "1"), ("line", "h ns 9")])
        .is("saved", "After");
    phone
        .does(1, "undo", &[])
        .is("saved", "Undone: the correction of deal 1.");
    assert_eq!(room.entries("1"), "h ns 7; s ew 8");
    phone.does(1, "undo", &[]).is("saved", "Undone: deal 2.");
    assert_eq!(room.entries("1"), "h ns 7");
    phone.does(1, "redo", &[]).is("saved", "Put back: deal 2.");
    assert_eq!(room.entries("1"), "h ns 7; s ew 8");
}

#[test]
fn undo_leaves_another_tables_deals_alone() {
    let (room, _served, phone) = scoring(&format!(
        "{OPEN}; h ns 7; new --force Eve Fay Gus Hal; s ew 8"
    ));
    phone.does(1, "undo", &[]).is("saved", "deal 1");
    assert_eq!([room.entries("1"), room.entries("2")], ["", "s ew 8"]);
}

#[test]
fn after_an_adjustment_in_mid_hand_undo_takes_the_tricks_first() {
    let (room, _served, phone) = scoring(CONTRACT);
    phone.saves(
        1,
        "bid ann 1 bob 1 cal 0; adjust cal 5; took ann 1 bob 1 cal 1",
    );
    let sheet = phone.reads("/sheet/1/deals");
    assert!(
        sheet.contains("Correct deal 1") && !sheet.contains("eal 2"),
        "{sheet}"
    );
    phone
        .does(1, "undo", &[])
        .is("saved", "the tricks of deal 1");
    assert_eq!(room.entries("1"), "bid ann 1 bob 1 cal 0; adjust cal +5");
    phone.does(1, "undo", &[]).is("saved", "adjustment");
    assert_eq!(room.entries("1"), "bid ann 1 bob 1 cal 0");
}

#[test]
fn a_deal_that_is_being_corrected_cannot_become_an_adjustment() {
    let (_room, _served, phone) = scoring(&format!("{CONTRACT}; bid 1 1 0; took 1 1 1"));
    assert!(phone.reads("/sheet/1").contains("Adjust"));
    assert!(!phone.reads("/sheet/1/deal/1").contains("Adjust"));
}

#[test]
fn undo_on_an_empty_sheet_takes_back_its_start() {
    let (room, _served, phone) = scoring(&format!("{OPEN}; result ann 4; new"));
    let undone = phone.answers(["/sheet/2", "/sheet/2/undo"], &[], &["Go ahead"]);
    assert_eq!(
        undone.is("saved", "the start of sheet 2").field("go"),
        "/sheet/1"
    );
    assert_eq!(room.json("history")["sheets"].as_array().unwrap().len(), 1);
}

#[test]
fn an_earlier_rubber_that_a_correction_leaves_unfinished_says_so_and_opens_no_second_sheet() {
    let (room, _served, phone) = scoring(&format!("{OPEN}; h ns 11; h ns 11; new; s ew 7"));
    let correction = phone.change("/sheet/1/deal/2", &[("deal", "2"), ("line", "h ns 7")]);
    let asked = phone.post("/sheet/1/entry", &correction);
    assert!(
        !asked
            .is("asked", "is now unfinished")
            .body
            .contains("open again")
    );
    phone
        .post("/sheet/1/entry", &asked.answered("Go ahead", &correction))
        .is("saved", "After");
    phone
        .does(1, "status", &[("how", "resume"), ("consent", "yes")])
        .is("saved", "");
    phone.saves(1, "d ns 11");
    assert!(phone.reads("/sheet/1").contains("Go on to sheet 2"));
    phone
        .does(1, "next", &[("how", "same")])
        .is("saved", "to sheet 2");
    assert_eq!(room.json("history")["sheets"].as_array().unwrap().len(), 2);
}

#[test]
fn a_discard_holds_whether_the_deal_comes_before_or_after_it() {
    let (room, _served, phone) = scoring(OPEN);
    let late = phone.change("/sheet/1", &[("line", "h ns 8")]);
    phone
        .post("/withdraw", &withdrawal(&late))
        .is("saved", "It is not in the scorebook");
    phone
        .post("/sheet/1/entry", &late)
        .is("refused", "discarded");

    let early = phone.change("/sheet/1", &[("line", "s ns 9")]);
    phone.post("/sheet/1/entry", &early).is("saved", "took 9");
    phone
        .post("/withdraw", &withdrawal(&early))
        .is("saved", "taken out again");
    assert_eq!(room.entries("1"), "");

    let followed = phone.change("/sheet/1", &[("line", "d ew 7")]);
    phone
        .post("/sheet/1/entry", &followed)
        .is("saved", "took 7");
    phone.saves(1, "c ew 7");
    phone
        .post("/withdraw", &withdrawal(&followed))
        .is("refused", "and it stands");
    assert_eq!(room.entries("1"), "d ew 7; c ew 7");
}

#[test]
fn a_deal_that_is_put_on_a_sheet_with_other_seats_stays_with_its_people() {
    let (room, _served, phone) = scoring(&format!("{OPEN}; result ann 4; new Bob Cal Dee Ann"));
    let moved = [("line", "h ns 9"), ("from", "1")];
    phone
        .does(2, "entry", &moved)
        .is("asked", "Cal & Ann took 9");
    phone
        .answers(["/sheet/2", "/sheet/2/entry"], &moved, &["That is right"])
        .is("saved", "Cal & Ann took 9");
    assert_eq!(room.entries("2"), "h ew 9");
}

#[test]
fn a_change_for_another_scorebook_is_kept_back() {
    let (room, served, phone) = scoring(OPEN);
    let (_other, _, others_phone) = scoring(OPEN);
    let name = |phone: &Phone| phone.cookie.split_once('=').unwrap().0.to_owned();
    assert_ne!(name(&phone), name(&others_phone));
    phone
        .does(1, "entry", &[("line", "h ns 8"), ("scorebook", "another")])
        .is("later", "Another group's");
    assert_eq!(room.entries("1"), "");
    drop(served);
}
