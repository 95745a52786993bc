//! The `whist standings` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::games::Sheet;
use crate::scorebook::Which;
use crate::view::{self, Page, json};

/// Show who is leading
///
/// At a drive it is the leaders of each class, as many as fit a small terminal.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist standings", "whist standings 12 --all"))]
pub struct Standings {
    /// The sheet's number; by default the current sheet, or else the latest
    pub sheet: Option<u32>,

    /// Show everybody
    #[arg(long)]
    all: bool,
}

impl Standings {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = app.sheet(self.sheet.map_or(Which::Shown, Which::Number))?;
        Ok(output.reply(|| json::sheet::Whole(&sheet), || self.page(&sheet))?)
    }

    pub fn page(&self, sheet: &Sheet) -> Page {
        view::games::of(sheet)
            .leaders(sheet, self.all)
            .unwrap_or_else(|| view::sheet::standing(sheet))
    }
}
