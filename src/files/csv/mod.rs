//! Tables of text, and rubbers as a spreadsheet keeps them with their four players: a row for each
//! deal, or for each rubber.

mod cells;
mod column;
mod dates;
mod formula;
mod header;
mod read;
mod rubbers;
mod table;
mod values;
mod write;

pub use column::Column;
pub use dates::{DateColumn, Dates, is_date};
pub use formula::unguarded;
pub use header::{Header, Row};
pub use read::read;
pub use table::{Record, Table, reader, squeezed};
pub use values::{label, sided, whole};
pub use write::Writer;
