//! What a table needs of an evening: its trumps, its people, its notes and its corrections.

use crate::harness::{Room, column};

#[test]
fn the_order_of_trumps_runs_on_through_an_evening_at_one_table() {
    let room = Room::after("new Ann Bob Cal Dee --set trumps=h,d,s,c,nt; ns 13; misdeal; ns 13");
    room.ok("new Eve Fay Gus Hal --set trumps=h,d,s,c,nt");
    room.ok("deal ns 7");
    room.ok("new Bob Ann Cal Dee --force");
    assert!(room.ok("show").contains("♠ spades are trumps"));
    assert!(
        room.play("h ns 7; undo")
            .contains("By the order it was to be ♠ spades.")
    );
    room.play("ns 7; ew 7; ns 7; ew 7");
    room.ok("edit 1 --remove");
    assert_eq!(
        ["1", "2", "3"].map(|sheet| room.entries(sheet)),
        [
            "h ns 13; misdeal; d ns 13",
            "h ns 7",
            "c ew 7; nt ns 7; h ew 7"
        ]
    );
    room.ok("new --date 2026-01-01 --force");
    assert_eq!(room.json("show")["trumps"], "h");
}

#[test]
fn deals_without_a_suit_reach_the_views_and_come_back_from_every_export() {
    let room = Room::after("new Ann Bob Cal Dee --set trumps=off; ns 7; nt ew 8; s ns 7");
    let book = rusqlite::Connection::open(room.path("book.db")).unwrap();
    let sql = "SELECT group_concat(ifnull(trump, 'NULL')) FROM deals";
    let trumps: String = book.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(trumps, "NULL,nt,s");

    room.ok("amend --set trumps=turned");
    for file in ["all.json", "all.csv"] {
        room.ok(&format!("export -o {file}"));
        let other = Room::new();
        other.write(file, room.read(file));
        other.ok(&format!("import {file}"));
        assert_eq!(other.entries("1"), "ns 7; nt ew 8; s ns 7");
    }
}

/// What a command that is refused says.
fn said(room: &Room, line: &str) -> String {
    let run = room.run(line);
    assert_eq!(run.status, Some(1), "{line}");
    run.stderr
}

fn seats(room: &Room) -> String {
    let sheet = room.json("show");
    format!("{} {}", sheet["players"], sheet["waiting"]).replace('"', "")
}

fn six(lines: &str) -> Room {
    let room = Room::new();
    let run = room.pipe("play Ann Bob Cal Dee Eve Fay", lines.replace("; ", "\n"));
    assert_eq!(run.status, Some(0), "{run:?}");
    room
}

#[test]
fn anyone_can_leave_between_rubbers() {
    for (lines, expected) in [
        ("result ns 4; leave bob; same", "[Ann,Eve,Cal,Dee] [Fay]"),
        (
            "result ns 4; leave eve; leave ann; same",
            "[Fay,Bob,Cal,Dee] []",
        ),
        (
            "result ns 4; leave bob; join bob; same",
            "[Ann,Bob,Cal,Dee] [Eve,Fay]",
        ),
        ("leave cal", "[Ann,Bob,Eve,Dee] [Fay]"),
    ] {
        assert_eq!(seats(&six(lines)), expected, "{lines}");
    }
    let room = six("result ns 4; leave bob; cut");
    assert!(!seats(&room).contains("Bob"));
    assert_eq!(room.json("show")["waiting"].as_array().unwrap().len(), 1);
    assert_eq!(room.json("show 1")["points"]["Bob"], -4);

    assert!(said(&six("h ns 8"), "amend --leave Bob").contains("--sub"));
    let room = Room::after("new Ann Bob Cal Dee; result ns 4; amend --leave Bob");
    assert!(said(&room, "new").contains('3'));
}

#[test]
fn naming_the_next_table_keeps_those_who_wait() {
    for naming in ["Ann and Eve v Bob and Dee", "new Ann Bob Eve Dee"] {
        let room = six(&format!("result ns 4; {naming}"));
        assert_eq!(seats(&room), "[Ann,Bob,Eve,Dee] [Fay,Cal]");
    }
    assert_eq!(seats(&six("result ns 4; new G H I J")), "[G,H,I,J] []");
}

#[test]
fn another_tables_rubber_does_not_reset_who_goes_out() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4; new G H I J; result ns 4");
    room.pipe("play Ann Eve Cal Fay Bob Dee", "result ns 4\ncut\n");
    assert!(seats(&room).ends_with("[Ann,Cal]"), "{}", seats(&room));
}

#[test]
fn a_substitute_plays_on_the_absent_players_account() {
    let room =
        six("sub eve for ann; h eve 13; sub mary jo for bob; mary jo took 7 in clubs; h ns 13");
    assert_eq!(room.entries(""), "h ns 13; c ew 7; h ns 13");
    assert_eq!(room.json("show")["points"]["Ann"], 7);
    assert!(room.ok("show").contains("Eve plays for Ann."));
    room.ok("amend --sub Ann=Ann");
    assert!(said(&room, "edit 1 h eve 13").contains("sitting this rubber out"));
    assert!(said(&room, "amend --sub Cal=Ann").contains("playing already"));
}

