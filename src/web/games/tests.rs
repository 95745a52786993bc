//! Tests of the games' pads.

use super::pad;
use crate::games::{Change, EntryPosition};
use crate::testing::{FOUR, sheet};
use crate::web::labels::Labels;

/// A correction that touches no key must leave the entry as it was.
#[test]
fn the_keys_that_are_down_for_an_entry_spell_it() {
    for (rules, entries) in [
        ("long", "h ns 8; s ew 7 hon ns 4; d ns 7 hon ew 3"),
        (
            "long revoke=add",
            "c ew 7 revoke ns; h ns 7 revoke ns revoke ew revoke ew",
        ),
        ("long trumps=off", "ns 8 hon ns 3; d ew 7"),
        ("long trumps=nt,s", "ns 8; ew 9 hon ew 3"),
        (
            "solo",
            "ann prop cal 9; bob misere lost revoke dee; dee solo 0 revoke dee revoke dee",
        ),
        (
            "contract hands=2-1",
            "bid 1 0 0 0; took 1 1 0 0; adjust bob -5; s bid 0 0 0 0",
        ),
        ("romanian", "bid 1 1 0 0; took 0 1 0 0; bid 0 0 0 0"),
        ("tally", "ann 6; bob -3 dee 3"),
        ("tally pays=winner", "ann 6 cal -1"),
        (
            "knockout dogs_life=true",
            "h ann 4 bob 2 cal 1; s ann 4 cal 1 dee 1",
        ),
    ] {
        let sheet = sheet(rules, FOUR, entries);
        for index in 0..sheet.game.entry_count() {
            let line = pad(&sheet, EntryPosition::InsteadOf(index)).unwrap().line();
            let change = Change::Replace(index + 1, sheet.game.as_whole(index, &line));
            assert_eq!(
                sheet.changed(&change, true).expect(&line).after,
                sheet,
                "{line}"
            );
        }
    }
}

#[test]
fn a_rubbers_pad_leaves_out_what_its_rules_do() {
    for (rules, has_suits, has_honours) in [
        ("short", true, true),
        ("american", true, false),
        ("short trumps=off", false, true),
        ("short trumps=h,nt", false, true),
        ("short trumps=nt,h", false, false),
    ] {
        let rows = pad(&sheet(rules, FOUR, ""), EntryPosition::Before(0))
            .unwrap()
            .rows(&Labels::default())
            .into_string();
        let has = |name: &str| rows.contains(&format!("aria-label=\"{name}\""));
        assert_eq!(
            (has("Hearts"), has("Ann &amp; Cal held 3 honours")),
            (has_suits, has_honours),
            "{rules}"
        );
        assert!(has("Bob &amp; Dee took 13"));
    }
}
