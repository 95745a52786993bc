//! What the phones do, each with what the terminal then shows.

use super::served::{OPEN, Served};
use crate::harness::{Room, column};

#[test]
fn a_sheet_is_set_up_with_the_terminals_defaults_or_as_chosen() {
    let room = Room::after("new Ann Bob Cal Dee --rules long --set honours=false --stake 5p; end");
    let served = Served::of(&room);
    let phone = served.phone("score");
    let start = |fields: &[(&str, &str)]| phone.change("/new?players=A,B,C,D", fields);
    assert!(phone.reads("/new").contains("Ann Bob Cal Dee"));
    assert!(
        phone
            .reads("/new?players=Anne,Bob,Cal,Dee")
            .contains("It is Ann")
    );
    assert!(
        phone
            .reads("/new?players=Ann,Bob,Ann,Dee")
            .contains("Ann is named twice")
    );
    for (fault, cause) in [
        (("stake", "lots"), "lots"),
        (("set.rubber.game", "99"), "cannot be"),
        (("set.game", "7"), "not understood"),
        (("partners", "1"), "not understood"),
        (("dealer", "Zed"), "not understood"),
    ] {
        phone
            .post("/new", &start(&[("players", "Ann,Bob,Cal,Dee"), fault]))
            .is("refused", cause);
    }

    phone
        .post("/new", &start(&[("players", "ann, bob, cal, dee")]))
        .is("saved", "Sheet 2: Ann & Cal v Bob & Dee");
    assert!(
        room.ok("show 2")
            .contains("game of 10, no honours · £0.05 a point")
    );
    let chosen = [
        ("players", "Eve,Hal,Fay,Gus,Ivy"),
        ("is.hal", "Hal"),
        ("rules", "american"),
        ("set.rubber.trumps", "off"),
        ("dealer", "Gus"),
        ("stake", ""),
    ];
    phone
        .post("/new", &start(&chosen))
        .is("saved", "Eve & Fay v Hal & Gus. Ivy waits.");
    let shown = room.ok("show 3");
    assert!(
        ["game of 7", "no stake", "Gus deals"]
            .iter()
            .all(|part| shown.contains(part)),
        "{shown}"
    );
    phone.saves(3, "ew 8");
    phone
        .post(
            "/new",
            &start(&[("players", "Ann,Jon"), ("rules", "tally")]),
        )
        .is("asked", "Sheet 2 is still open");
}

#[test]
fn a_revoke_asks_for_its_penalty_with_each_outcome() {
    let room = Room::after(&format!("{OPEN}; s ew 8"));
    let served = Served::of(&room);
    let phone = served.phone("score");
    assert_eq!(
        phone.reads("/sheet/1/would?line=h+ns+11"),
        "♥ Ann & Cal took 11: 5 by tricks. Game 1 to Ann & Cal, 5–2: a double."
    );
    let entry = phone.change("/sheet/1", &[("line", "h ns 7 revoke ew")]);
    let asked = phone.post("/sheet/1/entry", &entry);
    asked.is("asked", "Add 3 points → Ann & Cal 4, Bob & Dee 2");
    asked.is("asked", "Take 3 tricks → Ann & Cal 4, Bob & Dee 2");
    asked.is("asked", "Deduct 3 points → Ann & Cal 1, Bob & Dee 0");
    phone
        .post("/sheet/1/entry", &asked.answered("Deduct", &entry))
        .is("saved", "they lose 3 points");
    phone.saves(1, "misdeal");
    phone
        .does(1, "entry", &[("line", "h ns 14")])
        .is("refused", "14");
    assert_eq!(
        room.entries("1"),
        "s ew 8; h ns 7 revoke ew deduct; misdeal"
    );
}

