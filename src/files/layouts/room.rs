//! Keeping an import within ten times the size of its file, and 50 MB.

use foldhash::HashMap;

use crate::refusal::{Code, Result};
use crate::table::Name;

/// The bytes of memory that a row takes in each layout, and a cell in any, as they were measured
/// on files of the shortest rows.
pub const SCORES_ROW: usize = 100;
pub const CARD_ROW: usize = 110;
pub const TABLE_ROW: usize = 60;
pub const SIDE_ROW: usize = 240;
const CELL: usize = 22;

/// What is left of the 50 MB.
const SPARE: usize = 35 << 20;

/// Refuses a great many rows that are each very short.
pub fn check(text: &str, bytes_a_row: usize) -> Result<()> {
    let rows = text.bytes().filter(|byte| *byte == b'\n').count();
    let cells = text
        .split(['\n', ',', ';', '\t', '|'])
        .filter(|cell| !cell.is_empty())
        .count();
    let beyond_share = (rows * bytes_a_row + cells * CELL).saturating_sub(9 * text.len());
    if beyond_share <= SPARE {
        return Ok(());
    }
    Err(Code::TooLarge.refuse(
        format!("Its {rows} rows are too many to come in at once."),
        format!(
            "Divide it into {} files, and import each.",
            beyond_share.div_ceil(SPARE)
        ),
    ))
}

/// Each name once, however many rows have it.
#[derive(Default)]
pub struct Names(HashMap<String, Name>);

impl Names {
    pub fn of(&mut self, cell: &str) -> Result<Name> {
        if let Some(name) = self.0.get(cell) {
            return Ok(name.clone());
        }
        let name = Name::new(cell)?;
        self.0.insert(cell.into(), name.clone());
        Ok(name)
    }
}
