//! Tests of Contract Whist.

use proptest::prelude::*;

use super::*;
use crate::games::{Amendment, Change, Game, ListedGame, ParsedEntries, Sheet, Status};
use crate::testing::{
    FOUR, assert_like, described, moved, names, question, reading, reading_or_edit, record, rows,
    seeded, sheet,
};
use crate::words::joined;

const THREE: &str = "Ann Bob Cal";

fn rules(name: &str) -> crate::refusal::Result<Rules> {
    Ok(Contract::rules_within(&crate::games::Rules::named(name)?)
        .unwrap()
        .clone())
}

fn position(sheet: &Sheet) -> Position {
    Contract::within(&sheet.game)
        .unwrap()
        .position(sheet.seating())
}

fn hand(sheet: &Sheet) -> Option<Hand> {
    position(sheet).hand(&Contract::within(&sheet.game).unwrap().rules)
}

fn scores(sheet: &Sheet) -> String {
    joined(position(sheet).standings.iter().map(|one| one.score), " ")
}

fn winnings(sheet: &Sheet) -> String {
    joined(sheet.outcome().winnings, " ")
}

/// The sheet after `steps`, divided by `;`: entries, `+Eve` to join, `-Bob` to leave, or `end`.
fn played(start: Sheet, steps: &str) -> Sheet {
    steps.split("; ").fold(start, |sheet, step| match step {
        "end" => sheet.changed(&Change::End, true).unwrap().after,
        _ if step.starts_with(['+', '-']) => moved(&sheet, step).expect(step),
        _ => record(&sheet, step).expect(step),
    })
}

#[test]
fn bids() {
    for [name, cards, bid, took, points, why] in
        rows(include_str!("../../../tests/cases/contract-bids.txt"))
    {
        let [cards, bid, took] = [cards, bid, took].map(|number| number.parse().unwrap());
        let scored = scoring::score(&rules(name).unwrap(), cards, bid, took, &mut 0);
        assert_eq!(scored.points().to_string(), points, "{name}: {why}");
    }
}

#[test]
fn five_running_win_or_lose_the_streak_and_one_card_ends_a_run() {
    // Each deal is made, missed, or a made deal of one card.
    for [deals, streaks] in rows(
        "yyyyy | 0 0 0 0 7
         yyyyyyyyyy | 0 0 0 0 7 0 0 0 0 7
         nnnnnn | 0 0 0 0 -7 0
         yyyynyyyyy | 0 0 0 0 0 0 0 0 0 7
         nnnnyn | 0 0 0 0 0 0
         yyyy1yyyyy | 0 0 0 0 0 0 0 0 0 7
         11111 | 0 0 0 0 0",
    ) {
        let (rules, mut run) = (rules("contract streak=7").unwrap(), 0);
        let each = deals.chars().map(|deal| {
            let (cards, took) = (if deal == '1' { 1 } else { 3 }, u8::from(deal == 'n'));
            let scored = scoring::score(&rules, cards, 0, took, &mut run);
            assert_eq!(scored.is_made(), took == 0);
            // A made bid of none scores 10, and a miss its one trick.
            scored.points() - if took == 0 { 10 } else { 1 }
        });
        assert_eq!(joined(each, " "), streaks, "{deals}");
    }
}

#[test]
fn hands() {
    for [text, players, cards] in rows(
        "7-1-7 | 4 | 7 6 5 4 3 2 1 2 3 4 5 6 7
         1-3-1 | 4 | 1 2 3 2 1
         1,1,2-4 | 4 | 1 1 2 3 4
         3–1,1 | 4 | 3 2 1 1
         26 | 2 | 26
         romanian | 3 | 1 1 1 2 3 4 5 6 7 8 8 8 7 6 5 4 3 2 1 1 1",
    ) {
        let hands = rules(&format!("contract hands={text}")).unwrap().hands;
        assert_eq!(joined(hands.cards(players.parse().unwrap()), " "), cards);
    }
    for wrong in [
        "",
        "0",
        "27",
        "7-7",
        "7-",
        "-1",
        "1,,2",
        "seven",
        &["1-26"; 8].join(","),
    ] {
        assert!(
            rules(&format!("contract hands={wrong}")).is_err(),
            "{wrong}"
        );
    }
    assert!(rules("contract pays=points").is_err());
    assert_eq!(rules("oh-hell"), rules("nomination"));
    let new = |name, players| Game::new(crate::games::Rules::named(name).unwrap(), players, 0);
    assert!(new("contract hands=13-1", 4).is_ok());
    assert_like(
        &described(&new("contract hands=9-11", 5).unwrap_err()),
        "BadRules: Deal 3 is of 11 cards each, and 5 players would need 55. …up to 10 cards.",
        "",
    );
}

