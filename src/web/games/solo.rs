//! The pad for Solo Whist.

use std::slice::from_ref;

use super::Keys;
use crate::games::solo::{Call, Entry, Hand, Play, Solo};
use crate::games::{EntryPosition, Sheet};
use crate::table::{Name, Tricks};
use crate::web::pad::{Faces, Key, OPENER, Pad, Part, Row};

const CALLER: Part = Part::needed(0, "Tap who called.");
const CALL: Part = Part::needed(1, "Tap the call.");
const PARTNER: Part = Part::needed(2, "Tap who accepted.");
const TRICKS: Part = Part::needed(3, "Tap the tricks that the caller took.");
const VERDICT: Part = Part::needed(4, "Tap Made or Lost.");
/// The place in the line of the first seat's revokes. The other seats' follow.
const FIRST_REVOKE: usize = 5;

impl Keys for Solo {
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
        let calls =
            Call::ALL.map(|call| CALL.key(face(call), call.word(), was(&|hand| hand.call == call)));
        let partners = seats().map(|(seat, player)| {
            let is_down = was(&|hand| hand.partner == Some(seat));
            PARTNER
                .players_key(from_ref(player), player.typed(), is_down)
                .named(format!("{player} accepted"))
        });
        let tricks = Tricks::each().map(|tricks| {
            let is_down = was(&|hand| hand.play == Play::Took(tricks));
            TRICKS
                .key(tricks, tricks.to_string(), is_down)
                .named(format!("Took {tricks}"))
        });
        let verdicts = [("Made", "made", Play::Made), ("Lost", "lost", Play::Lost)]
            .map(|(face, words, play)| VERDICT.key(face, words, was(&|hand| hand.play == play)));
        let revokes = seats().map(|(seat, player)| revoke(seat, player, old));

        let (counted, outright): (Vec<Call>, Vec<Call>) =
            Call::ALL.iter().partition(|call| call.counts_tricks());
        Some(Pad {
            rows: vec![
                Row::of("Who called?", Faces::Words, callers),
                Row::of("", Faces::Words, calls),
                Row::of("Who accepted?", Faces::Words, partners).only_with([Call::Prop.word()]),
                Row::of("Tricks taken", Faces::Counts, tricks)
                    .only_with(counted.into_iter().map(Call::word)),
                Row::of("How did it go?", Faces::Words, verdicts)
                    .only_with(outright.into_iter().map(Call::word)),
                Row::of("Who revoked?", Faces::Words, revokes).only_with([OPENER]),
            ],
            hint: "Tap who called, the call, and how it went.",
            at_once: vec![("Passed", "pass"), ("Misdeal", "misdeal")],
            opener: Some(("Revoke", was(&|hand| !hand.revokes.is_empty()))),
            // With five, who sits out depends on how the deal passes.
            is_same_each_deal: seats().count() == sheet.players.len(),
            ..Pad::default()
        })
    }
}

fn face(call: Call) -> &'static str {
    match call {
        Call::Prop => "Prop",
        Call::Solo => "Solo",
        Call::Misere => "Misère",
        Call::Abundance => "Abundance",
        Call::OpenMisere => "Open misère",
        Call::Declared => "Declared",
    }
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
