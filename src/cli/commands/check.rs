//! The `whist check` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::view::{json, upkeep};

/// Check the scorebook, and say where it and its backups are
#[derive(Args, Clone)]
#[command(after_help = examples!("whist check"))]
pub struct Check;

impl Check {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let checked = app.check()?;
        Ok(output.reply(
            || json::files::Checked::of(&checked),
            || upkeep::checked(&checked),
        )?)
    }
}
