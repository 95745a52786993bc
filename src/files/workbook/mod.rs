//! The scorebook as an .xlsx, for a club's secretary. Its rows are written as they come, so that it
//! is never whole in memory.

mod tab;
mod write;

pub use write::{Written, write};
