//! Recording, listing and striking out payments.

use super::{App, Consent, Error, Result};
use crate::money::{Amount, Payment, Transfer};
use crate::refusal::Code;
use crate::reports::Filter;

#[derive(Debug, Clone)]
pub struct Pay {
    /// Both as they were typed.
    pub from: String,
    pub to: String,
    pub amount: Amount,
    /// To its being more than the payer owes.
    pub consent: bool,
}

pub struct Paid {
    pub payment: Payment,
    /// What each is owed after it. Below zero is what they owe.
    pub payer_left: Amount,
    pub payee_left: Amount,
}

impl App {
    pub fn pay(&mut self, request: &Pay) -> Result<Paid> {
        let book = &*self.book()?;
        let lock = book.lock()?;
        let roster = book.roster()?;
        let (from, to) = (roster.player(&request.from)?, roster.player(&request.to)?);
        if from == to {
            let cause = format!("{from} is both payer and payee.");
            return Err(Code::BadName.refuse(cause, "Name two players.").into());
        }
        let unit = &request.amount.unit;
        let transfer = Transfer {
            from: from.clone(),
            to: to.clone(),
            amount: request.amount.clone(),
        };
        let mut balances = book.balances(&Filter::default())?;
        let owed = (-balances.left(&from, unit)).max(0);
        if request.amount.minor > owed && !request.consent {
            return Err(Error::NeedsConsent(Consent::Overpayment { transfer, owed }));
        }
        balances.add_transfer(&transfer)?;
        Ok(Paid {
            payment: lock.pay(&[transfer])?.swap_remove(0),
            payer_left: Amount::new(balances.left(&from, unit), unit),
            payee_left: Amount::new(balances.left(&to, unit), unit),
        })
    }

    /// In order, void ones too.
    pub fn payments(&mut self) -> Result<Vec<Payment>> {
        Ok(self.book()?.payments(&Filter::default())?)
    }

    pub fn void_payment(&mut self, number: u32) -> Result<Payment> {
        Ok(self.book()?.void_payment(number)?)
    }
}
