//! What every game has at the table: suits, seats, tricks, people, the cut and the date.

pub mod cut;
pub mod date;
mod lineup;
mod list_of_people;
mod matcher;
mod name;
mod side;
mod spoken_date;
mod suit;
mod text;
mod tricks;
mod typed;

pub use lineup::Lineup;
pub use matcher::{Closeness, Fit, Matcher};
pub use name::{Name, fold};
pub use side::{BySide, Side};
pub use suit::Suit;
pub use text::Text;
pub use tricks::Tricks;
pub use typed::{DASH, Word, Words, number};

#[cfg(test)]
mod tests;
