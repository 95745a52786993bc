//! Parts that several games share.

pub mod outcome;
pub mod pays;
pub mod season;
pub mod seating;
pub mod swaps;
pub mod trumps;
pub mod win_rate;
