//! The `whist payments` command.

use clap::{Args, Subcommand};

use crate::app::{App, Result};
use crate::cli::options::TableLimit;
use crate::cli::output::Output;
use crate::cli::shell::offering;
use crate::money::Ledger;
use crate::view::json;
use crate::view::money::ledger;

/// List the latest payments and debts, or strike a payment out
#[derive(Args, Clone)]
#[command(after_help = examples!("whist payments", "whist payments void 3"))]
pub struct Payments {
    #[command(subcommand)]
    action: Option<Action>,

    #[command(flatten)]
    limit: TableLimit,
}

#[derive(Subcommand, Clone)]
enum Action {
    /// Strike out a payment, so that it is owed again
    #[command(after_help = examples!("whist payments void 3"))]
    Void {
        /// The payment's number
        #[arg(value_name = "N")]
        number: u32,
    },
}

impl Payments {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        if let Some(Action::Void { number }) = self.action {
            let payment = app.strike_out(Ledger::Payments, number, None)?;
            return Ok(output.reply(
                || json::money::LedgerEntry::of(&payment),
                || ledger::struck_out(&payment),
            )?);
        }
        let (payments, debts) = (
            app.ledger_entries(Ledger::Payments)?,
            app.ledger_entries(Ledger::Debts)?,
        );
        let none = offering("No payments are recorded. `whist settle` shows who should pay whom.");
        let page = || {
            let latest = ledger::both_ledgers(&payments, &debts, self.limit.most());
            self.limit
                .cut(latest)
                .lines(payments.is_empty().then_some(none))
        };
        Ok(output.reply(|| json::money::Ledgers::of(&payments, &debts), page)?)
    }
}
