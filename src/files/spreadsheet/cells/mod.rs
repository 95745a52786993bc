//! A file as tabs of typed cells, whether it is an .xlsx, an .ods or text.

mod area;
mod delimited;
mod grid;
mod ods;
mod package;
mod tabs;
mod xlsx;

pub use area::{Area, column_name, column_number};
pub use delimited::grid_of_text;
pub use grid::{Cell, CellGrid, CellType, Row, Tab};
pub use package::is_workbook;
pub use tabs::{choose_tab, tabs_of_workbook};

#[cfg(test)]
mod tests;
