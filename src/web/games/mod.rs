//! Each game's pad. A game that lacks one does not compile.

mod contract;
pub mod drive;
mod knockout;
mod rubber;
mod solo;
mod tally;

use maud::Markup;

use super::frame::Screen;
use super::pad::Pad;
use super::request::Request;
use crate::app::Result;
use crate::games::{EntryPosition, ListedGame, Rules, Scoring, Sheet, with_game, with_kind};

/// The keys for an entry at `entry_position`. The keys of any entry that it replaces start down.
pub fn pad(sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad> {
    with_game!(&sheet.game, game => game.pad(sheet, entry_position))
}

pub fn own_screen(sheet: &Sheet, request: &Request) -> Option<Screen> {
    with_game!(&sheet.game, game => game.own_screen(sheet, request))
}

/// The controls for the settings that rules have beyond their game's list.
pub fn own_controls(request: &Request, rules: &Rules) -> Markup {
    with_kind!(rules.kind(), G => G::rules_within(rules).map(|rules| G::own_controls(request, rules)).unwrap_or_default())
}

/// What has been chosen in `own_controls`, as `KEY=VALUE`.
pub fn own_settings(request: &Request, rules: &Rules) -> Result<Vec<String>> {
    with_kind!(rules.kind(), G => G::rules_within(rules).map_or(Ok(Vec::new()), |rules| G::own_settings(request, rules)))
}

trait Keys: Scoring {
    /// `None` if the game has screens of its own.
    fn pad(&self, sheet: &Sheet, entry_position: EntryPosition) -> Option<Pad>;

    /// A screen to show instead of the usual pad or result, if the game has its own.
    fn own_screen(&self, _sheet: &Sheet, _request: &Request) -> Option<Screen> {
        None
    }

    fn own_controls(_request: &Request, _rules: &Self::Rules) -> Markup {
        Markup::default()
    }

    fn own_settings(_request: &Request, _rules: &Self::Rules) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

#[cfg(test)]
mod tests;
