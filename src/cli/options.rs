//! Options that several commands share.

use std::path::Path;

use chrono::NaiveDate;
use clap::Args;

use super::context::Context;
use super::remedy::{Place, hint};
use crate::files;
use crate::games::{Kind, Rules};
use crate::refusal::{Code, Result};
use crate::reports::Filter;
use crate::scorebook::Which;
use crate::table::{Name, date};
use crate::view::{self, Page};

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

    /// The rules named, or else `usual`, with the settings on top.
    pub fn on(&self, usual: Rules) -> Result<Rules> {
        let base = self.rules.as_deref().map_or(Ok(usual), named)?;
        self.settings.iter().try_fold(base, |rules, setting| rules.with_pair(setting))
    }
}

/// A preset's name wins over a file's.
fn named(name: &str) -> Result<Rules> {
    let path = Path::new(name);
    Rules::preset(name).or_else(|refusal| {
        if path.exists() || name.contains(['.', '/', '\\']) { files::read_rules(path) } else { Err(refusal) }
    })
}

#[derive(Args, Clone, Default)]
pub struct Dates {
    /// From this day, month or year on: 2026-03-07, "7 Mar 2026", 2026-03, 2026, today, yesterday
    #[arg(long, value_name = "DATE")]
    since: Option<String>,

    /// Up to the end of this day, month or year
    #[arg(long, value_name = "DATE")]
    until: Option<String>,

    /// Only this evening, which lasts until 4 a.m.
    #[arg(long, conflicts_with_all = ["since", "until"])]
    tonight: bool,
}

impl Dates {
    pub fn filter(&self, today: NaiveDate) -> Result<Filter> {
        if self.tonight {
            return Ok(Filter::evening(today));
        }
        let period = |text: &Option<String>| text.as_deref().map(|text| date::period(text, today)).transpose();
        let (since, until) =
            (period(&self.since)?.map(|period| period.first), period(&self.until)?.map(|period| period.last));
        if let Some((since, until)) = since.zip(until).filter(|(since, until)| since > until) {
            return Err(Code::BadDate.refuse(format!("--since {since} is after --until {until}."), "Swap them."));
        }
        Ok(Filter { since, until, ..Filter::default() })
    }
}

#[derive(Args, Clone, Default)]
pub struct Selection {
    /// Only sheets on which this player sat
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    #[command(flatten)]
    dates: Dates,

    /// Only one game: rubber, drive, solo or knockout
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
}

impl Selection {
    /// `whose` is a player named without `--player`.
    pub fn filter(&self, context: &mut Context, whose: Option<&str>) -> Result<Filter> {
        let dates = self.dates.filter(context.today())?;
        let player =
            self.player.as_deref().or(whose).map(|player| context.book()?.roster()?.player(player)).transpose()?;
        Ok(Filter { player, game: self.game.as_deref().map(Kind::parse).transpose()?, ..dates })
    }
}

/// What to say when nothing was found.
pub fn nothing(context: &mut Context, filter: &Filter, what: &str) -> Result<Page> {
    let page = Page::new();
    Ok(match context.book()?.sheet(Which::Latest) {
        Err(empty) if empty.code == Code::NotFound => page.line(empty.message).line(hint(&empty.remedy, Place::Shell)),
        _ if *filter == Filter::default() => page
            .line(format!("There are no {what} yet."))
            .line("`whist history` lists every sheet, and `whist` scores another."),
        _ => page
            .line(format!("No {what} match that."))
            .line("Widen the dates or drop a filter. `whist history` lists every sheet."),
    })
}

/// The scorebook's names for some players. New names that are close to known ones are noted.
pub fn known_as(context: &mut Context, players: &[Name]) -> Result<Vec<Name>> {
    let roster = context.book()?.roster()?;
    for player in players {
        let mut near = roster.near(player);
        // Two who sit down together are two people, however alike their names.
        near.retain(|known| !players.contains(known));
        let renamed = roster
            .get(player)
            .filter(|present| *present != player)
            .map(|present| format!("{player} is an old name of {present}."));
        if let Some(note) = renamed.or_else(|| view::upkeep::near_name(player, &near)) {
            context.note(&note);
        }
    }
    Ok(players.iter().map(|player| roster.resolve(player)).collect())
}

#[derive(Args, Clone)]
pub struct Limit {
    /// How many to show
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,

    /// Show them all
    #[arg(long, conflicts_with = "limit")]
    all: bool,
}

impl Limit {
    pub fn most(&self) -> usize {
        if self.all { usize::MAX } else { self.limit as usize }
    }

    /// Drops what is over the limit, and gives the line that says so.
    pub fn cut<T>(&self, items: &mut Vec<T>) -> Page {
        if items.len() <= self.most() {
            return Page::new();
        }
        items.truncate(self.most());
        Page::new().gap().quiet(format!("These are the latest {}. For more, add --limit N or --all.", self.limit))
    }
}
