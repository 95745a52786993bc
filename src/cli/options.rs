//! Options that several commands share.

use std::path::PathBuf;

use chrono::NaiveDate;
use clap::Args;

use super::output::{Output, note};
use super::people;
use super::remedy::{self, Place};
use super::shell::offering;
use crate::app::{self, App, Error, Result, SheetRequest, Sum};
use crate::games::common::season::Championship;
use crate::games::{Kind, RulesChoice, StakeChoice};
use crate::money::Amount;
use crate::refusal::Code;
use crate::reports::Filter;
use crate::scorebook::Which;
use crate::table::{Lineup, Name, Text, date};
use crate::view::{Page, json};
use crate::words::{joined, one_of};

/// Who plays what, and for how much.
#[derive(Args, Clone, Default)]
pub struct TableOptions {
    /// The players clockwise, or "Ann & Cal v Bob & Dee"; the first deals
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,

    #[command(flatten)]
    rules: RulesOptions,

    /// The worth of one point: 10p, 0.25USD, "2 chips", or none
    #[arg(long, value_name = "AMOUNT|none", allow_hyphen_values = true)]
    stake: Option<String>,

    /// Who deals first
    #[arg(long, value_name = "NAME")]
    dealer: Option<String>,

    /// The date of the evening, if it is not this one
    #[arg(long, value_name = "DATE")]
    date: Option<String>,

    /// What the sheet is called, as in "Harvest drive"
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// At a drive, a class with prizes of its own, as in ladies=Ann,Cal; may be repeated
    #[arg(long = "class", value_name = "NAME=A,B,C")]
    classes: Vec<String>,

    /// A file of players, one on each line
    #[arg(long, value_name = "FILE", conflicts_with = "players")]
    players_file: Option<PathBuf>,

    /// Go ahead though a sheet is open, and leave that one open
    #[arg(long)]
    pub force: bool,
}

impl TableOptions {
    /// The arguments that name people, as one list.
    pub fn people(&self) -> Option<String> {
        (!self.players.is_empty()).then(|| Lineup::text_of_arguments(&self.players))
    }

    /// The request that the options make, without `people()`, which may have to be asked about.
    pub fn read(&self, today: NaiveDate) -> Result<SheetRequest> {
        let named = match &self.players_file {
            Some(file) => {
                let roster = app::players_in_file(file)?;
                SheetRequest {
                    lineup: Some(roster.lineup),
                    listed_classes: roster.classes,
                    ..SheetRequest::default()
                }
            }
            None => SheetRequest::default(),
        };
        Ok(SheetRequest {
            date: self
                .date
                .as_deref()
                .map(|text| date::day(text, today))
                .transpose()?,
            rules: self.rules.read()?,
            stake: StakeChoice::parse(self.stake.as_deref())?,
            dealer: self.dealer.as_deref().map(Name::new).transpose()?,
            title: Text::unless_blank(self.title.as_deref().unwrap_or_default())?,
            classes: self
                .classes
                .iter()
                .map(|text| people::class(text))
                .collect::<Result<_, _>>()?,
            ..named
        })
    }
}

/// Checks a new sheet's people when nobody can be asked: refuses players of another group, and
/// prints notes on new or old names.
pub fn check_people(app: &mut App, people: &[Name]) -> Result<()> {
    if app.check_belonging(people)? {
        note(
            "None of these has played here. If they are another group, `whist group NAME --new` starts one, and `whist move` takes sheets to it.",
        );
    }
    note_names(app, people)
}

/// Prints a note for each old name, and for each new name that is close to a known one.
pub fn note_names(app: &mut App, players: &[Name]) -> Result<()> {
    for (old, present) in app.old_names(players)? {
        note(&format!("{old} is an old name of {present}."));
    }
    for near in app.near_names(players)? {
        note(&remedy::near_name(&near));
    }
    Ok(())
}

#[derive(Args, Clone, Default)]
pub struct RulesOptions {
    /// A preset (`whist rules` lists them), or a TOML file of house rules
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<String>,

    /// Change one setting of the rules; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub settings: Vec<String>,
}

impl RulesOptions {
    pub fn is_given(&self) -> bool {
        self.rules.is_some() || !self.settings.is_empty()
    }

    pub fn read(&self) -> Result<RulesChoice> {
        let base = self
            .rules
            .as_deref()
            .map(app::rules_by_name_or_file)
            .transpose()?;
        Ok(RulesChoice {
            base,
            settings: self.settings.clone(),
        })
    }
}

#[derive(Args, Clone, Default)]
pub struct Dates {
    /// From this day, month or year on: 2026-03-07, "7 Mar", December, 2026, "last week", today
    #[arg(long, value_name = "DATE")]
    since: Option<String>,

    /// Up to the end of this day, month or year
    #[arg(long, value_name = "DATE")]
    until: Option<String>,

    /// Only this season (`whist season` lists them), or this month or year: December, "this year"
    #[arg(long, value_name = "NAME", conflicts_with_all = ["since", "until", "tonight"])]
    season: Option<String>,

    /// Only this evening, which lasts until 4 a.m.
    #[arg(long, conflicts_with_all = ["since", "until"])]
    tonight: bool,
}

