//! A drive: at the prompt, on paper and over a season.

mod cards;
mod changes;
mod paper;
mod rules;
mod season;
mod seating;
mod sheet;
pub mod standings;

pub use seating::{trump_sign, trumps};
pub use sheet::{explain, outcome};
