//! The fields that each game adds. A game that lacks them does not compile.

mod contract;
mod drive;
mod knockout;
mod rubber;
mod solo;
mod tally;

use serde::Serialize;

use crate::games::{Scoring, Sheet};
use crate::table::Name;

/// `sheet` is the one that holds the game. `()` adds nothing.
pub trait Fields: Scoring {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize;

    /// One for each entry, or none at all.
    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize>;

    /// For its line in the history.
    fn in_history(&self) -> impl Serialize {}

    /// The whole object for its table of a season, or for what that has of one player.
    fn of_season(season: &Self::Season, subject: Option<&Name>) -> impl Serialize;
}
