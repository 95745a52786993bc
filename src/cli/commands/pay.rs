use clap::Args;

use crate::app::{self, App, Result};
use crate::cli::output::Output;
use crate::money::Amount;
use crate::view::{json, money};
use crate::words::joined;

/// Record a payment, whole or in part
#[derive(Args, Clone)]
#[command(after_help = examples!("whist pay Bob Ann 40p", "whist pay Dee Cal 3 points"))]
pub struct Pay {
    /// Who paid
    from: String,

    /// Who was paid
    to: String,

    /// How much: 40p, £1.50, "6 chips"
    #[arg(allow_hyphen_values = true)]
    amount: String,

    /// The amount's unit, if it was typed after a space
    unit: Vec<String>,

    /// Go ahead though it is more than the payer owes
    #[arg(long)]
    force: bool,
}

impl Pay {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let paid = app.pay(&self.request()?)?;
        Ok(output.reply(
            || json::money::Payment::of(&paid.payment),
            || money::paid(&paid),
        )?)
    }

    pub fn request(&self) -> Result<app::Pay> {
        let amount = Amount::parse(&joined([&self.amount].into_iter().chain(&self.unit), " "))?;
        Ok(app::Pay {
            from: self.from.clone(),
            to: self.to.clone(),
            amount,
            last_seen: None,
            consent: self.force,
        })
    }
}
