//! Ledger entries: the payments and debts that are recorded apart from any sheet.

use std::fmt;

use chrono::NaiveDate;
use uuid::Uuid;

use super::Amount;
use crate::table::{Name, Text};

/// An amount going from one player to another, in a settlement plan or a ledger entry.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transfer {
    pub from: Name,
    pub to: Name,
    pub amount: Amount,
}

/// Money that is written down apart from any sheet: a payment that was made, or a debt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LedgerEntry {
    pub kind: LedgerEntryKind,
    /// The entry's number in its ledger, from 1, or 0 until it has been given one.
    pub number: u32,
    pub id: Uuid,
    pub date: NaiveDate,
    /// For a payment, the money that was paid. For a debt, the money that is owed.
    pub transfer: Transfer,
    pub note: Option<Text>,
    pub void: bool,
}

impl LedgerEntry {
    pub fn new(kind: LedgerEntryKind, date: NaiveDate, transfer: Transfer) -> Self {
        Self {
            kind,
            number: 0,
            id: Uuid::new_v4(),
            date,
            transfer,
            note: None,
            void: false,
        }
    }

    /// The entry's two players, each with the change in what they are owed.
    pub fn effects(&self) -> [(&Name, Amount); 2] {
        let Transfer { from, to, amount } = &self.transfer;
        match self.kind.ledger() {
            Ledger::Payments => [(from, amount.clone()), (to, amount.opposite())],
            Ledger::Debts => [(from, amount.opposite()), (to, amount.clone())],
        }
    }

    /// "payment 3", or "debt 1".
    pub fn label(&self) -> String {
        format!("{} {}", self.kind.ledger(), self.number)
    }

    /// "Bob paid Ann £0.40", or "Bob owes Ann £5.00".
    pub fn told(&self) -> String {
        let Transfer { from, to, amount } = &self.transfer;
        match self.kind.ledger() {
            Ledger::Payments => format!("{from} paid {to} {amount}"),
            Ledger::Debts => format!("{from} owes {to} {amount}"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LedgerEntryKind {
    Payment,
    /// A payment between two players who share a purse, so no money has really moved.
    WithinPurse,
    Debt,
}

impl LedgerEntryKind {
    pub fn of(ledger: Ledger, is_within_purse: bool) -> Self {
        match ledger {
            Ledger::Payments if is_within_purse => Self::WithinPurse,
            Ledger::Payments => Self::Payment,
            Ledger::Debts => Self::Debt,
        }
    }
    pub fn ledger(self) -> Ledger {
        match self {
            Self::Payment | Self::WithinPurse => Ledger::Payments,
            Self::Debt => Ledger::Debts,
        }
    }
}

/// Payments and debts are numbered and listed apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ledger {
    Payments,
    Debts,
}

impl Ledger {
    pub const BOTH: [Self; 2] = [Self::Payments, Self::Debts];
}

/// What one of the ledger's entries is called, which is also the name of its database table.
impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Payments => "payment",
            Self::Debts => "debt",
        })
    }
}
