//! What scripts rely on: JSON, exit statuses, and what each command does to the scorebook.

use serde_json::json;

use crate::harness::{Room, column};

#[test]
fn a_sheets_json() {
    let room = Room::new();
    room.json("new 'Ann & Cal v Bob & Dee' --stake 10p");
    let dealt = room.json("deal h ann8+3");
    assert_eq!(dealt, room.json("show"));
    let fixed = json!({
        "sheet": 1, "game": "rubber", "date": "2026-03-07", "status": "open", "players": ["Ann", "Bob", "Cal", "Dee"],
        "next_dealer": "Bob", "points": {"Ann": 0, "Bob": 0, "Cal": 0, "Dee": 0}, "score": {"ns": 4, "ew": 0}, "games": [], "winner": null,
        "stake": {"amount": "0.10", "unit": "GBP"},
    });
    for (field, value) in fixed.as_object().unwrap() {
        assert_eq!(&dealt[field], value, "{field}");
    }
    assert_eq!(
        column(&dealt["entries"], &["number", "entry", "counted", "dealer"]),
        "1 h ns 8 hon ns 3 true Ann"
    );

    room.play("s ns 7; d ns 13");
    let edited = room.json("edit 1 h ns 13 --force");
    assert_eq!(column(&edited["games"], &["winner", "value"]), "ns 3; ns 3");
    let edited = room.json("edit 2 h ns 13 --force");
    assert_eq!(
        (
            &edited["entries"][2]["counted"],
            &edited["winner"],
            &edited["score"]
        ),
        (&json!(false), &json!("ns"), &json!({"ns": 5, "ew": 0}))
    );
    assert!(
        edited["entries"][2]["reason"]
            .as_str()
            .unwrap()
            .contains("was over")
    );
    assert_eq!(
        room.balances(),
        "Ann 0.80 GBP; Cal 0.80 GBP; Bob -0.80 GBP; Dee -0.80 GBP"
    );
    assert_eq!(
        column(
            &room.json("settle")["payments"],
            &["from", "to", "unit", "amount"]
        ),
        "Bob Ann GBP 0.80; Dee Cal GBP 0.80"
    );
    assert_eq!(
        column(
            &room.json("stats Ann")["players"],
            &["player", "rubbers", "won", "points"]
        ),
        "Ann 1 1 8"
    );
    assert_eq!(
        room.json("history")["sheets"][0]["points"],
        json!({"Ann": 8, "Bob": -8, "Cal": 8, "Dee": -8})
    );

    let knockout = room.json("new Ann Bob Cal --rules knockout --set dogs_life=true");
    assert_eq!(knockout["cards"], 7);
    let knockout = room.json("deal h ann 4 bob 3");
    assert_eq!(
        [&knockout["in"], &knockout["dogs"], &knockout["winner"]],
        [&json!(["Ann", "Bob", "Cal"]), &json!(["Cal"]), &json!(null)]
    );
}

#[test]
fn every_command_answers_in_json() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4");
    for line in [
        "play",
        "new",
        "deal h ns 7",
        "edit 1 misdeal",
        "amend --stake 1p",
        "end",
        "resume 2",
        "undo",
        "redo",
        "log",
        "score h ns 7",
        "history",
        "stats",
        "stats --game solo",
        "balance Ann",
        "pay Bob Ann 1 point",
        "payments",
        "payments void 1",
        "settle --record",
        "players",
        "players rename Bob Rob",
        "cut",
        "cut A B C D E F",
        "rules",
        "rules long",
        "export",
        "export --format csv",
        "export -o out.json",
        "import out.json",
        "report -o out.html",
        "backup copy.db",
        "restore copy.db",
        "check",
        "completions bash",
        "man",
    ] {
        room.json(line);
    }
    let usage = room.run("--json frobnicate");
    assert_eq!(
        (
            usage.status,
            serde_json::from_str::<serde_json::Value>(&usage.stdout).unwrap()["error"]["code"]
                .as_str()
        ),
        (Some(2), Some("usage"))
    );
    assert_eq!(
        ["deal", "show x", "edit 1"].map(|line| room.run(line).status),
        [Some(2); 3]
    );
    assert!(
        room.ok("man").starts_with(".ie") && room.ok("man").contains(".SS \"whist players merge\"")
    );
}

