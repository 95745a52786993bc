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
}

impl Show {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = app.sheet(self.sheet.map_or(Which::Shown, Which::Number))?;
        Ok(output.reply(|| json::sheet::Whole(&sheet), || view::sheet::show(&sheet))?)
    }
}
