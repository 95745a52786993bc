use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;

use crate::app::{self, App, Result};
use crate::cli::options::{RulesOptions, Selection};
use crate::cli::output::{Output, print};
use crate::cli::remedy::CLOSING;
use crate::games::{Rules, Text};
use crate::refusal::Code;
use crate::view::{Page, html, json};

/// Write a page to read, send or print
///
/// It is one HTML file, with standings, a chart, partnerships, balances and the sheets. For a drive
/// it has each player's card and the seating, and in the end the result on one page.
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

    /// With --blank, words of your own for the rules and a drive's cards, such as who moves where
    #[arg(long, value_name = "TEXT", requires = "blank")]
    note: Option<String>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Report {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        if self.rules.is_given() && !self.blank {
            let cause = "--rules and --set choose the rules for a blank sheet.";
            return Err(Code::Usage
                .refuse(cause, "Add --blank, or choose a game with --game.")
                .into());
        }
        if self.output.is_none() && (std::io::stdout().is_terminal() || output == Output::Json) {
            let advice = "Add `--output whist.html`, and open that in a browser.";
            return Err(Code::Usage
                .refuse("The page needs a file to go in.", advice)
                .into());
        }
        let html = self.html(app)?;
        let Some(file) = &self.output else {
            return Ok(print(&html)?);
        };
        app.write_file(file, self.force, &html)?;
        let wrote = format!(
            "Wrote {}. Open it in a browser to read or print it.",
            file.display()
        );
        Ok(output.reply(
            || json::files::Written::of(file),
            || Page::new().line(wrote),
        )?)
    }

    fn html(&self, app: &mut App) -> Result<String> {
        if self.blank {
            let note = Text::unless_blank(self.note.as_deref().unwrap_or_default())?;
            return Ok(html::blank(
                &self.rules.read()?.on(Rules::default())?,
                note.as_ref(),
            ));
        }
        let request = match self.sheet {
            Some(number) => app::Report::OfSheet(number),
            None => app::Report::OfSheets(self.selection.filter(app, None)?),
        };
        Ok(html::report(&app.review(&request)?, CLOSING))
    }
}
