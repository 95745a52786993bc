//! The `whist log` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::Limit;
use crate::cli::output::Output;
use crate::cli::shell::offering;
use crate::view::{self, Page, json};

/// Show what was done and when, newest first
#[derive(Args, Clone)]
#[command(after_help = examples!("whist log", "whist log --all"))]
pub struct Log {
    #[command(flatten)]
    limit: Limit,
}

impl Log {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let most = self.limit.most();
        let mut events = app.log(most.saturating_add(1))?;
        let footnote = self.limit.footnote(events.len() > most);
        events.truncate(most);
        let page = if events.is_empty() {
            Page::new().line(offering(
                "Nothing has been done yet. Run `whist` to score a rubber.",
            ))
        } else {
            view::upkeep::log(&events).then(footnote)
        };
        Ok(output.reply(|| json::log::Log::of(&events), || page)?)
    }
}
