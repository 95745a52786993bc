//! Stakes, evenings, chairs and groups, from the phones.

use super::http::{attribute, body};
use super::served::{OPEN, Served};
use crate::harness::{Room, column};

fn a_week_after(lines: &str) -> (Room, Served) {
    let mut room = Room::after(lines);
    room.now = "2026-03-14T20:00:00";
    let served = Served::of(&room);
    (room, served)
}

#[test]
fn last_weeks_sheet_has_no_pad_until_it_is_seen_to() {
    let (room, served) = a_week_after(&format!("{OPEN}; h ann 11"));
    let phone = served.phone("score");
    let asked = phone.reads("/sheet/1");
    assert!(asked.contains("of Sat 7 Mar 2026, was left open") && !asked.contains("Save"));
    assert!(
        phone
            .reads("/tonight")
            .contains("Left open on Sat 7 Mar 2026")
    );
    assert!(!phone.reads("/watch").contains("Ann"));
    assert!(!served.phone("watch").reads("/sheet/1").contains('£'));

    phone
        .does(1, "status", &[("how", "tonight")])
        .is("saved", "2026-03-14");
    phone.saves(1, "h ann 11");
    assert!(phone.reads("/evening").contains("Ann +£0.80"));
    assert_eq!(room.json("balance --tonight")["balances"][0]["won"], "0.80");
}

#[test]
fn a_deal_that_arrives_a_week_late_is_asked_about() {
    for (answer, date) in [
        ("Tonight", "2026-03-14"),
        ("It was played on", "2026-03-07"),
    ] {
        let (room, served) = a_week_after(&format!("{OPEN}; h ann 11"));
        let phone = served.phone("score");
        let deal = phone.change("/sheet/1/more", &[("line", "h bob 8")]);
        let asked = phone.post("/sheet/1/entry", &deal);
        asked.is("asked", "Which evening");
        phone
            .post("/sheet/1/entry", &asked.answered(answer, &deal))
            .is("saved", "Saved");
        assert_eq!(room.json("show")["date"], date);
        assert_eq!(
            phone.reads("/sheet/1").contains("Sat 7 Mar"),
            date == "2026-03-07"
        );
    }
}

#[test]
fn ending_last_weeks_sheet_adds_nothing_to_tonight() {
    let (_room, served) = a_week_after(&format!("{OPEN}; h ann 11"));
    let phone = served.phone("score");
    phone
        .does(1, "status", &[("how", "end"), ("consent", "yes")])
        .is("saved", "ended");
    assert!(phone.reads("/evening").starts_with("Sat 7 Mar 2026"));
    assert!(!phone.reads("/tonight").contains("Played tonight"));
}

#[test]
fn the_stake_follows_the_people() {
    let (room, served) = a_week_after(&format!("{OPEN}; end; new Mum Dad Kit Lou; end"));
    let (phone, form) = (served.phone("score"), "/new?players=Ann,Bob,Cal,Guest");
    assert!(phone.reads(form).contains("£0.10 a point is as on 7 Mar"));
    let solo = phone
        .get(&format!("{form}&rules=solo&stake=10p&offered.stake=10p"))
        .body;
    assert!(
        solo.contains(r#"name="stake" value="""#),
        "it has not been said of Solo"
    );
    let start = phone.change(form, &[("players", "Ann,Bob,Cal,Guest")]);
    phone.post("/new", &start).is("saved", "as on 7 Mar");
    assert_eq!(room.json("show")["stake"]["amount"], "0.10");
}

#[test]
fn every_phone_has_the_same_list_and_whoever_waited_is_on_it() {
    let room = Room::after(
        "owe Eve Ann £1; owe Zed Cal £2; new Ann Bob Cal Dee Eve --stake 10p; result ann 1",
    );
    let served = Served::of(&room);
    let [score, organise] = ["score", "organise"].map(|role| served.phone(role));
    let message = |page: String| {
        page.split_once("To paste into a chat")
            .unwrap()
            .1
            .to_owned()
    };
    assert_eq!(
        message(score.reads("/evening")),
        message(organise.reads("/evening"))
    );
    let page = organise.reads("/evening");
    let (recorded, rest) = page.split_once("Record these as paid").unwrap();
    assert!(
        recorded.contains("Eve pays") && !recorded.contains("Zed") && rest.contains("Zed pays Cal"),
        "{page}"
    );
    organise
        .post("/evening/settle", &organise.change("/evening", &[]))
        .is("saved", "Recorded");
    assert_eq!(
        column(&room.json("settle")["payments"], &["from", "to"]),
        "Zed Cal"
    );
}

#[test]
fn whoever_goes_home_can_be_recorded_as_having_paid() {
    let room = Room::after("new Ann Bob Cal Dee Eve --stake 10p; result ann 4");
    let served = Served::of(&room);
    let phone = served.phone("organise");
    phone
        .does(1, "amend", &[("leave", "Bob")])
        .is("saved", "Bob left");
    let page = phone.get("/sheet/1/people").body;
    let (_, offer) = page.split_once("Bob owes £0.40.").unwrap();
    let paying = body(&attribute(offer, "data-seen"), &[("player", "Bob")]);
    phone
        .post(&attribute(offer, "data-sends"), &paying)
        .is("saved", "1 payment");
    assert_eq!(
        column(&room.json("payments")["payments"], &["from", "amount"]),
        "Bob 0.40"
    );
}

#[test]
fn the_players_are_shown_clockwise_and_their_scores_stay_with_them() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo; bob solo 5");
    let served = Served::of(&room);
    let phone = served.phone("score");
    phone
        .does(1, "amend", &[("players", "Bob, Ann, Cal, Dee")])
        .is("asked", "If two have only changed chairs");
    phone
        .does(1, "amend", &[("swap", "Bob"), ("swap", "Dee")])
        .is("saved", "changed chairs");
    assert!(
        phone
            .get("/sheet/1/more")
            .body
            .contains(r#"value="Ann, Dee, Cal, Bob""#)
    );
    phone
        .does(1, "amend", &[("players", "Ann, Dee, Cal, Eve")])
        .is("saved", "players changed");
    assert_eq!(room.json("show")["points"]["Eve"], 18);
}

#[test]
fn the_pages_name_their_group_and_stay_with_it() {
    let room = Room::home();
    room.ok("group School --new");
    room.play(OPEN);
    room.ok("group Family --new");
    room.play("new Mum Dad Kit Lou");
    let served = Served::of(&room);
    let phone = served.phone("score");
    room.ok("group School");
    for path in ["/tonight", "/sheet/1", "/watch", "/evening", "/new"] {
        assert!(
            phone
                .get(path)
                .body
                .contains(r#"<p class="group">Family</p>"#),
            "{path}"
        );
    }
    let start = |players| phone.post("/new", &phone.change("/new", &[("players", players)]));
    start("Ann,Bob,Cal,Dee").is("asked", "Most of these play in School");
    start("W,X,Y,Z").is("asked", "None of these has played here before");
    assert_ne!(Served::of(&room).secret("score"), served.secret("score"));
}
