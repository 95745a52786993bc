//! Solo Whist: four players, each for themselves, and every deal paid for on its own.

mod entry;
mod notation;
mod rules;
mod scoring;

pub use entry::{Call, Entry, Hand, Play};
pub use rules::{Rules, SETTINGS};
pub use scoring::{Reckoning, Verdict, reckon};

use super::{Outcome, Scoring, Seating, Slot};
use crate::refusal::{Question, Result};
use crate::table::Name;

pub const PLAYERS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solo {
    pub rules: Rules,
    pub entries: Vec<Entry>,
}

impl Scoring for Solo {
    type Entry = Entry;

    fn read(&self, line: &str, seating: Seating, slot: Slot) -> Result<Entry> {
        notation::read(line, seating.players, slot.replaced(&self.entries))
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        notation::write(entry, players)
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let mut points = vec![0; PLAYERS];
        for hand in self.entries.iter().filter_map(Entry::hand) {
            for (total, gain) in points.iter_mut().zip(reckon(&self.rules, hand).points) {
                *total += gain;
            }
        }
        Outcome { points, next_dealer: Some((seating.dealer + self.entries.len()) % PLAYERS), ..Outcome::default() }
    }

    fn is_sound(&self, entry: &Entry, _: usize) -> bool {
        entry.hand().is_none_or(Hand::is_sound)
    }

    fn afterthought(&self, entry: &Entry, players: &[Name]) -> Option<Question> {
        let hand = entry.hand()?;
        let line = notation::write(entry, players);
        let could_revoke = (0..PLAYERS)
            .filter(|seat| hand.is_caller(*seat) || hand.revoking_defender().is_none_or(|defender| defender == *seat));
        let revokes = could_revoke
            .map(|seat| (format!("{} revoked", players[seat]), format!("{line} revoke {}", players[seat].typed())));
        let ask = if hand.revokes.is_empty() { "A revoke?" } else { "Another revoke?" };
        Some(Question::new(ask, [("No".to_owned(), line.clone())].into_iter().chain(revokes)))
    }
}

#[cfg(test)]
mod tests;