#[test]
fn a_correction_that_moves_a_result_shows_before_and_after() {
    let room = Room::after(&format!("{OPEN}; h ns 11; s ew 7"));
    let served = Served::of(&room);
    let phone = served.phone("score");
    phone
        .does(1, "entry", &[("deal", "1"), ("line", "h ns 10")])
        .is("asked", "By Law 11");
    phone.saves(1, "d ns 11");

    let correction = phone.change("/sheet/1/deal/2", &[("deal", "2"), ("line", "s ns 7")]);
    let asked = phone.post("/sheet/1/entry", &correction);
    asked
        .is("asked", "Points before: Ann and Cal +7 (+£0.70) each")
        .is("asked", "Points after: Ann and Cal +8");
    assert_eq!(room.entries("1"), "h ns 11; s ew 7; d ns 11");
    phone
        .post("/sheet/1/entry", &asked.answered("Go ahead", &correction))
        .is("saved", "After: ♠ Ann & Cal took 7");
    phone
        .does(1, "entry", &[("before", "1"), ("line", "misdeal")])
        .is("saved", "Put in as deal 1");
    assert_eq!(room.entries("1"), "misdeal; h ns 11; s ns 7; d ns 11");
    phone
        .does(1, "remove", &[("deal", "1")])
        .is("saved", "Put it back");
    assert!(phone.reads("/evening").contains("Bob pays Ann £0.80"));
}

#[test]
fn a_latecomer_cuts_in_with_the_tables_own_cards() {
    let room = Room::after(&format!("{OPEN}; h ns 11"));
    let served = Served::of(&room);
    let phone = served.phone("score");
    phone
        .does(1, "amend", &[("join", "Eve")])
        .is("saved", "Eve joined");
    phone.saves(1, "h ns 11");
    assert!(
        phone
            .reads("/sheet/1")
            .contains("Eve comes in; Ann, Bob, Cal and Dee cut for who goes out.")
    );

    // Bob is highest and goes out. Then Eve and Cal are the two lowest, and Eve deals.
    let mut body = phone.change("/sheet/1", &[("how", "cut")]);
    for (question, answer) in [
        ("Which cards?", "We cut"),
        ("Ann's card?", "2"),
        ("Bob's card?", "K"),
        ("Cal's card?", "5"),
        ("Dee's card?", "9"),
        ("For partners: Ann, Cal, Dee and Eve cut", "9"),
        ("Cal's", "3"),
        ("Dee's", "J"),
        ("Eve's", "A"),
    ] {
        body = phone
            .post("/sheet/1/next", &body)
            .is("asked", question)
            .answered(answer, &body);
    }
    phone
        .post("/sheet/1/next", &body)
        .is("saved", "Sheet 2: Eve & Cal v Ann & Dee. Bob waits.");
    assert!(room.ok("show").contains("Eve deals"));
}

#[test]
fn a_solo_sitting_is_ended_and_its_heading_corrected() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo");
    let served = Served::of(&room);
    let phone = served.phone("organise");
    phone.saves(1, "ann solo 6; pass");
    let heading = [
        ("title", "Boxing Day"),
        ("players", "Ann, Bob, Cal, Dee"),
        ("dealer", "Ann"),
        ("stake", "1p"),
        ("set.solo.solo", "10"),
    ];
    phone
        .does(1, "amend", &heading)
        .is("saved", "stake changed");
    phone
        .does(1, "amend", &heading)
        .is("refused", "changes nothing");
    assert!(phone.reads("/evening").contains("Sheet 1 is still open"));
    phone
        .does(1, "status", &[("how", "end")])
        .is("asked", "Close the sheet");
    phone
        .does(1, "status", &[("how", "end"), ("consent", "yes")])
        .is("saved", "finished");
    assert_eq!(
        room.balances(),
        "Ann 0.33 GBP; Bob -0.11 GBP; Cal -0.11 GBP; Dee -0.11 GBP"
    );
    assert!(
        phone
            .reads("/history?when=2026-03&player=bob")
            .contains("Boxing Day: Solo")
    );
    assert!(phone.reads("/history?when=2025").contains("no such sheets"));
    assert!(phone.reads("/stats?full=yes").contains("Ann 1 2 1 1 100%"));
}

