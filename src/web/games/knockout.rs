//! The pad for Knock-Out Whist.

use super::Keys;
use crate::games::common::trumps::Trump;
use crate::games::knockout::{FIRST_HAND, Knockout};
use crate::games::{EntryPosition, Sheet};
use crate::table::Suit;
use crate::web::pad::{Faces, Label, Pad, Part, Row};

const TRUMPS: Part = Part::needed(0, "Tap the suit that was trumps.");

impl Keys for Knockout {
    /// Whoever has no key down took none.
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let (old, position) = (
            entry_position.replaced(&self.entries),
            self.position_before(sheet.seating(), entry_position.index()),
        );
        let suits = Suit::ALL.map(|suit| {
            TRUMPS.trump_key(Trump::Suit(suit), old.is_some_and(|old| old.trump == suit))
        });
        let mut rows = vec![Row::of("", Faces::Suits, suits)];
        for (seat, player) in sheet.players.iter().enumerate() {
            let took = old.map_or(0, |old| old.tricks[seat]);
            let keys = (1..=position.hand(seat).max(took).min(FIRST_HAND)).map(|tricks| {
                Part::optional(1 + seat)
                    .key(
                        tricks,
                        format!("{} {tricks}", player.typed()),
                        tricks == took,
                    )
                    .named(format!("{player} took {tricks}"))
            });
            let row = Row {
                label: Label::Of(vec![player.clone()]),
                ..Row::of("", Faces::Counts, keys)
            };
            if !row.keys.is_empty() {
                rows.push(row);
            }
        }
        Some(Pad {
            rows,
            hint: "Tap trumps and tricks. Leave out whoever took none.",
            ..Pad::default()
        })
    }
}
