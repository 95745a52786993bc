//! What is typed at the prompt that is no entry.

pub mod corrections;
pub mod sayings;
pub mod tasks;
pub mod typed_line;
