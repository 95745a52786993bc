//! The draw keeps its promises, also when people come and go or the drive changes length.

use std::collections::BTreeMap;

use super::*;

fn drawn(movement: &str, deals: usize, players: usize) -> Vec<Round> {
    let players = joined((0..players).map(|player| format!("P{player}")), " ");
    drive(&sheet(
        &format!("drive movement={movement} deals={deals}"),
        &players,
        "",
    ))
    .rounds()
    .to_vec()
}

/// Checks that everyone has one place in each round, and that nobody sits out twice before all have
/// once.
fn assert_places_are_fair(rounds: &[Round], players: usize) {
    let mut outs = vec![0; players];
    for round in rounds {
        let mut everyone: Vec<usize> = round.everyone().collect();
        everyone.sort_unstable();
        assert_eq!(
            (everyone, round.out.len()),
            ((0..players).collect(), players % 4),
            "{players} players"
        );
        round.out.iter().for_each(|player| outs[*player] += 1);
        assert!(
            outs.iter().max().unwrap() - outs.iter().min().unwrap() <= 1,
            "{players} players sit out {outs:?}"
        );
    }
}

/// How often each pair has sat `apart` seats from each other.
fn meetings(rounds: &[Round], apart: usize) -> BTreeMap<(usize, usize), usize> {
    let mut counts = BTreeMap::new();
    for seats in rounds.iter().flat_map(|round| &round.tables) {
        for seat in 0..4 / apart {
            let (one, other) = (seats[seat], seats[(seat + apart) % 4]);
            *counts.entry((one.min(other), one.max(other))).or_default() += 1;
        }
    }
    counts
}

fn most(counts: &BTreeMap<(usize, usize), usize>) -> usize {
    *counts.values().max().unwrap()
}

#[test]
fn rotation_keeps_its_promises_at_every_size() {
    for players in 4..=60 {
        let rounds = drawn("rotation", 24, players);
        assert_eq!(rounds.len(), 24);
        assert_places_are_fair(&rounds, players);
        let pairs = players * (players - 1) / 2;
        if players % 4 < 2 {
            for cycle in rounds.chunks(players - 1 + players % 2) {
                assert_eq!(most(&meetings(cycle, 2)), 1, "{players} players");
            }
        } else {
            let partnerships = 24 * 2 * (players / 4);
            assert!(
                most(&meetings(&rounds, 2)) <= partnerships.div_ceil(pairs) + 1,
                "{players} players"
            );
            assert!(
                meetings(&rounds, 2).len() * 100 >= pairs.min(partnerships) * 93,
                "{players} players"
            );
        }
        let oppositions = 24 * 4 * (players / 4);
        assert!(
            most(&meetings(&rounds, 1)) <= oppositions.div_ceil(pairs) + 2,
            "{players} players"
        );
    }
}

#[test]
fn up_to_33_players_partner_everyone_once_and_oppose_everyone_twice() {
    for players in (4..=33).filter(|players| players % 4 < 2) {
        let cycle = players - 1 + players % 4;
        let rounds = drawn("rotation", 2 * cycle, players);
        for rounds in rounds.chunks(cycle) {
            assert_places_are_fair(rounds, players);
            for (apart, times) in [(2, 1), (1, 2)] {
                let met = meetings(rounds, apart);
                assert_eq!(met.len(), players * (players - 1) / 2, "{players} players");
                assert!(
                    met.values().all(|count| *count == times),
                    "{players} players"
                );
            }
        }
    }
}

#[test]
fn beyond_33_nobody_repeats_a_partner_before_having_had_all_though_the_drive_grows() {
    let guests = joined((0..36).map(|guest| format!("G{guest}x")), " ");
    for (deals, steps) in [(35, ""), (10, "set deals=35")] {
        let sheet = played(&format!("deals={deals}"), &guests, steps);
        assert_eq!(most(&meetings(drive(&sheet).rounds(), 2)), 1, "{steps}");
    }
    // The players who stay have had partners already, which a fresh circle would ignore.
    let results = ["8"; 9 * 3].join("; ");
    let left = played(
        "deals=12",
        &guests,
        &format!("{results}; leave G0x G5x G10x G15x"),
    );
    assert_eq!(most(&meetings(drive(&left).rounds(), 2)), 1);
}

#[test]
fn a_drive_of_the_first_release_goes_on_by_its_own_schedule() {
    // A schedule as the first release stored it, drawn for these eight on 7 March 2026.
    let stored = r#"{"seed":739682,"rounds":[
        {"tables":[[0,1,2,3],[4,5,6,7]],"out":[]},
        {"tables":[[0,6,1,7],[5,4,2,3]],"out":[]}]}"#;
    let mut old = sheet("drive deals=2", EIGHT, "");
    old.game = Game::stored(old.game.rules(), Some(stored)).unwrap();
    let longer = under(&old, "drive deals=7").unwrap();
    assert_eq!(drive(&longer).rounds()[..2], *drive(&old).rounds());
    assert_eq!(most(&meetings(drive(&longer).rounds(), 2)), 1);
}

