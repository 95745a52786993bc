//! Balances, payments and settling up.

pub mod balance;
pub mod evening;
pub mod pay;
pub mod settle;
