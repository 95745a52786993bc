//! The games: each has its rules, its entries and their notation, and its scoring.
//! Nothing here reads a file or the clock.

mod amendment;
mod change;
pub mod drive;
mod game;
pub mod knockout;
mod notation;
mod revision;
pub mod rubber;
mod rules;
pub mod settings;
mod sheet;
pub mod solo;

pub use amendment::Amendment;
pub use change::Change;
pub use game::{Game, Kind, Seen};
pub use notation::{begins_with_name, may_be_late_claim};
pub use revision::Revision;
pub use rules::{PRESETS, Rules};
pub use sheet::{Sheet, Status};

use crate::refusal::{Question, Refusal, Result};
use crate::table::Name;

/// Who sits where, clockwise, and which of them dealt first.
#[derive(Debug, Clone, Copy)]
pub struct Seating<'a> {
    pub players: &'a [Name],
    pub dealer: usize,
}

/// Where an entry goes among a sheet's entries, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Before(usize),
    InsteadOf(usize),
}

impl Slot {
    pub fn index(self) -> usize {
        match self {
            Self::Before(index) | Self::InsteadOf(index) => index,
        }
    }

    fn replaced<E>(self, entries: &[E]) -> Option<&E> {
        match self {
            Self::Before(_) => None,
            Self::InsteadOf(index) => entries.get(index),
        }
    }
}

/// What replaying a sheet comes to, in terms that every game shares.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Each seat's net so far. Empty for a drive.
    pub points: Vec<i64>,
    /// The entries that do not count, by index, each with the reason.
    pub misfits: Vec<(usize, Refusal)>,
    /// Whether the game has reached its own end.
    pub over: bool,
    pub next_dealer: Option<usize>,
}

impl Outcome {
    pub fn misfit(&self, index: usize) -> Option<&Refusal> {
        let found = self.misfits.binary_search_by_key(&index, |(at, _)| *at).ok()?;
        Some(&self.misfits[found].1)
    }
}

/// What a game provides for a sheet to be kept of it. Each also has a field `entries`.
trait Scoring {
    type Entry;

    /// Reads a line that is to go in `slot`.
    fn read(&self, line: &str, seating: Seating, slot: Slot) -> Result<Self::Entry>;

    /// The full form of an entry, which `read` reads back.
    fn write(&self, entry: &Self::Entry, players: &[Name]) -> String;

    /// Replays the entries. This never fails: one that does not fit is a misfit.
    fn outcome(&self, seating: Seating) -> Outcome;

    /// Whether an entry from a file names only seats that exist.
    fn is_sound(&self, entry: &Self::Entry, players: usize) -> bool;

    /// What a guided newcomer is asked once the line is whole. The first answer adds nothing.
    fn afterthought(&self, _entry: &Self::Entry, _players: &[Name]) -> Option<Question> {
        None
    }
}

#[cfg(test)]
mod tests;
