//! Amounts, payments, debts, purses, and the plan that leaves everybody square.

mod amount;
mod ledger_entry;
mod notation;
mod purse;
pub mod settle;
mod spelling;
mod unit;

pub use amount::{Amount, Stake, add};
pub use ledger_entry::{Ledger, LedgerEntry, LedgerEntryKind, Transfer};
pub use purse::Purses;
pub use unit::Unit;

#[cfg(test)]
mod tests;
