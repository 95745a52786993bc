//! The `whist report` command.

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;

use crate::app::{self, App, Result};
use crate::cli::options::{FILTERS, RulesOptions, Selection};
use crate::cli::output::{Output, note, print};
use crate::cli::remedy::closing;
use crate::games::Rules;
use crate::refusal::Code;
use crate::table::Text;
use crate::view::review::share;
use crate::view::{Page, html, json};

/// Write a page to read, send or print
///
/// It is one HTML file. An evening's has the result and who pays whom, and a season's the table and
/// a chart. A drive's has each player's card and the seating, and in the end the result.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist report --tonight --output evening.html",
    "whist report --since 2026 --title \"The Thursday school\" --output season.html",
    "whist report 12 --output rubber.html",
    "whist report --blank --rules long --output paper.html",
))]
pub struct Report {
    /// One sheet; by default all that the filters select
    #[arg(conflicts_with_all = FILTERS)]
    sheet: Option<u32>,

    /// The file to write; one that ends in .txt gets plain text
    #[arg(long, short, value_name = "FILE.html")]
    output: Option<PathBuf>,

    #[command(flatten)]
    selection: Selection,

    /// Its heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// With every deal
    #[arg(long, conflicts_with = "blank")]
    full: bool,

    /// The rules in words and an empty score sheet, for a table with no laptop
    #[arg(long, conflicts_with = "sheet", conflicts_with_all = FILTERS)]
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
        let Some(file) = &self.output else {
            return Ok(print(&self.content(app, false)?)?);
        };
        let ending = file
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let is_text = ["txt", "text"].contains(&&*ending);
        let content = self.content(app, is_text)?;
        app.write_file(file, self.force, content.as_bytes())?;
        let mut wrote = format!(
            "Wrote {}.",
            std::path::absolute(file).unwrap_or(file.clone()).display()
        );
        if ["html", "htm", ""].contains(&&*ending) {
            wrote += " Open it in a browser to read or print it.";
        } else if !is_text {
            note(&format!(
                "A report is HTML or plain text, and {} is HTML whatever its name. Name it \
                 .html, and for a PDF print that from a browser.",
                file.display()
            ));
        }
        Ok(output.reply(
            || json::files::Written::of(file),
            || Page::new().line(wrote),
        )?)
    }

    fn content(&self, app: &mut App, is_text: bool) -> Result<String> {
        let words = |text: &Option<String>| Text::unless_blank(text.as_deref().unwrap_or_default());
        let (title, note) = (words(&self.title)?, words(&self.note)?);
        if self.blank {
            let rules = self.rules.read()?.on(Rules::default())?;
            return Ok(if is_text {
                share::text(
                    &share::rules(&rules, title.as_ref()).lines(note.iter().map(Text::as_str)),
                )
            } else {
                html::blank(&rules, note.as_ref(), title.as_ref()).as_file()
            });
        }
        let request = match self.sheet {
            Some(number) => app::Report::Sheet(number),
            None => app::Report::Sheets(self.selection.filter(app, None)?),
        };
        let reviewed = app.review(&request)?;
        if !is_text {
            let layout = html::PaperLayout {
                title: title.as_ref(),
                group: app.group_name(),
                in_full: self.full,
                closing: &closing(),
            };
            return Ok(html::report(&reviewed, &layout).as_file());
        }
        let page = share::page(&reviewed, title.as_ref());
        let page = share::of_group(app.group_name(), page);
        Ok(share::text(&if self.full {
            page.then(share::deals(&reviewed))
        } else {
            page
        }))
    }
}
