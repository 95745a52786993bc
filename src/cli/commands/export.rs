use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use crate::cli::context::{Context, print};
use crate::files::{self, Format};
use crate::refusal::Result;
use crate::view::Page;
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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let by_name = || Choice::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        let format = match self.format.or_else(by_name) {
            None | Some(Choice::Json) => Format::Json,
            Some(Choice::Csv) => Format::Csv,
            Some(Choice::Journal) => Format::Journal,
        };
        let export = files::export(context.book()?, format)?;
        match &self.output {
            Some(file) => {
                context.write_file(file, self.force, &export.text)?;
                let json =
                    || json!({"file": file.to_string_lossy(), "sheets": export.sheets, "left_out": export.left_out});
                context.reply(json, || {
                    Page::new().line(format!("Wrote {} to {}.", count(export.sheets, "sheet"), file.display()))
                })?;
            }
            None if format == Format::Json => print(&export.text)?,
            None => context.reply_verbatim(&export.text)?,
        }
        if !export.left_out.is_empty() {
            context.note(&format!(
                "A CSV holds only rubbers, so it leaves out {}. The JSON export has everything.",
                all_of(&export.left_out)
            ));
        }
        Ok(())
    }
}
