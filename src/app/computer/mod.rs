//! Requests that need a computer's files: backups, restoring, and reading or writing a named file.

mod file_run;
mod files;
mod upkeep;

pub use file_run::FileRun;
pub use files::{players_in_file, rules_by_name_or_file};
pub use upkeep::Checked;
