//! Each game's pad. A game that lacks one does not compile.

mod contract;
pub mod drive;
mod knockout;
mod rubber;
mod solo;
mod tally;

use super::frame::Screen;
use super::pad::Pad;
use super::request::Request;
use crate::games::{EntryPosition, Sheet, with_game};

/// The keys for an entry at `entry_position`. The keys of any entry that it replaces start down.
pub fn pad(sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
    with_game!(&sheet.game, game => game.pad(sheet, entry_position))
}

pub fn own_screen(sheet: &Sheet, request: &Request) -> Option<Screen> {
    with_game!(&sheet.game, game => game.own_screen(sheet, request))
}

trait Keys {
    /// `None` if the game has screens of its own.
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad>;

    /// A screen to show instead of the usual pad or result, if the game has its own.
    fn own_screen(&self, _sheet: &Sheet, _request: &Request) -> Option<Screen> {
        None
    }
}

#[cfg(test)]
mod tests;
