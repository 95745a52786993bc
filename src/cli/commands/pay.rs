use clap::Args;

use crate::cli::context::Context;
use crate::money::{Amount, Transfer};
use crate::refusal::{Code, Result};
use crate::reports::Balances;
use crate::view::{Page, json};
use crate::words::{all_of, joined};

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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let amount = Amount::parse(&joined([&self.amount].into_iter().chain(&self.unit), " "))?;
        let consent = self.force || context.consented;
        let book = context.book()?;
        let roster = book.roster()?;
        let transfer = Transfer { from: roster.player(&self.from)?, to: roster.player(&self.to)?, amount };
        if transfer.from == transfer.to {
            return Err(
                Code::BadName.refuse(format!("{} is both payer and payee.", transfer.from), "Name two players.")
            );
        }
        let mut after = Balances::default();
        let payments = book.pay(|balances| {
            after = balances.clone();
            if consent { Ok(()) } else { check_owed(&transfer, balances) }.map(|()| vec![transfer.clone()])
        })?;
        payments.iter().try_for_each(|payment| {
            after.add_payment(payment)?;
            let Transfer { from, to, amount } = &payment.transfer;
            let states = [from, to].map(|player| {
                format!("{player} {}", state(&Amount::new(after.left(player, &amount.unit), &amount.unit)))
            });
            context.reply(
                || json::money::Payment::of(payment),
                || {
                    Page::new().line(format!(
                        "Payment {}: {from} paid {to} {amount}. Now {}.",
                        payment.number,
                        all_of(states)
                    ))
                },
            )
        })
    }
}

fn state(left: &Amount) -> String {
    match left.minor {
        0 => "is square".into(),
        1.. => format!("is owed {left}"),
        _ => format!("owes {}", Amount::new(-left.minor, &left.unit)),
    }
}

fn check_owed(Transfer { from, amount, .. }: &Transfer, balances: &Balances) -> Result<()> {
    let left = balances.left(from, &amount.unit);
    if amount.minor <= -left {
        return Ok(());
    }
    let owes = if left < 0 {
        format!("only {}", Amount::new(-left, &amount.unit))
    } else {
        format!("nothing in {}", amount.unit.name())
    };
    Err(Code::NeedsConsent.refuse(
        format!("{from} owes {owes}, so paying {amount} would leave {from} in credit."),
        "Check the names and the amount, or add --force.",
    ))
}
