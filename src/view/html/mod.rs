//! Pages to read, send or print. Each is one file, with no script and nothing to fetch.
//!
//! All text goes through maud, which escapes it.

mod blank;
mod chart;
mod parts;
mod report;

pub use blank::blank;
pub use chart::lines as chart;
pub(super) use parts::panel;
pub use parts::{PAPER_STYLE, Paper, blocks, blocks_leading, suited};
pub use report::{PaperLayout, part_of, report};