#[test]
fn nothing_makes_a_file_until_there_is_something_to_keep() {
    let room = Room::new();
    for line in [
        "history",
        "balance",
        "settle",
        "settle --record",
        "stats",
        "log",
        "players",
        "payments",
        "check",
        "export",
        "rules",
        "score h ns 7",
        "play",
    ] {
        room.ok(line);
    }
    for (line, code) in [
        ("show", "not_found"),
        ("deal h ns 7", "no_open_sheet"),
        ("undo", "nothing_to_do"),
        ("backup", "nothing_to_do"),
        ("new Ann Bob Cal", "bad_name"),
        ("new Ann Bob Cal Dee Eve", "bad_name"),
        ("new Ann Bob Cal ann", "bad_name"),
        ("new Ann Bob Cal 'D\u{1b}[2Jee'", "bad_name"),
        ("new --stake 50", "ambiguous"),
        ("new --stake -5p", "bad_amount"),
        ("new --rules drive --stake 5p", "bad_amount"),
        ("new --set game=1", "bad_rules"),
        ("new --dealer Zed", "bad_name"),
    ] {
        assert_eq!(room.refused(line), code, "{line}");
    }
    assert_eq!(room.pipe("play", "nonsense").status, Some(1));
    assert_eq!(room.files(), [""; 0]);
    assert!(!room.run("new 'A\u{1b}[2J' B C D").stderr.contains('\u{1b}'));
}

#[test]
fn what_is_not_said_comes_from_the_last_sheet_of_those_people() {
    let mut room = Room::new();
    let new = |room: &Room, line: &str| {
        let sheet = room.json(&format!("new {line} --force"));
        format!(
            "{} {} {} {} {}",
            sheet["date"],
            sheet["game"],
            sheet["rules"]["game"],
            sheet["stake"]["amount"],
            sheet["next_dealer"]
        )
        .replace('"', "")
    };
    assert_eq!(new(&room, ""), "2026-03-07 rubber 5 null North");
    assert_eq!(
        new(
            &room,
            "Ann Bob Cal Dee --rules long --stake 5p --dealer cal"
        ),
        "2026-03-07 rubber 10 0.05 Cal"
    );
    room.now = "2026-03-08T03:59:00";
    assert_eq!(
        new(&room, "bob ann cal dee"),
        "2026-03-07 rubber 10 0.05 Bob"
    );
    assert_eq!(
        new(&room, "Ann Bob Cal Dee --set game=9 --stake none"),
        "2026-03-07 rubber 9 null Ann"
    );
    assert_eq!(
        new(&room, "--stake 1p --rules solo"),
        "2026-03-07 solo null 0.01 Ann"
    );
    assert_eq!(
        new(&room, "'Ann & Cal v Bob & Dee'"),
        "2026-03-07 rubber 9 0.01 Ann"
    );
    assert_eq!(
        new(&room, "--rules american --stake 2p"),
        "2026-03-07 rubber 7 0.02 Ann"
    );
    room.now = "2026-03-08T04:00:00";
    assert_eq!(new(&room, ""), "2026-03-08 rubber 7 0.02 Ann");
    assert_eq!(
        new(&room, "Ann Bob Cal Dee --date '1 Mar 2026'"),
        "2026-03-01 rubber 5 null Ann"
    );

    room.borrow("examples/victorian-long.toml");
    room.write("short", "game = 20");
    room.write("club.txt", "Fay\r\nGus\r\nMary Jo\r\nHal\r\n");
    assert_eq!(
        new(
            &room,
            "--rules examples/victorian-long.toml --players-file club.txt"
        ),
        "2026-03-08 rubber 10 null Fay"
    );
    assert_eq!(new(&room, "--rules short"), "2026-03-08 rubber 5 null Fay");
}

#[test]
fn a_sheet_is_never_opened_silently_over_another() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 13");
    assert_eq!(
        [room.refused("new"), room.refused("play Ann Bob Cal Eve")],
        ["needs_consent"; 2]
    );
    for other in [
        "--date 2026-03-14",
        "--dealer Cal",
        "--stake 1p",
        "--rules long",
    ] {
        assert_eq!(
            room.refused(&format!("play Ann Bob Cal Dee {other}")),
            "needs_consent",
            "{other}"
        );
    }
    assert_eq!(room.json("play Ann Bob Cal Dee")["sheet"], 1);
    room.ok("new --force");
    assert_eq!(room.json("balance")["open_sheets"], json!([1, 2]));
    assert_eq!(
        [
            &room.json("deal h ns 7")["sheet"],
            &room.json("deal h ns 7 --sheet 1")["sheet"],
            &room.json("show")["sheet"]
        ],
        [2, 1, 2]
    );
    assert_eq!(
        [
            &room.json("resume 1")["sheet"],
            &room.json("end")["sheet"],
            &room.json("show")["sheet"]
        ],
        [1, 1, 2]
    );
    assert_eq!(
        room.balances(),
        "Ann 3 points; Cal 3 points; Bob -3 points; Dee -3 points"
    );
    room.ok("end 1 --void");
    assert_eq!(room.balances(), "");
}

