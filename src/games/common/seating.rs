//! The people of a sheet, as its game knows them: by seat, counted clockwise from 0.

use crate::table::Name;

/// Who sits where, and which of them dealt first.
#[derive(Debug, Clone, Copy)]
pub struct Seating<'a> {
    pub players: &'a [Name],
    pub dealer: usize,
}

/// People taking and giving up seats while a game goes on.
#[derive(Debug, Clone, Copy)]
pub struct SeatChanges<'a> {
    /// Everyone who has had a seat, with the newcomers last.
    pub players: &'a [Name],
    /// How many of `players` were on the sheet already.
    pub known: usize,
    pub joining: &'a [usize],
    pub leaving: &'a [usize],
    /// A round that is being played and must stay as it is, though it has no result yet.
    pub after_round: usize,
}

/// What a game has done about two players who change chairs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AfterSwap {
    /// The players keep their seats, and the game knows their chairs.
    SeatsKept,
    /// The game has swapped the two seats' scores, so the sheet must swap the names.
    SeatsChanged,
}
