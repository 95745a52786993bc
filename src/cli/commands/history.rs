//! The `whist history` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::{Limit, Selection, nothing_found};
use crate::cli::output::Output;
use crate::games::Incident;
use crate::refusal;
use crate::view::{self, json};

/// List sheets by evening, newest first
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist history",
    "whist history --player Ann --since 2026-03 --all",
    "whist history --with revoke",
))]
pub struct History {
    /// The same as --player
    #[arg(value_name = "PLAYER", conflicts_with = "player")]
    whose: Option<String>,

    #[command(flatten)]
    selection: Selection,

    /// Only sheets with this on them: revoke, honours, slam or note; may be repeated
    #[arg(long, value_name = "WHAT")]
    with: Vec<String>,

    #[command(flatten)]
    limit: Limit,
}

impl History {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let filter = self.selection.filter(app, self.whose.as_deref())?;
        let incidents = self.with.iter().map(|text| Incident::parse(text));
        let incidents = incidents.collect::<refusal::Result<Vec<_>>>()?;
        let history = app.history(&filter, &incidents, self.limit.most())?;
        let page = if history.sheets.is_empty() {
            let what = if incidents.is_empty() {
                "sheets"
            } else {
                "such sheets"
            };
            nothing_found(app, &filter, what)
        } else {
            view::review::history::page(&history)?
                .then(self.limit.footnote(history.cut_short_at.is_some()))
        };
        Ok(output.reply(|| json::sheet::History::of(&history.sheets), || page)?)
    }
}
