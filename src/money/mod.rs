//! Amounts, payments, and the plan that leaves everybody square.

mod amount;
mod notation;
mod payment;
pub mod settle;
mod spelling;
mod unit;

pub use amount::{Amount, Stake, add};
pub use payment::{Payment, Transfer};
pub use unit::Unit;

#[cfg(test)]
mod tests;
