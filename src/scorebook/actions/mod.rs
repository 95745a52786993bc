//! Actions, which are transactions, with their log, undo and redo.

pub mod action;
pub mod discarding;
pub mod log;
pub mod log_position;
pub mod request;
pub mod request_id;
pub mod undo;
