//! What every game has at the table: suits, seats, tricks, people, the cut and the date.

pub mod cut;
pub mod date;
mod lineup;
mod name;
mod side;
mod spoken_date;
mod spoken_lineup;
mod suit;
mod text;
mod tricks;

pub use lineup::Lineup;
pub use name::{Name, fold, is_keyword};
pub use side::{BySide, Side};
pub use spoken_lineup::names_apart;
pub use suit::Suit;
pub use text::Text;
pub use tricks::Tricks;

#[cfg(test)]
mod tests;
