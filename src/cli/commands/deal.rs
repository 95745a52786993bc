use clap::Args;

use crate::cli::context::Context;
use crate::games::Change;
use crate::refusal::{Code, Result};
use crate::scorebook::Which;
use crate::view;

/// Record one deal on the current sheet
///
/// Give trumps, the side that took more tricks, and how many. Honours or a revoke on their own are
/// added to the last deal.
#[derive(Args, Clone)]
#[command(
    after_help = "Examples:\n  whist deal h ns 8\n  whist deal spades bob 9 hon ann 3\n  whist deal d ann 8 revoke dee take"
)]
pub struct Deal {
    /// The entry
    #[arg(required = true, allow_negative_numbers = true)]
    entry: Vec<String>,

    /// Record it on another open sheet
    #[arg(long, value_name = "N")]
    sheet: Option<u32>,

    /// Go ahead with a late claim that changes a closed sheet's result
    #[arg(long)]
    force: bool,
}

impl Deal {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let line = self.entry.join(" ");
        let change = Change::Record(line.clone());
        let revision = match context.change(context.which(self.sheet, Which::Current), &change, self.force) {
            // The deal that a late claim is for may have closed its sheet.
            Err(refusal) if refusal.code == Code::NoOpenSheet => match context.book()?.find(Which::Latest)? {
                Some(latest) if latest.is_late_claim(&line) => {
                    context.change(Which::Number(latest.number), &change, self.force)?
                }
                _ => return Err(refusal),
            },
            revision => revision?,
        };
        context.reply_with(&revision.after, || view::sheet::recorded(&revision))
    }
}
