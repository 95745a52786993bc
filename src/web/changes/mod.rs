//! The handlers of posted changes. Each makes at most one action, or says why it cannot.

mod cutting;
pub mod entries;
pub mod heading;
pub mod opening;
pub mod payments;
mod people;
mod revising;
