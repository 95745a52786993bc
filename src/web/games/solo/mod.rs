//! The pad for Solo Whist.

mod calls;

use std::slice::from_ref;

use maud::Markup;

use super::Keys;
use crate::app::Result;
use crate::games::solo::{Call, Entry, Hand, Play, Rules, Solo};
use crate::games::{EntryPosition, Sheet};
use crate::table::{Name, Tricks};
use crate::web::pad::{Faces, Key, OPENER, Pad, Part, Row};
use crate::web::request::Request;
use crate::words::capitalised;

const CALLER: Part = Part::needed(0, "Tap who called.");
const CALL: Part = Part::needed(1, "Tap the call.");
const PARTNER: Part = Part::needed(2, "Tap who accepted.");
const TRICKS: Part = Part::needed(3, "Tap the tricks that the caller took.");
const VERDICT: Part = Part::needed(4, "Tap Made or Lost.");
/// The places in the line of the first seat's call beside another's, and of its revokes. The other
/// seats' follow.
const FIRST_ALSO: usize = 10;
const FIRST_REVOKE: usize = 20;

impl Keys for Solo {
    fn own_controls(request: &Request, rules: &Rules) -> Markup {
        calls::controls(request, rules)
    }

    fn own_settings(request: &Request, rules: &Rules) -> Result<Vec<String>> {
        calls::chosen(request, rules)
    }

    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let old = entry_position.replaced(&self.entries).and_then(Entry::hand);
        let was = |test: &dyn Fn(&Hand) -> bool| old.is_some_and(test);
        let company = self.company(sheet.seating(), entry_position.index());
        let seats = || company.playing().map(|seat| (seat, &sheet.players[seat]));

        let callers = seats().map(|(seat, player)| {
            CALLER
                .players_key(
                    from_ref(player),
                    player.typed(),
                    was(&|hand| hand.caller == seat),
                )
                .named(format!("{player} called"))
        });
        let calls = self.rules.calls();
        let call_keys = calls.iter().map(|call| {
            CALL.key(
                face(call),
                call.name.as_str(),
                was(&|hand| hand.call == call.name),
            )
        });
        let partners = seats().map(|(seat, player)| {
            let is_down = was(&|hand| hand.partner == Some(seat));
            PARTNER
                .players_key(from_ref(player), player.typed(), is_down)
                .named(format!("{player} accepted"))
        });
        let is_counted = was(&|hand| {
            self.rules
                .call(&hand.call)
                .is_some_and(Call::is_paid_by_trick)
        });
        let tricks = Tricks::each().map(|tricks| {
            let is_down = is_counted && was(&|hand| hand.play == Play::Took(tricks));
            TRICKS
                .key(tricks, tricks.to_string(), is_down)
                .named(format!("Took {tricks}"))
        });
        let has_made = |hand: &Hand| {
            self.rules
                .call(&hand.call)
                .is_some_and(|call| hand.play.makes(call))
        };
        let verdicts = [("Made", Play::Made), ("Lost", Play::Lost)].map(|(face, play)| {
            VERDICT.key(
                face,
                play.to_string(),
                !is_counted && was(&|hand| has_made(hand) == (play == Play::Made)),
            )
        });
        let revokes = seats().map(|(seat, player)| revoke(seat, player, old));

        // A row that no call needs is left out.
        let with_calls = |row: Row, needs_it: fn(&Call) -> bool| {
            let names = Vec::from_iter(
                calls
                    .iter()
                    .filter(|call| needs_it(call))
                    .map(|call| call.name.as_str()),
            );
            (!names.is_empty()).then(|| row.only_with(names))
        };
        let mut rows = vec![
            Row::of("Who called?", Faces::Words, callers),
            Row::of("", Faces::Words, call_keys),
        ];
        rows.extend(with_calls(
            Row::of("Who accepted?", Faces::Words, partners),
            Call::is_for_two,
        ));
        rows.extend(with_calls(
            Row::of("Tricks taken", Faces::Counts, tricks),
            Call::is_paid_by_trick,
        ));
        rows.extend(with_calls(
            Row::of("How did it go?", Faces::Words, verdicts),
            |call| !call.is_paid_by_trick(),
        ));
        for Call { name, .. } in calls.iter().filter(|call| call.several) {
            for (label, play) in [
                ("Did another call it too, and make it?", Play::Made),
                ("Or lose it?", Play::Lost),
            ] {
                let keys = seats().map(|(seat, player)| {
                    let is_down =
                        was(&|hand| hand.call == *name && hand.also.contains(&(seat, play)));
                    Part::optional(FIRST_ALSO + seat)
                        .players_key(
                            from_ref(player),
                            format!("{} {name} {play}", player.typed()),
                            is_down,
                        )
                        .named(format!("{player} called it too, and {play} it"))
                });
                rows.push(Row::of(label, Faces::Words, keys).only_with([name.as_str()]));
            }
        }
        rows.push(Row::of("Who revoked?", Faces::Words, revokes).only_with([OPENER]));
        Some(Pad {
            rows,
            hint: "Tap who called, the call, and how it went.",
            at_once: vec![("Passed", "pass"), ("Misdeal", "misdeal")],
            opener: Some(("Revoke", was(&|hand| !hand.revokes.is_empty()))),
            // With five, who sits out depends on how the deal passes.
            is_same_each_deal: seats().count() == sheet.players.len(),
            ..Pad::default()
        })
    }
}

fn face(call: &Call) -> String {
    capitalised(
        &call
            .name
            .as_str()
            .replace('-', " ")
            .replace("misere", "misère"),
    )
}

/// A correction keeps as many revokes of a player's as the deal had.
fn revoke(seat: usize, player: &Name, old: Option<&Hand>) -> Key {
    let made = old.map_or(0, |hand| {
        hand.revokes
            .iter()
            .filter(|offender| **offender == seat)
            .count()
    });
    let words = vec![format!("revoke {}", player.typed()); made.max(1)].join(" ");
    Part::optional(FIRST_REVOKE + seat)
        .players_key(from_ref(player), words, made > 0)
        .named(format!("{player} revoked"))
}
