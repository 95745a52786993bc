//! Entries that are possible, but are more likely mistakes.

use super::{Count, Drive, Entry, Part, card_lines, table_lines};
use crate::games::{Doubt, EntryPosition, Typed};
use crate::table::{Name, Side};
use crate::words::count;

impl Drive {
    /// Any doubt about a line that is to go at `entry_position`, and has been read as `entry`.
    pub fn doubt_about(
        &self,
        entry: &Entry,
        typed: Typed,
        entry_position: EntryPosition,
    ) -> Option<Doubt> {
        let replaced = entry_position
            .replaced(&self.entries)
            .and(Some(entry_position.index()));
        match entry.player() {
            Some(player) => self
                .may_be_last_half(entry, typed, replaced)
                .or_else(|| self.unlikely_total(entry, player, replaced, typed.players)),
            None if replaced.is_none() => self.second_report(entry, typed),
            None => None,
        }
    }

    /// Doubts `cal 33 in 6` as a whole card, if it would also fit the one half that is awaited.
    fn may_be_last_half(
        &self,
        entry: &Entry,
        typed: Typed,
        replaced: Option<usize>,
    ) -> Option<Doubt> {
        if replaced.is_some() || card_lines::subject(typed)?.part.is_some() {
            return None;
        }
        let half = self
            .results(typed.players)
            .as_last_half(entry, typed.players)?;
        let [(part, Count { deals, .. })] = half.counts(&self.rules)[..] else {
            return None;
        };
        Some(Doubt {
            why: format!("That is read as a whole card of {}.", count(deals, "deal")),
            agreeing: format!("it is the {}", Part::Whole),
            instead: Some((
                format!("It is the {part}"),
                self.write_as_correction(&half, typed.players),
            )),
        })
    }

    fn unlikely_total(
        &self,
        entry: &Entry,
        player: usize,
        replaced: Option<usize>,
        players: &[Name],
    ) -> Option<Doubt> {
        let results = self.results_without(replaced, players);
        let unlikely_with = |entry: &Entry| {
            let card = results.card_with(entry, player, players).ok()?;
            Some(card.barely_possible_since(&results.cards[player]))
        };
        let (part, Count { tricks, deals }) = unlikely_with(entry)??;
        let as_whole = Entry::Whole {
            player,
            tricks,
            deals: None,
        };
        let may_be_whole =
            matches!(entry, Entry::Card { .. }) && unlikely_with(&as_whole) == Some(None);
        let instead = may_be_whole.then(|| {
            let line = card_lines::write(&as_whole, &players[player], &self.rules);
            (format!("It is the {}", Part::Whole), line)
        });
        Some(Doubt {
            why: format!(
                "{}'s {part} would be {tricks} in {}, where {} is usual.",
                players[player],
                count(deals, "deal"),
                13 * deals / 2
            ),
            agreeing: "it is right".into(),
            instead,
        })
    }

    /// Doubts a round's first result if it may be a second report from a table of the round before:
    /// it agrees with that table's result, or that result has only just come in.
    fn second_report(&self, entry: &Entry, typed: Typed) -> Option<Doubt> {
        let players = typed.players;
        let (next, last) = (entry.round()?, self.entries.len().checked_sub(1)?);
        let again = table_lines::read(typed, self, EntryPosition::InsteadOf(last)).ok()?;
        let index = self.overlapping_entry(&again)?;
        let Entry::Deal {
            round,
            table,
            ns_tricks,
            ..
        } = self.entries[index]
        else {
            return None;
        };
        if round + 1 != next || self.rounds_begun() >= next {
            return None;
        }
        let agrees = matches!(again, Entry::Deal { ns_tricks: said, .. } if said == ns_tricks);
        let is_just_in = index == last && self.round(round).ok()?.tables.len() > 1;
        let sides = self.sides(self.table(round, table).ok()?, players);
        let (winners, tricks): (Side, _) = ns_tricks.majority();
        (agrees || is_just_in).then(|| Doubt {
            why: format!(
                "Round {round}, table {table} is in already, as entry {}: {} took {tricks}.",
                index + 1,
                sides[winners]
            ),
            agreeing: format!("it is a new result, for round {next}"),
            instead: None,
        })
    }
}
