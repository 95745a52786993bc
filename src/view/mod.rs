//! What people and scripts are shown, made from finished values.
//!
//! Most views build a [`Page`], which is then laid out for a terminal or as HTML. None names a
//! command or a flag: each front end adds its own.

pub mod chits;
pub mod consent;
pub mod cut;
pub mod evening;
pub mod games;
pub mod groups;
pub mod history;
pub mod html;
pub mod importing;
pub mod json;
pub mod money;
mod page;
mod qr;
mod rank;
pub mod revision;
pub mod rules;
mod scoreboard;
pub mod seasons;
pub mod share;
pub mod sheet;
pub mod spreadsheet;
pub mod stats;
mod terminal;
mod terminal_chart;
mod terminal_widths;
pub mod upkeep;

pub use page::{Column, Extent, Grid, Page};
pub use qr::Qr;
pub use rank::Rank;
pub use scoreboard::{Score, Scoreboard};
pub use terminal::Look;
