use clap::Args;

use crate::cli::context::Context;
use crate::money::settle::Plan;
use crate::refusal::Result;
use crate::reports::{Balances, Filter};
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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let book = context.book()?;
        let player = self.player.as_deref().map(|player| book.roster()?.player(player)).transpose()?;
        let plan_for = |balances: &Balances| {
            let mut plan = balances.plan();
            plan.transfers.retain(|line| player.as_ref().is_none_or(|player| [&line.from, &line.to].contains(&player)));
            plan
        };
        let (mut balances, mut plan) = (Balances::default(), Plan { transfers: Vec::new(), fewest: true });
        if self.record {
            book.pay(|standing| {
                (balances, plan) = (standing.clone(), plan_for(standing));
                Ok(plan.transfers.clone())
            })?;
        } else {
            balances = book.balances(&Filter::default())?;
            plan = plan_for(&balances);
        }
        let json = || json::money::Settlement::of(&plan, self.record, &balances);
        context.reply(json, || {
            let page =
                if player.is_some() || self.record { Page::new() } else { money::balances(&balances, "`whist end`") };
            let square =
                player.as_ref().map_or_else(|| "Everybody is square.".into(), |player| format!("{player} is square."));
            let square = if balances.open.is_empty() {
                square
            } else {
                format!("{}, open sheets aside.", square.trim_end_matches('.'))
            };
            match (plan.transfers.is_empty(), self.record) {
                (true, _) => page.gap().strong(square),
                (false, true) => {
                    page.then(money::plan(&plan, player.is_none())).strong(format!("Recorded as paid. {square}"))
                }
                (false, false) => page
                    .then(money::plan(&plan, player.is_none()))
                    .quiet("Once they are paid, add --record. `whist pay` records a single payment."),
            }
        })
    }
}
