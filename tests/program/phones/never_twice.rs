//! Never lost, never twice.

use std::thread;

use super::http::{Connection, attribute};
use super::served::{OPEN, Served};
use crate::harness::{Room, column};

#[test]
fn an_entry_that_is_sent_again_happens_once_across_a_kill_and_an_undo() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let entry = served
        .phone("score")
        .change("/sheet/1", &[("line", "h ns 8")]);
    let sent = thread::scope(|scope| {
        let sending =
            [(); 4].map(|()| scope.spawn(|| served.phone("score").post("/sheet/1/entry", &entry)));
        sending.map(|sending| sending.join().unwrap())
    });
    let firsts = sent
        .iter()
        .filter(|reply| reply.is("saved", "Saved").body.contains("took 8"));
    assert_eq!(firsts.count(), 1);

    drop(served);
    let served = Served::of(&room);
    let phone = served.phone("score");
    phone.post("/sheet/1/entry", &entry).is("saved", "already");
    assert_eq!(room.entries("1"), "h ns 8");

    // Each of these brings back the very position that the entry was made for.
    phone
        .does(1, "undo", &[])
        .is("saved", "Taken out: ♥ Ann & Cal took 8");
    phone
        .post("/sheet/1/entry", &entry)
        .is("saved", "has since been undone");
    room.play("undo --force; undo --force");
    phone
        .post("/sheet/1/entry", &entry)
        .is("saved", "has since been undone");
    assert_eq!(room.entries("1"), "");
}

#[test]
fn an_entry_in_flight_when_the_server_is_killed_is_there_once_after_it_is_sent_again() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo");
    for deal in 0..12 {
        let served = Served::of(&room);
        let phone = served.phone("score");
        let entry = phone.change("/sheet/1", &[("line", &format!("ann solo {deal}"))]);
        let mut connection = Connection::to(phone.port);
        connection
            .send(&phone.request("POST", "/sheet/1/entry", "", &entry))
            .unwrap();
        thread::sleep(std::time::Duration::from_micros(700 * deal));
        drop(served);
        if connection.response().is_ok() {
            assert!(
                room.entries("1").ends_with(&format!("solo {deal}")),
                "saved, and lost"
            );
        }
        Served::of(&room)
            .phone("score")
            .post("/sheet/1/entry", &entry)
            .is("saved", "Saved");
    }
    assert_eq!(
        room.entries("1"),
        Vec::from_iter((0..12).map(|deal| format!("ann solo {deal}"))).join("; ")
    );
}

#[test]
fn a_change_for_a_position_that_has_moved_is_shown_the_new_one_and_asked() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let phone = served.phone("score");
    let entry = phone.change("/sheet/1", &[("line", "h ns 7")]);
    room.ok("new --force Eve Fay Gus Hal");
    let other_table = phone.change("/sheet/2", &[("line", "c ew 9")]);
    room.ok("deal --sheet 1 h ns 7");
    phone
        .post("/sheet/2/entry", &other_table)
        .is("saved", "Fay & Hal took 9");

    let asked = phone.post("/sheet/1/entry", &entry);
    asked
        .is("asked", "Ann & Cal 1 Bob & Dee 0")
        .is("asked", "Yours is the same");
    assert_eq!(room.entries("1"), "h ns 7");
    phone
        .post("/sheet/1/entry", &asked.answered("Go ahead", &entry))
        .is("saved", "took 7");

    let undo = phone.change("/sheet/1", &[]);
    room.ok("deal --sheet 1 s ew 8");
    phone
        .post("/sheet/1/undo", &undo)
        .is("asked", "Taken out: ♠ Bob & Dee took 8");
    let late = phone.change("/sheet/1", &[("line", "d ns 9")]);
    room.ok("end 1");
    phone
        .post("/sheet/1/entry", &late)
        .is("refused", "Sheet 1 is unfinished");
    assert_eq!(room.entries("1"), "h ns 7; h ns 7; s ew 8");
}

#[test]
fn two_phones_that_ask_for_the_next_rubber_get_the_same_one() {
    let room = Room::after(&format!("{OPEN}; h ns 11; h ns 11"));
    let served = Served::of(&room);
    let phone = served.phone("score");
    let [same, next, asleep] =
        ["same", "next", "same"].map(|how| phone.change("/sheet/1", &[("how", how)]));
    for body in [&same, &next, &same] {
        assert_eq!(
            phone
                .post("/sheet/1/next", body)
                .is("saved", "")
                .field("go"),
            "/sheet/2"
        );
    }
    phone.saves(2, "s ew 11; s ew 11");
    assert_eq!(phone.post("/sheet/1/next", &asleep).field("go"), "/sheet/2");
    assert_eq!(column(&room.json("history")["sheets"], &["sheet"]), "2; 1");
}

