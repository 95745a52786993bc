//! Starting, stopping, and the links' file.

use std::net::TcpListener;

use super::served::{OPEN, Served};
use crate::harness::Room;

#[test]
fn the_links_and_the_port_survive_a_restart_until_they_are_renewed() {
    let room = Room::after(OPEN);
    let first = Served::of(&room);
    let (links, phone) = (first.links.clone(), first.phone("score"));
    assert_eq!(
        first.link("score"),
        format!(
            "http://127.0.0.1:{}/join/{}",
            phone.port,
            first.secret("score")
        )
    );
    assert_eq!(first.secret("score").len(), 32);
    assert_ne!(first.secret("score"), first.secret("watch"));
    assert_eq!(
        room.refused("serve --address 127.0.0.1 --new-links"),
        "locked"
    );
    drop(first);

    let again = Served::with(&room, "");
    assert_eq!(again.links, links);
    assert_eq!(phone.get("/sheet/1").status, 200);
    drop(again);

    let renewed = Served::with(&room, "--new-links");
    assert_eq!(renewed.phone("score").port, phone.port);
    assert_eq!(phone.get("/sheet/1").status, 401);
    let secret = renewed.secret("score").to_owned();
    drop(renewed);

    let _taken = TcpListener::bind(("127.0.0.1", phone.port)).unwrap();
    assert_eq!(
        room.refused(&format!("serve --address 127.0.0.1 --port {}", phone.port)),
        "io"
    );
    let moved = Served::of(&room);
    assert_ne!(moved.phone("score").port, phone.port);
    assert_eq!(moved.secret("score"), secret);
}

#[test]
fn the_secrets_are_in_one_private_file_and_nowhere_else() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    served.phone("score").saves(1, "h ns 8");
    room.ok("backup copy.db");
    let has_secret = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(served.secret("score"));
    let elsewhere = [
        room.read("book.db"),
        room.read("copy.db"),
        room.ok("export").into(),
        room.ok("log").into(),
    ];
    assert!(!elsewhere.iter().any(|bytes| has_secret(bytes)));

    #[cfg(unix)]
    {
        assert!(has_secret(&room.read("book.db.links")));
        let file = room.path("book.db.links").metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    }
}

#[test]
fn a_damaged_file_of_links_is_refused_with_the_way_to_renew_it() {
    let room = Room::new();
    room.write(
        "book.db.links",
        "watch = \"\"\nscore = \"\"\norganise = \"\"\n",
    );
    assert!(
        room.run("serve --address 127.0.0.1")
            .stderr
            .contains("--new-links")
    );
    let served = Served::with(&room, "--port 0 --new-links");
    assert_eq!(
        served.phone("score").get("/").header("location"),
        Some("/tonight")
    );
    assert_eq!(room.files(), ["book.db.links"]);
}
