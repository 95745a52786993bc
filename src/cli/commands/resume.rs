//! The `whist resume` command.

use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::output::Output;
use crate::games::Change;
use crate::scorebook::Which;
use crate::view;

/// Take up a sheet that was ended early, and make it the current one
#[derive(Args, Clone)]
#[command(after_help = examples!("whist resume 12"))]
pub struct Resume {
    /// The sheet's number
    sheet: u32,
}

impl Resume {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = app.change(&self.request())?.after;
        Ok(output.reply_with(&sheet, || view::sheet::heading(&sheet))?)
    }

    pub fn request(&self) -> ChangeSheet {
        ChangeSheet::unseen(Which::Number(self.sheet), Change::Resume, false)
    }
}
