//! A drive: at the prompt, on paper and over a season.

mod cards;
mod changes;
pub mod notices;
mod paper;
mod results;
mod rules;
mod season;
pub mod seating;
mod sheet;
pub mod standings;

pub use paper::{cards, seating_chart};
pub use results::{explain, outcome};
pub use seating::{trump_sign, trumps};
