//! Balances, plans, payments and debts. Every amount is a decimal, in a string.

use chrono::NaiveDate;
use serde::Serialize;
use uuid::Uuid;

use crate::money::{self, Amount, Ledger, LedgerEntryKind};
use crate::reports::{self, Clearing, Source, Statement};
use crate::table::{Name, Text};

#[derive(Serialize)]
pub struct Balances<'a> {
    balances: Vec<Account<'a>>,
    /// The numbers of the open sheets, which the balances leave out.
    open_sheets: Vec<u32>,
    /// What each open sheet would bring each player, if it were ended now.
    open_worth: Vec<Worth<'a>>,
    /// The lines of a statement. Present only for one player's balance.
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<Item<'a>>>,
}

#[derive(Serialize)]
struct Worth<'a> {
    sheet: u32,
    player: &'a Name,
    unit: String,
    amount: String,
}

/// One player's balance in one unit. An amount above zero is owed to the player.
#[derive(Serialize)]
struct Account<'a> {
    player: &'a Name,
    unit: &'a str,
    /// The net change over the chosen dates, without what was brought forward.
    amount: String,
    won: String,
    paid: String,
    received: String,
    debts: String,
    brought_forward: String,
    left: String,
    /// The keeper of the player's purse, if the player shares one.
    purse: Option<&'a Name>,
}

#[derive(Serialize)]
struct Item<'a> {
    date: NaiveDate,
    #[serde(flatten)]
    number: Number,
    unit: &'a str,
    amount: String,
}

/// Flattens to a single field: `sheet`, `payment` or `debt`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Number {
    Sheet(u32),
    Payment(u32),
    Debt(u32),
}

#[derive(Serialize)]
pub struct Settlement<'a> {
    payments: Vec<Transfer<'a>>,
    within_purses: Vec<Transfer<'a>>,
    fewest: bool,
    recorded: bool,
    /// The balances as they stood before the payments.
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

/// A payment or a debt.
#[derive(Serialize)]
pub struct LedgerEntry<'a> {
    #[serde(flatten)]
    number: Number,
    id: Uuid,
    date: NaiveDate,
    void: bool,
    #[serde(flatten)]
    transfer: Transfer<'a>,
    note: Option<&'a Text>,
    within_purse: bool,
}

#[derive(Serialize)]
pub struct Ledgers<'a> {
    payments: Vec<LedgerEntry<'a>>,
    debts: Vec<LedgerEntry<'a>>,
}

impl<'a> Balances<'a> {
    /// Everybody's balances or, given a statement, only those of its player.
    pub fn of(balances: &'a reports::Balances, statement: Option<&'a Statement>) -> Self {
        let mut accounts = Vec::new();
        for (unit, in_unit) in &balances.units {
            let decimal = |minor: i64| Amount::new(minor, unit).decimal();
            for (player, account) in in_unit.ranked(|account| account.movement) {
                if statement.is_some_and(|statement| statement.player != *player) {
                    continue;
                }
                accounts.push(Account {
                    player,
                    unit: unit.name(),
                    amount: decimal(account.movement),
                    won: decimal(account.won),
                    paid: decimal(account.paid),
                    received: decimal(account.received),
                    debts: decimal(account.debts),
                    brought_forward: decimal(account.brought_forward),
                    left: decimal(account.left),
                    purse: balances.purses.of(player).map(|members| &members[0]),
                });
            }
        }
        let mut open_worth = Vec::new();
        for sheet in &balances.open {
            for (player, points) in sheet.winnings() {
                open_worth.extend(sheet.worth(points).map(|amount| Worth {
                    sheet: sheet.number,
                    player,
                    unit: amount.unit.name().into(),
                    amount: amount.decimal(),
                }));
            }
        }
        Self {
            balances: accounts,
            open_sheets: balances.open.iter().map(|sheet| sheet.number).collect(),
            open_worth,
            items: statement.map(|statement| statement.items.iter().map(Item::of).collect()),
        }
    }
}

impl Number {
    fn of(ledger_entry: &money::LedgerEntry) -> Self {
        match ledger_entry.kind.ledger() {
            Ledger::Payments => Self::Payment(ledger_entry.number),
            Ledger::Debts => Self::Debt(ledger_entry.number),
        }
    }
}

impl<'a> Item<'a> {
    fn of(item: &'a reports::Item) -> Self {
        let number = match &item.source {
            Source::Sheet { number, .. } => Number::Sheet(*number),
            Source::LedgerEntry(ledger_entry) => Number::of(ledger_entry),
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
    pub fn of(clearing: &'a Clearing, recorded: bool, before: &'a reports::Balances) -> Self {
        Self {
            payments: clearing.transfers.iter().map(Transfer::of).collect(),
            within_purses: clearing.within_purses.iter().map(Transfer::of).collect(),
            fewest: clearing.fewest,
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

impl<'a> LedgerEntry<'a> {
    pub fn of(ledger_entry: &'a money::LedgerEntry) -> Self {
        Self {
            number: Number::of(ledger_entry),
            id: ledger_entry.id,
            date: ledger_entry.date,
            void: ledger_entry.void,
            transfer: Transfer::of(&ledger_entry.transfer),
            note: ledger_entry.note.as_ref(),
            within_purse: ledger_entry.kind == LedgerEntryKind::WithinPurse,
        }
    }
}

impl<'a> Ledgers<'a> {
    pub fn of(payments: &'a [money::LedgerEntry], debts: &'a [money::LedgerEntry]) -> Self {
        Self {
            payments: payments.iter().map(LedgerEntry::of).collect(),
            debts: debts.iter().map(LedgerEntry::of).collect(),
        }
    }
}
