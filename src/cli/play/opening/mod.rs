//! The questions before a sheet starts.

pub mod begin;
pub mod between;
pub mod cutting;
pub mod grouping;
pub mod left_open;
pub mod new_sheet;
pub mod people;
pub mod setup;
pub mod summary;
