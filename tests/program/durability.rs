//! Killed at any moment, or one of many at once, the program loses nothing that it acknowledged.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use crate::harness::{Room, many_rubbers};

#[test]
fn killed_while_recording() {
    let room = Room::after("new Ann Bob Cal Dee");
    let (mut rng, mut stored) = (fastrand::Rng::with_seed(6), 0);
    for _ in 0..15 {
        let mut play = room
            .command("play")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        play.stdin
            .as_mut()
            .unwrap()
            .write_all("h ns 13\nh ns 7\n".repeat(200).as_bytes())
            .unwrap();
        let mut acknowledgements = BufReader::new(play.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok)
            .filter(|line| line.contains("Cal took"));
        acknowledgements.next().unwrap();
        thread::sleep(Duration::from_micros(rng.u64(..30_000)));
        play.kill().unwrap();
        play.wait().unwrap();
        let acknowledged = stored + 1 + acknowledgements.count() as u64;
        stored = room.json("check")["entries"].as_u64().unwrap();
        // One more may have been stored and not yet acknowledged.
        assert!(
            (acknowledged..=acknowledged + 1).contains(&stored),
            "{acknowledged} acknowledged, {stored} stored"
        );
        // The kill may have come in the middle of a backup.
        let backup = room.json("check --db book.db.backups/daily-2026-03-07.db");
        assert!((1..=stored).contains(&(backup["entries"].as_u64().unwrap().max(1))));
    }
}

#[test]
fn killed_while_importing() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7");
    room.write("many.csv", many_rubbers(1500));
    let (book, started) = (room.read("book.db"), Instant::now());
    room.ok("import many.csv");
    let (whole, mut rng, mut cut_short) = (started.elapsed(), fastrand::Rng::with_seed(6), 0);
    for tenth in 0..10 {
        room.write("book.db", &book);
        // They would rightly tell that the scorebook has been rolled back.
        std::fs::remove_dir_all(room.path("book.db.backups")).ok();
        let mut import = room
            .command("import many.csv")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(whole.mul_f64((f64::from(tenth) + rng.f64()) / 9.0));
        import.kill().unwrap();
        let finished = import.wait().unwrap().success();
        let health = room.json("check");
        match (
            health["sheets"].as_u64().unwrap(),
            health["entries"].as_u64().unwrap(),
        ) {
            (1, 1) if !finished => cut_short += 1,
            contents => assert_eq!(contents, (1501, 3001)),
        }
        std::fs::remove_file(room.path("book.db-journal")).ok();
    }
    assert!(cut_short > 0);
}

#[test]
fn killed_while_bringing_the_format_up_to_date() {
    let (room, old) = (Room::new(), include_bytes!("../formats/1/scorebook.db"));
    room.write("book.db", old);
    let started = Instant::now();
    let export = room.ok("export");
    let whole = started.elapsed();
    for moment in 0..40 {
        room.write("book.db", old);
        let mut opening = room
            .command("export")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(whole * moment / 40);
        opening.kill().unwrap();
        opening.wait().unwrap();

        let db = rusqlite::Connection::open(room.path("book.db")).unwrap();
        let sql = "SELECT user_version, integrity_check, (SELECT count(*) FROM sqlite_schema
            WHERE name IN ('titles', 'seasons')) FROM pragma_user_version, pragma_integrity_check";
        let (format, health, new_views): (u32, String, u32) =
            db.query_row(sql, [], |row| row.try_into()).unwrap();
        assert!([(1, 0), (3, 2)].contains(&(format, new_views)) && health == "ok");
        drop(db);
        assert_eq!(room.ok("export"), export);
    }
}

#[test]
fn eight_prompts_at_once_leave_one_backup_that_has_it_all() {
    let room = Room::after("new Ann Bob Cal Dee");
    thread::scope(|scope| {
        for pence in 1..=8 {
            let (room, line) = (&room, format!("owe Ann Bob {pence}p"));
            // A prompt stops at a line that another has made stale, so that is sent again.
            let stored = move || (0..200).any(|_| room.pipe("play", &line).status == Some(0));
            scope.spawn(move || assert!((0..5).all(|_| stored())));
        }
    });
    assert_eq!(
        room.json("check")["backups"],
        serde_json::json!(["daily-2026-03-07.db"])
    );
    for book in ["book.db", "book.db.backups/daily-2026-03-07.db"] {
        // Five times each of 1p to 8p.
        assert_eq!(
            room.json(&format!("balance Bob --db {book}"))["balances"][0]["left"],
            "1.80"
        );
    }
}

#[test]
fn eight_processes_at_once() {
    let room = Room::new();
    let eight = |work: &(dyn Fn(usize) + Sync)| {
        thread::scope(|scope| (0..8).for_each(|process| drop(scope.spawn(move || work(process)))))
    };
    eight(&|_| drop(room.ok("new Ann Bob Cal Dee --rules solo --force")));
    eight(&|process| (0..10).for_each(|_| drop(room.ok(&format!("deal ann solo {process}")))));
    let entries = room.entries("8");
    assert!(
        (0..8).all(|process| entries.matches(&format!("ann solo {process}")).count() == 10),
        "{entries}"
    );

    room.ok("end");
    eight(&|_| drop(room.ok("settle --record")));
    let health = room.json("check");
    assert_eq!(
        [&health["sheets"], &health["entries"], &health["payments"]],
        [8, 80, 3]
    );
}
