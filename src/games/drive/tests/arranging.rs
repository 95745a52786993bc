//! Chairs, shared seats and results that stay with those who played them.

use super::*;

#[test]
fn a_swap_or_a_chair_moves_nobody_else_and_no_round_that_has_begun() {
    let before = played("deals=6", NINE, "8; 8; 8");
    for (change, from, renamed) in [
        ("swap Ann Ivy", 3, &[("Ann", "Ivy"), ("Ivy", "Ann")][..]),
        ("swap Ann Ivy after 4", 5, &[("Ann", "Ivy"), ("Ivy", "Ann")]),
        ("swap Ann Ivy after 1", 2, &[("Ann", "Ivy"), ("Ivy", "Ann")]),
        ("chair Jon Bob", 3, &[("Bob", "Jon")]),
        (
            "players Jon Cal Bob Dee Eve Fay Gus Hal Ivy after 1",
            2,
            &[("Ann", "Jon"), ("Bob", "Cal"), ("Cal", "Bob")],
        ),
    ] {
        let after = try_steps(&before, change).unwrap();
        for round in 1..=6 {
            let was = seated(&before, round);
            let now =
                was.split(' ')
                    .map(|name| match renamed.iter().find(|(old, _)| *old == name) {
                        Some((_, new)) if round >= from => new,
                        _ => name,
                    });
            assert_eq!(
                seated(&after, round),
                joined(now, " "),
                "{change}, round {round}"
            );
        }
    }
}

#[test]
fn a_result_beyond_a_shortened_drive_stays_with_those_who_played_it() {
    let before = played("deals=6", EIGHT, "round 4 table 1 ns 13");
    for change in ["join Ivy", "leave Ann", "swap Ann Hal", "chair Ivy Bob"] {
        let after = try_steps(&before, &format!("set deals=3; {change}; set deals=6")).unwrap();
        assert_eq!(seated(&after, 4), seated(&before, 4), "{change}");
        assert_ne!(seated(&after, 5), seated(&before, 5), "{change}");
    }
}

#[test]
fn what_is_said_of_a_change() {
    for [settings, before, change, expected] in
        rows(include_str!("../../../../tests/cases/drive-changes.txt"))
    {
        assert_like(
            &told(&played(settings, EIGHT, before), change),
            expected,
            change,
        );
    }
}

#[test]
fn a_shared_seat_is_one_place_under_either_name() {
    let sheet = played(
        "deals=2",
        FOUR,
        "share Bob Zoe; zoe 9; leave Bob; round 2 zoe 7",
    );
    assert_eq!(seated(&sheet, 1), FOUR);
    assert_like(&standings(&sheet), "1 Bob&Zoe 16 (9 7), 2 …", "standings");
    assert_like(&prizes(&sheet), "Top score: Bob/Zoe 16, …", "prizes");

    let again = played("", FOUR, "share Bob Zoe")
        .again(sheet.id, sheet.date, sheet.game.rules())
        .unwrap();
    assert_eq!(drive(&again).seat_name(1, &again.players), "Bob+Zoe");
    assert_eq!(seated(&again, 1), FOUR);
}

#[test]
fn a_couple_made_by_a_chair_stays_together_through_later_draws() {
    let sheet = played(
        "movement=couples deals=4",
        EIGHT,
        "8; 8; chair Ivy Bob; join Jon Kit; set deals=9",
    );
    for round in &drive(&sheet).rounds()[1..] {
        let mut couples = Vec::from_iter(round.couples());
        couples.sort_unstable();
        assert_eq!(couples, [[0, 8], [2, 3], [4, 5], [6, 7], [9, 10]]);
    }
    let again = sheet
        .again(sheet.id, sheet.date, sheet.game.rules())
        .unwrap();
    assert_eq!(
        joined(&again.players, " "),
        "Ann Ivy Cal Dee Eve Fay Gus Hal Jon Kit"
    );
}
