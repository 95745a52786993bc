//! What people and scripts are shown, made from finished values.
//!
//! Most views build a [`Page`], which is then laid out for a terminal or as HTML. None names a
//! command or a flag: each front end adds its own.

pub mod games;
pub mod groups;
pub mod html;
pub mod importing;
pub mod json;
mod layout;
pub mod money;
pub mod review;
pub mod sheet;
pub mod spreadsheet;
pub mod upkeep;

pub use layout::page::{Column, Extent, Grid, Page};
pub use layout::qr::Qr;
pub use layout::rank::PlayerRank;
pub use layout::terminal::Look;
pub use sheet::deal_grid::{DealCell, DealGrid, DealRow};
pub use sheet::scoreboard::{Score, Scoreboard};
