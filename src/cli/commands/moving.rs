//! The `whist move` command.

use clap::Args;

use crate::app::{self, App, Result};
use crate::cli::output::Output;
use crate::view::{groups, json};

/// Take sheets to another group
///
/// It first shows what becomes of both groups' balances. Whoever has no other sheet here takes their
/// payments and debts along. If it is interrupted, the same command finishes the move.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist move 3 4 7 --to Family"))]
pub struct Move {
    /// The sheets' numbers
    #[arg(required = true, value_name = "SHEET", value_delimiter = ',')]
    sheets: Vec<u32>,

    /// The group that they go to
    #[arg(long, value_name = "NAME")]
    to: String,

    /// Go ahead
    #[arg(long)]
    force: bool,
}

impl Move {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let moved = self.send(app, false)?;
        Ok(output.reply(|| json::groups::Moved::of(&moved), || groups::moved(&moved))?)
    }

    pub fn send(&self, app: &mut App, consent: bool) -> Result<app::Move> {
        let sheets = self.sheets.iter().copied().collect();
        app.move_sheets(&sheets, &self.to, consent || self.force)
    }
}
