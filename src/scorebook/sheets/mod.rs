//! Storing sheets, and finding them again.

pub mod loading;
pub mod moving;
pub mod rows;
pub mod stored_lines;
pub mod taking_back;
pub mod tonight;
pub mod writing;