#[test]
fn notes_and_titles_are_shown_with_their_sheet_and_carried_by_exports() {
    let room = Room::after("new Ann Bob Cal Dee --title =Harvest --stake 1p; h ns 13; s ns 13");
    room.ok("note '<b>A slam</b>: date:x [2]' --entry 2");
    room.play("note \"By candlelight,\" they said; edit --insert 1 misdeal");
    let notes = |room: &Room| column(&room.json("show 1")["notes"], &["entry", "text"]);
    let written = "null \"By candlelight,\" they said; 3 <b>A slam</b>: date:x [2]";
    assert_eq!(notes(&room), written);
    for command in ["show", "history", "export --format journal"] {
        let shown = room.ok(command);
        assert!(
            ["=Harvest", "candlelight", "A slam"]
                .iter()
                .all(|text| shown.contains(text)),
            "{shown}"
        );
    }
    let book = rusqlite::Connection::open(room.path("book.db")).unwrap();
    let sql =
        "SELECT title || note || entry FROM notes JOIN titles USING (sheet) WHERE text LIKE '<b>%'";
    assert_eq!(
        book.query_row(sql, [], |row| row.get(0)),
        Ok("=Harvest23".to_owned())
    );
    room.ok("report -o page.html");
    let page = String::from_utf8(room.read("page.html")).unwrap();
    assert!(page.contains("=Harvest") && page.contains("&lt;b&gt;A slam"));

    for file in ["all.json", "all.csv"] {
        room.ok(&format!("export -o {file}"));
        let other = Room::new();
        other.write(file, room.read(file));
        other.ok(&format!(
            "import {file} {}",
            if file == "all.csv" { "--owing" } else { "" }
        ));
        assert_eq!(
            (notes(&other), &other.json("show 1")["title"]),
            (written.into(), &"=Harvest".into())
        );
        assert_eq!(room.json(&format!("import {file}"))["known"], 1);
    }
    assert!(
        String::from_utf8(room.read("all.csv"))
            .unwrap()
            .contains(",'=Harvest,")
    );

    room.write(
        "summed.csv",
        [room.read("all.csv"), "Total,,,,,,,,,26,0\r\n".into()].concat(),
    );
    assert_eq!(room.json("import summed.csv")["known"], 1);

    room.ok("edit --remove 3 --force");
    room.ok("note --remove 1");
    assert_eq!(notes(&room), "null <b>A slam</b>: date:x [2]");
    room.ok("undo");
    assert!(notes(&room).contains("candlelight"));
}

#[test]
fn an_old_name_still_finds_a_renamed_player() {
    let room = Room::after("new Ann Bob Cal Dee; players rename Bob Robert; h bob 8");
    assert_eq!(room.entries(""), "h ew 8");
}

#[test]
fn a_new_name_must_be_visible_and_usable() {
    let room = Room::after(
        "new Ann Bob Cal --rules knockout; new Dee, Ann 3, Eve, Fay --force --rules short",
    );
    for line in ["players rename Bob 'Ann 2'", "players merge Bob 'Ann 3'"] {
        assert!(
            said(&room, line).contains("could not be told from Ann"),
            "{line}"
        );
    }
    for name in ["\u{3164}", "An\u{2062}n"] {
        for line in [
            "new --force A B C {}",
            "players rename Bob {}",
            "amend --join {}",
            "amend --sub {}=Dee",
        ] {
            assert!(
                said(&room, &line.replace("{}", name)).contains("invisible"),
                "{line}"
            );
        }
    }
}

#[test]
fn invisible_names_that_were_stored_stay_distinct() {
    let room = Room::after("new Ann Bob Cal Dee");
    room.ok("export -o all.json");
    let export = String::from_utf8(room.read("all.json")).unwrap();
    let other = Room::new();
    other.write("all.json", export.replace("Bob", "An\u{2062}n"));
    other.ok("import all.json");
    other.ok("new --force An\u{2062}n Ann Cal Dee");
    assert_eq!(
        other.json("players")["players"].as_array().unwrap().len(),
        4
    );
}

