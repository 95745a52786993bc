//! Properties that hold whatever the organiser does, in any order.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Which kind of step, and two numbers for its particulars.
type Move = (u8, usize, usize);

fn moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec((0..24_u8, 0..1000_usize, 0..1000_usize), 0..50)
}

/// A step that corrects nobody's chair, so that no result may move.
fn worded(sheet: &Sheet, (kind, one, other): Move) -> String {
    let player = |number: usize| &sheet.players[number % sheet.players.len()];
    let (new, entry) = (
        sheet.players.len(),
        1 + one % sheet.game.entry_count().max(1),
    );
    let dealt = format!("after {}", drive(sheet).rounds_begun() + other % 2);
    let couple = one % sheet.players.len() / 2 * 2;
    match kind {
        0 => format!("join P{new}"),
        1 => format!("join P{new} P{} {dealt}", new + 1),
        2 => format!("join {}", player(one)),
        3 => format!("leave {}", player(one)),
        4 => format!("leave {} {} {dealt}", player(couple), player(couple + 1)),
        5 => format!("chair P{new} {} {dealt}", player(one)),
        6 => format!("set deals={}", 2 + one % 8),
        7 => format!("set revoke_size={}", one % 7),
        8 => format!("edit {entry} ns {}", other % 14),
        9 => format!("edit {entry} revoke ns"),
        10 => format!("remove {entry}"),
        11 => format!("round {} t1 ns {}", 1 + one % 8, other % 14),
        12 => format!("class c{} {}", other % 2, player(one)),
        13 => format!("share {} P{new}", player(one)),
        14 => format!("swap {} {}", player(one), player(other)),
        _ => (one % 14).to_string(),
    }
}

fn start(movement: &str, players: usize) -> Sheet {
    let players = if movement.ends_with("couples") {
        players / 2 * 2
    } else {
        players
    };
    let names = joined((0..players).map(|player| format!("P{player}")), " ");
    played(&format!("movement={movement} deals=6"), &names, "")
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn after_any_amendments_each_result_belongs_to_the_same_people(
        movement in prop::sample::select(vec!["rotation", "couples", "progressive", "progressive-couples"]),
        players in 4..14_usize,
        moves in moves(),
    ) {
        let mut sheet = start(movement, players);
        for one in moves {
            let text = worded(&sheet, one);
            let Ok(after) = try_steps(&sheet, &text) else { continue };
            let (old, new) = (drive(&sheet), drive(&after));
            for entry in old.entries.iter().filter(|entry| new.overlapping_entry(entry).is_some()) {
                let people = sheet.named(&old.people_of(entry));
                prop_assert_eq!(people.len(), 4);
                prop_assert_eq!(people, after.named(&new.people_of(entry)), "{}", text);
            }
            sheet = after;
        }
    }

    #[test]
    fn in_a_progressive_drive_everyone_has_one_place_and_only_couples_stay_partners(
        by_couples: bool,
        players in 4..20_usize,
        moves in moves(),
    ) {
        let mut sheet = start(if by_couples { "progressive-couples" } else { "progressive" }, players);
        // Two who are swapped by hand may be partners again.
        for one in moves.into_iter().filter(|(kind, ..)| *kind != 14) {
            let text = worded(&sheet, one);
            let Ok(after) = try_steps(&sheet, &text) else { continue };
            sheet = after;
            let Drive { schedule, .. } = drive(&sheet);
            let (latest, earlier) = schedule.rounds.split_last().unwrap();
            let everyone = Vec::from_iter(latest.everyone());
            prop_assert_eq!(BTreeSet::from_iter(&everyone).len(), everyone.len());
            prop_assert!(latest.out.len() < 4);
            if schedule.alterations.iter().all(|made| made.round <= schedule.rounds.len()) {
                let present = schedule.present(sheet.players.len());
                prop_assert_eq!(BTreeSet::from_iter(&everyone), BTreeSet::from_iter(&present), "{}", text);
            }
            let Some(last) = earlier.last() else { continue };
            for player in everyone {
                let (Some(was), Some(is)) = (last.partner_of(player), latest.partner_of(player)) else { continue };
                let has_been_replaced = by_couples && !latest.has(was);
                prop_assert!(has_been_replaced || (was == is) == by_couples, "{}", text);
            }
        }
    }
}
