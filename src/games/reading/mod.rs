//! Reading a typed line: words, then phrases, then a game's draft, then the entry or a question.
//!
//! `hearts, Ann took 8` is the phrases "hearts" and "Ann took 8". Each game lists its phrases as
//! patterns, of which its notation is the tersest, and makes a draft of those that a line has.

mod grammar;
mod line;
mod matching;
mod pattern;
mod shorthands;
pub mod sides;

pub use grammar::{Grammar, Phrase};
pub use line::{Line, Meaning, Typed, Who, check_typable, may_be_taken_for};

/// The most revokes in one deal: every card but the leads and the last trick.
pub const MOST_REVOKES: usize = 36;
