//! Reading what is typed.

use super::*;
use crate::testing::reading_or_edit;

#[test]
fn notation() {
    for [entries, line, expected] in rows(
        " | round 3 table 2 ns 8 | round 3 table 2 ns 8
         | t2 ew 9 | round 1 table 2 ew 9
         | r2t1 ns 0 | round 2 table 1 ew 13
          | ann 5 | round 1 table 1 ew 8
          | fay 7 revoke gus rev ew | round 1 table 2 ew 7 revoke ns revoke ew
          | t1 ns 8-5 | round 1 table 1 ns 8
          | t1 ns 8 ew 5 | round 1 table 1 ns 8
          | t1 ns 8 ew 4 | BadEntry: 8 and 4 make 12…
         t1 ns 8; t2 ns 8 | t2 ns 9 | round 2 table 2 ns 9
         t1 ns 8 | revoke bob | round 1 table 1 ns 8 revoke ew
         r2 t2 ns 8; t1 ns 8 | cal 9 | BadEntry: The result of table 1 in round 1 is in already.…`whist edit 2`.
          | ivy 7 | BadEntry: Ivy is not playing in round 1.…
          | t2 ann 7 | BadEntry: Ann is at table 1 in round 1.…
          | t3 ns 7 | BadEntry: Round 1 has 2 tables…
          | t0 ns 7 | BadEntry: …
          | round 25 t1 ns 7 | BadEntry: …no round 25.…deals=25`.
          | t1 ns 14 | BadEntry: …
          | zed 7 | BadEntry: `zed` is not understood there. A whole…
          | t1 zed 7 | BadEntry: `zed`…
          | t1 8 | Ambiguous: …`round 1 table 1 ns 8`: Ann & Cal…`round 1 table 1 ew 8`: Bob & Dee
          | ann half 1 80 | BadEntry: `half` is not understood…",
    ) {
        assert_like(&reading(&sheet("drive", NINE, entries), line), expected, line);
    }
    assert_eq!(
        reading(&sheet("drive", FOUR, ""), "ew 9"),
        "round 1 table 1 ew 9"
    );
    let initials = sheet("drive", "R S T U A B C D", "");
    assert_eq!(
        [reading(&initials, "t 2"), reading(&initials, "t2 ns 2")],
        ["round 1 table 1 ew 11", "round 1 table 2 ew 11"]
    );
    assert_eq!(
        reading(&sheet("drive", NINE, ""), "t2 eve 9"),
        "round 1 table 2 ns 9"
    );
    assert!(
        record(&initials, &format!("t1 ns 8{}", " rev ns".repeat(37)))
            .unwrap_err()
            .message
            .contains("up to 36 revokes")
    );
}

#[test]
fn sides_go_by_the_points_of_the_compass() {
    for [players, line, expected] in rows(&format!(
        "{NINE} | t2 north 8 | round 1 table 2 ns 8
         {NINE} | table 2 North and South took 9 | round 1 table 2 ns 9
         {NINE} | t1 east-west 7 | round 1 table 1 ew 7
         {NINE} | t1 east west 4, north/south 9 | round 1 table 1 ns 9
         {NINE} | t1 south 8, east & west revoked | round 1 table 1 ns 8 revoke ew
         {NINE} | t1 north 8 west 8 | BadEntry: …
         Ann North Cal Dee | north took 8 | round 1 table 1 ew 8"
    )) {
        assert_like(&reading(&sheet("drive", players, ""), line), expected, line);
    }
}

#[test]
fn a_correction_with_no_number_is_of_the_player_or_table_named() {
    let (tables, cards) = (
        "t1 ns 8; t2 ns 8; t1 ns 7",
        "ann half 1 80; bob 150; ann half 2 70; cal 160",
    );
    for [rules, entries, line, number] in rows(&format!(
        "drive | {tables} | t2 | 2
         drive | {tables} | round 1 table 1 ew 9 | 1
         drive | {tables} | round 1 fay | 2
         drive | {tables} | ew 9 | 3
         drive | {tables} | t2 ew 9 | 3
         drive | t1 ns 8; t2 ns 8 | ann 9 | 1
         drive movement=cards | {cards} | bob 151 | 2
         drive movement=cards | {cards} | ann | 3
         drive movement=cards | {cards} | ann half 1 81 | 1
         drive movement=cards | {cards} | dee | 4"
    )) {
        let sheet = sheet(rules, NINE, entries);
        assert_eq!(
            sheet.game.number_meant(sheet.typed(line)).to_string(),
            number,
            "{line}"
        );
    }
}

#[test]
fn a_correction_stays_in_its_round_and_cannot_displace_another() {
    let sheet = sheet("drive", NINE, "t1 ns 8; t2 ns 8; t1 ns 7; t2 ns 7");
    let changed = |change| sheet.changed(&change, true).map(|revision| revision.after);
    assert_eq!(
        changed(Change::Replace(3, "t1 ew 9".into()))
            .unwrap()
            .entry_text(2),
        "round 2 table 1 ew 9"
    );
    assert!(changed(Change::Replace(1, "t2 ew 9".into())).is_err());
    let ahead = crate::testing::sheet("drive", NINE, "round 3 t1 ns 8");
    let corrected = ahead
        .changed(&Change::Replace(1, "t1 ew 9".into()), true)
        .unwrap()
        .after;
    assert_eq!(corrected.entry_text(0), "round 3 table 1 ew 9");
    assert!(changed(Change::Insert(1, "round 2 table 2 ew 9".into())).is_err());
}

#[test]
fn questions_lead_the_organiser() {
    for [entries, line, expected] in rows(
        " | | Which table? 1=round 1 table 1; 2=round 1 table 2
         t1 ns 8 | ew 9 | Which table? 2=round 1 table 2 ew 9
          | t2 | How many tricks did Eve & Gus take? 0=round 1 table 2 ns 0; …13=round 1 table 2 ns 13
          | bob | How many tricks did Bob & Dee take? 0=round 1 table 1 ew 0; …
          | t1 ns 8 rev | Who revoked? Ann & Cal=round 1 table 1 ns 8 revoke ns; Bob & Dee=round 1 table 1 ns 8 revoke ew
          | t1 ns 8 | A revoke? No=t1 ns 8; Ann & Cal revoked=t1 ns 8 revoke ns; …",
    ) {
        assert_like(&question(&sheet("drive", NINE, entries), line), expected, line);
    }
    let cards = sheet("drive movement=cards deals=2", FOUR, "ann half 1 7");
    assert_like(
        &question(&cards, ""),
        "Bob's total for the first half? 0=bob half 1 0; …; 13=bob half 1 13",
        "cards",
    );
}

#[test]
fn cards_are_read_whole_or_by_halves() {
    const CLUB: &str = "Ann Archer, Bob Baker, Cal Carter, Dee Draper";
    for [before, line, expected] in rows(include_str!("../../../../tests/cases/drive-cards.txt")) {
        let sheet = played("movement=cards", CLUB, before);
        assert_like(&reading_or_edit(&sheet, line), expected, line);
        let Err(refusal) = record(&sheet, line) else {
            continue;
        };
        // Whatever is offered is taken, or leads to a question.
        for answer in refusal
            .question()
            .iter()
            .flat_map(|question| &question.answers)
        {
            let offered = record(&sheet, &answer.line);
            assert!(
                offered
                    .as_ref()
                    .err()
                    .is_none_or(|why| why.question().is_some()),
                "{}",
                answer.line
            );
        }
    }
}

#[test]
fn a_bare_number_is_for_whoever_is_next() {
    for [settings, steps, last] in rows(
        " | 8 | round 1 table 1 ns 8
          | t1 ns 8; 4 | round 1 table 2 ew 9
          | t2 ns 8; 13; 7 | round 2 table 1 ns 7
         movement=cards | cal 81 77; dee 80 75; 79 | ann half 1 79
         movement=cards | ann 158; 80 75 | bob half 2 75
         movement=cards | 158 | ann 158 in 24",
    ) {
        let sheet = played(settings, EIGHT, steps);
        assert_eq!(
            sheet.entry_text(sheet.game.entry_count() - 1),
            last,
            "{steps}"
        );
    }
}

#[test]
fn a_likely_slip_is_doubted() {
    for [settings, players, before, line, expected] in rows(
        "# The last table reports twice, with the same result or another.
         | 5 | ann 4 | bob 9 | Round 1, table 1 is in already, as entry 1: Bob & Dee took 9.
         | 8 | t2 ns 8; ann 4 | bob 8 | Round 1, table 1 is in already, as entry 2…
         movement=progressive | 8 | t2 ns 8; ann 4 | t1 ew 9 | Round 1, table 1…
         # An earlier table does.
         | 8 | t2 ns 8; ann 4 | fay 5 | Round 1, table 2…
         # These are plainly the next round's.
         | 5 | ann 4 | ns 8 | none
         | 8 | t2 ns 8; ann 4 | fay 7 | none
         | 8 | t2 ns 8; ann 4 | round 2 bob 9 | none
         | 8 | t2 ns 8; ann 4 | 4 | none
         | 8 | t2 ns 8; ann 4; r2 t2 ns 7 | t1 ew 9 | none
         movement=cards | 4 | | ann half 1 18 | Ann's first half would be 18 in 12 deals, where 78 is usual.
         movement=cards | 4 | | ann half 1 50 | Ann's first…
         movement=cards | 4 | | ann half 1 51 | none
         movement=cards | 4 | | ann half 1 105 | none
         movement=cards | 4 | | ann 80 106 | Ann's second half…
         movement=cards | 4 | | 80 7 | Ann's second half…
         movement=cards | 4 | | ann 260 | Ann's whole card…
         movement=cards | 4 | | ann 20 in 10 | Ann's whole card would be 20 in 10 deals…
         movement=cards | 4 | ann half 1 55 | ann total 190 | Ann's second half would be 135…
         movement=cards | 4 | | 150 | Ann's first half would be 150…or ann 150 in 24
         movement=cards | 4 | ann half 1 74 in 11 | ann 80 in 12 | …whole card of 12 deals. or ann second half 80 in 12
         movement=cards | 4 | ann half 1 74 in 11 | ann total 80 in 12 | none
         movement=cards | 4 | | ann half 1 away | none",
    ) {
        let sheet = played(settings, &TWELVE[..4 * players.parse::<usize>().unwrap() - 1], before);
        let doubt = sheet.doubt(&step(line)).map_or("none".into(), |doubt| match doubt.instead {
            Some((_, other)) => format!("{} or {other}", doubt.why),
            None => doubt.why,
        });
        assert_like(&doubt, expected, line);
    }
}

#[test]
fn a_letter_is_a_table_or_a_round_only_beside_a_side() {
    for [players, line, expected] in rows(
        "Tom Bob Cal Dee Eve Fay Gus Hal | 9 to t | round 1 table 1 ns 9
         Tom Bob Cal Dee Eve Fay Gus Hal | 9 to ns t2 | round 1 table 2 ns 9
         Tom Bob Cal Dee Eve Fay Gus Hal | 9 to ew t2 | round 1 table 2 ew 9
         Ann Bob Cal Dee West Fay Gus Hal | 9 to west | round 1 table 2 ns 9",
    ) {
        assert_eq!(
            reading(&sheet("drive", players, ""), line),
            expected,
            "{line}"
        );
    }
}

#[test]
fn bare_totals_are_halves_for_as_long_as_they_can_be() {
    let fresh = sheet("drive movement=cards", FOUR, "");
    let spelt_out = |line: &str| {
        let changes = fresh.spelt_out(&Change::Record(line.into()));
        joined(changes.iter().flat_map(Change::line), "; ")
    };
    assert_eq!(
        ["156", "157", "80 75 70"].map(spelt_out),
        ["ann half 1 156", "ann 157 in 24", "80 75 70"]
    );
    assert_eq!(
        ["74 in 11", "144 in 22"].map(spelt_out),
        ["ann half 1 74 in 11", "ann 144 in 22"]
    );
    assert_like(
        &question(&fresh, "ann half 1"),
        "…0=ann half 1 0; …156=ann half 1 156",
        "",
    );
}

#[test]
fn a_card_goes_by_the_start_of_a_name_and_can_pass_to_another() {
    let players = "Anna, Mary Jo, Cal, Dee";
    let begun = sheet("drive movement=cards", players, "ann half 1 80");
    assert_eq!(begun.entry_text(0), "anna half 1 80");
    assert_eq!(reading_or_edit(&begun, "edit cal"), "cal half 1 80");
    assert_eq!(
        reading(&sheet("drive", players, "ns 8"), "revoke ann"),
        "round 1 table 1 ns 8 revoke ns"
    );
}

#[test]
fn a_half_away_is_no_tricks() {
    let sheet = played("movement=cards", FOUR, "bob half 1 80; ann half 1 away");
    assert_like(&standings(&sheet), "1 Bob 80 (80 0), 2x Ann 0 (0 0)…", "");
}

#[test]
fn a_correction_or_a_result_for_a_round_that_has_begun_is_not_doubted() {
    for [steps, change] in rows(
        "8; 8; ann 8 | edit 3 ann 8
         round 2 table 2 ns 8; round 1 table 2 ns 8; round 1 table 1 ns 8 | ann 8",
    ) {
        let sheet = played("movement=couples", EIGHT, steps);
        assert!(sheet.changed(&step(change), true).is_ok(), "{change}");
        assert!(sheet.doubt(&step(change)).is_none(), "{change}");
    }
}

#[test]
fn a_seats_tricks_in_a_round() {
    let sheet = played("movement=couples", EIGHT, "8; 9; ann 10");
    let results = drive(&sheet).results(&sheet.players);
    let taken = |(seat, round)| results.tricks_of(seat, round).map(|tricks| tricks.get());
    assert_eq!(
        [(0, 1), (2, 1), (4, 1), (0, 2), (0, 3)].map(taken),
        [Some(8), Some(5), Some(9), Some(10), None]
    );
}

#[test]
fn a_drive_can_be_made_longer_up_to_the_most_deals() {
    for [deals, hint] in rows(
        "98 | …deals=99`.
         99 | …`whist end`…",
    ) {
        let sheet = sheet(&format!("drive deals={deals}"), FOUR, "");
        assert_like(&reading(&sheet, "round 100 t1 ns 8"), hint, deals);
    }
}

#[test]
fn cards_that_do_not_make_the_tricks_are_warned_of() {
    let cards = "ann half 1 7; bob half 1 7; cal half 1 7; dee half 1 6";
    let sheet = played("movement=cards deals=2", FOUR, cards);
    let miscounts = drive(&sheet).results(&sheet.players).miscounts();
    assert_like(
        &miscounts[0].warning(),
        "Warning: …make 27 and should make 26…1 too many.",
        "",
    );
}
