//! Players, their names and their purses.

pub mod players;
pub mod renaming;
