//! A drive of 22 players from start to prizes, against totals worked out here from the schedule.

use std::collections::BTreeMap;

use crate::harness::Room;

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
