//! The `whist pay` command.

use chrono::NaiveDate;
use clap::Args;

use crate::app::{self, App, Result};
use crate::cli::options::SumOptions;
use crate::cli::output::Output;
use crate::view::json;
use crate::view::money::ledger;

/// Record a payment, whole or in part
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist pay Bob Ann 40p",
    "whist pay Dee Cal 3 points",
    "whist pay Bob Ann £2 --date yesterday --note \"by bank\"",
))]
pub struct Pay {
    /// Who paid
    from: String,

    /// Who was paid
    to: String,

    /// How much: 40p, £1.50, "6 chips"
    #[arg(allow_hyphen_values = true)]
    amount: String,

    #[command(flatten)]
    rest: SumOptions,

    /// Go ahead though it is more than the payer owes, or is dated in the future
    #[arg(long)]
    force: bool,
}

impl Pay {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let tonight = app.tonight();
        let paid = app.pay(&self.request(tonight)?)?;
        Ok(output.reply(
            || json::money::LedgerEntry::of(&paid.ledger_entry),
            || ledger::recorded(&paid, tonight),
        )?)
    }

    pub fn request(&self, today: NaiveDate) -> Result<app::Pay> {
        Ok(app::Pay {
            sum: self
                .rest
                .read([&self.from, &self.to, &self.amount], today)?,
            last_seen: None,
            consent: self.force,
        })
    }
}
