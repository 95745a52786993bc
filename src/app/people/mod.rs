//! Players, and the groups that they play in.

pub mod groups;
pub mod moving;
pub mod players;
