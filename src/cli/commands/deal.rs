//! The `whist deal` command.

use clap::Args;

use crate::app::{self, App, Result};
use crate::cli::output::Output;
use crate::view::{self, Page};

/// Record one deal on the current sheet
///
/// Give trumps, the side that took more tricks, and how many. Honours or a revoke on their own are
/// added to the last deal.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist deal h ns 8",
    "whist deal spades bob 9 hon ann 3",
    "whist deal d ann 8 revoke dee take",
))]
pub struct Deal {
    /// The entry
    #[arg(required = true, allow_negative_numbers = true)]
    entry: Vec<String>,

    /// Record it on this open sheet, whose date stays as it is
    #[arg(long, value_name = "N")]
    sheet: Option<u32>,

    /// Go ahead with a late claim that changes a closed sheet's result
    #[arg(long)]
    force: bool,
}

impl Deal {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let dealt = app.deal(app::Deal {
            line: self.entry.join(" "),
            sheet: self.sheet,
            consent: self.force,
        })?;
        let sheet = &dealt.revision.after;
        let heading = if dealt.on_another_sheet {
            view::sheet::heading(sheet)
        } else {
            Page::new()
        };
        Ok(output.reply_with(sheet, || {
            heading.then(view::sheet::revision::recorded(&dealt.revision))
        })?)
    }
}
