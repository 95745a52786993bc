//! Tests of the tally.

use proptest::prelude::*;

use crate::games::{Change, Game, ParsedEntries, Status};
use crate::testing::{
    FOUR, assert_like, described, moved, names, question, reading, reading_or_edit, record, rows,
    seeded, sheet,
};
use crate::words::joined;

#[test]
fn lines() {
    for [pays, players, entries, line, expected] in
        rows(include_str!("../../../tests/cases/tally-lines.txt"))
    {
        let players = joined(
            &names("Ann Bob Cal Dee Eve")[..players.parse().unwrap()],
            " ",
        );
        let sheet = sheet(&format!("tally pays={pays}"), &players, entries);
        assert_like(&reading_or_edit(&sheet, line), expected, line);
    }
}

#[test]
fn the_lowest_can_win_and_partners_win_together() {
    for [rules, entries, winnings] in rows(
        "wins=lowest pays=winner | ann 6 bob 2 cal 5 dee 9 | -1 3 -1 -1
         wins=lowest pays=difference | ann 6 bob 2; cal -1 | -17 -1 11 7
         wins=lowest | ann 10 bob 3 cal 13 | -1 -1 -1 3
         partners=true | ann +6; ew 1 | 5 -5 5 -5
         partners=true pays=winner | ann 3 bob 1; dee 4 | -2 2 -2 2
         partners=true pays=difference wins=lowest | ns 3 ew 1 | -4 4 -4 4",
    ) {
        let sheet = sheet(&format!("tally {rules}"), FOUR, entries);
        assert_eq!(joined(sheet.outcome().winnings, " "), winnings, "{rules}");
    }
}

#[test]
fn a_figure_for_one_partner_is_both_partners() {
    let sheet = sheet("tally partners=true pays=winner", FOUR, "ann 3 bob 1");
    for [line, expected] in rows(
        "cal 5 | ann 5 cal 5
         ns 5 ew 2 | ann 5 bob 2 cal 5 dee 2
         5 2 | ann 5 bob 2 cal 5 dee 2
         5 2 5 2 | ann 5 bob 2 cal 5 dee 2
         Bob and Dee won 4 | bob 4 dee 4
         dee pays ann 2 | ann 2 bob -2 cal 2 dee -2
         ann 5, the others 1 | ann 5 bob 1 cal 5 dee 1
         edit dee 2 | ann 3 bob 2 cal 3 dee 2
         ann 5 cal 4 | BadEntry: Ann and Cal are partners…
         5 2 5 | BadEntry: Give a figure for each of the two sides.…
         ann pays cal 2 | BadEntry: Partners do not pay each other.…",
    ) {
        assert_like(&reading_or_edit(&sheet, line), expected, line);
    }
    assert_like(&question(&sheet, "ann 5 bob"), "Bob & Dee's points?…", "");
    assert!(moved(&sheet, "-Bob").is_err() && moved(&sheet, "+Eve").is_err());
}

#[test]
fn a_tally_ends_with_the_entry_that_reaches_its_target() {
    let near = sheet(
        "tally pays=winner wins=lowest target=500",
        FOUR,
        "ann 499 bob -600; cal 20",
    );
    assert!(near.is_open());
    let over = record(&near, "ann 1 dee 3").unwrap();
    assert_eq!(
        (over.status, joined(over.outcome().winnings, " ")),
        (Status::Finished, "-1 3 -1 -1".into())
    );
    assert!(record(&over, "bob 1").is_err());
    assert!(
        over.changed(&Change::Remove(3), true)
            .unwrap()
            .after
            .is_open()
    );

    let sooner = over
        .changed(&Change::Replace(1, "ann 500".into()), true)
        .unwrap();
    assert!(sooner.needs_consent());
    assert_eq!(sooner.after.outcome().misfits.len(), 2);
}

#[test]
fn scores_become_winnings_as_agreed() {
    for [pays, entries, winnings] in rows(
        "points | ann +6; bob cal -1 | 7 -3 -3 -1
         winner | ann 6 bob 2; cal 5 | 3 -1 -1 -1
         winner | ann 6 bob 2; bob 4 | 2 2 -2 -2
         winner | ann -1 | -3 1 1 1
         winner | | 0 0 0 0
         difference | ann 6 bob 2; cal -1 | 17 1 -11 -7
         nothing | ann 6 | 0 0 0 0",
    ) {
        let sheet = sheet(&format!("tally pays={pays}"), FOUR, entries);
        assert_eq!(
            joined(sheet.outcome().winnings, " "),
            winnings,
            "{pays}: {entries}"
        );
    }
}

#[test]
fn a_newcomer_is_asked_for_each_players_points_in_turn() {
    let fresh = sheet("tally", "Ann Bob Cal", "");
    for [line, expected] in rows(
        " | Ann's points?…0=ann 0 bob; …
         ann 6 bob | Bob's points?…0=ann 6 bob 0 cal; …
         ann 6 bob -2 cal | Cal's points? -4=ann 6 bob -2 cal -4",
    ) {
        assert_like(&question(&fresh, line), expected, line);
    }
}

