//! Who gets in.

use super::http::{Phone, body};
use super::served::{OPEN, Served, words};
use crate::harness::{ROOT, Room};

const ROLES: [&str; 3] = ["watch", "score", "organise"];

/// Each is a method, a path, and the least role that may have it.
const ROUTES: &str = "GET / watch; GET /watch watch; GET /tonight watch; GET /sheet/2 watch; \
    GET /sheet/2/deals watch; GET /sheet/2/rules watch; \
    GET /new score; POST /new score; POST /sheet/2/next score; GET /sheet/2/would score; \
    POST /sheet/2/entry score; POST /sheet/2/undo score; GET /sheet/2/deal/1 score; \
    POST /sheet/2/remove score; GET /sheet/2/more score; POST /sheet/2/amend score; \
    POST /sheet/2/note score; POST /sheet/2/status score; GET /evening score; \
    POST /balances/settle organise; POST /evening/settle organise; GET /balances organise; POST /balances/pay organise; \
    POST /balances/strike-out organise; GET /history organise; GET /stats organise; \
    GET /codes organise; GET /sheet/3/standings watch; GET /sheet/3/players score; \
    GET /sheet/3/player/0 score; GET /sheet/3/player/0/card score; \
    GET /sheet/3/player/0/round/1 score; GET /sheet/3/player/0/would?line=ns+8 score; \
    POST /sheet/3/player/0/result score; POST /sheet/3/player/0/correct score; \
    POST /again score; POST /sheet/2/redo score; POST /withdraw score; GET /sheet/2/people score; \
    POST /sheet/2/spelling score; GET /sheet/2/print score; GET /rules/print score; \
    GET /evening/print score; GET /evening/2026-02-28 organise; GET /stats/player?player=Eve organise; \
    GET /balances/statement?player=Eve organise; POST /balances/owe organise; \
    POST /balances/purse organise; GET /more organise; POST /undo organise; GET /players organise; \
    POST /players organise; GET /seasons organise; POST /seasons organise; GET /groups organise; \
    POST /groups organise; POST /codes organise; GET /rules organise; GET /print organise; \
    GET /files organise; GET /files/export organise; POST /files/upload organise; \
    POST /files/sent organise; \
    POST /files/backup organise; GET /files/import organise; POST /files/import organise; \
    POST /sheet/3/player/0/agree score; POST /sheet/3/player/0/remove score";

fn routes() -> Vec<[&'static str; 3]> {
    let route = |row: &'static str| Vec::from_iter(row.split(' ')).try_into().unwrap();
    ROUTES.split("; ").map(route).collect()
}

/// A rubber of last week's, and one in play.
fn club() -> Room {
    let mut room = Room::new();
    let tonight = std::mem::replace(&mut room.now, "2026-02-28T20:00:00");
    room.play("new Eve Fay Gus Hal --stake 5p; h ns 11; h ns 11");
    room.now = tonight;
    room.play(&format!("{OPEN}; h ns 8"));
    room
}

#[test]
fn each_role_has_its_own_routes_and_a_stranger_has_none() {
    let source = std::fs::read_to_string(format!("{ROOT}/src/web/routes.rs")).unwrap();
    assert_eq!(
        source.matches("\n    (").count(),
        routes().len(),
        "a route is not tried"
    );
    let room = club();
    room.ok("new --force --rules drive Ivy Jon Kit Lou");
    let served = Served::of(&room);
    let before = room.read("book.db");
    let Phone { port, cookie } = served.phone("watch");
    let (name, _) = cookie.split_once('=').unwrap();
    let strangers = [
        "".into(),
        format!("{name}={}", "0".repeat(32)),
        format!("{name}="),
    ];

    for [method, path, least] in routes() {
        let least = ROLES.iter().position(|role| *role == least).unwrap();
        for (rank, role) in ROLES.iter().enumerate() {
            let phone = served.phone(role);
            let status = phone.exchange(&phone.request(method, path, "", "")).status;
            // A change with no id is let in, and then refused.
            let let_in: &[u16] = match (method, path) {
                ("GET", "/") => &[303],
                ("POST", "/files/upload") => &[200],
                ("GET", "/files/import" | "/groups") | ("POST", _) => &[422],
                _ => &[200],
            };
            let expected = if rank >= least { let_in } else { &[403] };
            assert!(
                expected.contains(&status),
                "{role} {method} {path}: {status}"
            );
        }
        for cookie in strangers.clone() {
            let stranger = Phone { port, cookie };
            let response = stranger.exchange(&stranger.request(method, path, "", ""));
            assert_eq!(
                (response.status, response.body),
                (401, stranger.get("/nowhere").body)
            );
        }
    }
    let shut_out = Phone {
        port,
        cookie: String::new(),
    }
    .get("/sheet/2")
    .body;
    assert!(!shut_out.contains("Ann") && !shut_out.contains("book.db"));
    assert_eq!(room.read("book.db"), before);
}

