//! Finding a sheet, and writing on it.

pub mod change;
pub mod finding;
pub mod guide;
pub mod hand_in;
pub mod left_open;
pub mod taking_back;
