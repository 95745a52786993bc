//! The `whist backup` command.

use std::path::PathBuf;

use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::view::{Page, json};

/// Copy the scorebook, safely even while it is in use
#[derive(Args, Clone)]
#[command(after_help = examples!("whist backup", "whist backup whist-2026.db"))]
pub struct Backup {
    /// The copy to make, or its folder; by default, one in the backups' folder
    file: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    /// Make no copy, but give up what that backup has and the scorebook lacks. The file is kept
    #[arg(long, requires = "file", conflicts_with = "force")]
    dismiss: bool,
}

impl Backup {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let (file, done) = match self.file.as_deref() {
            Some(backup) if self.dismiss => (app.dismiss(backup)?, "Dismissed it. It is kept as"),
            file => (app.backup(file, self.force)?, "Copied the scorebook to"),
        };
        let page = || Page::new().line(format!("{done} {}", file.display()));
        Ok(output.reply(|| json::files::Written::of(&file), page)?)
    }
}
