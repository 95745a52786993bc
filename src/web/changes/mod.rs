//! The handlers of posted changes. Each makes at most one action, or says why it cannot.

mod arranging;
pub mod club;
mod cutting;
pub mod entries;
pub mod heading;
pub mod importing;
pub mod names;
pub mod opening;
pub mod payments;
mod people;
pub mod revising;
pub mod undoing;
