//! What the rest of the program asks only of a drive.

use super::{Drive, Entry, Movement, Standing, card_lines, table_lines};
use crate::games::Seating;
use crate::table::{Name, Text};

impl Drive {
    /// The full lines that a line of bare numbers stands for, given the results that are awaited.
    pub fn spelt_out(&self, line: &str, players: &[Name]) -> Option<Vec<String>> {
        if self.rules.movement == Movement::Cards {
            card_lines::bare_totals(line, self, players)
        } else {
            table_lines::bare_counts(line, self, players)
        }
    }

    /// A line for `entry` that keeps nothing of a total that it corrects.
    pub fn write_as_correction(&self, entry: &Entry, players: &[Name]) -> String {
        match entry.player() {
            Some(player) => card_lines::write_with_deals(entry, &players[player], &self.rules),
            None => table_lines::write(entry, self, players),
        }
    }

    /// Each seat's tricks above or below an average card, for a chart.
    pub fn form(&self, seating: Seating) -> Vec<(usize, i64)> {
        let (mut form, results) = (Vec::new(), self.results(seating.players));
        if !results.is_long_enough() || results.has_few_cards() {
            return form;
        }
        let played = results
            .standings()
            .into_iter()
            .filter(|one| one.whole.taken.deals > 0);
        for Standing { players, whole, .. } in played {
            let above = i64::from(whole.taken.tricks) - i64::from(13 * whole.taken.deals / 2);
            form.extend(players.into_iter().map(|seat| (seat, above)));
        }
        form
    }

    /// The classes in which players compete apart, each with its seats.
    pub fn classes(&self) -> Vec<(&Text, Vec<usize>)> {
        self.schedule
            .classes
            .iter()
            .map(|class| (&class.name, Vec::from_iter(class.members.iter().copied())))
            .collect()
    }

    /// A round that has no result yet but may be on the tables, and then must not be drawn again.
    pub fn round_perhaps_dealt(&self, players: &[Name]) -> Option<usize> {
        let next = self.rounds_begun() + 1;
        let is_known = self.rules.movement.is_progressive()
            && self
                .schedule
                .alterations
                .iter()
                .any(|made| made.round > next);
        (self.results(players).current_round() == Some(next) && !is_known).then_some(next)
    }

    /// Text that identifies an entry's table or card, its players and the results already in for
    /// it. The text is only ever compared.
    pub fn entry_fingerprint(&self, entry: &Entry, players: &[Name]) -> Option<String> {
        let names = Vec::from_iter(self.people_of(entry).into_iter().map(|seat| &players[seat]));
        let subject = match entry {
            Entry::Deal { round, table, .. } => format!("{round} {table}"),
            Entry::Card { .. } | Entry::Halves { .. } | Entry::Whole { .. } => String::new(),
        };
        let is_theirs = |other: &&Entry| {
            other.overlaps(entry)
                || entry
                    .player()
                    .is_some_and(|own| other.player() == Some(own))
        };
        let results = Vec::from_iter(self.entries.iter().filter(is_theirs));
        serde_json::to_string(&(subject, names, results)).ok()
    }
}
