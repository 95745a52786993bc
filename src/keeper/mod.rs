//! The keeper has the scorebook's file: it opens it, backs it up, and notices what becomes of it.
//!
//! Reading creates no file. Until something is stored, an empty scorebook in memory is used.

mod background;
mod backups;
mod changes;
mod copies;
mod folder;
mod location;
mod loss;
mod notice;
mod open_file;
mod opening;
mod replacement;
mod restore;
mod rotation;

pub use backups::Backups;
pub use copies::{is_database, open_copy, protect};
pub use folder::Folder;
pub use location::Location;
pub use notice::{Loss, Notice};
pub use open_file::Keeper;
pub use restore::{Restored, restore};

#[cfg(test)]
mod tests;
