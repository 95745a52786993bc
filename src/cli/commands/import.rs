use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::context::Context;
use crate::files;
use crate::refusal::Result;
use crate::scorebook::{Keep, Options};
use crate::table::date::Order;
use crate::view;
use crate::words::harmless;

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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let order = self.day_first.then_some(Order::DayFirst).or(self.month_first.then_some(Order::MonthFirst));
        let keep = self.keep.map(|whose| if matches!(whose, Whose::Ours) { Keep::Ours } else { Keep::Theirs });
        let options =
            Options { dry_run: self.dry_run, keep, settled: (self.settled || self.owing).then_some(self.settled) };
        let source = harmless(&self.file.file_name().unwrap_or_default().to_string_lossy());

        let bar = progress_bar(&self.file);
        let progress = |done: usize, total: usize| {
            if done == 1 {
                bar.set_length(total as u64);
                bar.set_style(style("Importing {wide_bar} {human_pos} of {human_len} sheets"));
            }
            bar.set_position(done as u64);
        };
        let intake = files::read_intake(&self.file, context.today(), order);
        let imported = intake.and_then(|intake| context.book()?.import(intake, &source, options, progress));
        bar.finish_and_clear();
        let imported = imported?;
        if self.settled && imported.known > 0 {
            context.note(
                "--settled pays only for what is new. `whist settle --record` clears anything that came in as owing \
                 before.",
            );
        }
        context.reply(
            || view::upkeep::imported_json(&imported, self.dry_run),
            || view::upkeep::imported(&imported, self.dry_run),
        )
    }
}

/// Hidden for a small file, where it would only flash. indicatif draws nothing unless on a terminal.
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
