//! Balances, plans and payments.

use std::cmp::Reverse;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::page::cells;
use super::sheet::merged;
use super::{Column, Grid, Page};
use crate::money::settle::{MOST_FOR_FEWEST, Plan};
use crate::money::{Amount, Payment, Transfer, Unit};
use crate::reports::{Account, Balances};
use crate::table::Name;
use crate::words::{all_of, count, joined, signed};

/// Those who have most first.
fn ranked<'a>(
    accounts: impl IntoIterator<Item = (&'a Name, &'a Account)>,
    by: fn(&Account) -> i64,
) -> Vec<(&'a Name, &'a Account)> {
    let mut accounts: Vec<_> = accounts.into_iter().collect();
    accounts.sort_by_key(|(_, account)| Reverse(by(account)));
    accounts
}

/// For each unit, what each player won: "Ann +£0.40 · Bob -£0.40".
pub fn won(balances: &Balances) -> Vec<String> {
    let line = |unit: &Unit, accounts: Vec<(&Name, &Account)>| match unit {
        Unit::Currency(_) => joined(
            accounts.iter().map(|(player, account)| format!("{player} {}", Amount::new(account.won, unit).signed())),
            " · ",
        ),
        Unit::Things(things) => format!(
            "{} ({things})",
            joined(accounts.iter().map(|(player, account)| format!("{player} {}", signed(account.won))), " · ")
        ),
    };
    balances.units.iter().map(|(unit, accounts)| line(unit, ranked(accounts, |account| account.won))).collect()
}

/// A table for each unit.
pub fn balances(balances: &Balances) -> Page {
    let mut page = Page::new();
    for (unit, accounts) in &balances.units {
        let figure = |minor: i64| {
            if matches!(unit, Unit::Currency(_)) { Amount::new(minor, unit).to_string() } else { minor.to_string() }
        };
        let change = |minor: i64| format!("{}{}", if minor > 0 { "+" } else { "" }, figure(minor));
        let any_payments = accounts.values().any(|account| account.paid > 0);
        let rows = ranked(accounts, |account| account.left).into_iter().map(|(player, account)| {
            let [paid, received] =
                [account.paid, account.received].map(|minor| if any_payments { figure(minor) } else { String::new() });
            let state = ["owes", "square", "is owed"][(account.left.signum() + 1) as usize];
            cells![player, change(account.won), paid, received, change(account.left), state]
        });
        let figures = [
            Column::figure("Won"),
            Column::figure("Paid").spare(1),
            Column::figure("Received").spare(1),
            Column::figure("Left"),
        ];
        let columns = [Column::text("Player")].into_iter().chain(figures).chain([Column::label("").spare(2)]);
        page = page.heading(format!("Balances in {}", unit.name())).grid(Grid::new(columns).rows(rows));
    }
    match &balances.open[..] {
        [] => page,
        [sheet] => page.quiet(format!(
            "Sheet {sheet} is still open, and is left out until it is finished or closed with `whist end`."
        )),
        sheets if sheets.len() > 10 => page.quiet(format!("{} sheets are still open, and are left out.", sheets.len())),
        sheets => page.quiet(format!("Sheets {} are still open, and are left out.", all_of(sheets))),
    }
}

pub fn balances_json(balances: &Balances) -> Value {
    let accounts = balances.units.iter().flat_map(|(unit, accounts)| {
        ranked(accounts, |account| account.left).into_iter().map(move |(player, account)| {
            let [amount, won, paid, received] = [account.left, account.won, account.paid, account.received]
                .map(|minor| Amount::new(minor, unit).decimal());
            json!({
                "player": player,
                "unit": unit.name(),
                "amount": amount,
                "won": won,
                "paid": paid,
                "received": received,
            })
        })
    });
    json!({"balances": Value::from_iter(accounts), "open_sheets": balances.open})
}

/// A sheet or a payment, as it bears on one player's balance.
pub struct Item {
    pub date: NaiveDate,
    /// "sheet" or "payment".
    pub kind: &'static str,
    pub number: u32,
    pub what: String,
    pub amount: Amount,
}

pub fn statement(player: &Name, items: &[Item]) -> Page {
    let rows = items
        .iter()
        .map(|item| cells![item.date, format!("{} {}", item.kind, item.number), item.what, item.amount.signed()]);
    let columns = [Column::label("Date"), Column::label(""), Column::text("").spare(1), Column::figure("Amount")];
    Page::new().heading(format!("{player}'s sheets and payments")).grid(Grid::new(columns).rows(rows))
}

pub fn statement_json(items: &[Item]) -> Value {
    items
        .iter()
        .map(|item| {
            json!({
                "date": item.date,
                item.kind: item.number,
                "unit": item.amount.unit.name(),
                "amount": item.amount.decimal(),
            })
        })
        .collect()
}

pub fn transfers(transfers: &[Transfer]) -> Grid {
    let rows = transfers.iter().map(|Transfer { from, to, amount }| cells![format!("{from} pays {to}"), amount]);
    Grid::new([Column::text(""), Column::figure("")]).bare().rows(rows)
}

/// `whole` is whether these are all of the plan's lines, and not one player's.
pub fn plan(plan: &Plan, whole: bool) -> Page {
    let payments = count(plan.transfers.len(), "payment");
    let page = match (plan.fewest, whole) {
        (true, true) => Page::new().heading(format!("To settle: {payments}, the fewest possible")),
        _ => Page::new().heading(format!("To settle: {payments}")),
    };
    let page = page.grid(transfers(&plan.transfers));
    if plan.fewest {
        page
    } else {
        page.quiet(format!("With more than {MOST_FOR_FEWEST} players to settle, a shorter plan is not searched for."))
    }
}

pub fn transfer_json(Transfer { from, to, amount }: &Transfer) -> Value {
    json!({"from": from, "to": to, "unit": amount.unit.name(), "amount": amount.decimal()})
}

pub fn payments(payments: &[Payment]) -> Page {
    let rows = payments.iter().map(|payment| {
        let Transfer { from, to, amount } = &payment.transfer;
        cells![payment.number, payment.date, from, to, format!("{}{amount}", if payment.void { "void: " } else { "" })]
    });
    let columns = [
        Column::figure("#"),
        Column::label("Date").spare(1),
        Column::text("From"),
        Column::text("To"),
        Column::figure("Amount"),
    ];
    Page::new().grid(Grid::new(columns).rows(rows))
}

pub fn payment_json(payment: &Payment) -> Value {
    merged(
        json!({"payment": payment.number, "id": payment.id, "date": payment.date, "void": payment.void}),
        transfer_json(&payment.transfer),
    )
}
