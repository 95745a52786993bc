//! Exports, imports, rules files and lists of players, as bytes. Nothing here uses a path.

mod archive;
mod csv;
mod export;
mod faults;
mod formula;
pub mod groups;
mod journal;
mod roster;
mod rules;
mod source;
pub mod spreadsheet;
mod text;
mod workbook;

pub use export::{Export, Format, export};
pub use roster::{PlayerList, parse_roster};
pub use rules::parse_rules;
pub use source::{Source, parse_source};
pub use text::{LARGEST_IMPORT, LARGEST_LIST, decode};

#[cfg(test)]
mod exchanges;
#[cfg(test)]
mod round_trips;
#[cfg(test)]
mod tests;
