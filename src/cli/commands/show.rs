use clap::Args;

use crate::cli::context::Context;
use crate::games::Status;
use crate::refusal::Result;
use crate::scorebook::Which;
use crate::view;

/// Show a score sheet, deal by deal
#[derive(Args, Clone)]
#[command(after_help = examples!("whist show", "whist show 12"))]
pub struct Show {
    /// The sheet's number; by default the current sheet, or else the latest
    sheet: Option<u32>,
}

impl Show {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let which = context.which(self.sheet, Which::Shown);
        let sheet = context.book()?.sheet(which)?;
        if context.prompt == Some(Some(sheet.number)) && sheet.status == Status::Open {
            // The prompt gives the position itself.
            return context.say(&view::sheet::written(&sheet));
        }
        context.reply(|| view::json::sheet::Whole(&sheet), || view::sheet::show(&sheet))
    }
}
