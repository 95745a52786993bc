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

// Much of the core is only for the terminal, which the pocket app does not have.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod files;
mod games;
#[cfg(not(target_family = "wasm"))]
mod keeper;
mod money;
// It is compiled everywhere, so that it is always checked, and is called only in a browser.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod pocket;
mod refusal;
mod remedy;
mod reports;
mod scorebook;
#[cfg(not(target_family = "wasm"))]
mod server;
mod storage;
mod table;
#[cfg(test)]
mod testing;
mod view;
mod web;
mod words;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use games::rubber::{
    Deal, Entry, GameWon, Held, Honours, Penalty, Points, Position, Revoke, Rubber, Rules, Scored,
    Step, Trump, score,
};
pub use refusal::Refusal;
pub use table::{BySide, Side, Suit, Tricks};
