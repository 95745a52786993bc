use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

use crate::app::{self, App, NameNote, Result};
use crate::cli::output::{Output, note};
use crate::cli::remedy;
use crate::scorebook::{Imported, Keep, Options};
use crate::table::date::Order;
use crate::view::{self, Page, json};

/// Bring in a JSON export, or a spreadsheet saved as CSV
///
/// It is all or nothing, and one undo. What the scorebook has already is not added again.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist import scores.csv --dry-run",
    "whist import scores.csv --settled --day-first",
    "whist import theirs.json --keep ours",
))]
pub struct Import {
    /// The file
    file: PathBuf,

    /// Show what would come in, and store nothing
    #[arg(long)]
    dry_run: bool,

    /// A CSV's stakes were paid: record the payments too
    #[arg(long, conflicts_with = "owing")]
    settled: bool,

    /// A CSV's stakes are still owed
    #[arg(long)]
    owing: bool,

    /// Whose version stays, where the file and the scorebook differ
    #[arg(long, value_name = "WHOSE")]
    keep: Option<Whose>,

    /// Read 07/03/2026 as 7 March
    #[arg(long, conflicts_with = "month_first")]
    day_first: bool,

    /// Read 07/03/2026 as 3 July
    #[arg(long)]
    month_first: bool,
}

#[derive(ValueEnum, Clone, Copy)]
enum Whose {
    Ours,
    Theirs,
}

impl Import {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let bar = progress_bar(&self.file);
        let imported = app.import(&self.request(), |done, total| {
            if done == 1 {
                bar.set_length(total as u64);
                bar.set_style(style(
                    "Importing {wide_bar} {human_pos} of {human_len} sheets",
                ));
            }
            bar.set_position(done as u64);
        });
        bar.finish_and_clear();
        let imported = imported?;
        if self.settled && imported.known > 0 {
            note(
                "--settled pays only for what is new. `whist settle --record` clears anything \
                 that came in as owing before.",
            );
        }
        Ok(output.reply(
            || json::files::Imported::of(&imported, self.dry_run),
            || self.page(&imported),
        )?)
    }

    fn request(&self) -> app::Import {
        let date_order = match (self.day_first, self.month_first) {
            (true, _) => Some(Order::DayFirst),
            (_, true) => Some(Order::MonthFirst),
            _ => None,
        };
        let keep = self.keep.map(|whose| match whose {
            Whose::Ours => Keep::Ours,
            Whose::Theirs => Keep::Theirs,
        });
        let settled = (self.settled || self.owing).then_some(self.settled);
        app::Import {
            file: self.file.clone(),
            date_order,
            options: Options {
                dry_run: self.dry_run,
                keep,
                settled,
            },
        }
    }

    fn page(&self, imported: &Imported) -> Page {
        let mut page = view::upkeep::imported(imported, self.dry_run);
        for (new, known) in imported.new_players.iter().cloned() {
            if !known.is_empty() {
                page = page.line(remedy::name_note(&NameNote::Near { new, known }));
            }
        }
        if imported.stakes_unsaid {
            page = page.line(
                "The file has stakes, so it needs --settled if they were paid, or --owing if not.",
            );
        }
        if self.dry_run {
            page = page.line("This was a dry run, and nothing was stored.");
        }
        page
    }
}

/// Hidden for a small file, where it would only flash. indicatif draws nothing unless on a
/// terminal.
fn progress_bar(file: &Path) -> ProgressBar {
    if !file.metadata().is_ok_and(|file| file.len() > 200_000) {
        return ProgressBar::hidden();
    }
    let bar = ProgressBar::new_spinner().with_style(style("Reading the file {spinner}"));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