#[test]
fn an_overpayment_is_asked_about_and_a_payment_can_be_struck_out() {
    let room = Room::after(&format!("{OPEN}; h ns 11; h ns 11"));
    let served = Served::of(&room);
    let phone = served.phone("organise");
    let pay = |amount| {
        phone.change(
            "/balances",
            &[("from", "Bob"), ("to", "Ann"), ("amount", amount)],
        )
    };
    phone.post("/balances/pay", &pay("-5p")).is("refused", "");
    let body = pay("£1");
    let body = phone
        .post("/balances/pay", &body)
        .is("asked", "Bob owes only £0.80")
        .answered("Record", &body);
    phone
        .post("/balances/pay", &body)
        .is("saved", "Bob is owed £0.20");
    let body = phone.change("/balances", &[("payment", "1")]);
    let body = phone
        .post("/balances/strike-out", &body)
        .is("asked", "Bob paid Ann £1.00")
        .answered("Strike", &body);
    phone
        .post("/balances/strike-out", &body)
        .is("saved", "is struck out");
    assert_eq!(
        column(&room.json("payments")["payments"], &["amount", "void"]),
        "1.00 true"
    );
}

#[test]
fn the_big_screen_has_a_drives_standings_and_the_tables_awaited() {
    let room = Room::after("new --rules drive Ann Bob Cal Dee Eve Fay Gus Hal; t2 ns 9");
    let page = Served::of(&room).phone("watch").reads("/watch");
    assert!(
        page.contains("Round 1 of 24 · ♥ hearts · waiting for table 1"),
        "{page}"
    );
    assert!(page.contains("Place Player"));
}

#[test]
fn a_correction_with_no_trumps_keeps_only_the_keys_that_are_down() {
    let room = Room::after("new Ann Bob Cal Dee --rules long --set trumps=off; ns 8 hon ew 3");
    let served = Served::of(&room);
    let phone = served.phone("score");
    let body = phone.change(
        "/sheet/1/deal/1",
        &[("deal", "1"), ("line", "ns 8 revoke ew")],
    );
    let body = phone.post("/sheet/1/entry", &body).answered("Take", &body);
    phone.post("/sheet/1/entry", &body).is("saved", "After");
    assert_eq!(room.entries("1"), "ns 8 revoke ew take");
}

#[test]
fn a_game_that_is_taken_up_again_tonight_has_the_stake_that_it_had() {
    let room = Room::after(
        "new Ann Bob Cal Dee --stake 5p; h ns 13; h ns 13; new Ann Bob Cal --rules knockout; end",
    );
    let served = Served::of(&room);
    let phone = served.phone("score");
    let fields = [("players", "Ann,Bob,Cal,Dee"), ("rules", "short")];
    phone
        .post("/new", &phone.change("/new?players=A,B,C,D", &fields))
        .is("saved", "Sheet 3");
    assert_eq!(room.json("show 3")["stake"]["amount"], "0.05");
}

#[test]
fn the_forms_read_lists_of_people_and_ask_about_like_names() {
    let room =
        Room::after("new Ann Bob --rules tally; end; new Ann Bob Cal Dee --rules short; end");
    let served = Served::of(&room);
    let phone = served.phone("organise");
    let start = |fields: &[(&str, &str)]| phone.change("/new?players=Ann,Bob,Cal,Dee", fields);
    let one = phone.reads("/new?add=Edna+Clarke&rules=short");
    assert!(one.contains("Add 3 more players for a rubber."), "{one}");
    phone
        .post("/new", &start(&[("players", "Ann,Bob,Cal")]))
        .is("asked", "What are they playing?");

    let lines = "Edna Clarke\r\nTom Smith\r\nbo\r\n";
    phone
        .post(
            "/new",
            &start(&[("players", lines), ("rules", "tally"), ("is.bo", "Bob")]),
        )
        .is("saved", "Edna Clarke, Tom Smith and Bob");

    let come = |who: &str| phone.does(3, "amend", &[("join", who)]);
    come("Eve and Fay").is("saved", "Eve and Fay joined");
    come("Anne").is("asked", "It is Ann");
    come("Jo Bloggs").is("asked", "One person: Jo Bloggs");
    assert_eq!(room.json("show")["players"].as_array().unwrap().len(), 5);
}
