//! Recording, listing and striking out payments.

use super::{App, Consent, Error, Result};
use crate::games::Mark;
use crate::money::{Amount, Payment, Transfer};
use crate::refusal::Code;
use crate::reports::{Account, Balances, Filter};

#[derive(Debug, Clone)]
pub struct Pay {
    /// Both as they were typed.
    pub from: String,
    pub to: String,
    pub amount: Amount,
    /// Of the balances. `None` if the sender has not looked.
    pub last_seen: Option<Mark>,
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
        balances.check_seen(request.last_seen)?;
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
        Ok(self.book()?.lock()?.void_payment(number)?)
    }

    /// Like `void_payment`, from someone who has the balances in front of them. After an undo, a
    /// number can be another payment's.
    pub fn void_payment_seen(&mut self, number: u32, last_seen: Mark) -> Result<Payment> {
        let book = &*self.book()?;
        let lock = book.lock()?;
        book.balances(&Filter::default())?
            .check_seen(Some(last_seen))?;
        Ok(lock.void_payment(number)?)
    }
}

impl Balances {
    /// What a payment depends on.
    pub fn mark(&self) -> Mark {
        let mut facts = String::new();
        for (unit, accounts) in &self.units {
            for (
                player,
                Account {
                    won,
                    paid,
                    received,
                    ..
                },
            ) in accounts
            {
                facts += &format!("{player} {won} {paid} {received} {}\n", unit.name());
            }
        }
        Mark::of(&facts)
    }

    fn check_seen(&self, last_seen: Option<Mark>) -> Result<()> {
        match last_seen {
            Some(mark) if mark != self.mark() => Err(Error::Stale(None)),
            _ => Ok(()),
        }
    }
}
