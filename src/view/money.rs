//! Balances, plans and payments.

use super::page::cells;
use super::{Column, Grid, Page};
use crate::app::Paid;
use crate::money::settle::{MOST_FOR_FEWEST, Plan};
use crate::money::{Amount, Payment, Transfer, Unit};
use crate::reports::{Balances, Item, Source, Statement, ranked};
use crate::words::{all_of, count, joined, signed};

/// An amount in a list whose unit is named once, unless it is money.
fn figure(minor: i64, unit: &Unit) -> String {
    match unit {
        Unit::Currency(_) => Amount::new(minor, unit).to_string(),
        Unit::Things(_) => minor.to_string(),
    }
}

fn signed_figure(minor: i64, unit: &Unit) -> String {
    let plus = if minor > 0 { "+" } else { "" };
    format!("{plus}{}", figure(minor, unit))
}

/// For each unit, what each player won: "Ann +£0.40 · Bob -£0.40".
pub fn won(balances: &Balances) -> Vec<String> {
    let lines = balances.units.iter().map(|(unit, accounts)| {
        let ranked = ranked(accounts, |account| account.won);
        let each = ranked
            .iter()
            .map(|(player, account)| format!("{player} {}", signed_figure(account.won, unit)));
        match unit {
            Unit::Currency(_) => joined(each, " · "),
            Unit::Things(things) => format!("{} ({things})", joined(each, " · ")),
        }
    });
    lines.collect()
}

/// The same as a table for each unit.
pub fn won_tables(balances: &Balances) -> Page {
    let mut page = Page::new();
    for (unit, accounts) in &balances.units {
        let ranked = ranked(accounts, |account| account.won).into_iter();
        let rows =
            ranked.map(|(player, account)| cells![player, Amount::new(account.won, unit).signed()]);
        if balances.units.len() > 1 {
            page = page.strong(format!("In {}", unit.name()));
        }
        page = page.grid(
            Grid::new([Column::text(""), Column::figure("")])
                .bare()
                .rows(rows),
        );
    }
    page
}

/// A table for each unit. `closing` is how the front end closes a sheet.
pub fn balances(balances: &Balances, closing: &str) -> Page {
    let mut page = Page::new();
    for (unit, accounts) in &balances.units {
        let mut grid = Grid::new([
            Column::text("Player"),
            Column::figure("Won"),
            Column::figure("Paid").spare(1),
            Column::figure("Received").spare(1),
            Column::figure("Left"),
            Column::label("").spare(2),
        ]);
        let any_payments = accounts.values().any(|account| account.paid > 0);
        for (player, account) in ranked(accounts, |account| account.left) {
            let [won, left] = [account.won, account.left].map(|minor| signed_figure(minor, unit));
            let [paid, received] = if any_payments {
                [account.paid, account.received].map(|minor| figure(minor, unit))
            } else {
                Default::default()
            };
            let state = match account.left {
                ..0 => "owes",
                0 => "square",
                1.. => "is owed",
            };
            grid.row(cells![player, won, paid, received, left, state]);
        }
        page = page
            .heading(format!("Balances in {}", unit.name()))
            .grid(grid);
    }
    match &balances.open[..] {
        [] => page,
        [sheet] => page.quiet(format!(
            "Sheet {sheet} is still open, and is left out until it is finished or closed with \
             {closing}."
        )),
        sheets if sheets.len() > 10 => page.quiet(format!(
            "{} sheets are still open, and are left out.",
            sheets.len()
        )),
        sheets => page.quiet(format!(
            "Sheets {} are still open, and are left out.",
            all_of(sheets)
        )),
    }
}

pub fn statement(statement: &Statement) -> Page {
    let columns = [
        Column::label("Date"),
        Column::label(""),
        Column::text("").spare(1),
        Column::figure("Amount"),
    ];
    let rows = statement.items.iter().map(
        |Item {
             date,
             source,
             amount,
         }| {
            let (which, what) = match source {
                Source::Sheet {
                    number,
                    company,
                    points,
                } => (
                    format!("sheet {number}"),
                    format!("{company}: {}", signed(*points)),
                ),
                Source::Paid { payment, to } => {
                    (format!("payment {payment}"), format!("paid {to}"))
                }
                Source::Received { payment, from } => (
                    format!("payment {payment}"),
                    format!("received from {from}"),
                ),
            };
            cells![date, which, what, amount.signed()]
        },
    );
    Page::new()
        .heading(format!("{}'s sheets and payments", statement.player))
        .grid(Grid::new(columns).rows(rows))
}

pub fn transfers(transfers: &[Transfer]) -> Grid {
    let rows = transfers
        .iter()
        .map(|Transfer { from, to, amount }| cells![format!("{from} pays {to}"), amount]);
    Grid::new([Column::text(""), Column::figure("")])
        .bare()
        .rows(rows)
}

/// `whole` is whether these are all of the plan's lines, and not one player's.
pub fn plan(plan: &Plan, whole: bool) -> Page {
    let payments = count(plan.transfers.len(), "payment");
    let fewest = if plan.fewest && whole {
        ", the fewest possible"
    } else {
        ""
    };
    let page = Page::new()
        .heading(format!("To settle: {payments}{fewest}"))
        .grid(transfers(&plan.transfers));
    if plan.fewest {
        return page;
    }
    page.quiet(format!(
        "With more than {MOST_FOR_FEWEST} players to settle, a shorter plan is not searched for."
    ))
}

pub fn payments(payments: &[Payment]) -> Page {
    let rows = payments.iter().map(|payment| {
        let Transfer { from, to, amount } = &payment.transfer;
        let void = if payment.void { "void: " } else { "" };
        cells![
            payment.number,
            payment.date,
            from,
            to,
            format!("{void}{amount}")
        ]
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

pub fn paid(paid: &Paid) -> Page {
    let state = |left: &Amount| match left.minor {
        ..0 => format!("owes {}", left.opposite()),
        0 => "is square".into(),
        1.. => format!("is owed {left}"),
    };
    let Payment {
        number,
        transfer: Transfer { from, to, amount },
        ..
    } = &paid.payment;
    let (payer, payee) = (state(&paid.payer_left), state(&paid.payee_left));
    Page::new().line(format!(
        "Payment {number}: {from} paid {to} {amount}. Now {from} {payer} and {to} {payee}."
    ))
}

pub fn struck_out(payment: &Payment) -> Page {
    let Payment {
        number,
        transfer: Transfer { from, to, amount },
        ..
    } = payment;
    Page::new().line(format!(
        "Payment {number}, {amount} from {from} to {to}, is struck out."
    ))
}
