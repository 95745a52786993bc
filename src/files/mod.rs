//! Other files: exports and imports, rules, and lists of players.

mod archive;
mod csv;
mod export;
mod faults;
mod journal;
mod links;
mod lists;
mod text;

pub use export::{Export, Format, export};
pub use links::{Links, LinksFile, Secret};
pub use lists::{read_players, read_rules};
pub use text::decode;

use std::path::Path;

use chrono::NaiveDate;

use crate::refusal::Result;
use crate::scorebook::Intake;
use crate::table::date::Order;

/// Reads an export or a CSV, whichever the file turns out to be. `order` settles dates like
/// 07/03/2026.
pub fn read_intake(path: &Path, today: NaiveDate, order: Option<Order>) -> Result<Intake> {
    parse_intake(&text::read(path, text::LARGEST_IMPORT)?, today, order)
        .map_err(|refusal| refusal.within(path.display()))
}

pub fn parse_intake(text: &str, today: NaiveDate, order: Option<Order>) -> Result<Intake> {
    if text::is_json(text) {
        archive::read(text)
    } else {
        csv::read(text, today, order)
    }
}

#[cfg(test)]
mod round_trips;
#[cfg(test)]
mod tests;
