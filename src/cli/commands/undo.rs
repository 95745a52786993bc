use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::refusal::Result;
use crate::scorebook::{Verb, Which};
use crate::view::{self, Page};

/// Take back the last action, of any kind; may be repeated
#[derive(Args, Clone)]
#[command(after_help = examples!("whist undo"))]
pub struct Undo;

/// Bring back what was last undone
#[derive(Args, Clone)]
#[command(after_help = examples!("whist redo"))]
pub struct Redo;

impl Undo {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let undone = context.book()?.undo()?;
        tell(context, Verb::Undid, undone)
    }
}

impl Redo {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let redone = context.book()?.redo()?;
        tell(context, Verb::Redid, redone)
    }
}

fn tell(context: &mut Context, verb: Verb, (summary, sheet): (String, Option<u32>)) -> Result<()> {
    let sheet = sheet.map(|number| context.book()?.find(Which::Number(number))).transpose()?.flatten();
    let standing = sheet.as_ref().filter(|_| context.prompt.is_none()).map(view::sheet::standing);
    context.reply(
        || json!({verb.key(): summary, "sheet": sheet.as_ref().map(|sheet| sheet.number)}),
        || Page::new().line(format!("{}.", view::upkeep::event(verb, &summary))).then(standing.unwrap_or_default()),
    )
}
