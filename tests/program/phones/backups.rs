//! What is saved during an evening is soon in a backup, and at once when the program is stopped.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use rusqlite::Connection;

use super::served::{OPEN, Served};
use crate::backups::offered;
use crate::harness::{Room, WHIST};

const DAILY: &str = "book.db.backups/daily-2026-03-07.db";

fn wait_for_backup(room: &Room, entries: &str) {
    let has_them = || room.entries(&format!("1 --db {DAILY}")) == entries;
    let mut looks = (0..600).map(|_| thread::sleep(Duration::from_millis(100)));
    assert!(looks.any(|()| has_them()), "{entries}");
}

fn signal(room: &Room, process: &Child, name: &str) {
    let id = process.id().to_string();
    let sent = room
        .program("sh")
        .args(["-c", "kill -$0 $1", name, &id])
        .status();
    assert!(sent.unwrap().success());
}

/// So large that after one backup the next waits for several seconds.
fn make_large(room: &Room) {
    let filler = "CREATE TABLE filler AS SELECT zeroblob(24000000)";
    Connection::open(room.path("book.db"))
        .unwrap()
        .execute_batch(filler)
        .unwrap();
}

#[test]
fn what_a_phone_or_another_terminal_does_is_backed_up_while_the_server_runs() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    served.phone("score").saves(1, "h ns 7");
    wait_for_backup(&room, "h ns 7");
    room.ok("deal s ew 7");
    wait_for_backup(&room, "h ns 7; s ew 7");
}

#[test]
fn a_signal_that_stops_the_server_or_the_prompt_leaves_a_whole_backup() {
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15), ("ALRM", 14)] {
        let room = Room::after(OPEN);
        make_large(&room);
        let mut served = Served::of(&room);
        served.phone("score").saves(1, "h ns 7");
        wait_for_backup(&room, "h ns 7");
        served.phone("score").saves(1, "s ew 7");
        signal(&room, &served.process, name);
        served.process.wait().unwrap();
        assert_eq!(
            room.entries(&format!("1 --db {DAILY}")),
            "h ns 7; s ew 7",
            "{name}"
        );

        let mut play = room.command("play");
        let mut play = play
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut typing = play.stdin.take().unwrap();
        let mut said = BufReader::new(play.stdout.take().unwrap()).lines();
        for (line, answer) in [("d ns 7\n", "took 7"), ("c ew 8\n", "took 8")] {
            typing.write_all(line.as_bytes()).unwrap();
            assert!(said.any(|line| line.unwrap().contains(answer)));
            if answer == "took 7" {
                wait_for_backup(&room, "h ns 7; s ew 7; d ns 7");
            }
        }
        signal(&room, &play, name);
        assert_eq!(play.wait().unwrap().signal(), Some(number));
        assert!(
            room.entries(&format!("1 --db {DAILY}")).ends_with("c ew 8"),
            "{name}"
        );
    }
}

#[test]
fn a_server_that_was_told_to_ignore_a_closed_window_goes_on() {
    let room = Room::after(OPEN);
    let mut shell = room.program("sh");
    shell.args([
        "-c",
        "trap '' HUP; exec \"$0\" serve --json --address 127.0.0.1 --port 0",
        WHIST,
    ]);
    let mut served = Served::by(shell);
    for deal in ["h ns 7", "s ew 7"] {
        signal(&room, &served.process, "HUP");
        served.phone("score").saves(1, deal);
    }
    signal(&room, &served.process, "TERM");
    assert!(served.process.wait().unwrap().success());
}

#[test]
fn a_large_scorebook_that_is_overwritten_loses_nothing_and_the_organiser_is_told() {
    let room = Room::after(OPEN);
    make_large(&room);
    let old = room.read("book.db");
    let served = Served::of(&room);
    let (scorer, organiser) = (served.phone("score"), served.phone("organise"));
    scorer.saves(1, "h ns 7");
    wait_for_backup(&room, "h ns 7");
    let warning = "lacks all or part of 1 sheet that a backup has";
    assert!(!organiser.reads("/tonight").contains(warning));

    std::fs::write(room.path("book.db"), old).unwrap();
    for page in ["/tonight", "/sheet/1", "/balances"] {
        assert!(organiser.reads(page).contains(warning), "{page}");
    }
    assert!(!scorer.reads("/sheet/1").contains(warning));
    room.ok(offered(&room.run("check").stderr));
    assert_eq!(room.entries("1"), "h ns 7");
    assert!(!organiser.reads("/tonight").contains(warning));
}

#[test]
fn every_phone_hears_of_another_programs_lock_before_it_gives_up() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let phone = served.phone("score");
    let entries = [(); 6].map(|()| phone.change("/sheet/1", &[("line", "h ns 7")]));
    let holder = Connection::open(room.path("book.db")).unwrap();
    holder.busy_timeout(Duration::from_secs(60)).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    thread::scope(|scope| {
        for entry in &entries {
            scope.spawn(|| {
                let mut connection =
                    super::http::Connection::to(phone.port).with_a_pages_patience();
                connection
                    .send(&phone.request("POST", "/sheet/1/entry", "", entry))
                    .unwrap();
                connection.response().unwrap().is("later", "locked");
            });
        }
    });
    drop(holder);
    phone
        .post("/sheet/1/entry", &entries[0])
        .is("saved", "Saved");
}
