//! The `whist balance` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::{Dates, TableLimit, nothing_found};
use crate::cli::output::Output;
use crate::cli::remedy::closing;
use crate::view::{json, money};

/// Show who is up and who is down, over closed sheets, debts and payments
///
/// With dates it reads like a statement: brought forward, won, paid, received and left.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist balance", "whist balance --tonight", "whist balance Ann"))]
pub struct Balance {
    /// Show the sheets and payments that make up this player's figure
    player: Option<String>,

    #[command(flatten)]
    dates: Dates,

    #[command(flatten)]
    limit: TableLimit,
}

impl Balance {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let mut filter = self.dates.filter(app)?;
        filter.player = self
            .player
            .as_deref()
            .map(|player| app.player(player))
            .transpose()?;
        let (balances, statement) = app.balances(&filter)?;
        let page = || {
            let whose = filter.player.as_ref();
            let mut accounts = balances.units.values();
            let top = if accounts.any(|accounts| whose.is_none_or(|own| accounts.has(own))) {
                statement
                    .as_ref()
                    .map(|own| money::statement(own, &balances))
                    .unwrap_or_default()
            } else {
                nothing_found(app, &filter, "closed sheets with points")
            };
            // A statement is left whole, so that it adds up.
            top.then(
                self.limit
                    .cut(money::balances(&balances, whose, &closing())),
            )
        };
        Ok(output.reply(
            || json::money::Balances::of(&balances, statement.as_ref()),
            page,
        )?)
    }
}