#[test]
fn an_entry_that_no_longer_balances_stays_but_does_not_count() {
    let mut changed = sheet("tally pays=winner", FOUR, "ann 6; ann 2 bob -2");
    changed
        .game
        .set_rules(&crate::games::Rules::named("tally").unwrap(), 4)
        .unwrap();
    let outcome = changed.outcome();
    assert_eq!(
        (outcome.misfits.len(), outcome.winnings.by_seat()),
        (1, &[2, -2, 0, 0][..])
    );
}

#[test]
fn those_who_come_and_go_share_only_while_they_are_there() {
    let three = moved(&sheet("tally", FOUR, "ann +6"), "-Bob").unwrap();
    assert_eq!(reading(&three, "ann +6"), "ann 6 cal -3 dee -3");
    assert_like(
        &reading(&three, "ann 1 bob -1"),
        "BadEntry: Bob has left.…",
        "",
    );
    assert_eq!(
        reading(&moved(&three, "+Eve").unwrap(), "eve +3"),
        "ann -1 cal -1 dee -1 eve 3"
    );
    let leader_left = moved(&sheet("tally pays=winner", FOUR, "ann 9 bob 1"), "-Ann").unwrap();
    assert_eq!(joined(leader_left.outcome().winnings, " "), "-1 3 -1 -1");
}

#[test]
fn two_hundred_can_all_score_in_one_entry() {
    let players = joined(
        (100..300).map(|guest| format!("Guest Number {guest}")),
        ", ",
    );
    let line = joined(
        (100..300).map(|guest| format!("guest number {guest} {}", 1 - guest % 2 * 2)),
        " ",
    );
    assert_eq!(reading(&sheet("tally", &players, ""), &line), line);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn winnings_sum_to_zero_and_a_corrected_tally_is_as_if_typed_afresh(
        pays in prop::sample::select(&["points", "winner", "difference", "nothing"][..]),
        deals in prop::collection::vec(prop::collection::vec(-9..=9_i64, 4), 1..6),
    ) {
        let start = sheet(&format!("tally pays={pays}"), "Ann, Ann-Marie, Minus, Won, R2D2", "");
        let (mut right, mut slipped) = (start.clone(), start);
        for (index, mut points) in deals.into_iter().enumerate() {
            points.push(if pays == "points" { -points.iter().sum::<i64>() } else { 3 });
            right = record(&right, &joined(&points, " ")).unwrap();
            let whole = right.game.as_whole(index, &right.entry_text(index));
            slipped = record(&slipped, "ann -1 won 1").unwrap();
            slipped = slipped.changed(&Change::Replace(index + 1, whole), true).unwrap().after;
            prop_assert_eq!(right.outcome().winnings.by_seat().iter().sum::<i64>(), 0);
        }
        prop_assert_eq!(slipped, right);
    }
}

#[test]
fn a_name_and_its_points_are_never_taken_for_another_name() {
    let table = sheet("tally", "Bob, Ann Bob 6 Dee, Dee, Cal Dee-6 Bob", "");
    assert_eq!(reading(&table, "bob 6 dee -6"), "bob 6 dee -6");
    assert_eq!(reading(&table, "dee -6 bob 6"), "bob 6 dee -6");

    assert!(moved(&table, "+Bob-2").is_err());
    assert!(moved(&table, "+Bob-Jo").is_ok());
    // In a game whose figures have no sign, Bob and Bob-2 can be told apart.
    let unsigned = sheet("knockout", "Bob Bob-2", "h bob 4 bob-2 3");
    assert_eq!(unsigned.entry_text(0), "h bob 4 bob-2 3");
}

#[test]
fn those_who_have_left_are_stored_and_two_must_stay() {
    let two = moved(&sheet("tally", "Ann Bob Cal", ""), "-Bob").unwrap();
    let schedule = two.game.schedule_json().unwrap();
    assert_eq!(
        Game::stored(two.game.rules(), schedule.as_deref()).unwrap(),
        two.game
    );
    assert!(described(&moved(&two, "-Ann").unwrap_err()).contains("nobody to play against"));
    assert_eq!(
        moved(&two, "+Bob").unwrap().game.schedule_json().unwrap(),
        None
    );
}

#[test]
fn a_tally_from_a_file_must_make_sense() {
    for [schedule, points] in rows(
        r#"{"gone":[0]} | {"0":1}
           {"gone":[]}  | {"2":1}
           {"gone":[]}  | {"0":10000000}"#,
    ) {
        let mut table = sheet("tally", "Ann Bob", "");
        table.game = Game::stored(table.game.rules(), Some(schedule)).unwrap();
        let entry = format!(r#"{{"points":{points}}}"#);
        table
            .game
            .push_json(&entry, &mut ParsedEntries::default())
            .unwrap();
        assert!(table.check().is_err(), "{schedule} {points}");
    }
}
