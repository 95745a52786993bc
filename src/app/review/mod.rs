//! Looking back: history, seasons and reports.

pub mod history;
pub mod report;
pub mod seasons;
