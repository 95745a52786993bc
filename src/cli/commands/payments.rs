use clap::{Args, Subcommand};

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::view::{Page, json, money};

/// List the payments, or strike one out
#[derive(Args, Clone)]
#[command(after_help = examples!("whist payments", "whist payments void 3"))]
pub struct Payments {
    #[command(subcommand)]
    action: Option<Action>,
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
            let payment = app.void_payment(number)?;
            return Ok(output.reply(
                || json::money::Payment::of(&payment),
                || money::struck_out(&payment),
            )?);
        }
        let payments = app.payments()?;
        let page = || match &payments[..] {
            [] => Page::new()
                .line("No payments are recorded. `whist settle` shows who should pay whom."),
            payments => money::payments(payments),
        };
        Ok(output.reply(|| json::money::Payments::of(&payments), page)?)
    }
}
