//! The `whist stats` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::{ChampionshipOptions, Selection, TableLimit, nothing_found};
use crate::cli::output::Output;
use crate::games::Kind;
use crate::reports::{Filter, Seasons};
use crate::view::review::stats;
use crate::view::{Extent, Page, json};
use crate::words::{all_of, one_of};

#[derive(Args, Clone)]
#[command(about = ABOUT, long_about = long_about())]
#[command(after_help = examples!(
    "whist stats --since 2026",
    "whist stats Ann --full",
    "whist stats --game drive --since 2026 --best 10 --least 6",
))]
pub struct Stats {
    /// The player whose record to show
    #[arg(value_name = "PLAYER", conflicts_with = "player")]
    whose: Option<String>,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    championship: ChampionshipOptions,

    /// With every partnership, the ranges that chance allows, luck and trumps
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    limit: TableLimit,
}

const ABOUT: &str = "Show the league table, or one player's record";

fn long_about() -> String {
    let others = all_of(Kind::others().map(|game| game.description().title));
    format!(
        "{ABOUT}\n\nVoid and open sheets count nowhere. {others} have tables of their own: use \
         --game."
    )
}

impl Stats {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let mut filter = self.selection.filter(app, self.whose.as_deref())?;
        filter.championship = self.championship.read().or(filter.championship);
        let seasons = app.seasons(&filter)?;
        let game = filter.game.unwrap_or(Kind::USUAL);
        let page = || {
            tables(
                &seasons,
                &filter,
                Extent {
                    in_full: self.full,
                    most: self.limit.most(),
                },
            )
            .map(|tables| self.limit.cut(tables))
            .unwrap_or_else(|| nothing_found(app, &filter, "closed sheets"))
        };
        Ok(output.reply(
            || json::stats::Stats {
                seasons: &seasons,
                game,
            },
            page,
        )?)
    }
}

/// The tables to show, or `None` if all are empty. With no game named: the usual game's table, or
/// the other games' if that is empty. A player's record has every game.
fn tables(seasons: &Seasons, filter: &Filter, extent: Extent) -> Option<Page> {
    let asked_for = stats::page(seasons, filter.game.unwrap_or(Kind::USUAL), extent);
    let others = if filter.game.is_none() {
        stats::other_games(seasons, extent)
    } else {
        Page::new()
    };
    if asked_for.is_empty() || filter.player.is_some() {
        return Some(asked_for.then(others)).filter(|page| !page.is_empty());
    }
    let mut page = asked_for;
    if !extent.in_full && filter.game.is_none_or(|game| game == Kind::USUAL) {
        page = page.quiet("Add --full for every partnership, ranges, luck and trumps.");
    }
    if !others.is_empty() {
        let games = one_of(Kind::others().map(Kind::key));
        page = page.quiet(format!("For the other games, add --game {games}."));
    }
    Some(page)
}
