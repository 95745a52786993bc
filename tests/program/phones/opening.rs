//! Starting a sheet from the pages: the same again, set-up, and the cut.

use super::http::attribute;
use super::served::{OPEN, Served};
use crate::harness::Room;

/// The value of the field with this name, or the option that is chosen in it.
fn field(html: &str, name: &str) -> String {
    let (_, rest) = html.split_once(&format!("name=\"{name}\"")).expect(name);
    if !rest.starts_with('>') {
        return attribute(rest, "value");
    }
    let mut options = rest.split("<option");
    attribute(
        options.find(|option| option.contains(" selected")).unwrap(),
        "value",
    )
}

#[test]
fn last_weeks_table_starts_again_with_one_change_and_two_phones_get_one_sheet() {
    let mut room = Room::after(&format!("{OPEN} --rules long; result ann 4"));
    room.now = "2026-03-14T20:00:00";
    let served = Served::of(&room);
    let phone = served.phone("score");
    let page = phone.reads("/tonight");
    assert!(
        page.contains("Same again Ann & Cal v Bob & Dee") && page.contains("£0.10 a point"),
        "{page}"
    );
    assert!(
        page.contains("Last time, Sat 7 Mar 2026") && phone.reads("/evening").contains("To paste")
    );
    let taps = [(); 2].map(|()| phone.change("/tonight", &[("after", "1")]));
    for tap in taps {
        assert_eq!(
            phone.post("/again", &tap).is("saved", "heet 2").field("go"),
            "/sheet/2"
        );
    }
    let sheet = room.json("show");
    assert_eq!(
        (&sheet["sheet"], &sheet["date"]),
        (&2.into(), &"2026-03-14".into())
    );
    assert!(room.ok("show").contains("game of 10"));
}

#[test]
fn no_choice_at_set_up_resets_another() {
    let room = Room::new();
    let served = Served::of(&room);
    let phone = served.phone("organise");
    let paired = phone.get("/new?players=Ann,Bob,Cal,Dee&pair=next").body;
    let players = field(&paired, "players");
    assert!(
        phone
            .reads("/new?players=Ann,Bob,Cal,Dee&pair=next")
            .contains("Ann & Bob v")
    );

    let chosen = format!(
        "/new?players={}&dealer=Cal&stake=5p&set.rubber.honours=false",
        players.replace(' ', "+")
    );
    for rules in ["solo", "tally", "long"] {
        let form = phone.get(&format!("{chosen}&rules={rules}")).body;
        let kept = ["players", "stake", "set.rubber.honours"].map(|name| field(&form, name));
        assert_eq!(kept, [&players, "5p", "false"], "{rules}");
        assert!(form.contains(r#"name="dealer" value="Cal""#), "{rules}");
    }
}

#[test]
fn hands_of_ones_own_can_be_typed() {
    let room = Room::new();
    let served = Served::of(&room);
    let phone = served.phone("score");
    let form = "/new?players=Ann,Bob,Cal&rules=contract";
    assert!(
        phone
            .get(form)
            .body
            .contains(r#"name="own.set.contract.hands""#)
    );
    let fields = [
        ("players", "Ann,Bob,Cal"),
        ("rules", "contract"),
        ("own.set.contract.hands", "5,3,1"),
    ];
    phone
        .answers([form, "/new"], &fields, &[])
        .is("saved", "Sheet 1");
    assert!(phone.reads("/sheet/1").contains("Deal 1 of 3 · 5 cards"));
}

#[test]
fn a_newcomer_is_not_cut_out_and_a_cut_can_go_back_a_card() {
    let room = Room::after(&format!("{OPEN}; result ann 4"));
    let served = Served::of(&room);
    let phone = served.phone("score");
    let fields = [("players", "Ann,Bob,Cal,Dee,Eve"), ("partners", "cut")];
    let cut = |answers: &[&str]| phone.answers(["/new", "/new"], &fields, answers);
    cut(&["We cut"]).is("asked", "For who goes out: Ann, Bob, Cal and Dee cut");
    cut(&["We cut", "K", "2", "Back a card"]).is("asked", "Bob's card?");
    // Ann's king puts her out. Then Bob and Cal are the two lowest.
    cut(&["We cut", "K", "2", "3", "4", "5", "6", "7", "8"]).is("saved", "Ann waits.");
}

#[test]
fn a_latecomer_is_dealt_into_a_redeal() {
    let room = Room::after("new Ann Bob Cal --rules contract --set hands=3,2; bid 1 1 0");
    let served = Served::of(&room);
    let phone = served.phone("score");
    let join = |answers: &[&str]| {
        let places = ["/sheet/1/more", "/sheet/1/amend"];
        phone.answers(places, &[("join", "Dee")], answers)
    };
    join(&[]).is("asked", "Where does Dee sit");
    join(&["After Ann, and before Bob"]).is("saved", "Dee joined");
    phone
        .does(1, "remove", &[("deal", "1"), ("consent", "yes")])
        .is("saved", "");
    assert!(phone.get("/sheet/1").body.contains("Dee bids 3"));
    phone.saves(1, "bid ann 1 bob 0 cal 0 dee 1");
}
