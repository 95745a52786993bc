//! Knock-Out Whist: a card fewer each deal, and whoever takes no trick is out.

mod notation;
mod scoring;

pub use scoring::{Position, Round};

use serde::{Deserialize, Serialize};

use super::settings::Setting;
use super::{Outcome, Scoring, Seating, Slot};
use crate::refusal::Result;
use crate::table::{Name, Suit};

/// The cards each in the first deal, and so the most deals and the most players.
pub const FIRST_HAND: u8 = 7;

pub const SETTINGS: &[Setting] =
    &[Setting::new("dogs_life", "whether the first to take no trick get the dog's life", "true or false")];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub dogs_life: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub trump: Suit,
    /// One count for each seat.
    pub tricks: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knockout {
    pub rules: Rules,
    pub entries: Vec<Entry>,
}

impl Knockout {
    /// What each of the first `entries` entries did, and the position after them.
    fn replay(&self, seating: Seating, entries: usize) -> (Vec<Result<Round>>, Position) {
        let mut position = Position::start(self.rules, seating);
        let rounds = self.entries.iter().take(entries).map(|entry| position.advance(entry, seating.players)).collect();
        (rounds, position)
    }

    pub fn rounds(&self, seating: Seating) -> Vec<Result<Round>> {
        self.replay(seating, self.entries.len()).0
    }

    pub fn position(&self, seating: Seating) -> Position {
        self.replay(seating, self.entries.len()).1
    }
}

impl Scoring for Knockout {
    type Entry = Entry;

    fn read(&self, line: &str, seating: Seating, slot: Slot) -> Result<Entry> {
        notation::read(line, seating.players, &self.replay(seating, slot.index()).1)
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        notation::write(entry, players)
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let (rounds, position) = self.replay(seating, self.entries.len());
        let mut points = vec![0; seating.players.len()];
        if let Some(winner) = position.winner() {
            points.fill(-1);
            points[winner] = seating.players.len() as i64 - 1;
        }
        let misfits = rounds.into_iter().enumerate().filter_map(|(index, round)| Some((index, round.err()?))).collect();
        Outcome { points, misfits, over: position.winner().is_some(), next_dealer: Some(position.dealer) }
    }

    fn is_sound(&self, entry: &Entry, players: usize) -> bool {
        entry.tricks.len() == players
    }
}

#[cfg(test)]
mod tests;
