//! The `whist restore` command.

use std::path::PathBuf;

use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::cli::shell::on_file;
use crate::view::{Page, json, upkeep};

/// Put a backup in the scorebook's place
///
/// The backup is checked first, and the scorebook that it replaces is kept.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist restore whist-2026.db"))]
pub struct Restore {
    /// The backup; `whist check` lists the automatic ones
    file: PathBuf,
}

impl Restore {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let restored = app.restore(&self.file)?;
        let way_back = restored.kept.as_ref().map(|file| {
            let command = on_file("restore", file);
            format!("The scorebook that it replaced is kept. To go back:\n  {command}")
        });
        let page = Page::new()
            .strong(format!("Restored {}.", upkeep::contents(&restored.health)))
            .lines(way_back);
        Ok(output.reply(|| json::files::Restored::of(&restored), || page)?)
    }
}
