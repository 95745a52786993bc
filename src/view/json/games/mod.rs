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

/// A game's own JSON fields. `sheet` is the sheet that holds the game. Returning `()` adds nothing.
pub trait Fields: Scoring {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize;

    /// The extra fields of each entry, or an empty list if the game adds none.
    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize>;

    /// The extra fields of the sheet's line in the history.
    fn in_history(&self) -> impl Serialize {}

    /// The whole object for the game's table of a season, or only the part about `subject`.
    fn of_season(season: &Self::Season, subject: Option<&Name>) -> impl Serialize;
}
