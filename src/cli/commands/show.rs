//! The `whist show` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::scorebook::Which;
use crate::view::{self, json};

/// Show a score sheet, deal by deal
#[derive(Args, Clone)]
#[command(after_help = examples!("whist show", "whist show 12"))]
pub struct Show {
    /// The sheet's number; by default the current sheet, or else the latest
    pub sheet: Option<u32>,

    /// With how each deal scored, where the grid alone is shown
    #[arg(long)]
    pub full: bool,
}

impl Show {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = app.sheet(self.sheet.map_or(Which::Shown, Which::Number))?;
        let show = if self.full {
            view::sheet::show_in_full
        } else {
            view::sheet::show
        };
        Ok(output.reply(|| json::sheet::Whole(&sheet), || show(&sheet))?)
    }
}
