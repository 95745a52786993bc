//! Which entry a correction is about, when it does not give the number.

use super::entry::Subject;
use super::{Drive, Entry, Movement, card_lines, table_lines};
use crate::games::Typed;

impl Drive {
    /// The index of the latest entry of the player or table that a line names.
    pub fn latest_about(&self, typed: Typed) -> Option<usize> {
        let mut subject = if self.rules.movement == Movement::Cards {
            card_lines::subject(typed)?
        } else {
            table_lines::subject(typed)?
        };
        subject.player.or(subject.table)?;
        // A result for a table that is still awaited was put down to the wrong table, and must not
        // land on an earlier round.
        if subject.has_tricks && subject.round.is_none() {
            subject.round = self.entries.last()?.round();
        }
        self.entries
            .iter()
            .rposition(|entry| self.is_about(entry, &subject))
    }

    fn is_about(&self, entry: &Entry, subject: &Subject) -> bool {
        let holder = subject.player.map(|player| self.schedule.holder(player));
        let is_at = |number| matches!(entry, Entry::Deal { table, .. } if *table == number);
        holder.is_none_or(|holder| self.people_of(entry).contains(&holder))
            && subject
                .round
                .is_none_or(|round| entry.round() == Some(round))
            && subject.table.is_none_or(is_at)
            && subject
                .part
                .is_none_or(|part| entry.parts().contains(&part))
    }
}
