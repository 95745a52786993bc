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

#[test]
fn what_an_arrangement_is_called_or_why_it_cannot_be() {
    let before = played("", EIGHT, "class ladies Ann");
    let chairs = |takers, givers| {
        Arrangement::Chairs(names(takers).into_iter().zip(names(givers)).collect())
    };
    for (arrangement, expected) in [
        (chairs("Ann Bob", "Bob Ann"), "Ann and Bob changed chairs"),
        (
            chairs("Ivy Jon", "Ann Bob"),
            "Ivy took Ann's chair and Jon took Bob's chair",
        ),
        (
            chairs("Ann", "Ann"),
            "BadName: That names Ann's seat twice.…",
        ),
        (
            chairs("Ivy Ivy", "Ann Bob"),
            "BadName: That names Ann's seat twice.…",
        ),
        (
            chairs("Ann 2,", "Bob"),
            "BadName: …Ann 2 could not be told from Ann.…",
        ),
        (
            Arrangement::class("ladies", Vec::new()).unwrap(),
            "the class ladies given up",
        ),
    ] {
        let told = before.clone().arrange(&arrangement, None);
        assert_like(
            &told.unwrap_or_else(|refusal| described(&refusal)),
            expected,
            "",
        );
    }
}

#[test]
fn a_holder_who_is_here_need_not_join_for_a_seat_to_be_shared() {
    let share = || Amendment {
        join: names("Ann Ivy"),
        arrangements: vec![Arrangement::Share {
            holder: names("Ann").remove(0),
            sharer: names("Zoe").remove(0),
        }],
        ..Amendment::default()
    };
    for before in ["", "leave Ann"] {
        let after = amended(&played("", EIGHT, before), share()).unwrap();
        assert_eq!(
            joined(after.staying().0, " "),
            "Ann Zoe Bob Cal Dee Eve Fay Gus Hal Ivy"
        );
    }
}

#[test]
fn whoever_takes_a_chair_is_late_only_once_a_result_is_in() {
    for (before, late) in [("", false), ("8", true)] {
        let after = played("", EIGHT, &format!("{before}; chair Ivy Ann"));
        assert_eq!(drive(&after).schedule.late.contains(&8), late);
    }
}

#[test]
fn a_drive_has_up_to_eight_classes() {
    let each = names(NINE)
        .into_iter()
        .map(|player| format!("class {player} {player}"));
    let eight = played("", NINE, &joined(each.take(8), "; "));
    assert_like(&told(&eight, "class ninth Ivy"), "TooLarge: …", "");
}

#[test]
fn classes_seat_the_first_round_afresh_only_until_it_is_dealt() {
    for [before, after, first_round] in rows(
        " | | Cal Dee Ann Bob
         | after 0 | Cal Dee Ann Bob
         join Eve | | Cal Dee Ann Bob / Eve
         | after 1 | Ann Bob Cal Dee
         8 | | Ann Bob Cal Dee
         join Eve after 1 | | Ann Bob Cal Dee
         swap Ann Bob | | Bob Ann Cal Dee",
    ) {
        let steps = format!("{before}; class ladies Cal Dee {after}; class gents rest {after}");
        let sheet = played("movement=progressive", FOUR, &steps);
        assert_eq!(seated(&sheet, 1), first_round, "{steps}");
    }
}

#[test]
fn ladies_for_whom_there_is_no_ladys_chair_come_after_the_gents() {
    for [players, ladies, first_round] in rows(&format!(
        "Ann Bob Cal Dee Eve Fay Gus | Ann Bob Cal Dee | Ann Bob Eve Fay / Gus Cal Dee
         {TWELVE} | Ann Bob Cal Dee Eve Fay Gus | Ann Bob Hal Ivy / Cal Dee Jon Kit / Eve Fay Lou Gus"
    )) {
        let steps = format!("class ladies {ladies}; class gents rest");
        let sheet = played("movement=progressive", players, &steps);
        assert_eq!(seated(&sheet, 1), first_round);
        assert_eq!(joined(sheet.classes().iter().map(|(name, _)| name), " "), "ladies gents");
    }
}

#[test]
fn a_round_may_have_been_dealt_unless_that_is_known() {
    for [movement, steps, round] in rows(
        "rotation | | 1
         rotation | 8 |
         rotation | 8; 8; join Ivy after 2 | 2
         progressive | 8; 8; join Ivy | 2
         progressive | join Ivy; 8; 8 | 2
         progressive | 8; 8; join Ivy after 2 |",
    ) {
        let sheet = played(&format!("movement={movement}"), EIGHT, steps);
        let found = sheet
            .drive()
            .and_then(|drive| drive.round_perhaps_dealt(&sheet.players));
        assert_eq!(joined(found, ""), round, "{movement}: {steps}");
    }
}

#[test]
fn a_chair_is_handed_over_only_where_nobody_would_have_two() {
    let round = Round {
        tables: vec![[0, 1, 2, 3]],
        out: Vec::new(),
    };
    for (chairs, seats) in [
        (&[(4, 0)][..], [4, 1, 2, 3]),
        (&[(1, 0)], [0, 1, 2, 3]),
        (&[(4, 0), (6, 5)], [0, 1, 2, 3]),
        (&[(1, 0), (4, 1)], [1, 4, 2, 3]),
    ] {
        let mut after = round.clone();
        after.hand_over(chairs);
        assert_eq!(after.tables, [seats], "{chairs:?}");
    }
    assert_eq!(
        [1, 4].map(|player| round.partner_of(player)),
        [Some(3), None]
    );
}

#[test]
fn couples_are_forgotten_only_by_a_movement_that_has_none() {
    for (movement, is_kept) in [("progressive-couples", true), ("rotation", false)] {
        let steps = format!("swap Bob Cal; set movement={movement}");
        let sheet = played("movement=couples", EIGHT, &steps);
        assert_eq!(drive(&sheet).schedule.couples.contains(&[0, 2]), is_kept);
    }
}

#[test]
fn a_later_draw_forgets_only_the_changes_that_it_overrides() {
    let sheet = played(
        "",
        EIGHT,
        "swap Ann Bob; 8; 8; swap Cal Dee after 4; join Ivy",
    );
    let rounds = drive(&sheet)
        .schedule
        .alterations
        .iter()
        .map(|made| made.round);
    assert_eq!(joined(rounds, " "), "1");
}
