use clap::Args;

use crate::cli::context::Context;
use crate::games::{Change, may_be_late_claim};
use crate::refusal::{Code, Result};
use crate::scorebook::{Scorebook, Which};
use crate::view;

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
        let which = self.sheet.map_or_else(|| sheet_for(&line, context.book()?), |number| Ok(Which::Number(number)))?;
        let last = context.book()?.last_touched()?;
        let revision = context.change(which, &Change::Record(line), self.force)?;
        // When one sheet closes, an older open one becomes current, and that should not go unnoticed.
        let heading = (last != Some(revision.after.number)).then(|| view::sheet::heading(&revision.after));
        context.reply_with(&revision.after, || heading.unwrap_or_default().then(view::revision::recorded(&revision)))
    }
}

/// The current sheet, except that the deal which a late claim is for may have closed its own.
fn sheet_for(line: &str, book: &Scorebook) -> Result<Which> {
    if !may_be_late_claim(line) {
        return Ok(Which::Current);
    }
    let claimed = |which: Which| {
        Result::<_>::Ok(book.find(which)?.filter(|sheet| sheet.is_late_claim(line)).map(|sheet| sheet.number))
    };
    let last_touched = book.last_touched()?.map(|number| claimed(Which::Number(number))).transpose()?.flatten();
    match (claimed(Which::Current)?, last_touched) {
        (Some(current), Some(last)) if current != last => Err(Code::Ambiguous.refuse(
            format!(
                "That could be for sheet {last}, which was written on last, or for sheet {current}, which is open."
            ),
            format!("Add `--sheet {last}` or `--sheet {current}`."),
        )),
        (Some(_), _) => Ok(Which::Current),
        (None, last) => Ok(last.or(claimed(Which::Shown)?).map_or(Which::Current, Which::Number)),
    }
}
