//! Balances, plans and payments. Every amount is a decimal, in a string.

use chrono::NaiveDate;
use serde::Serialize;
use uuid::Uuid;

use crate::money::settle::Plan;
use crate::money::{self, Amount};
use crate::reports::{self, Source, Statement, ranked};
use crate::table::Name;

#[derive(Serialize)]
pub struct Balances<'a> {
    balances: Vec<Account<'a>>,
    /// These are left out.
    open_sheets: &'a [u32],
    /// Only for one player's balance.
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<Item<'a>>>,
}

#[derive(Serialize)]
struct Account<'a> {
    player: &'a Name,
    unit: &'a str,
    /// Above zero is owed to the player.
    amount: String,
    won: String,
    paid: String,
    received: String,
}

#[derive(Serialize)]
struct Item<'a> {
    date: NaiveDate,
    #[serde(flatten)]
    number: ItemNumber,
    unit: &'a str,
    amount: String,
}

/// One field.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ItemNumber {
    Sheet(u32),
    Payment(u32),
}

#[derive(Serialize)]
pub struct Settlement<'a> {
    payments: Vec<Transfer<'a>>,
    fewest: bool,
    recorded: bool,
    /// As they stood before the payments.
    #[serde(flatten)]
    balances: Balances<'a>,
}

#[derive(Serialize)]
struct Transfer<'a> {
    from: &'a Name,
    to: &'a Name,
    unit: &'a str,
    amount: String,
}

#[derive(Serialize)]
pub struct Payment<'a> {
    payment: u32,
    id: Uuid,
    date: NaiveDate,
    void: bool,
    #[serde(flatten)]
    transfer: Transfer<'a>,
}

#[derive(Serialize)]
pub struct Payments<'a> {
    payments: Vec<Payment<'a>>,
}

impl<'a> Balances<'a> {
    pub fn of(balances: &'a reports::Balances, statement: Option<&'a Statement>) -> Self {
        let mut accounts = Vec::new();
        for (unit, in_unit) in &balances.units {
            let decimal = |minor: i64| Amount::new(minor, unit).decimal();
            for (player, account) in ranked(in_unit, |account| account.left) {
                accounts.push(Account {
                    player,
                    unit: unit.name(),
                    amount: decimal(account.left),
                    won: decimal(account.won),
                    paid: decimal(account.paid),
                    received: decimal(account.received),
                });
            }
        }
        Self {
            balances: accounts,
            open_sheets: &balances.open,
            items: statement.map(|statement| statement.items.iter().map(Item::of).collect()),
        }
    }
}

impl<'a> Item<'a> {
    fn of(item: &'a reports::Item) -> Self {
        let number = match item.source {
            Source::Sheet { number, .. } => ItemNumber::Sheet(number),
            Source::Paid { payment, .. } | Source::Received { payment, .. } => {
                ItemNumber::Payment(payment)
            }
        };
        Self {
            date: item.date,
            number,
            unit: item.amount.unit.name(),
            amount: item.amount.decimal(),
        }
    }
}

impl<'a> Settlement<'a> {
    pub fn of(plan: &'a Plan, recorded: bool, before: &'a reports::Balances) -> Self {
        Self {
            payments: plan.transfers.iter().map(Transfer::of).collect(),
            fewest: plan.fewest,
            recorded,
            balances: Balances::of(before, None),
        }
    }
}

impl<'a> Transfer<'a> {
    fn of(money::Transfer { from, to, amount }: &'a money::Transfer) -> Self {
        Self {
            from,
            to,
            unit: amount.unit.name(),
            amount: amount.decimal(),
        }
    }
}

impl<'a> Payment<'a> {
    pub fn of(payment: &'a money::Payment) -> Self {
        Self {
            payment: payment.number,
            id: payment.id,
            date: payment.date,
            void: payment.void,
            transfer: Transfer::of(&payment.transfer),
        }
    }
}

impl<'a> Payments<'a> {
    pub fn of(payments: &'a [money::Payment]) -> Self {
        Self {
            payments: payments.iter().map(Payment::of).collect(),
        }
    }
}
