use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::refusal::Result;
use crate::view::Page;

/// Copy the scorebook, safely even while it is in use
#[derive(Args, Clone)]
#[command(after_help = examples!("whist backup", "whist backup whist-2026.db"))]
pub struct Backup {
    /// The copy to make; by default, one in the backups' folder
    file: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Backup {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let file = context.book()?.backup(self.file.as_deref(), self.force)?;
        context.reply(
            || json!({"file": file.to_string_lossy()}),
            || Page::new().line(format!("Copied the scorebook to {}", file.display())),
        )
    }
}
