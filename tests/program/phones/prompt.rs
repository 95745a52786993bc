//! The server at a real terminal: on its own, and beside the prompt.

use super::http::Phone;
use super::served::OPEN;
use crate::harness::Room;
use crate::pty::{CTRL_C, Terminal};

/// Waits for the code, and scans it.
fn scan(terminal: &mut Terminal) -> Phone {
    let seen = terminal.sees("█ ▄▄▄▄▄ █").sees("Scan this").seen();
    let (_, link) = seen.rsplit_once("To score:").unwrap();
    Phone::scanning(link.split_whitespace().next().unwrap())
}

#[test]
fn serve_tells_of_the_first_phone_and_of_each_deal_and_stops_on_ctrl_c() {
    let room = Room::after(OPEN);
    let mut terminal = Terminal::open(&room, "serve --address 127.0.0.1 --port 0", &[]);
    let phone = scan(&mut terminal);
    terminal.sees("The first phone has connected");
    phone.saves(1, "s ns 8");
    terminal
        .sees("Ann & Cal took 8")
        .at("Bob deals", CTRL_C)
        .sees("Stopped.")
        .closes();
    assert_eq!(
        room.files(),
        ["book.db", "book.db.backups", "book.db.links"]
    );
}

#[test]
fn the_prompt_shows_the_phones_deals_and_asks_only_about_one_that_came_while_typing() {
    let room = Room::after(OPEN);
    let mut terminal = Terminal::open(&room, "", &[]);
    let phone = scan(terminal.types("phones --address 127.0.0.1 --port 0"));
    terminal.sees("The first phone has connected");
    phone.saves(1, "s ns 7");
    terminal.sees("From a phone").sees("Bob deals");
    // What has only just appeared is not taken as read.
    std::thread::sleep(std::time::Duration::from_secs(2));
    terminal.types("c bob 7").sees("Cal deals");
    assert!(phone.reads("/sheet/1").contains("Cal deals"));

    terminal.at("> ", "d ann").sees("n");
    phone.saves(1, "d ns 8");
    terminal
        .at("Dee deals", " 8\r")
        .sees("changed from a phone")
        .at("all the same?", "no\r");
    terminal
        .sees("Nothing was done")
        .types("undo")
        .sees("done on a phone")
        .at("Go ahead?", "yes\r");
    terminal
        .sees("Undid")
        .types("quit")
        .sees("served no longer")
        .closes();
    assert_eq!(room.entries("1"), "s ns 7; c ew 7");
}

/// The program that would start a real browser is put behind one that does nothing.
#[cfg(target_os = "linux")]
fn with_no_browser(room: &Room, command: &str) -> Terminal {
    std::os::unix::fs::symlink("/usr/bin/true", room.path("xdg-open")).unwrap();
    let path = format!("{}:{}", room.path("").display(), env!("PATH"));
    Terminal::open(room, command, &[("PATH", &path)])
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_question_offers_the_browser() {
    let room = Room::new();
    let mut terminal = with_no_browser(&room, "");
    let seen = terminal
        .sees("`browser`")
        .at("Who is playing?", "browser\r")
        .sees("until you quit")
        .seen();
    let link = seen
        .split_whitespace()
        .find(|word| word.starts_with("http://127.0.0.1:"));
    assert!(
        Phone::scanning(link.unwrap())
            .reads("/tonight")
            .contains("New game")
    );
    terminal.at("Who is playing?", "quit\r").closes();
}

#[cfg(target_os = "linux")]
#[test]
fn a_drive_is_named_a_line_at_a_time_printed_and_corrected_at_the_prompt() {
    let room = Room::new();
    let mut terminal = with_no_browser(&room, "play");
    terminal.sees("`drive`").at("Who is playing?", "drive\r");
    terminal
        .at("Player 1:", "Ann\rBob\r")
        .at("Player 3:", "\r")
        .sees("✗");
    terminal
        .at("Player 3:", "Cal, Ken\r")
        .at("(1 table, 0 over):", "\r");
    terminal
        .at("Enter starts", "movement cards\r")
        .at("paper cards", "\r")
        .sees("Sheet 1");

    let seen = terminal.types("print").sees("until you quit").seen();
    let link = seen
        .split_whitespace()
        .find(|word| word.ends_with("?print=1"))
        .unwrap();
    let (mut browser, join) = (Phone::scanning(link), &link[link.find("/join").unwrap()..]);
    assert_eq!(
        browser.scan(join).header("location"),
        Some("/sheet/1/print")
    );

    for card in ["ann 150", "bob 150", "cal 153", "ken 161"] {
        terminal.types(card).sees("whole card");
    }
    terminal
        .sees("Another game?")
        .types("ken 171")
        .at("Correct it?", "yes\r")
        .sees("Top score: Ken, with 171");
    terminal.types("quit").closes();
}
