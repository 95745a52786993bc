use clap::Args;

use crate::app::{self, App, Result, Settled};
use crate::cli::output::Output;
use crate::cli::remedy::CLOSING;
use crate::view::{Page, json, money};

/// Show who should pay whom, in the fewest payments
///
/// Paying one line of the plan leaves the others as they are.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist settle", "whist settle Bob --record"))]
pub struct Settle {
    /// Only the lines of this player, who is leaving
    player: Option<String>,

    /// Record the lines shown as paid
    #[arg(long)]
    record: bool,
}

impl Settle {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let player = self
            .player
            .as_deref()
            .map(|player| app.player(player))
            .transpose()?;
        let request = app::Settle {
            player,
            record: self.record,
        };
        let settled = app.settle(&request)?;
        let json = || json::money::Settlement::of(&settled.plan, self.record, &settled.balances);
        Ok(output.reply(json, || page(&request, &settled))?)
    }
}

fn page(request: &app::Settle, Settled { balances, plan }: &Settled) -> Page {
    let for_everybody = request.player.is_none();
    let who = request
        .player
        .as_ref()
        .map_or("Everybody", |player| player.as_str());
    let proviso = if balances.open.is_empty() {
        ""
    } else {
        ", open sheets aside"
    };
    let square = format!("{who} is square{proviso}.");

    let page = if for_everybody && !request.record {
        money::balances(balances, CLOSING)
    } else {
        Page::new()
    };
    if plan.transfers.is_empty() {
        return page.gap().strong(square);
    }
    let page = page.then(money::plan(plan, for_everybody));
    if request.record {
        page.strong(format!("Recorded as paid. {square}"))
    } else {
        page.quiet("Once they are paid, add --record. `whist pay` records a single payment.")
    }
}
