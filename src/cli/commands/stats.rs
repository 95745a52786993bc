use clap::Args;

use crate::cli::context::Context;
use crate::cli::options::{Selection, nothing};
use crate::games::Kind;

use crate::refusal::Result;
use crate::reports::Seasons;
use crate::scorebook::Order;
use crate::view::{json, stats};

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
        let game = filter.game.unwrap_or(Kind::USUAL);
        let json = json::stats::Stats { seasons: &seasons, game };
        let (page, others) = (stats::page(&seasons, game), stats::other_games(&seasons));
        let other_games = filter.game.is_none() && !page.is_empty() && !others.is_empty();
        let page = if page.is_empty() { others } else { page };
        let page = if page.is_empty() { nothing(context, &filter, "closed sheets")? } else { page };
        let hint = "The other games have tables of their own: add --game drive, solo or knockout.";
        context.reply(|| json, || if other_games { page.gap().quiet(hint) } else { page })
    }
}
