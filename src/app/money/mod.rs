//! Balances, payments and settling up.

pub mod evening;
pub mod ledger;
pub mod settle;
