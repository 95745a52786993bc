//! The `whist import` command. Its questions at a terminal are in `cli::play::importing`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::NaiveDate;
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

use crate::app::{self, App, Destination, Error, NearName, Result};
use crate::cli::options::RulesOptions;
use crate::cli::output::{Output, note};
use crate::cli::people;
use crate::cli::remedy;
use crate::cli::shell::{offering, on_file_with, option_words, program};
use crate::files::Source;
use crate::files::spreadsheet::{Directions, LayoutOption, OptionName, Rows};
use crate::games::Kind;
use crate::refusal::Code;
use crate::scorebook::{Alike, FileContents, ImportOptions, Imported, Keep};
use crate::view::{self, Page, json};
use crate::words::{harmless, joined, some_of};

/// Bring in a spreadsheet (.xlsx, .ods or CSV), or merge another scorebook or its export
///
/// Try it with no options: it shows how it reads the file, and asks.
/// It is all or nothing, and one undo. What the scorebook has already is not added again.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist import scores.xlsx",
    "whist import scores.xlsx --tab 2025 --as rubbers --rows running",
    "whist import scores.csv --column Kitty=ignore --settled --yes",
    "whist import theirs.json --ours 3 --theirs 4 --alike same",
))]
pub struct Import {
    /// The file
    file: PathBuf,

    /// Show what would come in, and store nothing
    #[arg(long)]
    dry_run: bool,

    /// Ask nothing, as in a pipe: whatever is in doubt is refused
    #[arg(long)]
    pub yes: bool,

    /// A spreadsheet's stakes were paid: record the payments too
    #[arg(long, conflicts_with = "owing")]
    settled: bool,

    /// A spreadsheet's stakes are still owed
    #[arg(long)]
    owing: bool,

    /// Whose version stays, where the file and the scorebook have each changed something
    #[arg(long, value_name = "WHOSE")]
    keep: Option<Whose>,

    /// Settle this conflict as the scorebook has it: a sheet's number, or like payment-2
    #[arg(long, value_name = "WHICH", value_delimiter = ',')]
    ours: Vec<String>,

    /// Settle this one as the file has it
    #[arg(long, value_name = "WHICH", value_delimiter = ',')]
    theirs: Vec<String>,

    /// Keep this sheet, and take the spreadsheet's rows as another
    #[arg(long, value_name = "WHICH", value_delimiter = ',')]
    both: Vec<String>,

    /// Whether sheets or payments that look alike are the same one, or both happened
    #[arg(long, value_name = "HOW")]
    alike: Option<AlikeAre>,

    /// Whose payments stand, if both scorebooks have settled the same debts
    #[arg(long, value_name = "WHOSE")]
    payments: Option<Whose>,

    /// Merge it though it is of another group
    #[arg(long)]
    force: bool,

    /// Read 07/03/2026 as 7 March
    #[arg(long, conflicts_with = "month_first")]
    day_first: bool,

    /// Read 07/03/2026 as 3 July
    #[arg(long)]
    month_first: bool,

    /// Read Sep-24 as September 2024
    #[arg(long)]
    months: bool,

    /// What the rows are: a rubber each, or a tally or a drive for each date
    #[arg(long = "as", value_name = "WHAT")]
    game: Option<Game>,

    /// Whether the numbers are each row's points, or totals that run through the file
    #[arg(long, value_name = "HOW")]
    rows: Option<Numbers>,

    /// The tab of a workbook
    #[arg(long, value_name = "NAME")]
    tab: Option<String>,

    /// Only these cells, with the headings: B3:H40, or B:H
    #[arg(long, value_name = "CELLS")]
    range: Option<String>,

    /// The columns that are players', as in Ann,Bob,Cal,Dee
    #[arg(long, value_name = "A,B,C")]
    players: Option<String>,

    /// What a column is, by its heading or letter: date, player, points, sheet or ignore; may be repeated
    #[arg(long = "column", value_name = "HEADING=ROLE")]
    columns: Vec<String>,

    /// Whether rows count, as in 9=ignore or 7-8=score; may be repeated
    #[arg(long = "row", value_name = "ROWS=ROLE")]
    counted: Vec<String>,

    /// The figure of somebody who did not play, as in 0, or `none`
    #[arg(long, value_name = "FIGURE", allow_negative_numbers = true)]
    absent: Option<String>,

    /// What the numbers are: points, or a currency such as GBP
    #[arg(long)]
    unit: Option<String>,

