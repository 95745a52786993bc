//! Drives, from the door to the prize list.

use std::collections::BTreeMap;

use crate::harness::{Room, column};
#[cfg(unix)]
use crate::pty::Terminal;

/// Against totals worked out here from the schedule.
#[test]
fn twenty_two_players_from_start_to_prizes() {
    let room = Room::new();
    room.write(
        "club.txt",
        ('A'..='V')
            .map(|initial| format!("Guest {initial}\n"))
            .collect::<String>(),
    );
    let opened = room.json("new --rules drive --players-file club.txt");
    assert!(opened.get("points").is_none() && opened.get("next_dealer").is_none());

    // Each player's tricks in the rounds that they played, by half.
    let mut cards: BTreeMap<&str, [Vec<u32>; 2]> = BTreeMap::new();
    let (mut rng, mut lines) = (fastrand::Rng::with_seed(22), String::new());
    for (index, round) in opened["rounds"].as_array().unwrap().iter().enumerate() {
        assert_eq!(
            (
                round["trumps"].as_str(),
                round["out"].as_array().unwrap().len()
            ),
            (Some(["h", "d", "s", "c"][index % 4]), 2)
        );
        let mut tables: Vec<_> = round["tables"]
            .as_array()
            .unwrap()
            .iter()
            .zip(1..)
            .collect();
        rng.shuffle(&mut tables);
        for (seats, table) in tables {
            let (played, revoked) = (rng.u32(..=13), rng.u8(..10) == 0);
            let result = if rng.bool() {
                format!("t{table} ns {played}")
            } else {
                format!("{} {}", seats[3].as_str().unwrap(), 13 - played)
            };
            lines += &format!("{result}{}\n", if revoked { " revoke ew" } else { "" });
            let ns = if revoked {
                (played + 3).min(13)
            } else {
                played
            };
            for (seat, tricks) in [ns, 13 - ns, ns, 13 - ns].into_iter().enumerate() {
                cards.entry(seats[seat].as_str().unwrap()).or_default()[index / 12].push(tricks);
            }
        }
    }
    let said = room.play(&lines);
    assert_eq!(said.matches("Standings at the interval").count(), 1);

    let total = |tricks: &[u32], rounds: u32| {
        f64::from(tricks.iter().sum::<u32>() * rounds) / tricks.len() as f64
    };
    let totals = |part: &dyn Fn(&[Vec<u32>; 2]) -> f64| -> BTreeMap<&str, f64> {
        cards
            .iter()
            .map(|(player, card)| (*player, part(card)))
            .collect()
    };
    let whole = totals(&|card| total(&card.concat(), 24));
    let sheet = room.json("show");
    assert_eq!(
        (
            sheet["status"].as_str(),
            sheet["standings"].as_array().unwrap().len()
        ),
        (Some("finished"), 22)
    );
    for standing in sheet["standings"].as_array().unwrap() {
        let expected = whole[standing["player"].as_str().unwrap()];
        assert!(
            (standing["tricks"].as_f64().unwrap() - expected).abs() <= 0.005,
            "{standing}"
        );
        assert_eq!(
            standing["place"],
            1 + whole.values().filter(|other| **other > expected).count()
        );
    }
    let [first, second] = [0, 1].map(|half| totals(&|card| total(&card[half], 12)));
    for (prize, totals, sign) in [
        ("Top score", &whole, 1.0),
        ("Best first half", &first, 1.0),
        ("Best second half", &second, 1.0),
        ("Booby", &whole, -1.0),
    ] {
        let best = totals
            .values()
            .map(|total| sign * total)
            .fold(f64::MIN, f64::max);
        let line = said.lines().find(|line| line.starts_with(prize)).unwrap();
        assert!(
            totals
                .iter()
                .all(|(player, total)| line.contains(player) == (sign * total == best)),
            "{line}"
        );
    }

    room.ok("edit 1 revoke ns");
    assert_eq!(
        room.json("show")["rounds"],
        opened["rounds"],
        "a correction moves nobody"
    );
    assert_eq!(
        (
            room.balances().as_str(),
            room.json("stats --game rubber")["players"]
                .as_array()
                .unwrap()
                .len()
        ),
        ("", 0)
    );
    assert_eq!(
        room.pipe("play", "t1 ns 8").status,
        Some(1),
        "a stray result does not start another drive"
    );
    let page = room.ok("report 1");
    assert_eq!(
        [
            page.matches("class=\"card\"").count(),
            page.matches("<h3>Round ").count(),
            page.matches("Final standings").count()
        ],
        [22, 24, 1]
    );
}

