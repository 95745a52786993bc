use clap::Args;

use crate::cli::context::Context;
use crate::games::Change;
use crate::refusal::Result;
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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let sheet = context.change(Which::Number(self.sheet), &Change::Resume, false)?.after;
        context.reply_with(&sheet, || view::sheet::heading(&sheet))
    }
}
