//! Each game's pad. A game that lacks one does not compile.

mod contract;
mod drive;
mod knockout;
mod rubber;
mod solo;
mod tally;

use super::pad::Pad;
use crate::games::{Sheet, Slot, with_game};

/// The keys for an entry in `slot`. Those of an entry that it replaces are down already.
pub fn pad(sheet: &Sheet, slot: Slot) -> Option<Pad> {
    with_game!(&sheet.game, game => game.pad(sheet, slot))
}

trait Keys {
    /// `None` if the game's entries are made at the laptop.
    fn pad(&self, sheet: &Sheet, slot: Slot) -> Option<Pad>;
}

#[cfg(test)]
mod tests;