#[test]
fn arguments_are_read_as_a_list_of_people_whatever_the_game() {
    for (words, expected) in [
        (
            "Mum, Dad, Gran and Mary Ann",
            r#"["Mum","Dad","Gran","Mary Ann"]"#,
        ),
        (
            "Mum, Dad, Gran and Sam --rules knockout",
            r#"["Mum","Dad","Gran","Sam"]"#,
        ),
        (
            "Ann Bob Cal and Dee --rules tally",
            r#"["Ann","Bob","Cal","Dee"]"#,
        ),
        ("'Ann Bob Cal and Dee'", r#"["Ann","Bob","Cal","Dee"]"#),
        (
            "'Ann, Bob and Cal' --rules knockout",
            r#"["Ann","Bob","Cal"]"#,
        ),
        (
            "'Ann & Al' 'Bea & Bo' 'Cat & Cy' --rules drive --set movement=couples",
            r#"["Ann","Al","Bea","Bo","Cat","Cy"]"#,
        ),
    ] {
        let sheet = Room::new().json(&format!("new {words}"));
        assert_eq!(sheet["players"].to_string(), expected, "{words}");
    }
}

#[test]
fn a_piped_line_is_never_taken_for_something_else() {
    let room = Room::after("new Ann Bob Cal Dee; h ns 7; s ns 7");
    for line in ["? ns 8", "edit --sheet 1 h ns 9", "oops"] {
        assert_eq!(room.pipe("play", line).status, Some(1), "{line}");
    }
    room.play("who deals?; edit --sheet 1 2 9");
    assert_eq!(room.entries(""), "h ns 7; s ns 9");
}

#[test]
fn what_is_told_of_sheets_is_true() {
    let room = Room::after("new Ann Bob Cal Dee --rules solo --stake 1p; ann prop cal 8; end");
    assert!(room.ok("history").contains("Ann and Cal"));
    let players = |command| column(&room.json(command)["players"], &["player"]);
    assert_eq!(players("stats"), "");
    assert_eq!(players("stats --game solo").split("; ").count(), 4);
    assert!(
        room.ok("end 1 --void")
            .contains("Taken out of the balances: Ann and Cal +")
    );
    assert!(
        room.ok("rules long --set game=11")
            .starts_with("House rules: game of 11")
    );
    assert!(
        room.ok("rules long --set honours=no")
            .starts_with("Long rules")
    );
}

#[test]
fn between_rubbers_a_list_of_people_is_told_from_an_entry() {
    let room = Room::after("new Mary Mark Cal Dee; result ns 4");
    let lacking_its_penalty = "eight to mary & cal, dee revoked, hearts";
    assert_eq!(room.pipe("play", lacking_its_penalty).status, Some(1));
    assert_eq!(room.json("check")["sheets"], 1);
    for (line, entries, expected) in [
        ("Ann & Nil v Bob & Dee", "", "[Ann,Bob,Nil,Dee] []"),
        ("Ann, Bob, Seven, Dee", "", "[Ann,Bob,Seven,Dee] []"),
        ("Mary Ann, Marge, Ma, Dee", "", "[Mary Ann,Marge,Ma,Dee] []"),
        ("Ma, Bob, Cal, Dee", "", "[Ma,Bob,Cal,Dee] []"),
        ("A, B, C, D", "", "[A,B,C,D] []"),
        (
            "Eight to Mary & Cal in hearts",
            "h ns 8",
            "[Mary,Mark,Cal,Dee] []",
        ),
        (
            "Mark & Dee got a slam in clubs",
            "c ew 13",
            "[Mary,Mark,Cal,Dee] []",
        ),
    ] {
        let room = Room::after(&format!("new Mary Mark Cal Dee; result ns 4; {line}"));
        assert_eq!(
            [room.entries(""), seats(&room)],
            [entries, expected],
            "{line}"
        );
    }
}

#[test]
fn a_title_given_to_play_is_never_dropped() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4");
    assert_eq!(room.pipe("play --title Harvest", "h ns 8").status, Some(0));
    assert_eq!(room.json("show 2")["title"], "Harvest");
    assert_eq!(
        room.pipe("play Ann Bob Cal Dee --title Yule", "").status,
        Some(1)
    );
}

#[test]
fn everyday_words_are_taken_and_only_likely_slips_are_suggested() {
    let room = Room::after("new Ann Bob Cal Dee");
    for none in ["no", "none", "'no money'"] {
        room.ok("amend --stake matchsticks");
        assert_eq!(room.json("show")["stake"]["amount"], "1");
        assert!(room.json(&format!("amend --stake {none}"))["stake"].is_null());
    }
    assert!(room.play("score").matches("Ann deals").count() > 1);
    assert!(!said(&room, "deal result and").contains("Did you mean"));
    assert!(said(&room, "deal heats ann 8").contains("Did you mean `hearts`?"));
}

#[test]
fn a_question_about_money_and_hands_in_words_are_understood() {
    let room = Room::new();
    let told = room.play("new Ann Bob Cal Dee --stake 10p; result ann 8; Who owes what?");
    assert!(told.contains("the fewest possible"), "{told}");
    assert!(
        room.pipe("play", "sorry, that was seven")
            .stderr
            .contains("only offers to mend a slip")
    );
    let game = room.json("new Ann Bob Cal --rules contract --set 'hands=3 down to 1 up to 2'");
    assert_eq!(game["hands"], serde_json::json!([3, 2, 1, 2]));
}