#[test]
fn a_pipe_stops_at_the_first_bad_line_and_keeps_those_before() {
    let room = Room::new();
    let run = room.pipe(
        "play Ann Bob Cal Dee",
        "h ns 13\n\nh ns 13\nh ew 8\nh ew 3\nh ew 9\n",
    );
    assert_eq!(run.status, Some(1));
    assert!(
        run.stderr.starts_with("Error: line 5: A lone count"),
        "{run:?}"
    );
    assert_eq!(
        [room.entries("1"), room.entries("2")],
        ["h ns 13; h ns 13", "h ew 8"]
    );
    assert_eq!(room.json("show 2")["entries"][0]["dealer"], "Cal");

    let utf16: Vec<u8> = "\u{feff}♥ ann 7\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [&utf16[..], "\u{feff}h ann 7\rquit\rh ann 7".as_bytes()] {
        assert_eq!(room.pipe("play", input).status, Some(0));
    }
    assert_eq!(room.entries("2"), "h ew 8; h ns 7; h ns 7");
    assert!(
        room.pipe("play", "x".repeat(1 << 20))
            .stderr
            .contains("longer than")
    );
}

#[test]
fn a_command_is_suggested_only_for_a_first_word_that_is_not_understood() {
    let room = Room::after("new Ann Bob Cal Dee");
    assert!(
        room.pipe("play", "udno")
            .stderr
            .contains("Did you mean `undo`?")
    );
    assert!(
        room.pipe("play", "result ns 9")
            .stderr
            .contains("The most is `result ns 8`")
    );
}

#[test]
fn a_late_claim_reaches_the_deal_that_ended_the_rubber() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 13; h ns 11; revoke ann take");
    assert_eq!(
        (room.entries(""), &room.json("show")["status"]),
        ("h ns 13; h ns 11 revoke ns take".into(), &json!("open"))
    );
    room.ok("undo");
    assert_eq!(room.refused("deal revoke ann take"), "needs_consent");

    for line in [
        "new",
        "deal h ns 7",
        "new --force",
        "deal h ns 13",
        "deal h ns 13",
    ] {
        room.ok(line);
    }
    assert_eq!(
        room.refused("deal hon ns 3"),
        "ambiguous",
        "sheet 2 is open, but the last deal was on sheet 3"
    );
    assert_eq!(room.json("deal hon ns 3 --sheet 3")["sheet"], 3);
    assert!(
        room.ok("deal h ns 7").starts_with("Sheet 2 ·")
            && !room.ok("deal h ns 7").contains("Sheet 2")
    );
}

#[test]
fn five_at_a_table_take_turns_across_restarts() {
    let room = Room::new();
    room.pipe("play Ann Bob Cal Dee Eve", "result ns 4\n");
    let mut waited = vec!["Eve".to_owned()];
    for _ in 0..4 {
        room.play("cut; result ns 4");
        waited.push(room.json("show")["waiting"][0].as_str().unwrap().into());
    }
    waited.sort();
    assert_eq!(waited, ["Ann", "Bob", "Cal", "Dee", "Eve"]);
    assert_eq!(room.json("cut")["waiting"], json!(["Eve"]));
}

#[test]
fn one_friend_is_one_player() {
    let room = Room::after("new Ann Bob Cal Zoë; result ns 4; pay bob ann 1 point");
    let noted = room.run("new Anne BOB Cal ZOE\u{308}");
    assert!(
        noted
            .stderr
            .contains("Anne is a new player, and the name is close to Ann"),
        "{noted:?}"
    );
    assert_eq!(
        room.json("deal result ns 2")["players"],
        json!(["Anne", "Bob", "Cal", "Zoë"])
    );

    assert!(
        room.run("players merge Bob Cal")
            .stderr
            .contains("together on 2 sheets (1 and 2)")
    );
    assert_eq!(room.refused("players rename Anne ann"), "conflict");
    room.ok("players merge Anne Ann");
    room.ok("players rename bob Robert");
    assert_eq!(
        room.balances(),
        "Cal 6 points; Ann 5 points; Robert -5 points; Zoë -6 points"
    );
    assert_eq!(room.refused("new Ann Anne Cal Zoë"), "bad_name");

    room.write(
        "old.csv",
        "north,east,south,west,winner,net\nAnne,Bob,Cal,Zoë,anne,1",
    );
    assert_eq!(room.json("import old.csv")["new_players"], json!([]));
    room.ok("new Ann Bob Cal Deee");
    room.ok("amend --players Ann,Bob,Cal,Dee");
    assert_eq!(
        column(&room.json("players")["players"], &["player", "sheets"]),
        "Ann 4; Cal 4; Dee 1; Robert 4; Zoë 3"
    );
}

