//! The formats of a scorebook, and checking one.

pub mod check;
pub mod format;
pub mod migration;
