//! What an organiser does in the browser: `whist open`, files, printing, players and groups.

use super::http::{Phone, Response, attribute, body};
use super::served::{OPEN, Served, words};
use crate::harness::{Room, column};

const SCORES: &str = "Date,Ann,Bob,Cal,Tea\n2025-01-07,6,-2,-4,1\n2025-01-14,-1,3,-2,2\n";

fn opened(room: &Room) -> (Served, Phone) {
    let served = Served::by(room.command("open --json --port 0 --address 127.0.0.1"));
    let browser = served.phone("organise");
    (served, browser)
}

/// Sends a file, and returns the path of the screen that shows how it is read.
fn upload(browser: &Phone, text: &str) -> String {
    browser
        .post("/files/upload?name=scores", text)
        .is("saved", "")
        .field("go")
}

fn bring_in(browser: &Phone, screen: &str, answers: &[&str]) -> Response {
    let (_, query) = screen.split_once('?').unwrap();
    let fields = Vec::from_iter(form_urlencoded::parse(query.as_bytes()));
    let fields = Vec::from_iter(fields.iter().map(|(name, value)| (&**name, &**value)));
    browser.answers([screen, "/files/import"], &fields, answers)
}

#[test]
fn a_spreadsheet_is_shown_as_a_grid_corrected_and_brought_in_once() {
    let room = Room::new();
    let (_served, browser) = opened(&room);
    let screen = format!(
        "{}&column.Tea=ignore&stake=10p&rows=points",
        upload(&browser, SCORES)
    );
    let page = browser.reads(&screen);
    assert!(
        page.contains("Ann +£0.50") && page.contains("2025-01-14") && !page.contains("Tea +"),
        "{page}"
    );
    assert!(
        room.json("history")["sheets"]
            .as_array()
            .unwrap()
            .is_empty()
    );

    bring_in(&browser, &screen, &[]).is("asked", "Has the money been paid?");
    bring_in(&browser, &screen, &["No"]).is("saved", "2 sheets");
    bring_in(&browser, &screen, &[]).is("saved", "");
    assert_eq!(room.balances(), "Ann 0.50 GBP; Bob 0.10 GBP; Cal -0.60 GBP");
}

