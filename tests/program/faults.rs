//! What goes wrong around the program gets a plain message, and loses nothing.

use std::process::Stdio;

use rusqlite::Connection;

use crate::harness::{Room, many_rubbers};

fn sql(room: &Room, file: &str, statements: &str) -> Connection {
    let db = Connection::open(room.path(file)).unwrap();
    db.execute_batch(statements).unwrap();
    db
}

#[test]
fn files_that_are_not_ours_to_use_are_left_untouched() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7");
    let book = room.read("book.db");
    room.write("text", "Dear Ann, about last Tuesday. ".repeat(9));
    room.write("half", &book[..book.len() / 8192 * 4096]);
    room.write("nearly", &book[..book.len() - 10]);
    room.write("newer", &book);
    sql(&room, "newer", "PRAGMA user_version = 99");
    sql(&room, "theirs", "CREATE TABLE recipe (name TEXT)");
    for (file, code) in [
        ("text", "damaged"),
        ("half", "damaged"),
        ("nearly", "damaged"),
        ("newer", "newer_format"),
        ("theirs", "foreign"),
    ] {
        let before = room.read(file);
        for command in ["show", "new A B C D --force", "check", "play"] {
            assert_eq!(
                room.refused(&format!("--db {file} {command}")),
                code,
                "{file}: {command}"
            );
        }
        assert_eq!(room.read(file), before, "{file}");
    }
    assert_eq!(room.refused("--db theirs restore book.db"), "foreign");
    assert_eq!(
        [
            room.refused("--db nowhere/book.db new"),
            room.refused("--db . new")
        ],
        ["not_found", "bad_file"]
    );
}

#[test]
fn check_finds_what_has_been_tampered_with() {
    for tampering in [
        r#"UPDATE entry SET value = '{"deal":{"trump":"h","ns_tricks":14}}'"#,
        "DELETE FROM entry WHERE number = 1",
        "DELETE FROM seat WHERE number = 3",
        "UPDATE heading SET dealer = 9",
        "UPDATE heading SET status = 'finished'",
        "UPDATE name SET spelling = char(27) || '[2J'",
    ] {
        let room = Room::after("new Ann Bob Cal Dee; h ns 7; h ns 7");
        sql(&room, "book.db", tampering);
        assert_eq!(room.refused("check"), "damaged", "{tampering}");
        assert!(
            matches!(room.run("show").status, Some(0 | 1)),
            "{tampering}"
        );
    }
}

#[test]
fn a_lock_held_too_long() {
    let room = Room::after("new Ann Bob Cal Dee");
    let holder = sql(&room, "book.db", "BEGIN IMMEDIATE");
    room.ok("backup copy.db");
    assert_eq!(room.refused("deal h ns 7"), "locked");
    drop(holder);
    assert_eq!(room.entries(""), "");
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let room = Room::new();
    room.write("many.csv", many_rubbers(400));
    room.ok("import many.csv");
    for line in ["export", "history --all", "man", "new"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = room
            .command(line)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{line}"
        );
    }
}

#[test]
fn limits() {
    let room = Room::new();
    std::fs::File::create(room.path("huge.csv"))
        .unwrap()
        .set_len(257 << 20)
        .unwrap();
    room.write("long.csv", "x".repeat(70_000));
    room.write(
        "endless.csv",
        format!(
            "north,east,south,west,trump,ns\n{}",
            "A,B,C,D,misdeal,\n".repeat(10_001)
        ),
    );
    room.write(
        "crowd.txt",
        (0..201)
            .map(|guest| format!("Guest {guest}\n"))
            .collect::<String>(),
    );
    let lines = [
        "import huge.csv",
        "import long.csv",
        "rules huge.csv",
        "import endless.csv",
        "new --rules drive --players-file crowd.txt",
    ];
    assert_eq!(
        lines.map(|line| room.refused(line)),
        [
            "too_large",
            "too_large",
            "too_large",
            "bad_file",
            "bad_name"
        ]
    );
}

#[cfg(unix)]
mod on_unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use super::*;
    use crate::harness::{WHIST, finish};

    #[test]
    fn a_read_only_file_or_folder() {
        let room = Room::after("new Ann Bob Cal Dee; h ns 8");
        let formats = [
            room.read("book.db"),
            include_bytes!("../formats/1/scorebook.db").into(),
        ];
        // Permissions do not bind root, so root runs a copy of the program as nobody.
        let is_root = fs::metadata(room.path("book.db")).unwrap().uid() == 0;
        assert!(
            room.program("cp")
                .args([WHIST, "whist"])
                .status()
                .unwrap()
                .success()
        );
        let modes = [(0o444, 0o777), (0o666, 0o555)];
        for (book, (file, folder)) in formats
            .iter()
            .flat_map(|book| modes.map(|mode| (book, mode)))
        {
            fs::remove_file(room.path("book.db")).unwrap();
            room.write("book.db", book);
            fs::set_permissions(room.path("book.db"), Permissions::from_mode(file)).unwrap();
            fs::set_permissions(room.path(""), Permissions::from_mode(folder)).unwrap();
            let [deal, show] = [&["deal", "h", "ns", "8"][..], &["show"]].map(|words| {
                let mut whist = room.program("./whist");
                if is_root {
                    whist.uid(65534);
                }
                whist.args(words);
                finish(whist, b"")
            });
            fs::set_permissions(room.path(""), Permissions::from_mode(0o700)).unwrap();
            assert!(
                deal.status == Some(1) && deal.stderr.contains("read-only"),
                "{deal:?}"
            );
            assert_eq!(
                (show.status, room.entries("").as_str()),
                (Some(0), "h ns 8")
            );
        }
    }

    #[test]
    fn an_evening_goes_on_where_no_backup_can_be_written_and_the_last_one_stays() {
        let room = Room::after("new Ann Bob Cal Dee; h ns 7");
        // The scorebook's own pages can still be written, and a copy of the whole cannot.
        sql(
            &room,
            "book.db",
            "CREATE TABLE filler AS SELECT zeroblob(3000000)",
        );
        let backup = room.read("book.db.backups/daily-2026-03-07.db");
        let mut shell = room.program("sh");
        shell.args([
            "-c",
            "trap '' XFSZ; ulimit -f 2000; exec \"$0\" play",
            WHIST,
        ]);
        let run = finish(shell, b"s ew 7\nd ns 7");
        assert_eq!(run.status, Some(0), "{run:?}");
        assert_eq!(
            run.stderr.matches("backup could not be made").count(),
            1,
            "{run:?}"
        );
        assert_eq!(room.entries(""), "h ns 7; s ew 7; d ns 7");
        assert!(room.read("book.db.backups/daily-2026-03-07.db") == backup);
    }

    #[test]
    fn a_disk_that_takes_no_more() {
        let room = Room::after("new Ann Bob Cal Dee; h ns 7");
        room.write("many.csv", many_rubbers(3000));
        let (before, files) = (room.ok("export"), room.files());
        for (blocks, words) in [
            (400, "import many.csv"),
            (1, "report -o page.html"),
            (1, "backup copy.db"),
        ] {
            let mut shell = room.program("sh");
            shell.args([
                "-c",
                &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {words}"),
                WHIST,
            ]);
            let run = finish(shell, b"");
            assert!(
                run.status == Some(1) && run.stderr.contains("disk"),
                "{words}: {run:?}"
            );
            assert_eq!(
                (&room.ok("export"), &room.files()),
                (&before, &files),
                "{words}"
            );
        }
    }
}
