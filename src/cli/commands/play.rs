//! The options of `whist play`, which `cli::play` runs.

use std::path::PathBuf;

use clap::Args;

use crate::cli::options::TableOptions;

/// Keep the score at the table, deal by deal (the default)
///
/// Resumes the current sheet or sets up a new one, and goes on from rubber to rubber. Type a deal
/// like `h ann 8`, or press Enter to be asked. Five or six players cut in and out. From a file or a
/// pipe it reads a line at a time, and stops at the first bad one. A file that is mended and run
/// again goes on from there.
#[derive(Args, Clone, Default)]
#[command(after_help = examples!(
    "whist play",
    "whist play Ann Bob Cal Dee Eve --stake 10p",
    "whist play --file evening.txt",
))]
pub struct Play {
    #[command(flatten)]
    pub table: TableOptions,

    /// Read the lines from this file, and ask nothing
    #[arg(long, value_name = "FILE")]
    pub file: Option<PathBuf>,

    /// Store every line of the file, though it begins like one that stopped
    #[arg(long, requires = "file")]
    pub again: bool,
}
