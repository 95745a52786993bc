//! Tests of Solo.

use proptest::prelude::*;

use super::*;
use crate::games::{Change, Game, ParsedEntries};
use crate::table::Tricks;
use crate::testing::{FOUR, assert_like, names, question, reading, record, rows, seeded, sheet};
use crate::words::joined;

#[test]
fn deals() {
    for [rules, line, points, why] in rows(include_str!("../../../tests/cases/solo-deals.txt")) {
        assert_eq!(
            joined(sheet(rules, FOUR, line).outcome().winnings.by_seat(), " "),
            points,
            "{line}: {why}"
        );
    }
}

#[test]
fn totals_run_on_and_the_deal_passes_even_when_all_pass() {
    let outcome = sheet(
        "solo",
        FOUR,
        "ann solo 5; pass; bob misere made; pass; pass; pass",
    )
    .outcome();
    assert_eq!(
        (
            outcome.winnings.by_seat().to_vec(),
            outcome.next_dealer,
            outcome.over
        ),
        (vec![6, 30, -18, -18], Some(2), false)
    );
}

#[test]
fn of_five_the_dealer_sits_out_and_neither_pays_nor_is_paid() {
    const FIVE: &str = "Ann Bob Cal Dee Eve";
    for [entries, points] in rows(
        "bob solo 5 | 0 18 -6 -6 -6
         misdeal; ann prop eve 9 | 7 0 -7 -7 7
         pass; misdeal; eve misere lost | 12 12 0 12 -36
         bob solo 4 revoke eve | 0 24 0 0 -24
         pass; pass; pass; pass; pass; eve abundance in trumps 9 | 0 -18 -18 -18 54",
    ) {
        assert_eq!(
            joined(
                sheet("solo", FIVE, entries).outcome().winnings.by_seat(),
                " "
            ),
            points,
            "{entries}"
        );
    }
    let begun = sheet("solo", FIVE, "pass");
    for line in ["bob solo 5", "ann prop bob 8", "ann solo 5 revoke bob"] {
        assert_like(
            &reading(&begun, line),
            "BadEntry: Bob deals this one, and so sits out.…",
            line,
        );
    }
    assert_like(&question(&begun, ""), "Who called? Ann=ann; Cal=cal; …", "");
    assert!(!question(&begun, "ann solo 5").contains("Bob"));

    let shifted = sheet("solo", FIVE, "bob solo 5")
        .changed(&Change::Insert(1, "misdeal".into()), true)
        .unwrap();
    assert!(shifted.needs_consent() && shifted.after.outcome().winnings == Winnings::square(5));
}

#[test]
fn notation() {
    let sheet = sheet("solo", FOUR, "ann solo 5");
    for [line, expected] in rows(
        "ANN solo6 | ann solo 6
         an solo over 1 | ann solo 6
         ann abundance under 2 | ann abundance 7
         ann prop ca over 5 | ann prop cal 13
         bob misère 0 | bob misere made
         bob misere 2 | bob misere lost
         bob open misere lost | bob open-misere lost
         bob open-misere made | bob open-misere made
         bob open_misere made | bob open-misere made
         dee declared 13 | dee declared made
         dee abundance declared 12 | dee declared lost
         pass | pass
         all pass | pass
         all | BadEntry: …
         rev dee | ann solo 5 revoke dee
         ann solo 6 rev bob rev bob | ann solo 6 revoke bob revoke bob
         ann solo made | Incomplete: A call of solo is paid by the trick…`ann solo 6`.
         ann solo over 9 | BadEntry: …up to 8 over or 5 under.…
         ann solo under 6 | BadEntry: …
         ann solo 14 | BadEntry: …
         ann prop ann 8 | BadEntry: A proposal is accepted by another player.…
         ann prop 8 | Incomplete: It does not say who accepted…
         ann solo 6 rev bob rev cal | BadEntry: A defender who revokes pays for all…
         pass ann | BadEntry: …
         ann pass | BadEntry: …
         ann slo 5 | BadEntry: …Did you mean `solo`?…
         ann open 5 | BadEntry: …",
    ) {
        assert_like(&reading(&sheet, line), expected, line);
    }
    assert!(record(&sheet, &format!("ann solo 6{}", " rev bob".repeat(36))).is_ok());
    assert!(
        record(&sheet, &format!("ann solo 6{}", " rev bob".repeat(37)))
            .unwrap_err()
            .message
            .contains("up to 36")
    );
}

