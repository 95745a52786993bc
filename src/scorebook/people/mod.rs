//! Players, their names and their purses.

pub mod players;
pub mod purses;
pub mod renaming;
