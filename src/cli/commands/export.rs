//! The `whist export` command.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::app::{App, Result};
use crate::cli::output::{Output, note, print};
use crate::cli::shell::offering;
use crate::files::Format;
use crate::refusal::Code;
use crate::view::{Page, json};
use crate::words::{all_of, count};

/// Write the whole scorebook to a file
///
/// JSON loses nothing, and importing it into another scorebook merges the two. An .xlsx has
/// results, deals, drives, balances and payments, for a spreadsheet, and a CSV only the rubbers.
/// The journal has the stakes, for hledger or ledger.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist export --output scores.json",
    "whist export --output scores.xlsx",
    "whist export --output stakes.journal",
))]
pub struct Export {
    /// The format; by default JSON, unless the file's name ends in .xlsx, .csv or .journal
    #[arg(long)]
    format: Option<Choice>,

    /// The file to write; by default, standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(ValueEnum, Clone, Copy)]
enum Choice {
    Json,
    Csv,
    Journal,
    Xlsx,
}

impl Export {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let by_name = || Choice::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        let format = match self.format.or_else(by_name) {
            None | Some(Choice::Json) => Format::Json,
            Some(Choice::Csv) => Format::Csv,
            Some(Choice::Journal) => Format::Journal,
            Some(Choice::Xlsx) => Format::Xlsx,
        };
        if format == Format::Xlsx && self.output.is_none() {
            let advice = offering("Name its file, as in `whist export --output scores.xlsx`.");
            return Err(Code::Usage
                .refuse("A workbook cannot be shown as text.", advice)
                .into());
        }
        let export = app.export(format)?;
        let text = || String::from_utf8_lossy(&export.bytes);
        match &self.output {
            Some(file) => {
                app.write_file(file, self.force, &export.bytes)?;
                let sheets = count(export.sheets, "sheet");
                let page = || Page::new().line(format!("Wrote {sheets} to {}.", file.display()));
                output.reply(|| json::files::Exported::of(file, &export), page)?;
            }
            None if format == Format::Json => print(&text())?,
            None => output.reply_verbatim(&text())?,
        }
        if !export.left_out.is_empty() {
            let left_out = all_of(&export.left_out);
            note(&match format {
                Format::Xlsx => format!(
                    "A cell holds 32,767 characters, so it leaves out {left_out}. The JSON export has everything."
                ),
                _ => format!(
                    "A CSV holds only rubbers, so it leaves out {left_out}. An .xlsx has more, and the JSON export has everything."
                ),
            });
        }
        Ok(())
    }
}
