use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::refusal::Result;
use crate::scorebook::{Restored, Scorebook};
use crate::view::{self, Page};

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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let Restored { health, kept } = Scorebook::restore(&context.path()?, &self.file, context.clock)?;
        context.reply(
            || {
                json!({
                    "sheets": health.sheets,
                    "payments": health.payments,
                    "kept": kept.as_ref().map(|file| file.to_string_lossy()),
                })
            },
            || {
                let way_back = kept.as_ref().map(|file| {
                    format!("The scorebook that it replaced is kept. To go back: whist restore \"{}\"", file.display())
                });
                Page::new().strong(format!("Restored {}.", view::upkeep::contents(&health))).lines(way_back)
            },
        )
    }
}
