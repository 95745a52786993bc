use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::cli::options::{Selection, nothing};
use crate::games::Kind;
use crate::games::rubber::Rubber;
use crate::refusal::Result;
use crate::reports::Seasons;
use crate::scorebook::Order;
use crate::view::Page;
use crate::view::stats::{self, others};

/// Show the league table, or one player's record
///
/// Void and open sheets count nowhere. Drives, Solo and Knock-Out have tables of their own: use --game.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist stats --since 2026", "whist stats Ann", "whist stats --game drive"))]
pub struct Stats {
    /// The player whose record to show
    #[arg(value_name = "PLAYER", conflicts_with = "player")]
    whose: Option<String>,

    #[command(flatten)]
    selection: Selection,
}

impl Stats {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let filter = self.selection.filter(context, self.whose.as_deref())?;
        let mut seasons = Seasons::following(filter.player.clone());
        context.book()?.each_sheet(&filter, Order::Oldest, |sheet| {
            seasons.add(&sheet);
            Ok(())
        })?;
        let (whose, league) = (seasons.subject(), seasons.of::<Rubber>());
        let (json, page) = match (filter.game, whose.and_then(|name| Some((name, league.player(name)?)))) {
            (Some(game), _) if game != Kind::Rubber => {
                (others::json(&seasons, game, whose), others::page(&seasons, game, whose))
            }
            // With no rubbers to show, the other games are better than nothing.
            _ if league.rubbers == 0 => (
                json!({"players": [], "partnerships": [], "trumps": []}),
                others::pages(&seasons, whose).fold(Page::new(), Page::then),
            ),
            (_, Some((name, player))) => {
                (stats::player::json(name, player, league), stats::player::page(name, player, league))
            }
            _ => (
                stats::json(league),
                stats::standings(league)
                    .then(stats::partnerships(league))
                    .then(stats::luck(league))
                    .then(stats::trumps(league)),
            ),
        };
        let page = if page.is_empty() { nothing(context, &filter, "closed sheets")? } else { page };
        let other_games =
            filter.game.is_none() && league.rubbers > 0 && others::pages(&seasons, whose).any(|page| !page.is_empty());
        let hint = "The other games have tables of their own: add --game drive, solo or knockout.";
        context.reply(|| json, || if other_games { page.gap().quiet(hint) } else { page })
    }
}