#[test]
fn questions_lead_a_newcomer() {
    for [line, expected] in rows(
        " | Who called? Ann=ann; Bob=bob; Cal=cal; Dee=dee; Nobody: all passed=pass; Misdeal=misdeal
         bob | What was the call? prop: 8 tricks between two=bob prop; solo: 5 tricks=bob solo; misere: no trick=bob misere; …declared: 13 tricks=bob declared
         bob prop | Who accepted? Ann=bob prop ann; Cal=bob prop cal; Dee=bob prop dee
         bob prop dee | How many tricks between them? 0=bob prop dee 0; …13=bob prop dee 13
         bob solo lost | How many tricks? 0=bob solo 0; …; 4=bob solo 4
         bob misere | Made or lost? Made=bob misere made; Lost=bob misere lost
         bob solo 5 | A revoke? No=bob solo 5; Ann revoked=bob solo 5 revoke ann; Bob…Cal…Dee…
         bob solo 5 revoke cal | Another revoke? No=bob solo 5 revoke cal; Bob revoked=bob solo 5 revoke cal revoke bob; Cal revoked=bob solo 5 revoke cal revoke cal
         pass | nothing",
    ) {
        assert_like(&question(&sheet("solo", FOUR, ""), line), expected, line);
    }
}

#[test]
fn a_hand_from_a_file_must_make_sense() {
    for hand in [
        r#""caller":4,"call":"solo","play":{"took":5}"#,
        r#""caller":0,"call":"prop","play":{"took":5}"#,
        r#""caller":0,"call":"prop","partner":0,"play":{"took":5}"#,
        r#""caller":0,"call":"solo","play":"made""#,
        r#""caller":0,"call":"misere","play":"made","revokes":[1,2]"#,
    ] {
        let mut sheet = sheet("solo", FOUR, "");
        sheet
            .game
            .push_json(
                &format!(r#"{{"hand":{{{hand}}}}}"#),
                &mut ParsedEntries::default(),
            )
            .unwrap();
        assert!(sheet.check().is_err(), "{hand}");
    }
}

fn any_hand() -> impl Strategy<Value = Hand> {
    let parts = (
        0..4_usize,
        prop::sample::select(&Call::ALL[..]),
        1..4_usize,
        0..=13_u8,
        prop::collection::vec(0..4_usize, 0..3),
    );
    let hands = parts.prop_map(|(caller, call, across, tricks, revokes)| {
        let play = if call.counts_tricks() {
            Play::Took(Tricks::new(tricks).unwrap())
        } else {
            [Play::Made, Play::Lost][usize::from(tricks % 2)]
        };
        Hand {
            caller,
            call,
            partner: (call == Call::Prop).then_some((caller + across) % 4),
            play,
            revokes,
        }
    });
    hands.prop_filter("one defender", Hand::blames_one_defender)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_deal_sums_to_zero_and_parses_back(hand in any_hand()) {
        let paid = reckon(&Rules::default(), &hand, Company { seats: 4, sitting_out: None }).winnings;
        prop_assert_eq!(paid.by_seat().iter().sum::<i64>(), 0);
        let entry = Entry::Hand(hand);
        let players = "Mary Jo, Mary, Rev Green, R2D2";
        let line = reading::write(&entry, &names(players));
        prop_assert_eq!(sheet("solo", players, &line).game, Game::Solo(Solo { rules: Rules::default(), entries: vec![entry], swaps: Default::default() }));
    }
}
