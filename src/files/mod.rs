//! Other files: exports and imports, rules, and lists of players.

mod archive;
mod csv;
mod export;
mod faults;
mod formula;
pub mod groups;
mod intake;
mod journal;
mod links;
mod roster;
mod rules;
pub mod spreadsheet;
mod text;
mod workbook;

pub use export::{Export, Format, export};
pub use intake::{Source, parse_source, read_source};
pub use links::{Links, LinksFile, Secret};
pub use roster::{Roster, read_players};
pub use rules::read_rules;
pub use text::decode;

#[allow(unused_imports, reason = "the fuzz targets use them")]
pub use {roster::parse_roster, rules::rules as parse_rules};

#[cfg(test)]
mod exchanges;
#[cfg(test)]
mod round_trips;
#[cfg(test)]
mod tests;