#[test]
fn people_join_late_and_leave_early() {
    let room = Room::after("new Ann Bob Cal Dee Eve --rules drive --set deals=4; ns 8");
    let (before, after) = (
        room.json("show"),
        room.json("amend --join 'Mary Jo' --join Fay --leave bob"),
    );
    assert_eq!(after["rounds"][0], before["rounds"][0]);
    let last = after["rounds"][3].to_string();
    assert!(
        last.contains("Mary Jo") && last.contains("Fay") && !last.contains("Bob"),
        "{last}"
    );
    room.ok("undo");
    assert_eq!(room.json("show"), before);
}

#[test]
fn both_halves_of_a_card_are_stored_or_neither() {
    let room = Room::after("new Ann Bob Cal Dee --rules drive --set movement=cards; 80 75");
    assert_eq!(room.pipe("play", "80 999").status, Some(1));
    assert_eq!(room.entries(""), "ann half 1 80; ann half 2 75");
}

const EIGHT: &str = "Ann Bob Cal Dee Eve Fay Gus Hal";

#[test]
fn a_village_drive_is_undone_exported_and_imported_whole() {
    let room = Room::new();
    room.ok(&format!(
        "new {EIGHT} Ivy+Zoe --rules drive --set movement=progressive --set deals=2 --set places=2 \
         --class ladies=Ann,Bob,Eve,Fay,Zoe --class gents=Cal,Dee,Gus,Hal"
    ));
    let said = room.play("8; 8; chair jon for dee");
    assert!(
        said.contains("Ann to table 2, North; Cal to table 2, West; Dee moves to South"),
        "{said}"
    );
    let seated = room.json("show");
    room.play("9; 9; tie eve and ann");
    let sheet = room.json("show");
    assert_eq!(
        column(&sheet["prizes"], &["class", "prize", "place", "players"]).replace('"', ""),
        "ladies top_score 1 [Ivy,Zoe]; ladies top_score 2 [Eve]; ladies best_first_half null [Eve]; \
         ladies best_second_half null [Eve]; ladies booby null [Bob,Fay]; \
         gents top_score 1 [Cal,Gus]; gents best_first_half null [Cal,Gus]; \
         gents best_second_half null [Jon]; gents booby null [Hal]"
    );
    assert_eq!(
        column(
            &room.json("stats Zoe --game drive")["cards"],
            &["sheet", "place", "tricks"]
        ),
        "1 1 18.0"
    );

    room.ok("export --output all.json");
    let other = Room::new();
    other.write("all.json", room.read("all.json"));
    other.ok("import all.json");
    assert_eq!(other.json("show"), sheet);
    room.play("undo; undo; undo");
    assert_eq!(room.json("show"), seated);
}

#[test]
fn the_championship_takes_its_terms_from_the_options() {
    let cards = "new Ann Bob Cal Dee --rules drive --set movement=cards";
    let room = Room::after(&format!(
        "{cards}; 160; ann half 1 80; bob 150; cal 157; dee 157"
    ));
    room.play(&format!(
        "{}; ann 140; bob 170; cal 158; eve 156",
        cards.replace("Dee", "Eve")
    ));
    let table = |terms: &str| {
        let stats = room.json(&format!("stats --game drive {terms}"));
        column(
            &stats["championship"],
            &["place", "player", "drives", "total"],
        )
    };
    assert_eq!(
        table(""),
        "1 Bob 2 320.0; 2 Cal 2 315.0; 3 Ann 2 300.0; 4 Dee 1 157.0; 5 Eve 1 156.0"
    );
    assert_eq!(
        table("--best 1 --least 2"),
        "1 Bob 2 170.0; 2 Ann 2 160.0; 3 Cal 2 158.0; null Dee 1 157.0; null Eve 1 156.0"
    );
}

#[test]
fn other_people_take_the_chairs_after_a_round_and_leave_it_as_it_was() {
    let room = Room::after(&format!("new {EIGHT} --rules drive; 9; 7"));
    let before = room.json("show");
    let after = room.json("amend --players Zoe,Bob,Cal,Dee,Eve,Fay,Gus,Hal --after-round 1");
    assert_eq!(
        (&after["entries"], &after["rounds"][0]),
        (&before["entries"], &before["rounds"][0])
    );
    assert_eq!(
        after["rounds"][1].to_string(),
        before["rounds"][1].to_string().replace("Ann", "Zoe")
    );
    assert_eq!(after["left"][0], "Ann");
}

