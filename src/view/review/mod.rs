//! Looking back: history, statistics, seasons, and text to share.

pub mod history;
pub mod seasons;
pub mod share;
pub mod stats;
