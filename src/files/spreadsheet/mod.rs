//! Spreadsheets, on one path: a file becomes `cells`, the `finder` proposes a `Layout` for them,
//! and the `reader` turns cells and a layout into sheets. `search` tries each layout that may be
//! meant.

mod cells;
mod directions;
mod finder;
mod layout;
mod memory;
mod misreadings;
mod proposal;
mod reader;
mod reading;
mod repairs;
mod role;
mod search;
mod table;
mod values;

pub use cells::{
    CellGrid, Row, Tab, choose_tab, column_name, grid_of_text, is_workbook, tabs_of_workbook,
};
pub use directions::{Directions, GAME_CHOICES, LayoutOption, OptionName, Rows};
pub use finder::{NameColumns, roles_by_heading};
pub use proposal::{Proposal, Spreadsheet};
pub use reader::reading_name;
pub use reading::Reading;
pub use role::ColumnRole;
pub use table::ScoreTable;

#[cfg(test)]
mod properties;
#[cfg(test)]
pub(super) mod tests;
