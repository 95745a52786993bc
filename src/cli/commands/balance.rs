use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::{Dates, nothing_found};
use crate::cli::output::Output;
use crate::cli::remedy::CLOSING;
use crate::view::{json, money};

/// Show who is up and who is down, over closed sheets and payments
#[derive(Args, Clone)]
#[command(after_help = examples!("whist balance", "whist balance --tonight", "whist balance Ann"))]
pub struct Balance {
    /// Show the sheets and payments that make up this player's figure
    player: Option<String>,

    #[command(flatten)]
    dates: Dates,
}

impl Balance {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let mut filter = self.dates.filter(app.tonight())?;
        filter.player = self
            .player
            .as_deref()
            .map(|player| app.player(player))
            .transpose()?;
        let (balances, statement) = app.balances(&filter)?;
        let page = || {
            let top = if balances.units.is_empty() {
                nothing_found(app, &filter, "closed sheets with points")
            } else {
                statement.as_ref().map(money::statement).unwrap_or_default()
            };
            top.then(money::balances(&balances, CLOSING))
        };
        Ok(output.reply(
            || json::money::Balances::of(&balances, statement.as_ref()),
            page,
        )?)
    }
}
