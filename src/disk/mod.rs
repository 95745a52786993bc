//! Writing a file whole or not at all, and saying plainly why a file could not be used.

mod faults;
mod identity;
mod paths;
mod private;
mod read;
mod sync;
mod whole;

pub use faults::{fault, no_folder, not_a_file};
pub use identity::Identity;
pub use paths::{backups_of, folder_of, resolved, suffixed};
pub use private::{make_folder, make_private_unless_shared, open_private};
pub use read::read;
pub use sync::sync;
pub use whole::{make_whole, write_whole};
