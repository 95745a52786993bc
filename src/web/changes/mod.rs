//! The changes. Each makes at most one action, or says what stands in its way.

mod cutting;
pub mod entries;
pub mod heading;
pub mod opening;
pub mod payments;
mod people;
mod revising;
