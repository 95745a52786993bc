use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::app::{App, Result};
use crate::cli::output::{Output, note, print};
use crate::files::Format;
use crate::view::{Page, json};
use crate::words::{all_of, count};

/// Write the whole scorebook to a file
///
/// JSON loses nothing, and importing it into another scorebook merges the two. CSV has the rubbers,
/// for a spreadsheet. The journal has the stakes, for hledger or ledger.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist export --output scores.json",
    "whist export --format csv --output scores.csv",
    "whist export --format journal | hledger -f - balance",
))]
pub struct Export {
    /// The format; by default JSON, unless the file's name ends in .csv or .journal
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
}

impl Export {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let by_name = || Choice::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        let format = match self.format.or_else(by_name) {
            None | Some(Choice::Json) => Format::Json,
            Some(Choice::Csv) => Format::Csv,
            Some(Choice::Journal) => Format::Journal,
        };
        let export = app.export(format)?;
        match &self.output {
            Some(file) => {
                app.write_file(file, self.force, &export.text)?;
                let sheets = count(export.sheets, "sheet");
                let page = || Page::new().line(format!("Wrote {sheets} to {}.", file.display()));
                output.reply(|| json::files::Exported::of(file, &export), page)?;
            }
            None if format == Format::Json => print(&export.text)?,
            None => output.reply_verbatim(&export.text)?,
        }
        if !export.left_out.is_empty() {
            note(&format!(
                "A CSV holds only rubbers, so it leaves out {}. The JSON export has everything.",
                all_of(&export.left_out)
            ));
        }
        Ok(())
    }
}
