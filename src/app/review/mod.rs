//! Looking back: history, seasons and reports.

pub mod report;
pub mod seasons;