#[test]
fn payments() {
    let room = Room::after(
        "new Ann Bob Cal Dee --stake 10p --date 2026-03-01; result ns 4; new Ann Bob Cal Dee --stake \"2 chips\"; result ew 1",
    );
    for (line, code) in [
        ("pay Bob Ann 41p", "needs_consent"),
        ("pay Bob Ann 1 chip", "needs_consent"),
        ("pay Bob Bob 1p", "bad_name"),
        ("pay Bob Zed 1p", "not_found"),
        ("pay Bob Ann -1p", "bad_amount"),
        ("payments void 1", "not_found"),
    ] {
        assert_eq!(room.refused(line), code, "{line}");
    }
    room.ok("pay Bob Ann 0.15 GBP");
    room.ok("pay Ann Bob 3 chips --force");
    room.ok("payments void 2");
    let tonight = column(
        &room.json("balance --tonight")["balances"],
        &["player", "won", "paid", "received", "unit"],
    );
    assert_eq!(
        tonight,
        "Bob 0.00 0.15 0.00 GBP; Cal 0.00 0.00 0.00 GBP; Dee 0.00 0.00 0.00 GBP; \
         Ann 0.00 0.00 0.15 GBP; Bob 2 0 0 chips; Dee 2 0 0 chips; Ann -2 0 0 chips; Cal -2 0 0 chips"
    );
    assert_eq!(
        column(&room.json("balance Bob")["items"], &["amount", "unit"]),
        "-0.40 GBP; 2 chips; 0.15 GBP"
    );

    let before = room.balances();
    assert_eq!(
        column(
            &room.json("settle --record")["payments"],
            &["from", "to", "amount"]
        ),
        "Bob Ann 0.25; Dee Cal 0.40; Ann Bob 2; Cal Dee 2"
    );
    assert_eq!(
        column(&room.json("balance")["balances"], &["amount"]),
        "0.00; 0.00; 0.00; 0.00; 0; 0; 0; 0"
    );
    room.ok("undo");
    assert_eq!(room.balances(), before);
}

#[test]
fn history_is_filtered_and_limited() {
    let room = Room::after(
        "new Ann Bob Cal Dee --date 2025-12-31; result ns 1; new Ann Bob --rules knockout; h ann 7; new Eve Bob Cal Dee --date yesterday",
    );
    let sheets = |options: &str| {
        column(
            &room.json(&format!("history {options}"))["sheets"],
            &["sheet"],
        )
    };
    let filters = [
        "",
        "--limit 1",
        "--player ann",
        "--until 2025",
        "--since 2026-03",
        "--tonight",
        "--game rubber",
        "eve",
    ];
    assert_eq!(
        filters.map(sheets),
        ["2; 3; 1", "2", "2; 1", "1", "2; 3", "2", "3; 1", "3"]
    );
    assert_eq!(
        ["--player Zed", "--since soon", "--game snap"]
            .map(|options| room.refused(&format!("history {options}"))),
        ["not_found", "bad_date", "bad_rules"]
    );
}

#[test]
fn whoever_was_waiting_plays_the_next_game() {
    for (next, players) in [
        ("new --rules solo", 5),
        ("new --rules solo Ann Bob Cal Dee", 4),
        ("new --rules knockout", 5),
        ("new --rules drive", 5),
        ("new --rules contract", 5),
    ] {
        let room = Room::new();
        room.pipe("play Ann Bob Cal Dee Eve", "result ns 4\n");
        let seated = room.json(next)["players"].as_array().unwrap().len();
        assert_eq!(seated, players, "{next}");
    }
}

#[test]
fn a_long_table_is_cut_short_unless_all_is_asked_for_and_its_json_never_is() {
    let room = Room::new();
    let rows = (0..150).map(|table| format!("N{table},E{table},S{table},W{table},ns,1,5p\n"));
    room.write(
        "hall.csv",
        format!(
            "north,east,south,west,winner,net,stake\n{}",
            String::from_iter(rows)
        ),
    );
    room.ok("import hall.csv --owing");
    let rows_in = |text: &str| text.lines().filter(|line| line.starts_with('│')).count();
    for (command, list, all) in [
        ("players", "players", 600),
        ("balance", "balances", 600),
        ("stats", "players", 600),
        ("settle --record", "payments", 300),
        ("payments", "payments", 300),
    ] {
        let json = room.json(command.trim_end_matches(" --record"));
        assert_eq!(json[list].as_array().unwrap().len(), all, "{command}");
        assert!(
            room.ok(command)
                .contains(&format!("These are 200 of {all}.")),
            "{command}"
        );
    }
    let all = room.ok("players --all");
    assert_eq!((rows_in(&all), all.lines().count()), (601, 604));
    assert!(room.ok("payments --limit 1").contains("│ 300 │"));
}
