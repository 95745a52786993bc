//! Requests that are too large, too slow or too many.

use super::http::{Connection, attribute};
use super::served::{OPEN, Served};
use crate::harness::Room;

#[test]
fn an_oversize_request_is_refused_and_stores_nothing() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let phone = served.phone("score");
    let padding = "x".repeat(33 * 1024);
    let entry = phone.change("/sheet/1", &[("line", "h ns 8")]);
    let too_long = phone.post("/sheet/1/entry", &format!("{entry}&more={padding}"));
    assert_eq!(too_long.is("refused", "too much").status, 413);
    let request = phone.request(
        "POST",
        "/sheet/1/entry",
        &format!("More: {padding}\r\n"),
        &entry,
    );
    assert_eq!(phone.exchange(&request).status, 431);
    assert_eq!(phone.exchange("\u{1}\u{2} nonsense\r\n\r\n").status, 400);
    assert_eq!(room.entries("1"), "");
    phone.post("/sheet/1/entry", &entry).is("saved", "Saved");
}

#[test]
fn stalled_requests_hold_nobody_up_and_are_given_up() {
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let phone = served.phone("score");
    let whole = phone.request(
        "POST",
        "/sheet/1/entry",
        "",
        &phone.change("/sheet/1", &[("line", "c ew 9")]),
    );
    let stalled = |sent: &str| {
        let mut connection = Connection::to(phone.port);
        connection.send(sent).unwrap();
        connection
    };
    let [mut silent, mut in_head, mut in_body] =
        [0, 40, whole.len() - 1].map(|sent| stalled(&whole[..sent]));
    phone.saves(1, "h ns 8");
    let tag = attribute(&phone.get("/sheet/1").body, "data-tag");
    assert_eq!(
        stalled(&phone.following("/sheet/1", &tag))
            .response()
            .unwrap()
            .status,
        204
    );

    for connection in [&mut silent, &mut in_head] {
        assert_eq!(
            connection.response().unwrap_err().kind(),
            std::io::ErrorKind::UnexpectedEof
        );
    }
    assert_eq!(in_body.response().unwrap().status, 408);
    assert_eq!(room.entries("1"), "h ns 8");
}

#[test]
fn more_strangers_than_there_is_room_for_push_out_only_each_other() {
    assert!(rlimit::increase_nofile_limit(1024).unwrap() >= 1024);
    let room = Room::after(OPEN);
    let served = Served::of(&room);
    let phone = served.phone("score");
    let look = phone.request("GET", "/sheet/1", "", "");
    let mut kept = Connection::to(phone.port);
    let mut crowd = Vec::new();
    for _ in 0..13 {
        kept.send(&look).unwrap();
        assert_eq!(kept.response().unwrap().status, 200);
        crowd.extend((0..50).map(|_| Connection::to(phone.port)));
    }
    phone.saves(1, "h ns 8");
    kept.send(&look).unwrap();
    assert_eq!(kept.response().unwrap().status, 200);
    assert!(
        crowd[0]
            .send(&look)
            .and_then(|()| crowd[0].response())
            .is_err()
    );
}

#[test]
fn no_field_of_any_form_upsets_the_server() {
    let room = Room::after(&format!("{OPEN}; h ns 11; h ns 11; new; s ew 8"));
    let served = Served::of(&room);
    let phone = served.phone("organise");
    let names = "line deal before how cards players reading after rules set.rubber.game partners dealer \
                 stake title join leave text from to amount payment when player most add remove up pair \
                 name since until best keeper member withdrawn agreed game full said file swap";
    let long = "é".repeat(1200);
    let values = [
        "",
        "0",
        "1",
        "255",
        "-1",
        "18446744073709551615",
        "cut",
        "\0\u{1b}[2J",
        "A,B,C,D",
        "%",
        &long,
    ];
    let mut rng = fastrand::Rng::with_seed(1864);
    let paths = "/new /sheet/1/next /sheet/2/entry /sheet/2/remove /sheet/2/amend /sheet/2/note \
                 /sheet/2/status /balances/pay /balances/strike-out /again /withdraw /sheet/2/undo \
                 /sheet/2/redo /sheet/2/spelling /balances/owe /balances/purse /players /seasons \
                 /groups /files/import";
    for path in paths.split(' ').cycle().take(400) {
        let mut fields = Vec::new();
        for name in names.split(' ') {
            if rng.u8(..7) == 0 {
                fields.push((name, values[rng.usize(..values.len())]));
            }
        }
        let page = if path.starts_with("/sheet") {
            format!("{}/more", &path[..8])
        } else {
            "/balances".into()
        };
        let body = phone.change(&page, &fields);
        assert!(
            [200, 404, 409, 422].contains(&phone.post(path, &body).status),
            "{path} {body}"
        );
        let look = [
            "/new",
            "/history",
            "/stats",
            "/sheet/2/would",
            "/sheet/2/deal/0",
            "/stats/player",
            "/balances/statement",
            "/rules",
            "/print",
        ][rng.usize(..9)];
        assert!(
            [200, 303, 404, 422, 431].contains(&phone.get(&format!("{look}?{body}")).status),
            "{look} {body}"
        );
    }
    room.ok("check");
}