#[test]
fn a_whole_change_is_refused_from_a_weaker_link_or_another_site() {
    let room = club();
    let served = Served::with(&room, "--port 0 --name whist.test");
    let (scorer, port) = (served.phone("score"), served.phone("score").port);
    let entry = scorer.change("/sheet/2", &[("line", "s ew 7")]);
    assert_eq!(
        served.phone("watch").post("/sheet/2/entry", &entry).status,
        403
    );

    let whole = scorer.request("POST", "/sheet/2/entry", "", &entry);
    let (host, origin) = (
        format!("Host: 127.0.0.1:{port}\r\n"),
        format!("Origin: http://127.0.0.1:{port}\r\n"),
    );
    let both = format!("{host}{origin}");
    let at = |name: &str| format!("Host: {name}\r\nOrigin: http://{name}\r\n");
    for headers in [
        host.clone(),
        origin.clone(),
        format!("{host}Origin: null\r\n"),
        format!("{host}Origin: http://elsewhere.test:{port}\r\n"),
        format!("{host}Origin: http://127.0.0.1:1\r\n"),
        format!("{host}Origin: http://127.0.0.1:{port}.elsewhere.test\r\n"),
        format!("{both}Host: elsewhere.test\r\n"),
        at(&format!("elsewhere.test:{port}")),
        at(&format!("whist.test.elsewhere.test:{port}")),
        at(&format!("10.9.8.7:{port}")),
        at("127.0.0.1:1"),
        at("127.0.0.1"),
    ] {
        let response = scorer.exchange(&whole.replace(&both, &headers));
        assert_eq!(response.status, 403, "{headers}");
        assert!(!response.head.to_lowercase().contains("access-control"));
    }
    assert_eq!(scorer.get(&format!("/sheet/2/entry?{entry}")).status, 405);
    let look = scorer.request("GET", "/sheet/2", "", "");
    assert_eq!(
        scorer
            .exchange(&look.replace(&host, "Host: elsewhere.test\r\n"))
            .status,
        403
    );
    assert_eq!(room.entries("2"), "h ns 8");

    for name in ["localhost", "Whist.Test"] {
        scorer
            .exchange(&whole.replace(&both, &at(&format!("{name}:{port}"))))
            .is("saved", "Saved");
    }
    assert_eq!(room.entries("2"), "h ns 8; s ew 7");
}

#[test]
fn a_link_is_swapped_for_a_cookie_and_a_weaker_one_never_replaces_a_stronger() {
    let room = club();
    let served = Served::of(&room);
    let join = |role| format!("/join/{}", served.secret(role));
    let mut phone = served.phone("watch");
    let swapped = phone.scan(&join("score"));
    assert_eq!(
        (swapped.status, swapped.header("location")),
        (303, Some("/"))
    );
    let cookie = swapped.header("set-cookie").unwrap();
    assert!(
        cookie.contains("; HttpOnly")
            && cookie.contains("; SameSite=Lax")
            && !cookie.contains("Secure")
    );
    assert_eq!(phone.get("/").header("location"), Some("/sheet/2"));

    phone.scan(&join("organise"));
    assert_eq!(
        phone.scan(&join("watch")).header("location"),
        Some("/watch")
    );
    phone.scan(&join("score"));
    phone.scan("/join/guess");
    let page = phone.get("/balances");
    assert_eq!(page.status, 200);
    let policy = page.header("content-security-policy").unwrap();
    assert!(
        policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe")
    );
    assert_eq!(page.header("referrer-policy"), Some("same-origin"));
    assert_eq!(page.header("cache-control"), Some("no-store"));
}

