//! Payments, and the balances that they and the sheets leave.

use rusqlite::params;
use uuid::Uuid;

use super::action::{Action, NEVER};
use super::fault::{Db, Fault};
use super::players::Names;
use super::{Lock, Order, Scorebook};
use crate::money::{Amount, Payment, Transfer, Unit};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::reports::{Balances, Filter};
use crate::words::count;

impl Scorebook {
    /// Visits the payments in order, void ones too. Of the filter, only its dates apply.
    pub fn each_payment(
        &self,
        filter: &Filter,
        mut visit: impl FnMut(Payment) -> Result<()>,
    ) -> Result<()> {
        self.read(|| {
            let mut names = Names::new(&self.db);
            let mut query = self.db.prepare(
                "SELECT number, id, date, payer, payee, amount, unit, void FROM live_payment \
                 ORDER BY number",
            )?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let text = |column: usize| -> Db<&str> { Ok(row.get_ref(column)?.as_str()?) };
                let amount = Amount {
                    minor: row.get(5)?,
                    unit: Unit::named(text(6)?).map_err(Fault::damage)?,
                };
                let payment = Payment {
                    number: row.get(0)?,
                    id: text(1)?.parse().map_err(Fault::damage)?,
                    date: text(2)?.parse().map_err(Fault::damage)?,
                    transfer: Transfer {
                        from: names.of(row.get(3)?)?,
                        to: names.of(row.get(4)?)?,
                        amount,
                    },
                    void: row.get(7)?,
                };
                if filter.covers(payment.date) {
                    visit(payment)?;
                }
            }
            Ok(())
        })
    }

    pub fn payments(&self, filter: &Filter) -> Result<Vec<Payment>> {
        let mut payments = Vec::new();
        self.each_payment(filter, |payment| {
            payments.push(payment);
            Ok(())
        })?;
        Ok(payments)
    }

    pub fn balances(&self, filter: &Filter) -> Result<Balances> {
        let mut balances = Balances::default();
        self.snapshot(|| {
            self.each_sheet(filter, Order::Numbered, |sheet| balances.add_sheet(&sheet))?;
            self.each_payment(filter, |payment| balances.add_payment(&payment))
        })?;
        Ok(balances)
    }
}

impl Lock<'_> {
    pub fn void_payment(self, number: u32) -> Result<Payment> {
        self.act(|action| {
            let found = action
                .book
                .payments(&Filter::default())?
                .into_iter()
                .find(|payment| payment.number == number);
            let mut payment = found.ok_or_else(|| {
                Code::NotFound.refuse(
                    format!("There is no payment {number}."),
                    Remedy::ListPayments,
                )
            })?;
            if payment.void {
                return Err(Code::NothingToDo
                    .refuse(
                        format!("Payment {number} is void already."),
                        Remedy::PayAgain,
                    )
                    .into());
            }
            payment.void = true;
            action.put_payment(&payment)?;
            let Transfer { from, to, amount } = &payment.transfer;
            let summary = format!("struck out payment {number}, {from} to {to} {amount}");
            Ok((payment, Some(summary)))
        })
    }
    /// Records transfers as made tonight, in one action.
    pub fn pay(self, transfers: &[Transfer]) -> Result<Vec<Payment>> {
        let summary = match transfers {
            [] => None,
            [Transfer { from, to, amount }] => Some(format!("{from} paid {to} {amount}")),
            many => Some(format!("settled up in {}", count(many.len(), "payment"))),
        };
        let date = self.book.clock.tonight();
        self.act(|action| {
            let mut payments = Vec::new();
            for transfer in transfers.iter().cloned() {
                let payment = Payment {
                    number: 0,
                    id: Uuid::new_v4(),
                    date,
                    transfer,
                    void: false,
                };
                payments.push(action.add_payment(payment)?);
            }
            Ok((payments, summary))
        })
    }
}

impl Action<'_> {
    /// Gives a payment the next number, and stores it.
    pub fn add_payment(&mut self, mut payment: Payment) -> Db<Payment> {
        payment.number = self
            .db
            .prepare_cached("SELECT coalesce(max(number), 0) + 1 FROM payment")?
            .query_row([], |row| row.get(0))?;
        self.put_payment(&payment)?;
        Ok(payment)
    }

    pub fn put_payment(&mut self, payment: &Payment) -> Db<()> {
        let Payment {
            number,
            id,
            date,
            transfer: Transfer { from, to, amount },
            void,
        } = payment;
        let (payer, payee) = (self.player_id(from)?, self.player_id(to)?);
        self.db
            .prepare_cached("UPDATE payment SET died = ? WHERE number = ? AND died = ?")?
            .execute(params![self.id, number, NEVER])?;
        let mut insert = self
            .db
            .prepare_cached("INSERT INTO payment VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        insert.execute(params![
            number,
            self.id,
            NEVER,
            id.to_string(),
            date.to_string(),
            payer,
            payee,
            amount.minor,
            amount.unit.name(),
            void
        ])?;
        Ok(())
    }
}