impl Dates {
    pub fn filter(&self, app: &mut App) -> Result<Filter> {
        match &self.season {
            _ if self.tonight => Ok(Filter::evening(app.tonight())),
            Some(name) => app.period(name),
            None => app.range(self.since.as_deref(), self.until.as_deref()),
        }
    }
}

/// The clap ids of `Selection`'s options, all of which conflict with a sheet's number.
pub const FILTERS: [&str; 6] = ["player", "since", "until", "season", "tonight", "game"];

#[derive(Args, Clone, Default)]
pub struct Selection {
    /// Only sheets on which this player sat
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    #[command(flatten)]
    dates: Dates,

    #[arg(long, value_name = "GAME", help = games_help())]
    game: Option<String>,
}

fn games_help() -> String {
    format!("Only one game: {}", one_of(Kind::ALL.map(Kind::key)))
}

impl Selection {
    /// `whose` is a player named without `--player`.
    pub fn filter(&self, app: &mut App, whose: Option<&str>) -> Result<Filter> {
        let dates = self.dates.filter(app)?;
        let player = self
            .player
            .as_deref()
            .or(whose)
            .map(|player| app.player(player))
            .transpose()?;
        let game = self.game.as_deref().map(Kind::parse).transpose()?;
        Ok(Filter {
            player,
            game,
            ..dates
        })
    }
}

/// What to say when nothing was found.
pub fn nothing_found(app: &mut App, filter: &Filter, what: &str) -> Page {
    let page = Page::new();
    match app.sheet(Which::Latest) {
        Err(Error::Refused(empty)) if empty.code == Code::NotFound => page
            .line(&empty.message)
            .line(remedy::hint(&empty.remedy, Place::Shell)),
        _ if *filter == Filter::default() => {
            page.line(format!("There are no {what} yet."))
                .line(offering(
                    "`whist history` lists every sheet, and `whist` scores another.",
                ))
        }
        _ => page.line(format!("No {what} match that.")).line(offering(
            "Widen the dates or drop a filter. `whist history` lists every sheet.",
        )),
    }
}

/// How a drives' championship is counted.
#[derive(Args, Clone)]
pub struct ChampionshipOptions {
    /// In the drives' championship, count only each player's best N cards
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    best: Option<u32>,

    /// In the drives' championship, give no place to those with fewer than N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    least: Option<u32>,
}

impl ChampionshipOptions {
    pub fn read(&self) -> Championship {
        Championship {
            best: self.best,
            least: self.least,
        }
    }
}

/// A payment's or a debt's amount, date and note.
#[derive(Args, Clone)]
pub struct SumOptions {
    /// The amount's unit, if it was typed after a space
    unit: Vec<String>,

    /// Its date, if that is not this evening
    #[arg(long, value_name = "DATE")]
    date: Option<String>,

    /// A few words to go with it
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
}

impl SumOptions {
    pub fn read(&self, [from, to, amount]: [&String; 3], today: NaiveDate) -> Result<Sum> {
        Ok(Sum {
            from: from.clone(),
            to: to.clone(),
            amount: Amount::parse(&joined([amount].into_iter().chain(&self.unit), " "))?,
            date: self
                .date
                .as_deref()
                .map(|text| date::day(text, today))
                .transpose()?,
            note: Text::unless_blank(self.note.as_deref().unwrap_or_default())?,
        })
    }
}

#[derive(Args, Clone)]
pub struct Limit {
    /// How many to show
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,

    /// Show them all
    #[arg(long, conflicts_with = "limit")]
    all: bool,
}

impl Limit {
    pub fn most(&self) -> usize {
        if self.all {
            usize::MAX
        } else {
            self.limit as usize
        }
    }

    /// The line that ends a list that has been cut short; otherwise an empty page.
    pub fn footnote(&self, cut_short: bool) -> Page {
        if !cut_short {
            return Page::new();
        }
        let limit = self.limit;
        Page::new().gap().quiet(format!(
            "These are the latest {limit}. For more, add --limit N or --all."
        ))
    }
}

// The default of 200 rows fits all of a drive's players, and the partnerships of twenty people.
#[derive(Args, Clone)]
pub struct TableLimit {
    /// How many rows of each table to show; JSON has them all
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,

    /// Show them all
    #[arg(long, conflicts_with = "limit")]
    all: bool,
}

impl TableLimit {
    pub fn most(&self) -> usize {
        if self.all {
            usize::MAX
        } else {
            self.limit as usize
        }
    }

    pub fn cut(&self, page: Page) -> Page {
        page.cut_to(self.most(), "For more, add --limit N or --all.")
    }
}

// `--output` is needed because PowerShell's `>` writes text in an encoding of its own.
#[derive(Args, Clone)]
pub struct TextFile {
    /// The file to write; by default, standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl TextFile {
    pub fn deliver(&self, text: &str, app: &App, output: Output) -> Result<()> {
        let Some(file) = &self.output else {
            return Ok(output.reply_verbatim(text)?);
        };
        app.write_file(file, self.force, text.as_bytes())?;
        let page = || Page::new().line(format!("Wrote {}.", file.display()));
        Ok(output.reply(|| json::files::Written::of(file), page)?)
    }
}
