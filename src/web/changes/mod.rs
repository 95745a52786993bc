//! The changes. Each makes at most one action, or says what stands in its way.

pub mod entries;
mod revising;
