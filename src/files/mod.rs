//! Other files: exports and imports, rules, and lists of players.

mod archive;
mod area;
mod csv;
mod directions;
mod export;
mod faults;
mod grid;
pub mod groups;
mod intake;
mod journal;
mod layouts;
mod links;
mod lists;
mod roster;
mod source;
mod text;
mod workbook;

pub use area::Area;
pub use directions::{Directions, Rows};
pub use export::{Export, Format, export};
pub use intake::{parse_intake, read_intake};
pub use links::{Links, LinksFile, Secret};
pub use lists::{read_players, read_rules};
pub use roster::Roster;
pub use text::decode;

#[allow(unused_imports, reason = "the fuzz targets use them")]
pub use lists::{roster as parse_roster, rules as parse_rules};

#[cfg(test)]
mod exchanges;
#[cfg(test)]
mod round_trips;
#[cfg(test)]
mod tests;