#[test]
fn only_a_drive_has_what_its_organiser_arranges() {
    let room = Room::after("new Ann Bob Cal Dee");
    for line in [
        "amend --swap Ann,Bob",
        "amend --chair Eve=Ann",
        "amend --tie Ann,Bob",
        "amend --class a=Ann",
        "amend --join Eve+Zoe",
        "new --force Ann Bob Cal Dee --class a=Ann",
        "new --force Ann+Zoe Bob Cal Dee",
        "new --force --rules knockout Ann+Zoe Bob Cal Dee",
    ] {
        assert_eq!(room.refused(line), "bad_rules", "{line}");
    }
    assert_eq!(
        room.refused("amend --players Ann+Zoe,Bob,Cal,Dee"),
        "bad_name"
    );
    assert_eq!(room.json("log")["log"].as_array().unwrap().len(), 1);
}

#[test]
fn the_standings_of_sixty_fit_a_small_terminal() {
    let guests = Vec::from_iter((10..70).map(|guest| format!("Guest{guest}")));
    let room = Room::after(&format!(
        "new {} --rules drive; {}",
        guests.join(" "),
        "8;9;4;".repeat(6)
    ));
    for classes in [0, 2, 8] {
        for (class, members) in guests.chunks(5).take(classes).enumerate() {
            room.ok(&format!(
                "amend --class c{classes}{}={}",
                class,
                members.join(",")
            ));
        }
        // The line that was typed, and the next prompt, have a row each.
        let standings = room.ok("standings");
        assert!(
            (15..=22).contains(&standings.lines().count()),
            "{standings}"
        );
    }
    assert_eq!(room.ok("standings --all").matches("│ Guest").count(), 60);
}

#[test]
fn a_view_has_each_result_and_each_total() {
    let room = Room::after(
        "new Ann Bob Cal Dee --rules drive --set movement=progressive --set deals=2; ns 8 revoke ew; ew 9; \
         new --set movement=cards --set deals=24; ann 81 77; bob 158; cal 60 in 10; dee half 2 70; \
         new Ann Bob Cal Dee --force --set movement=cards --set deals=24; ann 74 in 11 77",
    );
    let db = rusqlite::Connection::open(room.path("book.db")).unwrap();
    let sql = "SELECT json_array(sheet, entry, round, table_number, north, east, south, west, ns_tricks, ew_tricks,
        revokes, player, half, tricks, deals) FROM drive_entries ORDER BY sheet, entry, half";
    let mut query = db.prepare(sql).unwrap();
    let rows = query.query_map([], |row| row.get::<_, String>(0)).unwrap();
    assert_eq!(
        Vec::from_iter(rows.map(|row| row.unwrap().replace("null", "").replace('"', ""))),
        [
            "[1,1,1,1,Ann,Bob,Cal,Dee,8,5,ew,,,,]",
            "[1,2,2,1,Ann,Bob,Dee,Cal,4,9,,,,,]",
            "[2,1,,,,,,,,,,Ann,1,81,12]",
            "[2,1,,,,,,,,,,Ann,2,77,12]",
            "[2,2,,,,,,,,,,Bob,,158,24]",
            "[2,3,,,,,,,,,,Cal,,60,10]",
            "[2,4,,,,,,,,,,Dee,2,70,12]",
            "[3,1,,,,,,,,,,Ann,1,74,11]",
            "[3,1,,,,,,,,,,Ann,2,77,12]",
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_second_report_and_an_unlikely_total_are_asked_about_at_the_prompt() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "play Ann Bob Cal Dee Eve --rules drive", &[]);
    terminal
        .types("ann 4")
        .types("bob 9")
        .sees("is in already")
        .at("Write it down?", "\r");
    terminal
        .types("ew 9")
        .at("Write it down?", "yes\r")
        .sees("Round 2, table 1");
    terminal
        .types("new --force --set movement=cards")
        .types("cal 81 77")
        .types("dee 80 75");
    terminal
        .types("18")
        .sees("would be 18")
        .at("Write it down?", "no\r");
    terminal
        .types("150")
        .at("Write it down?", "whole\r")
        .types("quit")
        .closes();
    assert_eq!(
        room.entries("1"),
        "round 1 table 1 ew 9; round 2 table 1 ew 9"
    );
    assert_eq!(room.entries("2"), "cal 81 77; dee 80 75; ann 150 in 24");
}

