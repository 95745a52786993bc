//! Whist drives: a fixed number of deals at any number of tables, with every trick counted.

mod draw;
mod notation;
mod results;
mod rules;
mod schedule;
mod standings;

pub use results::{Half, Results};
pub use rules::{Movement, Rules, SETTINGS, Trumps};
pub use schedule::{Round, Schedule, partnerships};
pub use standings::Total;

use serde::{Deserialize, Serialize};

use super::notation::MOST_REVOKES;
use super::{Outcome, Scoring, Seating, Slot};
use crate::refusal::{Question, Result};
use crate::table::{Name, Side, Tricks};

pub const MOST_PLAYERS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drive {
    pub rules: Rules,
    pub schedule: Schedule,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Entry {
    /// One table's deal. Rounds and tables are numbered from 1.
    Deal {
        round: usize,
        table: usize,
        /// As played, before any penalty.
        ns_tricks: Tricks,
        /// The offenders, once for each revoke.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        revokes: Vec<Side>,
    },
    /// Half of a paper card. The player is a seat, counted from 0.
    Card { player: usize, half: Half, tricks: u32 },
}

impl Scoring for Drive {
    type Entry = Entry;

    fn read(&self, line: &str, seating: Seating, slot: Slot) -> Result<Entry> {
        notation::read(line, self, seating.players, slot)
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        notation::write(entry, players)
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let results = self.results(seating.players);
        Outcome { over: results.is_complete(), misfits: results.misfits, ..Outcome::default() }
    }

    fn is_sound(&self, entry: &Entry, players: usize) -> bool {
        match entry {
            Entry::Deal { revokes, .. } => revokes.len() <= MOST_REVOKES,
            Entry::Card { player, .. } => *player < players,
        }
    }

    fn afterthought(&self, entry: &Entry, players: &[Name]) -> Option<Question> {
        let Entry::Deal { round, table, revokes, .. } = entry else { return None };
        let sides = self.table(*round, *table).ok().map(|seats| schedule::partnerships(seats, players))?;
        let line = notation::write(entry, players);
        let answers = Side::BOTH.map(|side| (format!("{} revoked", sides[side]), format!("{line} revoke {side}")));
        let ask = if revokes.is_empty() { "A revoke?" } else { "Another revoke?" };
        Some(Question::new(ask, [("No".to_owned(), line)].into_iter().chain(answers)))
    }
}

#[cfg(test)]
mod tests;
