//! Setting up a sheet, and opening it.

pub mod cut;
pub mod next;
pub mod open;
pub mod plan;
pub mod setup;
pub mod sheet_request;
pub mod start;
pub mod usual;
