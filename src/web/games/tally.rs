//! The pad for a tally.

use super::Keys;
use crate::games::tally::Tally;
use crate::games::{EntryPosition, Sheet};
use crate::view::games;
use crate::web::pad::{Faces, Label, Pad, Part, Row};
use crate::words::joined;

/// With more players than this, their totals stand in their rows, so that all fit on a phone.
const MOST_ON_BOARD: usize = 5;

impl Keys for Tally {
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
        let (old, seats) = (entry_position.replaced(&self.entries), sheet.players.len());
        let is_next = entry_position == EntryPosition::Before(self.entries.len());
        let scorers = sheet.scorers();
        let offered = if self.rules.partners {
            (0..scorers.len()).collect()
        } else if is_next {
            self.present(seats)
        } else {
            (0..seats).collect()
        };
        let board =
            (is_next && offered.len() > MOST_ON_BOARD).then(|| games::of(sheet).scoreboard(sheet));
        let row = |seat: usize| {
            let (player, filled) = (
                &sheet.players[seat],
                old.and_then(|old| old.points.get(&seat)),
            );
            let who = Vec::from_iter(sheet.named(&scorers[seat]).into_iter().cloned());
            let figure =
                Part::optional(seat).figure(joined(&who, " & "), player.typed(), filled.copied());
            let mut scores = board.iter().flat_map(|board| &board.scores);
            let score = scores.find(|score| score.who.contains(player));
            Row {
                label: Label::Of(who),
                total: score.map(|score| score.figure.clone()).unwrap_or_default(),
                ..Row::of("", Faces::Figure, [figure])
            }
        };
        Some(Pad {
            rows: offered.into_iter().map(row).collect(),
            heading: board.map(|board| board.notes.join(" · ")),
            hint: "Give what each won or lost in the deal.",
            is_same_each_deal: true,
            ..Pad::default()
        })
    }
}