#[test]
fn lines() {
    for [settings, entries, line, expected] in
        rows(include_str!("../../../tests/cases/contract-lines.txt"))
    {
        let sheet = sheet(&format!("contract hands=5-1 {settings}"), THREE, entries);
        assert_like(&reading_or_edit(&sheet, line), expected, line);
    }
}

#[test]
fn the_dealer_is_told_the_one_bid_that_they_may_not_make() {
    let fresh = sheet("contract hands=5", FOUR, "");
    for [line, expected] in rows(
        " | Bob's bid? 0=bid bob 0; …; 5=bid bob 5
         bid 2 0 1 | Ann deals, and may not bid 2. Ann's bid? 0=…; 1=…ann 1; 3=…
         bid 3 1 2 took 3 1 1 0 | Ann's bid? 0=bid bob 3 cal 1 dee 2 ann 0 took…bob 3…
         bid 3 1 2 | Ann's bid? 0=…; 1=…; 2=…; 3=…; 4=…; 5=bid bob 3 cal 1 dee 2 ann 5",
    ) {
        assert_like(&question(&fresh, line), expected, line);
    }
    let bid = record(&fresh, "bid 2 0 1 1").unwrap();
    for [line, expected] in rows(
        " | Bob bid 2, and took? 0=took bob 0 cal; …; 5=took bob 5 cal
         took bob 4 cal | Cal bid 0, and took? 0=took bob 4 cal 0 dee; 1=took bob 4 cal 1 dee
         took 1 1 1 | Ann bid 1, and took? 2=took bob 1 cal 1 dee 1 ann 2",
    ) {
        assert_like(&question(&bid, line), expected, line);
    }
}

#[test]
fn bids_that_break_the_hook_stand_after_a_correction_or_a_change_of_rules() {
    let game = sheet("contract hands=5-1", THREE, "bid 2 0 1; took 2 0 3");
    let corrected = game
        .changed(&Change::Replace(1, "bid ann 3".into()), true)
        .unwrap()
        .after;
    assert_eq!(scores(&corrected), "13 12 10");
    let mut hooked = sheet(
        "contract hands=5-1 hook=false",
        THREE,
        "bid 2 0 3; took 2 0 3",
    );
    hooked.game.set_rules(&game.game.rules(), 3).unwrap();
    assert_eq!(hooked, corrected);
}

#[test]
fn a_whole_game_is_won_by_the_highest_total_and_paid_as_agreed() {
    // Ann 0 + 11 + 10, Bob 12 + 0 + 0 - 2, Cal 11 + 11 + 1.
    let deals =
        "bid 2 1 1; took ann 0; bid 1 1 1; adjust bob -2; took bob 0; bid 0 1 0; took bob 0 cal 1";
    for [pays, expected] in rows(
        "winner | -1 -1 2
         difference | 9 -24 15
         nothing | 0 0 0",
    ) {
        let game = played(
            sheet(
                &format!("contract hands=3-1 hook=false pays={pays}"),
                THREE,
                "",
            ),
            deals,
        );
        assert_eq!(
            (game.status, &*scores(&game), &*winnings(&game)),
            (Status::Finished, "21 10 23", expected)
        );
        assert_eq!(game.game.entry_count(), 4);
    }
    let shared = played(
        sheet("contract", FOUR, ""),
        "bid 0 0 0 0; took 0 0 3 4; bid 6 0 0 1; end",
    );
    assert_eq!(
        (shared.status, &*scores(&shared), &*winnings(&shared)),
        (Status::Unfinished, "4 10 10 3", "-2 2 2 -2")
    );
}

#[test]
fn the_cards_the_trumps_and_the_deal_go_round() {
    let mut game = sheet("contract", THREE, "");
    let mut seen = Vec::new();
    while let Some(Hand {
        cards,
        trump,
        dealer,
        ..
    }) = hand(&game)
    {
        seen.push(format!("{cards}{}{dealer}", trump.unwrap()));
        game = record(&game, &format!("bid 0 0 0 took {cards} 0 0")).unwrap();
    }
    assert_eq!(
        seen.join(" "),
        "7h0 6d1 5c2 4s0 3nt1 2h2 1d0 2c1 3s2 4nt0 5h1 6d2 7c0"
    );
    assert_like(&reading(&game, "bid 0 0 0"), "SheetClosed: …", "");
}

