//! Everything that can be done to a sheet, and what comes of it.

pub mod amendment;
pub mod annotating;
pub mod arrangement;
pub mod arranging;
pub mod change;
pub mod doubt;
pub mod entry_position;
pub mod revision;
pub mod revoker;