#[cfg(unix)]
#[test]
fn the_prompt_corrects_the_entry_that_is_named_and_asks_before_it_moves_people() {
    let room = Room::new();
    let mut terminal = Terminal::open(&room, "play", &[]);
    terminal
        .at(
            "Who is playing?",
            "Ann, Bob, Cal, Dee, Eve, Fay, Gus, Hal\r",
        )
        .at("Enter starts", "10p\r")
        .sees("A drive has no stake")
        .at("Enter starts", "3 prizes\r")
        .at("Prizes: 3", "movement progressive\r")
        .at("Movement: ", "\r");
    terminal
        .types("8")
        .types("9")
        .types("edit ann 4")
        .at("Has round 2 been dealt?", "no\r")
        .types("new --force --set movement=cards")
        .types("ann 150")
        .types("bob 160")
        .types("edit ann")
        .at("Entry 1:", "\x15ann 151\r")
        .types("quit")
        .closes();
    assert_eq!(
        room.entries("1"),
        "round 1 table 1 ew 9; round 1 table 2 ns 9"
    );
    assert_eq!(room.entries("2"), "ann 151 in 24; bob 160 in 24");
}

#[test]
fn the_rest_can_be_put_in_a_class() {
    let room = Room::after(&format!(
        "new {EIGHT} --rules drive --set movement=progressive"
    ));
    let said = room.play("The ladies are ann,bob and eve & fay; class gents everyone else");
    assert!(said.contains("the rest put in the class gents"), "{said}");
    // North and East are the ladies' chairs.
    assert!(said.contains("Ann & Cal     │ Bob & Dee"), "{said}");
    assert_eq!(
        room.refused("amend --class 'juniors=the rest'"),
        "nothing_to_do"
    );
    room.play("undo; the others are men");
    assert!(room.ok("log").contains("the rest put in the class men"));
}

#[cfg(unix)]
#[test]
fn ladies_are_told_from_gents_at_the_set_up() {
    let room = Room::new();
    Terminal::open(
        &room,
        "play --rules drive --set movement=progressive --set deals=3",
        &[],
    )
    .at("Who is playing?", "me, Bob, Cal, Dee Day\r")
    .at("name of “me”?", "bob\r")
    .sees("named twice")
    .at("name of “me”?", "Ann\r")
    .at("Enter starts", "ladies and gents\r")
    .at("Who plays as a lady?", "ann, bob, cal, dee\r")
    .sees("nobody to play as a gent")
    .answers("Who plays as a lady?", "bob")
    .at("the ladies are Bob", "the ladies are ann and dee day\r")
    .at("the ladies are Ann and Dee Day", "\r")
    .types("8")
    .types("Eve has arrived")
    .at("dealt already?", "yes\r")
    .answers("With whom does Eve compete?", "gents")
    .sees("Eve put in the class gents")
    .types("Eve is a lady")
    .sees("Eve put in the class ladies")
    .types("8")
    .types("end")
    .at("Close the sheet", "yes\r")
    .types("quit")
    .closes();
    let sheet = room.json("show");
    // The ladies sit North and East, and North takes 8 twice.
    assert!(
        column(&sheet["prizes"], &["class", "prize", "players"])
            .starts_with(r#"ladies top_score ["Ann"]"#)
    );
    assert!(room.ok("show").contains("gents"));
}

#[test]
fn three_counts_or_more_are_one_for_each_table_awaited() {
    let room = Room::after(&format!(
        "new {EIGHT} Ivy Jon Kit Lou Mia Ned Oz Pip --rules drive; t2 ns 1"
    ));
    assert_eq!(room.pipe("play", "8 6 10 4").status, Some(1));
    assert_eq!(room.pipe("play", "8 6 14").status, Some(1));
    assert_eq!(room.pipe("play", "8 6").status, Some(1));
    room.play("8, 6, 10");
    assert_eq!(
        room.entries(""),
        "round 1 table 2 ew 12; round 1 table 1 ns 8; round 1 table 3 ew 7; round 1 table 4 ns 10"
    );
}

#[test]
fn a_half_with_no_deal_played_is_a_dash_and_a_message_owns_up_to_averages() {
    let room = Room::after(
        "new Ann Bob Cal Dee --rules drive --set movement=progressive --set deals=4; 8; \
         join Eve; 8; eve 9; eve 9",
    );
    let shown = room.ok("standings --all");
    let eve = shown.lines().find(|line| line.contains("│ Eve")).unwrap();
    assert_eq!(
        Vec::from_iter(eve.split('│').map(str::trim))[3],
        "–",
        "{shown}"
    );
    assert!(room.ok("share").contains("their own average"));
}
