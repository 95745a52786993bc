//! The scoring of rubber whist, as the `whist` program applies it.
//!
//! [`score`] counts one [`Deal`] under some [`Rules`], and says how in [`Step`]s. A [`Rubber`]
//! carries the score from deal to deal and from game to game. [`run`] is the whole program.
//!
//! ```
//! use whist_marker::{BySide, Rubber, Rules};
//!
//! let mut rubber = Rubber::new(Rules::default());
//! let scored = rubber.record(rubber.parse("h ns 8 hon ns 3")?)?;
//! assert_eq!(scored.after(), BySide::new(4, 0));
//! # Ok::<(), whist_marker::Refusal>(())
//! ```

mod app;
mod cli;
mod disk;
mod files;
mod games;
mod keeper;
mod money;
mod refusal;
mod remedy;
mod reports;
mod scorebook;
mod server;
mod storage;
mod table;
#[cfg(test)]
mod testing;
mod view;
mod web;
mod words;

pub use cli::run;
pub use games::rubber::{
    Deal, Entry, GameWon, Held, Honours, Penalty, Points, Position, Revoke, Rubber, Rules, Scored,
    Step, Trump, score,
};
pub use refusal::Refusal;
pub use table::{BySide, Side, Suit, Tricks};
