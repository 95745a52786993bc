use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::{Limit, Selection, nothing_found};
use crate::cli::output::Output;
use crate::view::{self, json};

/// List sheets by evening, newest first
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist history",
    "whist history --player Ann --since 2026-03 --all",
))]
pub struct History {
    /// The same as --player
    #[arg(value_name = "PLAYER", conflicts_with = "player")]
    whose: Option<String>,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    limit: Limit,
}

impl History {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let filter = self.selection.filter(app, self.whose.as_deref())?;
        let history = app.history(&filter, self.limit.most())?;
        let page = if history.sheets.is_empty() {
            nothing_found(app, &filter, "sheets")
        } else {
            view::history::page(&history)?.then(self.limit.footnote(history.cut_short_at.is_some()))
        };
        Ok(output.reply(|| json::sheet::History::of(&history.sheets), || page)?)
    }
}
