//! The same rubbers come to the same totals, however they are laid out.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::Rows;
use super::tests::contents;
use crate::testing::seeded;
use crate::words::joined;

const PLAYERS: [&str; 6] = ["Ann", "Bob", "Cal", "Dee", "Eve", "Fay"];

/// The winners, the losers and then those who sat out, and the net.
type Rubber = (Vec<usize>, i64);

fn rubbers() -> impl Strategy<Value = Vec<Rubber>> {
    let seats = Just(Vec::from_iter(0..PLAYERS.len())).prop_shuffle();
    prop::collection::vec((seats, 1..=8_i64), 2..12)
}

fn gain((seats, net): &Rubber, player: usize) -> Option<i64> {
    match seats.iter().position(|seat| *seat == player)? {
        0 | 1 => Some(*net),
        2 | 3 => Some(-net),
        _ => None,
    }
}

fn date(rubber: usize) -> String {
    format!("2025-01-{:02}", 1 + rubber / 3)
}

/// The rubbers in each layout, with the kind of numbers that it has under the players, if any.
fn layouts(rubbers: &[Rubber]) -> [(String, Option<Rows>); 5] {
    let everyone = || 0..PLAYERS.len();
    let mut columns = format!("Date,{}\n", PLAYERS.join(","));
    let mut running = columns.clone();
    let mut rows = String::from("Date,Rubber,Player,Net\n");
    let mut pairs = String::from("Date,Winners,Losers,Points\n");
    let mut by_date = PLAYERS.map(String::from);
    for (index, rubber @ (seats, net)) in rubbers.iter().enumerate() {
        let date = date(index);
        let cell = |player| joined(gain(rubber, player), "");
        let so_far = |player| {
            rubbers[..=index]
                .iter()
                .filter_map(|one| gain(one, player))
                .sum::<i64>()
        };
        columns += &format!("{date},{}\n", joined(everyone().map(cell), ","));
        running += &format!("{date},{}\n", joined(everyone().map(so_far), ","));
        for player in everyone() {
            rows += &format!("{date},{index},{},{}\n", PLAYERS[player], cell(player));
            by_date[player] += &format!(",{}", cell(player));
        }
        let [a, b, c, d] = [0, 1, 2, 3].map(|seat| PLAYERS[seats[seat]]);
        pairs += &format!("{date},{a} & {b},{c} & {d},{net}\n");
    }
    let dates = joined((0..rubbers.len()).map(date), ",");
    [
        (columns, Some(Rows::Points)),
        (running, Some(Rows::Running)),
        (rows, Some(Rows::Points)),
        (
            format!("Name,{dates}\n{}", by_date.join("\n")),
            Some(Rows::Points),
        ),
        (pairs, None),
    ]
}

/// Each player's points, without those who come to nothing, and the sheets' ids.
fn read(text: &str, game: &str, rows: Option<Rows>) -> (BTreeMap<String, i64>, Vec<uuid::Uuid>) {
    let said = format!("{game} {}", rows.map_or("", Rows::key));
    let contents = contents(text.as_bytes(), &said).expect(text);
    let mut totals = BTreeMap::new();
    for sheet in contents.sheets.sheets() {
        for (player, points) in sheet.unwrap().winnings() {
            *totals.entry(player.to_string()).or_default() += points;
        }
    }
    totals.retain(|_, points| *points != 0);
    (
        totals,
        contents.sheets.all().iter().map(|sheet| sheet.id).collect(),
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_total_in_any_language_is_never_added(
        rubbers in rubbers(),
        label in prop::sample::select(vec!["Summe", "Final", "Result", "Totaal", "合計"]),
        subtotal in prop::option::of(prop::sample::select(vec!["", "Abend"])),
    ) {
        let sums = |rubbers: &[Rubber]| {
            let total = |player| rubbers.iter().filter_map(|rubber| gain(rubber, player)).sum::<i64>();
            joined((0..PLAYERS.len()).map(total), ",")
        };
        let plain = &layouts(&rubbers)[0].0;
        let mut lines = Vec::from_iter(plain.lines().map(String::from));
        // An evening has three rubbers, and the last may have fewer.
        for (nth, evening) in rubbers.chunks(3).enumerate().rev().filter(|(_, evening)| evening.len() > 1) {
            lines.splice(1 + 3 * nth + evening.len()..1 + 3 * nth + evening.len(), subtotal.map(|word| format!("{word},{}", sums(evening))));
        }
        lines.push(format!("{label},{}", sums(&rubbers)));
        let [with, without] = [&lines.join("\n"), plain].map(|text| read(text, "rubbers", Some(Rows::Points)));
        prop_assert_eq!(with, without, "{}", lines.join("\n"));
    }

    #[test]
    fn every_layout_gives_the_totals_and_keeps_its_ids_as_it_grows(rubbers in rubbers()) {
        let total = |player| rubbers.iter().filter_map(|rubber| gain(rubber, player)).sum();
        let mut expected: BTreeMap<String, i64> =
            PLAYERS.iter().zip(0..).map(|(name, player)| (name.to_string(), total(player))).collect();
        expected.retain(|_, points| *points != 0);

        let earlier = layouts(&rubbers[..rubbers.len() - 1]);
        for ((text, rows), (shorter, _)) in layouts(&rubbers).into_iter().zip(earlier) {
            let (totals, ids) = read(&text, "rubbers", rows);
            prop_assert_eq!(&totals, &expected, "{}", text);
            prop_assert_eq!(&ids[..rubbers.len() - 1], read(&shorter, "rubbers", rows).1);
            if rows.is_some() {
                prop_assert_eq!(&read(&text, "tally", rows).0, &expected, "{}", text);
            }
        }
    }
}
