//! Lines typed at the prompt that are not entries: commands, and phrases that stand for them.

pub mod corrections;
pub mod sayings;
pub mod tasks;
pub mod typed_line;
