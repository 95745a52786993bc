//! The JSON that scripts are promised: a struct for each object, with its fields in their order.
//!
//! A field may be added. None is ever removed or renamed, or changes its meaning. A struct marked
//! `flatten` gives its fields to the object around it.
//!
//! Three things are written by types of their own, whose form is promised as well: a sheet's
//! `rules`, which are as they are stored; the export, in `files/archive.rs`; and the `steps` of a
//! deal, a `game` and an `ns` and `ew` pair, which are the library's `Step`, `GameWon` and
//! `BySide`.

mod common;
pub mod cut;
pub mod error;
#[cfg(not(target_family = "wasm"))]
pub mod files;
mod games;
pub mod groups;
pub mod links;
pub mod log;
pub mod money;
pub mod players;
pub mod rules;
pub mod score;
pub mod seasons;
pub mod sheet;
pub mod stats;
