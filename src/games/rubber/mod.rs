//! Rubber whist, by the English club code of 1864 and its variants.

mod deal;
mod draft;
mod notation;
mod replay;
mod rules;
mod scoring;

pub use deal::{Deal, Entry, Held, Honours, Penalty, Revoke};
pub use notation::read;
pub use replay::{Position, Rubber};
pub use rules::{GameValue, Rules, SETTINGS};
pub use scoring::{GameWon, Points, Scored, Step, score};

#[cfg(test)]
mod tests;