    /// The date, where the file has none
    #[arg(long)]
    date: Option<String>,

    /// What a point is worth, where the file does not say
    #[arg(long, value_name = "AMOUNT")]
    stake: Option<String>,

    #[command(flatten)]
    rules: RulesOptions,
}

#[derive(ValueEnum, Clone, Copy)]
enum Game {
    #[value(alias = "rubber")]
    Rubbers,
    #[value(alias = "tallies")]
    Tally,
    #[value(alias = "drive")]
    Drives,
}

#[derive(ValueEnum, Clone, Copy)]
enum Numbers {
    #[value(alias = "nets", alias = "each")]
    Points,
    #[value(alias = "totals")]
    Running,
}

#[derive(ValueEnum, Clone, Copy)]
enum Whose {
    Ours,
    Theirs,
    Both,
}

impl From<Whose> for Keep {
    fn from(whose: Whose) -> Self {
        match whose {
            Whose::Ours => Self::Ours,
            Whose::Theirs => Self::Theirs,
            Whose::Both => Self::Both,
        }
    }
}

#[derive(ValueEnum, Clone, Copy)]
enum AlikeAre {
    Same,
    Both,
}

impl Import {
    /// Imports the file without asking questions. `play::import` is the version that asks.
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let said = self.directions(app.tonight())?;
        let contents = match self.read(app, &said)? {
            Source::Export(contents) => *contents,
            Source::Spreadsheet(spreadsheet) => self.reading(|| {
                Ok(app
                    .propose_layout(&spreadsheet, &said)?
                    .into_contents(self.settled || self.owing || self.dry_run)?)
            })?,
        };
        self.send(app, &self.request(contents), output)
    }

    pub fn read(&self, app: &App, said: &Directions) -> Result<Source> {
        let bar = progress_bar(&self.file);
        let source = app.read_import(&self.file);
        bar.finish_and_clear();
        if let (Ok(Source::Export(_)), [first, ..]) = (&source, said.settings()) {
            let advice = format!("Leave out --{}, which is for a spreadsheet.", first.name());
            return Err(Code::BadFile
                .refuse(
                    "An export says all that there is to say of its sheets.",
                    advice,
                )
                .into());
        }
        source
    }

    /// Runs `read` behind a spinner, and names the file in any refusal.
    pub fn reading<T>(&self, read: impl FnOnce() -> Result<T>) -> Result<T> {
        let bar = progress_bar(&self.file);
        let read = read();
        bar.finish_and_clear();
        read.map_err(|error| match error {
            Error::Refused(refusal) => refusal.within(self.file.display()).into(),
            other => other,
        })
    }

    /// The shell command that would repeat this import, with these answers given as options.
    pub fn with_answers(&self, said: &Directions, request: &app::Import) -> String {
        let options = &request.options;
        let mut words = Vec::from_iter(
            said.settings()
                .iter()
                .flat_map(|setting| option_words(&setting.name(), &setting.1)),
        );
        words.extend(
            options
                .settled
                .map(|was_paid| if was_paid { "--settled" } else { "--owing" }.into()),
        );
        for (name, keys) in [
            ("ours", &options.ours),
            ("theirs", &options.theirs),
            ("both", &options.both),
        ] {
            if !keys.is_empty() {
                words.extend(option_words(name, &keys.join(",")));
            }
        }
        let whose = options.keep.map(|keep| match keep {
            Keep::Ours => "ours",
            Keep::Theirs => "theirs",
            Keep::Both => "both",
        });
        words.extend(
            whose
                .into_iter()
                .flat_map(|whose| option_words("keep", whose)),
        );
        if let Some(Destination::Group(group)) = &request.destination {
            words.extend(option_words("group", group.name.as_str()));
        }
        words.push("--yes".into());
        on_file_with("import", &self.file, &words)
    }

    pub fn request(&self, contents: FileContents) -> app::Import {
        app::Import {
            contents,
            source: harmless(&self.file.file_name().unwrap_or_default().to_string_lossy()),
            destination: self.force.then_some(Destination::Here),
            options: ImportOptions {
                dry_run: self.dry_run,
                keep: self.keep.map(Keep::from),
                ours: self.ours.clone(),
                theirs: self.theirs.clone(),
                both: self.both.clone(),
                alike: self.alike.map(|alike| match alike {
                    AlikeAre::Same => Alike::Same,
                    AlikeAre::Both => Alike::Both,
                }),
                payments: self.payments.map(Keep::from),
                settled: (self.settled || self.owing).then_some(self.settled),
                ..ImportOptions::default()
            },
        }
    }

    /// Runs the import and prints its result. A refusal is returned, not printed.
    pub fn send(&self, app: &mut App, request: &app::Import, output: Output) -> Result<()> {
        let bar = progress_bar(&self.file);
        let imported = app.import(request, |done, total| {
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
            note(&offering(
                "--settled pays only for what is new. `whist settle --record` clears anything \
                 that came in as owing before.",
            ));
        }
        if (self.stake.is_some() || self.rules.is_given()) && imported.known > 0 {
            note(&offering(
                "--stake and --rules are only for what is new. To change the rest, `whist undo` \
                 and import again.",
            ));
        }
        let group = match &request.destination {
            Some(Destination::Group(group)) => Some(&group.name),
            Some(Destination::Here) | None => app.group_name(),
        };
        Ok(output.of_group(group).reply(
            || json::files::Imported::of(&imported, self.dry_run),
            || self.page(&imported, request.contents.is_spreadsheet),
        )?)
    }

    pub fn directions(&self, today: NaiveDate) -> Result<Directions> {
        let game = self.game.map(|game| match game {
            Game::Rubbers => Kind::Rubber,
            Game::Tally => Kind::Tally,
            Game::Drives => Kind::Drive,
        });
        let rows = self.rows.map(|numbers| match numbers {
            Numbers::Points => Rows::Points.key().to_owned(),
            Numbers::Running => Rows::Running.key().to_owned(),
        });
        let players = self.players.as_deref().map(people::listed).transpose()?;
        let flag = |is_given: bool| is_given.then(String::new);
        let mut settings = Vec::from_iter(game.map(LayoutOption::game));
        for (key, value) in [
            (OptionName::Rows, rows),
            (OptionName::Tab, self.tab.clone()),
            (OptionName::Range, self.range.clone()),
            (
                OptionName::Players,
                players.map(|players| joined(players, ",")),
            ),
            (OptionName::Absent, self.absent.clone()),
            (OptionName::Unit, self.unit.clone()),
            (OptionName::Date, self.date.clone()),
            (OptionName::DayFirst, flag(self.day_first)),
            (OptionName::MonthFirst, flag(self.month_first)),
            (OptionName::Months, flag(self.months)),
            (OptionName::Stake, self.stake.clone()),
        ] {
            settings.extend(value.map(|value| LayoutOption(key, value)));
        }
        settings.extend(
            self.rules
                .read()?
                .base
                .iter()
                .flat_map(LayoutOption::of_rules),
        );
        for (key, values) in [
            (OptionName::Set, &self.rules.settings),
            (OptionName::Column, &self.columns),
            (OptionName::Row, &self.counted),
        ] {
            settings.extend(values.iter().map(|value| LayoutOption::new(key, value)));
        }
        Ok(Directions::of(settings, today)?)
    }

    fn page(&self, imported: &Imported, is_spreadsheet: bool) -> Page {
        let mut page = view::importing::imported(imported, self.dry_run);
        for (new, known) in imported.new_players.iter().cloned() {
            if !known.is_empty() {
                page = page.line(remedy::near_name(&NearName { new, known }));
            }
        }
        for (ours, theirs) in &imported.named_otherwise {
            page = page.line(format!(
                "{ours} is called {theirs} in the file. `--keep theirs` takes that name."
            ));
        }
        if let [first, ..] = &imported.older[..] {
            page = page.line(format!(
                "Changed here since the file was written, and so left alone: {}. `--theirs {first}` \
                 would go back to the file's version.",
                some_of(imported.older.iter().map(|key| view::importing::keyed(key)), 10)
            ));
        }
        if imported.undated {
            page = page.line("It has no dates, so today's is used. --date gives another.");
        }
        if let [first, ..] = imported.vanished[..] {
            let whist = program();
            page = page.line(format!(
                "No longer in the file, but still counted: {} {}. `{whist} end {first} --void` \
                 strikes one out.",
                if imported.vanished.len() == 1 {
                    "sheet"
                } else {
                    "sheets"
                },
                some_of(&imported.vanished, 10)
            ));
        }
        if is_spreadsheet {
            page = page.then(view::importing::totals(&imported.totals));
        }
        page = page.then(view::importing::before_and_after(imported));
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

/// A spinner for reading `file`, hidden for a small file, where it would only flash. indicatif
/// draws nothing unless on a terminal.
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