#[test]
fn other_evenings_and_a_drives_results_are_the_organisers() {
    let room = club();
    room.ok("new --force --rules drive Ivy Jon Kit Lou");
    let served = Served::of(&room);
    let (scorer, organiser) = (served.phone("score"), served.phone("organise"));
    for role in ["watch", "score"] {
        let phone = served.phone(role);
        for path in ["/sheet/1", "/sheet/1/deals", "/sheet/1/rules", "/sheet/9"] {
            assert_eq!(
                phone.get(path).header("location"),
                Some("/tonight#gone"),
                "{path}"
            );
        }
        assert!(!(phone.reads("/tonight") + &phone.reads("/watch")).contains("Eve"));
    }
    let correction = organiser.change("/sheet/1/more", &[("deal", "1"), ("line", "s ns 11")]);
    scorer
        .post("/sheet/1/entry", &correction)
        .is("refused", "not one of this evening's");
    organiser
        .post("/sheet/1/entry", &correction)
        .is("saved", "After: ♠ Eve & Gus took 11");

    let result = organiser.change("/sheet/3/more", &[("line", "t1 ns 8")]);
    scorer
        .post("/sheet/3/entry", &result)
        .is("refused", "kept by its organiser");
    let drive = scorer.change(
        "/new?players=A,B,C,D",
        &[("players", "Ivy,Jon,Kit,Lou"), ("rules", "drive")],
    );
    scorer
        .post("/new", &drive)
        .is("refused", "kept by its organiser");
    assert_eq!(room.entries("3"), "");
}

#[test]
fn a_watcher_sees_no_money_and_nobody_sees_a_secret() {
    let room = club();
    room.play("h ns 11; h ns 11; new");
    let served = Served::of(&room);
    assert!(served.phone("score").reads("/sheet/2").contains("£0.80"));
    for [_, path, least] in routes()
        .into_iter()
        .filter(|[method, path, _]| *method == "GET" && *path != "/")
    {
        if least == "watch" {
            let page = served.phone("watch").reads(path);
            assert!(!page.contains('£') && !page.contains("stake"), "{page}");
        }
        let page = served.phone("organise").get(path).body;
        assert!(
            ROLES.iter().all(|role| !page.contains(served.secret(role))),
            "{path}"
        );
    }
    assert!(!served.phone("organise").reads("/watch").contains('£'));
}

#[test]
fn no_link_names_a_file_and_names_and_notes_stay_text() {
    let room = Room::new();
    room.borrow("examples/victorian-long.toml");
    let served = Served::of(&room);
    let phone = served.phone("organise");
    let players = "<script>x</script>, \"'><img src/>, Zoë, 李 明";
    let new = |rules| {
        phone.change(
            "/new?players=A,B,C,D",
            &[("players", players), ("rules", rules)],
        )
    };
    phone
        .post("/new", &new("examples/victorian-long.toml"))
        .is("refused", "There are no rules called");
    let opened = phone.post("/new", &new("short"));
    let noted = phone.does(1, "note", &[("text", "<b onclick=x>")]);
    let mut pages = vec![
        opened.is("saved", "Zoë").field("html"),
        noted.is("saved", "note").field("html"),
    ];
    for path in [
        "/sheet/1",
        "/sheet/1/deals",
        "/sheet/1/more",
        "/watch",
        "/tonight",
        "/new",
        "/history",
        "/stats/player?player=%3Cimg",
        "/sheet/1/people",
        "/sheet/1/print",
        "/players",
        "/more",
        "/balances",
        "/new?add=%3Cimg&stake=%22%3E%3Cimg",
    ] {
        pages.push(phone.get(path).body);
    }
    for page in pages {
        assert!(
            ["<script>", "<img", "<b on"]
                .iter()
                .all(|tag| !page.contains(tag)),
            "{page}"
        );
    }
    assert!(words(&phone.get("/sheet/1").body).contains("&lt;script&gt;x"));
    phone
        .post("/sheet/1/entry", &body("not a mark", &[("line", "h ns 8")]))
        .is("refused", "not understood");
}
