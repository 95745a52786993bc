use clap::{Args, Subcommand};

use crate::cli::context::Context;
use crate::money::Transfer;
use crate::refusal::Result;
use crate::reports::Filter;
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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        if let Some(Action::Void { number }) = self.action {
            let payment = context.book()?.void_payment(number)?;
            let Transfer { from, to, amount } = &payment.transfer;
            return context.reply(
                || json::money::Payment::of(&payment),
                || Page::new().line(format!("Payment {number}, {amount} from {from} to {to}, is struck out.")),
            );
        }
        let payments = context.book()?.payments(&Filter::default())?;
        context.reply(
            || json::money::Payments::of(&payments),
            || {
                if payments.is_empty() {
                    Page::new().line("No payments are recorded. `whist settle` shows who should pay whom.")
                } else {
                    money::payments(&payments)
                }
            },
        )
    }
}
