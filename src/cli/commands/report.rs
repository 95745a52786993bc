use std::collections::VecDeque;
use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::context::{Context, Output, print};
use crate::cli::options::{RulesOptions, Selection};
use crate::games::{Rules, Sheet};
use crate::refusal::{Code, Result};
use crate::reports::Review;
use crate::scorebook::{Order, Which};
use crate::view::{Page, html};

/// More would make a page too heavy to send.
const MOST_SHEETS: usize = 200;

/// Write a page to read, send or print
///
/// It is one HTML file, with standings, a chart, partnerships, balances and the sheets. For a drive
/// it has the standings, a seating chart and each player's card.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist report --since 2026 --output season.html",
    "whist report 12 --output rubber.html",
    "whist report --blank --rules long --output paper.html",
))]
pub struct Report {
    /// One sheet; by default all that the filters select
    #[arg(conflicts_with_all = ["player", "since", "until", "tonight", "game"])]
    sheet: Option<u32>,

    /// The file to write
    #[arg(long, short, value_name = "FILE.html")]
    output: Option<PathBuf>,

    #[command(flatten)]
    selection: Selection,

    /// The rules in words and an empty score sheet, for a table with no laptop
    #[arg(long, conflicts_with_all = ["sheet", "player", "since", "until", "tonight", "game"])]
    blank: bool,

    #[command(flatten)]
    rules: RulesOptions,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Report {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        if self.rules.is_given() && !self.blank {
            return Err(Code::Usage.refuse(
                "--rules and --set choose the rules for a blank sheet.",
                "Add --blank, or choose a game with --game.",
            ));
        }
        if self.output.is_none() && (std::io::stdout().is_terminal() || context.output == Output::Json) {
            return Err(Code::Usage
                .refuse("The page needs a file to go in.", "Add `--output whist.html`, and open that in a browser."));
        }
        let page = if self.blank {
            html::blank(&self.rules.on(Rules::default())?)
        } else {
            html::report(&self.review(context)?, "`whist end`")
        };
        let Some(file) = &self.output else { return print(&page) };
        context.write_file(file, self.force, &page)?;
        context.reply(
            || json!({"file": file.to_string_lossy()}),
            || Page::new().line(format!("Wrote {}. Open it in a browser to read or print it.", file.display())),
        )
    }

    fn review(&self, context: &mut Context) -> Result<Review> {
        let filter = self.selection.filter(context, None)?;
        let mut review = Review { whose: filter.player.clone(), ..Review::default() };
        let mut latest = VecDeque::new();
        let mut add = |sheet: Sheet| {
            review.add(&sheet)?;
            latest.truncate(MOST_SHEETS - 1);
            latest.push_front(sheet);
            Ok(())
        };
        let book = context.book()?;
        match self.sheet {
            Some(number) => add(book.sheet(Which::Number(number))?)?,
            None => book.each_sheet(&filter, Order::Oldest, add)?,
        }
        if latest.is_empty() {
            book.sheet(Which::Latest)?;
            return Err(Code::NotFound.refuse("No sheets match that.", "Widen the dates or drop a filter."));
        }
        // A payment belongs to no sheet or game, so only a page chosen by dates alone can take them in.
        if self.sheet.is_none() && filter.player.is_none() && filter.game.is_none() {
            book.each_payment(&filter, |payment| review.balances.add_payment(&payment))?;
            review.with_payments = true;
        }
        Ok(Review { sheets: latest.into(), ..review })
    }
}
