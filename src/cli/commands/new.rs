use std::path::PathBuf;

use chrono::NaiveDate;
use clap::Args;
use uuid::Uuid;

use crate::cli::context::Context;
use crate::cli::options::{RulesOptions, known_as};
use crate::files;

use crate::games::{Kind, Rules, Sheet};
use crate::money::Stake;
use crate::refusal::Result;
use crate::reports::Filter;
use crate::scorebook::Which;
use crate::table::{Lineup, Name, date};
use crate::view;

/// Open a new sheet
///
/// Rules and a stake that are not given come from the last sheet of the same date. With no
/// players, the last sheet is repeated and the deal passes on.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist new Ann Bob Cal Dee --stake 10p",
    "whist new \"Ann & Cal v Bob & Dee\" --rules american",
    "whist new --rules drive --players-file members.txt",
))]
pub struct New {
    #[command(flatten)]
    pub table: Table,
}

/// Who plays what, and for how much.
#[derive(Args, Clone, Default)]
pub struct Table {
    /// The players clockwise, or "Ann & Cal v Bob & Dee"; the first deals
    #[arg(value_name = "PLAYER")]
    pub players: Vec<String>,

    #[command(flatten)]
    pub rules: RulesOptions,

    /// The worth of one point: 10p, $0.25, "2 chips", or none
    #[arg(long, value_name = "AMOUNT|none", allow_hyphen_values = true)]
    pub stake: Option<String>,

    /// Who deals first
    #[arg(long, value_name = "NAME")]
    pub dealer: Option<String>,

    /// The date of the evening, if it is not this one
    #[arg(long, value_name = "DATE")]
    pub date: Option<String>,

    /// A file of players, one on each line
    #[arg(long, value_name = "FILE", conflicts_with = "players")]
    players_file: Option<PathBuf>,

    /// Go ahead though a sheet is open, and leave that one open
    #[arg(long)]
    pub force: bool,
}

impl New {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let sheet = self.table.sheet(context, false)?;
        let consent = self.table.force || context.consented;
        let sheet = context.book()?.open_sheet(&sheet, consent)?;
        context.reply_with(&sheet, || view::sheet::heading(&sheet))
    }
}

impl Table {
    pub fn names_players(&self) -> bool {
        !self.players.is_empty() || self.players_file.is_some()
    }

    /// Whether any option asks for a sheet of a particular kind.
    pub fn says_anything(&self) -> bool {
        self.names_players() || self.rules.is_given() || self.stake.is_some() || self.dealer.is_some() || self.force
    }

    /// A table of other players, on the same evening.
    pub fn with_players(&self, line: &str) -> Self {
        Self { players: vec![line.into()], date: self.date.clone(), ..Self::default() }
    }

    pub fn date(&self, today: NaiveDate) -> Result<NaiveDate> {
        self.date.as_deref().map_or(Ok(today), |text| date::day(text, today))
    }

    pub fn lineup(&self) -> Result<Lineup> {
        self.players_file.as_deref().map_or_else(|| Lineup::parse(&self.players), files::read_players)
    }

    /// The sheet that these options ask for. With `cut_in`, a fifth and sixth at a rubber wait.
    pub fn sheet(&self, context: &mut Context, cut_in: bool) -> Result<Sheet> {
        let mut lineup = self.lineup()?;
        lineup.players = known_as(context, &lineup.players)?;
        self.sheet_for(context, lineup, cut_in)
    }

    pub fn sheet_for(&self, context: &mut Context, lineup: Lineup, cut_in: bool) -> Result<Sheet> {
        let date = self.date(context.today())?;
        let book = context.book()?;
        let repeated = if self.names_players() { None } else { book.find(Which::Latest)? };
        let last = match &repeated {
            Some(sheet) => Some(sheet.clone()),
            None => book.latest_sheets(&Filter::evening(date), 1)?.pop(),
        };
        // Naming partnerships asks for a game that has them.
        let last = last.filter(|last| {
            !lineup.partnered || matches!(last.kind(), Kind::Rubber | Kind::Drive) || self.rules.rules.is_some()
        });
        let rules = self.rules.on(last.as_ref().map(|last| last.game.rules()).unwrap_or_default())?;
        let stake = match &self.stake {
            Some(stake) => Stake::parse(stake)?,
            None => last.filter(|last| last.kind() == rules.kind()).and_then(|last| last.stake),
        };
        let mut sheet = match repeated {
            Some(last) => last.again(Uuid::new_v4(), date, rules)?,
            None if lineup.players.is_empty() => {
                seated(date, rules, Lineup { players: Name::compass(), ..lineup }, cut_in)?
            }
            None => seated(date, rules, lineup, cut_in)?,
        };
        sheet.stake = stake;
        if let Some(dealer) = &self.dealer {
            sheet.set_dealer(&book.roster()?.resolve(&Name::stored(dealer)?))?;
        }
        sheet.check().map(|()| sheet)
    }
}

/// A new sheet with the lineup in its seats.
pub fn seated(date: NaiveDate, rules: Rules, lineup: Lineup, cut_in: bool) -> Result<Sheet> {
    let mut players = rules.seat(lineup);
    let cutting_in = cut_in
        && rules.kind() == Kind::Rubber
        && (5..=4 + Kind::Rubber.description().most_waiting).contains(&players.len());
    let waiting = if cutting_in { players.split_off(4) } else { Vec::new() };
    let sheet = Sheet { waiting, ..Sheet::new(Uuid::new_v4(), date, rules, players)? };
    sheet.check().map(|()| sheet)
}