#[test]
fn a_copy_that_is_saved_from_the_pages_merges_into_another_scorebook() {
    let (home, club) = (Room::after(&format!("{OPEN}; result ann 4")), Room::new());
    let copy = opened(&home).1.get("/files/export");
    let name = copy.header("content-disposition").unwrap();
    assert_eq!(name, r#"attachment; filename="whist-2026-03-07.json""#);

    let (_served, browser) = opened(&club);
    let screen = upload(&browser, &copy.body);
    assert!(browser.reads(&screen).contains("A copy of a scorebook"));
    let offer = bring_in(&browser, &screen, &[])
        .is("saved", "1 sheet")
        .field("html");
    assert_eq!(club.balances(), home.balances());
    let undo = body(&attribute(&offer, "data-seen"), &[]);
    browser
        .post(
            "/undo",
            &browser.post("/undo", &undo).answered("Go ahead", &undo),
        )
        .is("saved", "Undid");
    assert_eq!(club.balances(), "");
}

#[test]
fn a_copy_shows_in_words_what_it_would_change() {
    let (home, club) = (
        Room::after("new Ann Bob Cal Dee --stake 10p; h ann 11; s ann 11"),
        Room::new(),
    );
    club.write("first.json", home.ok("export"));
    club.ok("import first.json");
    home.ok("edit 1 h ann 13 --force");
    home.ok("edit 2 s bob 11 --force");
    home.ok("owe Bob Ann 30p");

    let (_served, browser) = opened(&club);
    let page = browser.reads(&upload(&browser, &home.ok("export")));
    for words in ["Bob owes Ann £0.30", "Ann & Cal took 13", "Ann +£0.80"] {
        assert!(page.contains(words), "{words}: {page}");
    }
    let (_served, browser) = opened(&home);
    let page = browser.reads(&upload(&browser, &club.ok("export")));
    assert!(page.contains("out of date for sheet 1"), "{page}");
}

#[test]
fn a_file_that_is_too_large_or_unreadable_is_refused_and_a_name_is_no_path() {
    let room = Room::new();
    room.write("scores.csv", SCORES);
    let (_served, browser) = opened(&room);
    let large = "1,2\n".repeat(5 << 20) + "3";
    browser
        .post("/files/upload", &large)
        .is("refused", "over 20 MB");
    browser
        .post("/files/upload?name=x", "%PDF-1.7\0\0\0")
        .is("refused", "");
    let named = browser
        .post("/files/upload?name=scores.csv", "")
        .field("go");
    let empty = browser.reads(&named);
    assert!(
        empty.contains("It has nothing in it") && !empty.contains("Ann"),
        "{empty}"
    );
    let stale = browser.get(&format!("/files/import?file={}", "0".repeat(32)));
    assert!(words(&stale.body).contains("Choose it again"));
}

#[test]
fn a_sheet_an_evening_and_a_season_can_be_printed() {
    let room = Room::after(&format!("{OPEN}; h ns 11; h ns 11"));
    let (_served, browser) = opened(&room);
    for path in ["/sheet/1/print", "/evening/print", "/print?when=2026"] {
        let page = browser.reads(path);
        assert!(
            page.contains("Print this page") && page.contains("£0.80"),
            "{path}: {page}"
        );
    }
}

#[test]
fn players_seasons_side_bets_and_purses_are_kept_from_the_pages() {
    let room = Room::after(&format!(
        "{OPEN}; result ann 4; new Anne Bob Cal Dee --force; result anne 1"
    ));
    let (_served, browser) = opened(&room);
    let send = |path, fields: &[(&str, &str)], answers: &[&str]| {
        browser.answers(["/files", path], fields, answers)
    };
    send("/players", &[("player", "Anne"), ("name", "Ann")], &["Yes"])
        .is("saved", "Anne is now Ann");
    send(
        "/sheet/2/spelling",
        &[("player", "Bob"), ("name", "Rob")],
        &[],
    )
    .is("saved", "Bob is now Rob");
    send(
        "/balances/owe",
        &[("from", "Cal"), ("to", "Dee"), ("amount", "20p")],
        &[],
    )
    .is("saved", "");
    assert_eq!(
        room.balances(),
        "Ann 0.50 GBP; Cal 0.30 GBP; Dee -0.30 GBP; Rob -0.50 GBP"
    );
    assert!(
        browser
            .reads("/balances/statement?player=Dee")
            .contains("Dee owes £0.30.")
    );

    send(
        "/balances/purse",
        &[("keeper", "Cal"), ("member", "Dee")],
        &[],
    )
    .is("saved", "");
    assert_eq!(
        column(&room.json("settle")["payments"], &["from", "to"]),
        "Rob Ann"
    );
    send(
        "/seasons",
        &[
            ("name", "Spring"),
            ("since", "2026-03-01"),
            ("until", "2026-05-31"),
        ],
        &[],
    )
    .is("saved", "Spring");
    assert!(browser.reads("/stats").contains("Ann +5 2 2"));
}

#[test]
fn the_laptops_browser_goes_to_another_group_and_a_phones_link_does_not_follow() {
    let room = Room::home();
    room.ok("group School --new");
    room.play(&format!("{OPEN}; result ann 4"));
    let (served, mut browser) = opened(&room);
    let (school, phone) = (browser.cookie.clone(), served.phone("score"));
    let mut go = |fields: &[(&str, &str)]| {
        let gone = browser.post("/groups", &body("", fields));
        let cookie = gone.is("saved", "is open").header("set-cookie").unwrap();
        browser.cookie = cookie.split(';').next().unwrap().into();
        browser.clone()
    };
    let family = go(&[("new", "Family")]);
    assert!(family.reads("/history").contains("no such sheets"));
    assert_eq!(phone.get("/tonight").status, 401);
    assert_eq!(go(&[("open", "1")]).cookie, school);
    assert!(phone.reads("/tonight").contains("Ann & Cal"));
}

/// Only Linux has every loopback address, one of which stands for the laptop's own.
#[cfg(target_os = "linux")]
#[test]
fn under_open_no_phone_can_connect_until_they_are_let_in() {
    let room = Room::new();
    let served = Served::by(room.command("open --json --port 0 --address 127.0.0.2"));
    let browser = served.phone("organise");
    let connects = || std::net::TcpStream::connect(("127.0.0.2", browser.port)).is_ok();
    assert!(!connects() && browser.reads("/codes").contains("Let phones in"));
    browser
        .post("/codes", &body("", &[]))
        .is("saved", "can come in");
    assert!(connects() && browser.reads("/codes").contains("To keep the score"));
}
