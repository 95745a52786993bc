use clap::Args;

use crate::cli::context::Context;
use crate::games::{Change, Status};
use crate::refusal::Result;
use crate::scorebook::Which;
use crate::view::Page;

/// Close a sheet, or strike it out
///
/// A rubber that is ended early has no winner and no bonus, and its finished games count.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist end", "whist end 12 --void"))]
pub struct End {
    /// The sheet; by default the current one
    sheet: Option<u32>,

    /// Make it count for nothing
    #[arg(long)]
    pub void: bool,
}

impl End {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let change = if self.void { Change::Void } else { Change::End };
        let sheet = context.change(context.which(self.sheet, Which::Current), &change, false)?.after;
        let way_back = if sheet.status == Status::Void { "brings it back" } else { "takes it up again" };
        context.reply_with(&sheet, || {
            Page::new().line(format!("Sheet {0} is {1}. `whist resume {0}` {way_back}.", sheet.number, sheet.status))
        })
    }
}