#[test]
fn a_latecomer_may_sit_anywhere_and_the_deal_stays_where_it_was() {
    let name = |name: &str| Name::new(name).unwrap();
    // The next deal is Ann's at the start and otherwise Bob's, and the dealer bids last.
    for [steps, left_of, bidders] in rows(
        "bid 2 0 1 took 2 0 0 | Ann | Cal Ann Eve Bob
         bid 2 0 1 took 2 0 0 | Bob | Eve Cal Ann Bob
         bid 2 0 1 took 2 0 0 | Cal | Cal Eve Ann Bob
         bid 2 0 1 | Bob | Eve Cal Ann Bob
         | Ann | Eve Bob Cal Ann
         | Bob | Bob Eve Cal Ann",
    ) {
        let before = sheet("contract hands=2,2,2,2", THREE, steps);
        let change = Change::amend(Amendment {
            join: vec![name("Eve")],
            left_of: Some(name(left_of)),
            ..Amendment::default()
        });
        let mut after = before.changed(&change, false).expect(steps).after;
        if steps == "bid 2 0 1" {
            after = played(after, "took 2 0 0");
        }
        let order = joined(after.named(&hand(&after).unwrap().bidders), " ");
        assert_eq!(order, bidders, "{steps}, left of {left_of}");
        if !steps.is_empty() {
            assert_eq!(scores(&after), "0 12 10 0", "{steps}");
        }
    }
}

#[test]
fn a_latecomer_sits_on_the_next_dealers_right_and_a_leaver_cannot_win() {
    let bidders = |sheet: &Sheet| joined(sheet.named(&hand(sheet).unwrap().bidders), " ");
    let start = sheet("contract hands=2,2,2,2", THREE, "");
    let joined_in = played(start.clone(), "bid 2 0 1 took 2 0 0; +Eve");
    assert_eq!(bidders(&joined_in), "Cal Ann Eve Bob");

    // Bob is top with 12 when he goes, and pays with the rest. Fay comes too late to play.
    let left = played(joined_in, "-Bob; bid 1 0 0; +Fay; took 2 0 0; end");
    assert_eq!(
        (&*scores(&left), &*winnings(&left)),
        ("2 12 20 10 0", "-1 -1 3 -1 0")
    );
    let leader_left = played(start.clone(), "bid 2 0 1 took 2 0 0; -Bob; end");
    assert_eq!(
        (&*scores(&leader_left), &*winnings(&leader_left)),
        ("0 12 10", "-1 -1 2")
    );
    let next = left.again(left.id, left.date, left.game.rules()).unwrap();
    assert_eq!(
        (&*next.company(), next.dealer),
        ("Ann, Eve, Cal and Fay", 0)
    );

    let without_bob = played(start, "-Bob");
    assert_like(
        &reading(&without_bob, "bid ann 0 bob 0 cal 0"),
        "BadEntry: Bob is not at the table for deal 1.…",
        "",
    );
    for (who, expected) in [
        ("-Cal", "BadName: …nobody to play against.…"),
        ("-Bob", "NothingToDo: …"),
        ("+Ann", "NothingToDo: …"),
    ] {
        assert_like(
            &described(&moved(&without_bob, who).unwrap_err()),
            expected,
            who,
        );
    }
    assert_eq!(bidders(&played(without_bob, "+Bob")), "Cal Bob Ann");
}

#[test]
fn nobody_joins_if_a_later_hand_would_need_more_than_the_pack_and_the_hands_stay_fixed() {
    let game = sheet(
        "contract hands=13,1,13,1",
        FOUR,
        "bid 0 0 0 0 took 13 0 0 0",
    );
    assert_like(
        &described(&moved(&game, "+Eve").unwrap_err()),
        "BadRules: Deal 3 is of 13 cards each…",
        "",
    );
    played(game, "bid 0 0 0 0 took 1 0 0 0; bid 0 0 0 0; +Eve");
    assert_eq!(
        position(&played(sheet("romanian", THREE, ""), "+Dee"))
            .hands
            .len(),
        21
    );
}

#[test]
fn a_game_from_a_file_must_make_sense() {
    let good = sheet("contract", THREE, "");
    for schedule in [
        r#"{"starters":0}"#,
        r#"{"starters":4}"#,
        r#"{"starters":2,"moves":[{"after":0,"seat":1,"joins":false}]}"#,
        r#"{"starters":2,"moves":[{"after":0,"seat":3,"joins":true}]}"#,
        r#"{"starters":3,"moves":[{"after":0,"seat":1,"joins":true}]}"#,
    ] {
        let game = Game::stored(good.game.rules(), Some(schedule)).unwrap();
        assert!(
            Sheet {
                game,
                ..good.clone()
            }
            .check()
            .is_err(),
            "{schedule}"
        );
    }
    for entry in [
        r#"{"deal":{"bids":{"3":0}}}"#,
        r#"{"deal":{"bids":{"0":0,"1":0},"tricks":{"0":7}}}"#,
        r#"{"adjust":{"player":3,"points":1}}"#,
    ] {
        let mut sheet = good.clone();
        sheet
            .game
            .push_json(entry, &mut ParsedEntries::default())
            .unwrap();
        assert!(sheet.check().is_err(), "{entry}");
    }
}

