//! The pad for a tally.

use super::Keys;
use crate::games::tally::Tally;
use crate::games::{EntryPosition, Sheet};
use crate::web::pad::{Faces, Label, Pad, Part, Row};

impl Keys for Tally {
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let (old, seats) = (entry_position.replaced(&self.entries), sheet.players.len());
        let is_next = entry_position == EntryPosition::Before(self.entries.len());
        let row = |seat: usize| {
            let (player, filled) = (
                &sheet.players[seat],
                old.and_then(|old| old.points.get(&seat)),
            );
            let figure = Part::optional(seat).figure(player, player.typed(), filled.copied());
            Row {
                label: Label::Of(vec![player.clone()]),
                ..Row::of("", Faces::Figure, [figure])
            }
        };
        let offered = if is_next {
            self.present(seats)
        } else {
            (0..seats).collect()
        };
        Some(Pad {
            rows: offered.into_iter().map(row).collect(),
            hint: "Give what each won or lost in the deal.",
            ..Pad::default()
        })
    }
}
