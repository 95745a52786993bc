//! The `whist owe` command.

use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::{SumOptions, note_names};
use crate::cli::output::Output;
use crate::money::Ledger;
use crate::table::Name;
use crate::view::json;
use crate::view::money::ledger;

/// Write down a debt that is no sheet's stake: a side bet, or a balance from the old book
///
/// It counts in the balances, and is no win in the statistics. `whist payments` lists the debts.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist owe Bob Ann £5 --note \"from the old book\"",
    "whist owe --void 2",
))]
pub struct Owe {
    /// Who owes
    #[arg(required_unless_present = "void")]
    pub from: Option<String>,

    /// Who is owed
    #[arg(required_unless_present = "void")]
    pub to: Option<String>,

    /// How much: 40p, £1.50, "6 chips"
    #[arg(allow_hyphen_values = true, required_unless_present = "void")]
    amount: Option<String>,

    #[command(flatten)]
    rest: SumOptions,

    /// Strike out this debt
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "date", "note"])]
    void: Option<u32>,
}

impl Owe {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let (Some(from), Some(to), Some(amount)) = (&self.from, &self.to, &self.amount) else {
            let debt = app.strike_out(Ledger::Debts, self.void.unwrap_or_default(), None)?;
            return Ok(output.reply(
                || json::money::LedgerEntry::of(&debt),
                || ledger::struck_out(&debt),
            )?);
        };
        let tonight = app.tonight();
        let sum = self.rest.read([from, to, amount], tonight)?;
        note_names(app, &[Name::new(from)?, Name::new(to)?])?;
        let owed = app.owe(&sum)?;
        Ok(output.reply(
            || json::money::LedgerEntry::of(&owed.ledger_entry),
            || ledger::recorded(&owed, tonight),
        )?)
    }
}