#[test]
fn a_payment_is_recorded_once_by_however_many_organisers() {
    let room = Room::after(&format!("{OPEN}; h ns 11; h ns 11"));
    let served = Served::of(&room);
    let phone = served.phone("organise");
    let [mine, theirs] = [(); 2].map(|()| {
        phone.change(
            "/balances",
            &[("from", "Bob"), ("to", "Ann"), ("amount", "30p")],
        )
    });
    let settle = phone.change("/evening", &[]);
    phone
        .post("/balances/pay", &mine)
        .is("saved", "Now Bob owes £0.50");
    phone.post("/balances/pay", &mine).is("saved", "already");
    phone
        .post("/balances/pay", &theirs)
        .is("asked", "Bob Ann £0.30");

    let asked = phone.post("/evening/settle", &settle);
    let settle = asked
        .is("asked", "Bob pays Ann £0.50")
        .answered("Record", &settle);
    phone
        .post("/evening/settle", &settle)
        .is("saved", "Recorded 2 payments");
    phone
        .post("/evening/settle", &settle)
        .is("saved", "already");
    assert_eq!(
        column(&room.json("payments")["payments"], &["from", "amount"]),
        "Bob 0.30; Bob 0.50; Dee 0.80"
    );
}

#[test]
fn every_screen_hears_of_a_deal_from_a_phone_or_a_terminal() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let phone = served.phone("score");
    let screens = [
        ("score", "/sheet/1"),
        ("watch", "/watch"),
        ("organise", "/tonight"),
    ];
    let after = |change: &dyn Fn(), expected: &str| {
        let waiting = screens.map(|(role, path)| {
            let watcher = served.phone(role);
            let tag = attribute(&watcher.get(path).body, "data-tag");
            let mut connection = Connection::to(watcher.port);
            connection.send(&watcher.following(path, &tag)).unwrap();
            (connection, watcher.following(path, &tag))
        });
        change();
        for (mut connection, again) in waiting {
            let mut response = connection.response().unwrap();
            // On a busy machine the change may come after the request has run out.
            if response.status == 204 {
                response = phone.exchange(&again);
            }
            assert!(response.field("html").contains(expected), "{response:?}");
        }
    };
    after(&|| phone.saves(1, "h ns 8"), "Bob deals");
    after(&|| drop(room.ok("deal s ew 7")), "Cal deals");
    after(&|| drop(room.ok("undo")), "Bob deals");
}

#[test]
fn phones_and_a_terminal_that_write_at_once_lose_nothing() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo");
    let served = Served::of(&room);
    thread::scope(|scope| {
        for caller in ["ann", "bob"] {
            let phone = served.phone("score");
            scope.spawn(move || {
                for tricks in 0..8 {
                    let mut entry =
                        phone.change("/sheet/1", &[("line", &format!("{caller} solo {tricks}"))]);
                    let mut reply = phone.post("/sheet/1/entry", &entry);
                    while reply.status == 409 {
                        entry = reply.answered("Go ahead", &entry);
                        reply = phone.post("/sheet/1/entry", &entry);
                    }
                    reply.is("saved", "Saved");
                }
            });
        }
        for tricks in 0..8 {
            room.ok(&format!("deal cal solo {tricks}"));
        }
    });
    let entries = room.entries("1");
    for caller in ["ann", "bob", "cal"] {
        let theirs = entries
            .split("; ")
            .filter_map(|entry| entry.strip_prefix(&format!("{caller} solo ")));
        assert_eq!(String::from_iter(theirs), "01234567", "{caller}");
    }
}

#[test]
fn the_terminal_names_a_phones_deal_and_needs_consent_to_undo_it() {
    let room = Room::after(OPEN);
    Served::of(&room).phone("score").saves(1, "h ns 8");
    assert_eq!(room.refused("undo"), "needs_consent");
    assert!(
        room.run("undo")
            .stderr
            .contains("done on a phone: sheet 1: entry 1, `h ann 8`")
    );
    assert_eq!(column(&room.json("log")["log"], &["phone"]), "true; false");
    room.ok("undo --force");
    assert_eq!(room.entries("1"), "");
}

#[cfg(unix)]
#[test]
fn the_server_follows_its_file_and_leaves_a_backup_of_the_evening() {
    let room = Room::after(OPEN);
    let mut served = Served::of(&room);
    let phone = served.phone("score");
    phone.saves(1, "h ns 7");
    std::fs::rename(room.path("book.db"), room.path("moved.db")).unwrap();
    phone.saves(1, "s ew 7");
    assert_eq!(room.entries("1"), "h ns 7; s ew 7");

    std::fs::rename(room.path("moved.db"), room.path("book.db")).unwrap();
    phone.saves(1, "d ns 8");
    std::fs::remove_file(room.path("book.db")).unwrap();
    let id = served.process.id().to_string();
    room.program("sh")
        .args(["-c", "kill -INT $0", &id])
        .status()
        .unwrap();
    assert!(served.process.wait().unwrap().success());
    for (file, entries) in [
        ("book.db", "h ns 7; d ns 8"),
        ("book.db.backups/daily-2026-03-07.db", "h ns 7; d ns 8"),
        (
            "book.db.backups/lost-2026-03-07-200000.db",
            "h ns 7; s ew 7",
        ),
    ] {
        assert_eq!(room.entries(&format!("1 --db {file}")), entries);
    }
}
