//! The `whist share` command.

use clap::Args;

use crate::app::{App, Report, Result};
use crate::cli::options::{FILTERS, Selection};
use crate::cli::output::Output;
use crate::reports::Filter;
use crate::view::review::share;

/// Give a result as plain text, to paste into a chat or a newsletter
///
/// An evening has its results, totals and who pays whom; a drive its prizes; more than one evening
/// the table.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist share", "whist share 12", "whist share --season Winter"))]
pub struct Share {
    /// One sheet; by default the latest evening, or all that the filters select
    #[arg(conflicts_with_all = FILTERS)]
    sheet: Option<u32>,

    #[command(flatten)]
    selection: Selection,
}

impl Share {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let request = match (self.sheet, self.selection.filter(app, None)?) {
            (Some(number), _) => Report::Sheet(number),
            (None, filter) if filter == Filter::default() => Report::LatestEvening,
            (None, filter) => Report::Sheets(filter),
        };
        let page = share::page(&app.review(&request)?, None);
        let page = share::of_group(app.group_name(), page);
        Ok(output.reply_verbatim(&share::text(&page))?)
    }
}
