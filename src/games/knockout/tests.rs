//! Tests of Knock-Out Whist.

use proptest::prelude::*;

use super::*;
use crate::games::{Game, ParsedEntries, Sheet, Status};
use crate::table::Suit;
use crate::testing::{assert_like, question, reading, record, rows, seeded, sheet};
use crate::words::joined;

const THREE: &str = "Ann Bob Cal";

fn game(sheet: &Sheet) -> &Knockout {
    let Game::Knockout(game) = &sheet.game else {
        unreachable!()
    };
    game
}

#[test]
fn games() {
    for [rules, entries, expected @ ..] in
        rows::<7>(include_str!("../../../tests/cases/knockout-games.txt"))
    {
        let sheet = sheet(rules, THREE, entries);
        let position = game(&sheet).position(sheet.seating());
        let who = |seats: &[usize]| joined(seats.iter().map(|seat| &sheet.players[*seat]), " ");
        let actual = [
            position.cards.to_string(),
            who(&[position.dealer]),
            who(&position.still_in),
            who(&position.dogs),
            who(&position.choosers),
        ];
        assert_eq!(actual, expected, "{entries}");
        assert_eq!(sheet.outcome().next_dealer, Some(position.dealer));
    }
}

#[test]
fn each_deal_tells_what_it_did() {
    let sheet = sheet("knockout dogs_life=true", THREE, "h ann 7; s ann 5 bob 1");
    let rounds: Vec<_> = game(&sheet)
        .rounds(sheet.seating())
        .into_iter()
        .flatten()
        .map(|round| (round.new_dogs, round.back_in, round.out))
        .collect();
    assert_eq!(
        rounds,
        [(vec![1, 2], vec![], vec![]), (vec![], vec![1], vec![2])]
    );
}

#[test]
fn the_winner_gains_a_point_from_each() {
    assert_eq!(
        sheet("knockout", THREE, "h ann 4 bob 3")
            .outcome()
            .winnings
            .by_seat(),
        [0, 0, 0]
    );
    assert_eq!(
        sheet("knockout", THREE, "h ann 4 bob 3; s bob 6")
            .outcome()
            .winnings
            .by_seat(),
        [-1, 2, -1]
    );
}

#[test]
fn there_is_no_dogs_life_on_the_seventh_deal() {
    let six =
        "h ann 6 bob 1; h ann 5 bob 1; h ann 4 bob 1; h ann 3 bob 1; h ann 2 bob 1; h ann 1 bob 1";
    assert_eq!(
        sheet(
            "knockout dogs_life=true",
            "Ann Bob",
            &format!("{six}; h bob 1")
        )
        .outcome()
        .winnings
        .by_seat(),
        [-1, 1]
    );
}

#[test]
fn notation() {
    for [rules, entries, line, expected] in rows(
        "knockout | | ♠ cal1, ann3, bo3 | s ann 3 bob 3 cal 1
         knockout | | h ann 7 bob 0 | h ann 7
         knockout | | h ann 3 bob 3 | Incomplete: That makes 6 tricks, and this deal has 7. A whole entry is like `h ann 4 bob 3`.
         knockout | | h ann 3 bob 3 cal 0 | BadEntry: That makes 6 tricks, and this deal has 7.…
         knockout | | h ann 4 bob 4 | BadEntry: That makes 8 tricks…
         knockout | | h ann 300 | BadEntry: No deal has as many…
         knockout | | h ann 3 ann 4 | BadEntry: Ann is named twice.…
         knockout | | h ann bob 7 | BadEntry: Those words do not make one entry.…
         knockout | | h ann 7 eve 0 | BadEntry: `eve` is not understood…
         knockout | h bob 4 cal 3 | h ann 1 bob 2 | BadEntry: Ann is out, and can take no trick. A whole entry is like `h bob 3 cal 3`.
         knockout | h bob 4 cal 3 | h bob 7 | BadEntry: That makes 7 tricks, and this deal has 6.…
         knockout dogs_life=true | h bob 4 cal 3 | h ann 2 bob 4 | BadEntry: Ann has the dog's life…`h bob 3 cal 3`.",
    ) {
        assert_like(&reading(&sheet(rules, THREE, entries), line), expected, line);
    }
    assert_eq!(
        reading(&sheet("knockout", "A B C D", ""), "c c 4 d 3"),
        "c c 4 d 3"
    );
}

#[test]
fn questions_ask_by_name() {
    for [entries, line, expected] in rows(
        " | | Trumps? ♥ hearts=h; …
          | bob 7 | Trumps? ♥ hearts=h bob 7; …
          | d | How many tricks did Ann take? 0=d ann 0; …; 7=d ann 7
          | d cal | How many tricks did Cal take? 0=d cal 0; …
          | d ann 5 | How many tricks did Bob take? 0=d ann 5 bob 0; 1=d ann 5 bob 1; 2=d ann 5 bob 2
          | d ann 5 bob 0 | How many tricks did Cal take? 2=d ann 5 bob 0 cal 2
          | d ann 7 | nothing
         h ann 7 | d | How many tricks did Ann take? 4=d ann 4; 5=d ann 5; 6=d ann 6
         h bob 7 | d | How many tricks did Ann take? 0=d ann 0; 1=d ann 1",
    ) {
        assert_like(&question(&sheet("knockout dogs_life=true", THREE, entries), line), expected, line);
    }
}

#[test]
fn an_entry_from_a_file_needs_a_count_for_each_seat() {
    let mut sheet = sheet("knockout", THREE, "");
    sheet
        .game
        .push_json(
            r#"{"trump":"h","tricks":[7]}"#,
            &mut ParsedEntries::default(),
        )
        .unwrap();
    assert!(sheet.check().is_err());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_game_ends_with_one_winner_in_seven_deals(players in 2..=7_usize, dogs_life: bool, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut sheet = sheet(&format!("knockout dogs_life={dogs_life}"), &"A B C D E F G"[..2 * players - 1], "");
        for _ in 0..7 {
            let position = game(&sheet).position(sheet.seating());
            if position.winner().is_some() {
                break;
            }
            let mut tricks = vec![0; players];
            for _ in 0..position.cards {
                let able: Vec<usize> = (0..players).filter(|seat| tricks[*seat] < position.hand(*seat)).collect();
                tricks[rng.choice(able).unwrap()] += 1;
            }
            sheet = record(&sheet, &Entry { trump: Suit::Clubs, tricks }.written(&sheet.players)).unwrap();
        }
        let points = sheet.outcome().winnings.by_seat().to_vec();
        prop_assert_eq!(sheet.status, Status::Finished);
        prop_assert_eq!((points.iter().filter(|points| **points > 0).count(), points.iter().sum::<i64>()), (1, 0));
    }
}
