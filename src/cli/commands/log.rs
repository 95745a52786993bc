use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::cli::options::Limit;
use crate::refusal::Result;
use crate::view::{self, Page};

/// Show what was done and when, newest first
#[derive(Args, Clone)]
#[command(after_help = examples!("whist log", "whist log --all"))]
pub struct Log {
    #[command(flatten)]
    limit: Limit,
}

impl Log {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let mut events = context.book()?.log(self.limit.most().saturating_add(1))?;
        let more = self.limit.cut(&mut events);
        context.reply(
            || json!({"log": events}),
            || {
                if events.is_empty() {
                    Page::new().line("Nothing has been done yet. Run `whist` to score a rubber.")
                } else {
                    view::upkeep::log(&events).then(more)
                }
            },
        )
    }
}