#[test]
fn couples_keep_their_promises_at_every_size() {
    for players in (4..=60).step_by(2) {
        let rounds = drawn("couples", 36, players);
        assert_places_are_fair(&rounds, players);
        assert!(
            meetings(&rounds, 2)
                .keys()
                .all(|(one, other)| one % 2 == 0 && *other == one + 1)
        );
        let couples = players / 2;
        for cycle in rounds.chunks(couples - 1 + couples % 2) {
            assert_eq!(most(&meetings(cycle, 1)), 1, "{players} players");
        }
    }
    assert!(
        Game::new(
            crate::games::Rules::named("drive movement=couples").unwrap(),
            7,
            0
        )
        .is_err()
    );
}

#[test]
fn the_first_round_seats_people_as_they_were_named() {
    assert_eq!(
        drawn("rotation", 2, 9)[0],
        Round {
            tables: vec![[0, 1, 2, 3], [4, 5, 6, 7]],
            out: vec![8]
        }
    );
    assert_eq!(
        drawn("couples", 2, 10)[0],
        Round {
            tables: vec![[0, 2, 1, 3], [4, 6, 5, 7]],
            out: vec![8, 9]
        }
    );
    assert_eq!(drawn("cards", 2, 9), []);
}

#[test]
fn another_seed_gives_another_draw() {
    let draw = |seed| {
        let mut drive = Drive::blank(Rules::default());
        drive.draw(12, seed).unwrap();
        drive.schedule.rounds
    };
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
}

#[test]
fn coming_and_going_redraws_only_rounds_not_begun() {
    let before = sheet("drive deals=8", NINE, "t1 ns 8; t2 ns 8; t1 ns 8");
    let after = moved(&before, "Jon Kit", "Ann").unwrap();
    let (old, new) = (drive(&before).rounds(), drive(&after).rounds());
    assert_eq!((&new[..2], new.len()), (&old[..2], 8));
    assert!(
        new[2..]
            .iter()
            .all(|round| round.everyone().count() == 10
                && round.everyone().all(|player| player != 0))
    );
    assert!(
        new[2]
            .out
            .iter()
            .all(|player| *player < 9 && !old[..2].iter().any(|round| round.out.contains(player))),
        "latecomers play at once"
    );
    assert_eq!(most(&meetings(&new[..5], 2)), 1);

    let back = moved(&after, "Ann", "").unwrap();
    assert!(
        drive(&back).rounds()[2]
            .everyone()
            .any(|player| player == 0)
    );
    for [join, leave, expected] in rows(
        "Bob | | …Bob is playing already.…
         | Ann | …Ann has left already.…
         | Zed | …Zed is not playing…",
    ) {
        assert_like(
            &described(&moved(&after, join, leave).unwrap_err()),
            expected,
            join,
        );
    }
    assert!(moved(&sheet("drive", FIVE, ""), "", "Ann").is_ok());
    assert!(moved(&sheet("drive", FOUR, ""), "", "Ann").is_err());
    assert!(moved(&sheet("drive deals=2", FOUR, "round 2 ns 8"), "Eve", "").is_err());
    assert!(moved(&sheet("solo", FOUR, ""), "Eve", "").is_err());

    let in_play = amended(
        &before,
        Amendment {
            join: names("Jon"),
            after_round: Some(3),
            ..Amendment::default()
        },
    )
    .unwrap();
    assert_eq!(
        (
            &drive(&in_play).rounds()[..3],
            drive(&in_play).rounds()[3].everyone().count()
        ),
        (&old[..3], 10)
    );
}

#[test]
fn couples_come_and_go_together() {
    let start = sheet(
        "drive movement=couples deals=5",
        "Ann Bob Cal Dee Eve Fay Gus Hal",
        "t1 ns 8",
    );
    assert!(moved(&start, "Ivy", "").is_err());
    assert!(moved(&start, "", "Bob Cal").is_err());
    assert!(moved(&start, "", "Ann").is_err());
    let rounds = drive(&moved(&start, "Ivy Jon", "").unwrap())
        .rounds()
        .to_vec();
    assert!(rounds[1..].iter().all(|round| round.out.len() == 2
        && round.out[1] == round.out[0] + 1
        && round.everyone().count() == 10));
    assert_eq!(most(&meetings(&rounds[..3], 1)), 1);
}

#[test]
fn a_longer_or_shorter_drive_moves_nobody() {
    let start = sheet("drive deals=4", NINE, "round 4 t1 ns 8");
    let longer = under(&start, "drive deals=9").unwrap();
    assert_eq!(drive(&longer).rounds()[..4], *drive(&start).rounds());
    assert_eq!(most(&meetings(drive(&longer).rounds(), 2)), 1);
    let crowd = sheet(
        "drive deals=4",
        &joined((0..24).map(|player| format!("P{player}")), " "),
        "",
    );
    assert_eq!(
        most(&meetings(
            drive(&under(&crowd, "drive deals=23").unwrap()).rounds(),
            2
        )),
        1
    );
    let shorter = under(&start, "drive deals=3").unwrap();
    assert_eq!(shorter.outcome().misfits.len(), 1);
    assert!(moved(&shorter, "Jon", "").is_ok());
    assert!(
        moved(&shorter, "Ann 2,", "")
            .unwrap_err()
            .message
            .contains("could not be told")
    );
    assert_eq!(under(&shorter, "drive deals=4").unwrap(), start);
    assert!(under(&start, "drive movement=cards").is_err());
    assert_eq!(
        drive(&under(&sheet("drive", NINE, ""), "drive movement=cards").unwrap()).rounds(),
        []
    );
}
