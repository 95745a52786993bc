//! Tests of Solo.

use proptest::prelude::*;
use uuid::Uuid;

use super::*;
use crate::games::{Amendment, Change, Game, ParsedEntries, Rules as AnyRules, Sheet};
use crate::table::Tricks;
use crate::testing::{
    FOUR, assert_like, chosen, day, described, names, question, reading, reading_or_edit, record,
    rows, seeded, sheet,
};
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
         ann prop ann 8 | BadEntry: A call of prop is accepted by another player.…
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
        r#""caller":0,"call":"prop","partner":0,"play":{"took":5}"#,
        r#""caller":0,"call":"misere","play":"made","also":[[0,"lost"]]"#,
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

#[test]
fn belgian_notation() {
    let sheet = sheet("wiezen", FOUR, "ann misere made bob misere lost");
    for [line, expected] in rows(
        "Ann and Cal troel, one down | ann troel cal 7
         Ann asked and Cal joined, they took 9 | ann prop cal 9
         troel Ann with Dee, 7 tricks | ann troel dee 7
         ann abundance 10 | ann abundance 10
         ann abundance-10 made | ann abundance-10 made
         ann abundance 10 made | Ambiguous: The 10 may be the tricks, or part of the call.…`ann abundance-10 made`…`ann abundance 10`…
         Ann made her misère and Bob lost his misère | ann misere made bob misere lost
         ann misere 0 bob misere 2 | ann misere made bob misere lost
         ann misere made bob misere | Incomplete: …`made` or `lost`…
         ann misere made ann misere lost | BadEntry: Ann is named twice.…
         ann misere made bob alone 5 | BadEntry: A deal has one call…
         ann alone 5 bob alone 5 | BadEntry: A deal has one call…
         ann and bob misere made cal and dee misere made | BadEntry: …4 cannot all make it.…
         ann declared made | BadEntry: `declared` is not understood…`ann alone 6` or `ann prop cal 9`…
         revoke cal | ann misere made bob misere lost revoke cal
         edit bob made | bob misere made ann misere made
         edit ann misere lost | ann misere lost",
    ) {
        assert_like(&reading_or_edit(&sheet, line), expected, line);
    }
    assert_like(
        &question(&sheet, "cal"),
        "What was the call? prop: 8 tricks between two=cal prop; alone: 5 tricks=cal alone; …solo-slim: 13 tricks=cal solo-slim",
        "",
    );
    assert_like(
        &question(&sheet, "cal misere made"),
        "Another caller, or a revoke? No=…; Ann called it too=cal misere made ann misere; …",
        "",
    );
}

#[test]
fn a_table_that_makes_no_sense_is_refused_with_its_cause() {
    for [rules, expected] in rows(
        "belgian troela=none troel=5 | wiezen troela=none troel=5
         wiezen abondance=6 | wiezen abundance=6
         solo prop=8 trick=2 | solo prop=8 trick=2
         wiezen Piccolo=price:4,needs:1,several:yes | wiezen piccolo=needs:1,price:4,several:true
         wiezen troell=5 | BadRules: …Did you mean `troel`?…`piccolo=needs:1,exactly:yes,price:4`…
         wiezen troel=0 | BadRules: troel: `price` cannot be `0`.…
         wiezen troel=needs:14 | BadRules: troel: `needs` cannot be `14`.…
         wiezen troel=over:1,over:2 | BadRules: …given twice…
         wiezen piccolo=price:4 | BadRules: …must say the tricks that it needs…
         wiezen trou=needs:8,price:4 | BadRules: `trou` would mean two calls: troel and trou.…
         wiezen alone=also:solo | BadRules: `solo` would mean two calls…
         wiezen alone=needs:0 | BadRules: The call alone is for no trick or an exact number…
         wiezen troel=several:yes | BadRules: The call troel can be called by several only if…
         wiezen pass=needs:1,price:4 | BadRules: A call cannot be `pass`…
         wiezen hearts=needs:1,price:4 | BadRules: A call cannot be `hearts`…
         wiezen nine=needs:9,price:4 | BadRules: A call cannot be `nine`…
         wiezen 9x=needs:9,price:4 | BadRules: `9x` will not do…",
    ) {
        assert_like(
            &AnyRules::named(rules).map_or_else(|why| described(&why), |rules| rules.name()),
            expected,
            rules,
        );
    }
    for (rules, players, cause) in [
        (
            "wiezen bob=needs:1,price:4",
            FOUR,
            "the call bob from the player Bob",
        ),
        (
            "wiezen",
            "Ann, Bob, Cal, Jan Troel",
            "the call troel from the player Jan Troel",
        ),
        (
            "solo",
            "Ann Bob Cal Solo",
            "the call solo from the player Solo",
        ),
    ] {
        let opened = Sheet::new(
            Uuid::nil(),
            day("2026-03-07"),
            AnyRules::named(rules).unwrap(),
            names(players),
        );
        assert!(opened.unwrap_err().message.contains(cause), "{rules}");
    }
}