#[test]
fn the_example_is_a_line_that_would_do() {
    let mut game = sheet("contract hands=4-1 trumps=turned", THREE, "");
    while game.is_open() {
        let example = Contract::within(&game.game)
            .unwrap()
            .example(game.seating());
        game = record(&game, &example).expect(&example);
    }
    let inserted = game.changed(&Change::Insert(1, "zed".into()), true);
    assert_like(
        &described(&inserted.unwrap_err()),
        "…`h bid 2 0 1 took 4 0 0`.",
        "",
    );
}

#[test]
fn whoever_sees_the_last_deal_out_can_win() {
    let start = sheet("contract hands=2", THREE, "");
    let over = played(start, "bid 2 0 1; -Bob; took 2 0 0");
    assert_eq!(winnings(&over), "-1 2 -1");
}

#[test]
fn a_latecomer_cannot_have_dealt_first() {
    assert_eq!(
        [1, 3, 4].map(|dealer| chairs::Chairs::start(3, dealer).dealer()),
        [1, 0, 0]
    );
}

/// A whole deal for the hand that is due, in the names of the players.
fn any_deal(sheet: &Sheet, rng: &mut fastrand::Rng) -> String {
    let Hand { cards, bidders, .. } = hand(sheet).unwrap();
    let bids: Counts = bidders
        .iter()
        .map(|seat| (*seat, rng.u8(..=cards)))
        .collect();
    let mut tricks: Counts = bidders.iter().map(|seat| (*seat, 0)).collect();
    for _ in 0..cards {
        *tricks
            .entry(bidders[rng.usize(..bidders.len())])
            .or_default() += 1;
    }
    Entry::Deal(Deal {
        trump: None,
        bids,
        tricks: Some(tricks),
    })
    .written(&sheet.players)
}

const AWKWARD: &str = "Bid, Took, Ann, Ann-Marie, Mary Jo, H, Two";

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn winnings_sum_to_zero_and_a_corrected_game_is_as_if_typed_afresh(seed: u64, players in 2..=7_usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let pays = ["winner", "difference", "nothing"][rng.usize(..3)];
        let rules = format!("romanian hands=4-1-4 hook=false streak=3 pays={pays}");
        let start = sheet(&rules, &joined(&names(AWKWARD)[..players], ", "), "");
        let (mut right, mut slipped, mut lines) = (start.clone(), start, Vec::new());
        while right.is_open() {
            lines.push(any_deal(&right, &mut rng));
            slipped = record(&slipped, &any_deal(&right, &mut rng)).unwrap();
            right = record(&right, &lines[lines.len() - 1]).unwrap();
            prop_assert_eq!(right.outcome().winnings.by_seat().iter().sum::<i64>(), 0);
        }
        let mut order = Vec::from_iter(0..lines.len());
        rng.shuffle(&mut order);
        for index in order {
            prop_assert_eq!(&right.entry_text(index), &lines[index]);
            slipped = slipped.changed(&Change::Replace(index + 1, lines[index].clone()), true).unwrap().after;
        }
        prop_assert_eq!(slipped, right);
    }

    #[test]
    fn whatever_is_typed_the_tricks_that_count_make_up_the_cards(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = sheet("contract hands=3,3,2,2,1,3,3", THREE, "bid 0 0 0; took 1 1 1; bid 1 0 0");
        let words = ["bid", "took", "took", "ann", "bob", "cal", "0", "0", "1", "1", "2", "3"];
        let mut scored = 0;
        for _ in 0..400 {
            let line = joined((0..rng.usize(2..5)).map(|_| words[rng.usize(..words.len())]), " ");
            let change = match rng.u8(..40) {
                0 => Change::Remove(rng.usize(1..4)),
                1..10 => Change::Replace(rng.usize(1..4), line),
                _ => Change::Record(line),
            };
            game = game.changed(&change, true).map_or(game, |revision| revision.after);
            let lines = Contract::within(&game.game).unwrap().lines(game.seating());
            for line in lines.into_iter().flatten().filter(|line| !line.scored.is_empty()) {
                let taken: u8 = line.scored.values().map(|one| one.took).sum();
                prop_assert_eq!(Some(taken), line.hand.map(|hand| hand.cards));
                scored += 1;
            }
        }
        prop_assert!(scored > 0);
    }
}