#[test]
fn the_traditional_rules_are_stored_by_their_prices_and_any_others_whole() {
    let stored = |rules: &str| serde_json::to_string(&AnyRules::named(rules).unwrap()).unwrap();
    assert_eq!(
        stored("solo misere=10"),
        r#"{"prop":6,"solo":6,"misere":10,"abundance":18,"open_misere":24,"declared":36,"trick":1,"pass_doubles":false}"#
    );
    assert!(
        stored("wiezen")
            .starts_with(r#"{"calls":[{"name":"prop","price":2,"callers":2,"needs":8,"#)
    );
    let twice = stored("wiezen").replace(r#""name":"alone""#, r#""name":"prop""#);
    assert!(serde_json::from_str::<Rules>(&twice).is_err());
}

#[test]
fn a_deal_whose_call_the_rules_no_longer_have_is_kept_and_does_not_count() {
    let played = sheet("wiezen", FOUR, "ann troel cal 8; bob abundance made");
    for (rules, misfit) in [
        ("wiezen troel=none", 0),
        ("wiezen troel=callers:1", 0),
        ("wiezen abundance=over:1", 1),
    ] {
        let change = Change::amend(Amendment {
            rules: chosen(rules),
            ..Amendment::default()
        });
        let revision = played.changed(&change, true).unwrap();
        assert!(revision.needs_consent(), "{rules}");
        assert_eq!(
            joined(
                revision
                    .after
                    .outcome()
                    .misfits
                    .iter()
                    .map(|(index, _)| index),
                " "
            ),
            misfit.to_string()
        );
    }
}

/// A call's parts as they are set, apart from its name.
fn any_row() -> impl Strategy<Value = String> {
    let amount = || {
        prop_oneof![
            Just("0".to_owned()),
            Just("usual".to_owned()),
            (1..=250_u8).prop_map(|points| points.to_string())
        ]
    };
    let doubles = prop::sample::select(&["nothing", "overtricks", "all"][..]);
    (
        0..=13_u8,
        1..=250_u8,
        1..=2_u8,
        [amount(), amount(), amount()],
        doubles,
        any::<bool>(),
    )
        .prop_map(
            |(needs, price, callers, [over, short, further], doubles, several)| {
                let row = format!("needs:{needs},price:{price},short:{short}");
                match (several, needs) {
                    (true, _) => format!("{row},several:true"),
                    (false, 0) => format!("{row},callers:{callers}"),
                    _ => format!(
                        "{row},callers:{callers},over:{over},further:{further},doubles:{doubles}"
                    ),
                }
            },
        )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn at_any_table_every_deal_sums_to_zero_and_reads_back(
        preset in prop::sample::select(&["solo", "wiezen"][..]),
        [first, second] in [any_row(), any_row()],
        (pick, tricks, is_after_pass) in (any::<prop::sample::Index>(), [0..=13_u8, 0..=13], any::<bool>()),
        seats in Just(vec![0_usize, 1, 2, 3]).prop_shuffle(),
        revokes in prop::collection::vec(0..4_usize, 0..3),
    ) {
        let name = format!("{preset} pass_doubles=true trick=2 zed={first} grand-7={second}");
        let begun = sheet(&name, "Mary Jo, Mary, Rev Green, R2D2", if is_after_pass { "pass" } else { "misdeal" });
        let Game::Solo(Solo { rules, .. }) = &begun.game else { unreachable!() };
        prop_assert_eq!(AnyRules::named(&begun.game.rules().name()).unwrap(), begun.game.rules());
        prop_assert_eq!(&serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);

        let calls = rules.calls();
        let call = *pick.get(&[&calls[calls.len() - 2], &calls[calls.len() - 1], &calls[usize::from(tricks[1]) % calls.len()]]);
        let took = Tricks::new(tricks[0]).unwrap();
        let verdict = if call.is_made_by(took) { Play::Made } else { Play::Lost };
        let hand = Hand {
            caller: seats[0],
            call: call.name.clone(),
            partner: call.is_for_two().then_some(seats[1]),
            play: if call.keeps_tricks() { Play::Took(took) } else { verdict },
            also: Vec::from_iter((call.several && tricks[1] > 6).then_some((seats[1], Play::Lost))),
            revokes,
        };
        prop_assume!(hand.blames_one_defender());
        let line = reading::write(&Entry::Hand(hand.clone()), &begun.players);
        let after = record(&begun, &line).unwrap();
        let Game::Solo(solo) = &after.game else { unreachable!() };
        prop_assert_eq!(solo.entries[1].hand(), Some(&hand), "{}", line);

        let paid = after.outcome().winnings;
        prop_assert_eq!(paid.by_seat().iter().sum::<i64>(), 0);
        if hand.revokes.is_empty() && hand.also.is_empty() && verdict == Play::Made {
            let least = i64::from(call.price.get()) * (1 + i64::from(is_after_pass));
            prop_assert!(paid.by_seat()[seats[0]] >= least && paid.by_seat()[seats[3]] <= -least, "{}", line);
        }
    }
}
