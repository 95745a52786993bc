//! Keeping a name from being taken for a formula.

use crate::table::fold;

/// What a spreadsheet takes for the start of a formula, and the mark that stops it doing so.
const FORMULA: [char; 5] = ['=', '+', '-', '@', '\''];

pub fn guarded(text: &str) -> String {
    if !text.starts_with(|c: char| c.is_ascii_alphanumeric()) && fold(text).starts_with(FORMULA) {
        format!("'{text}")
    } else {
        text.into()
    }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|text| fold(text).starts_with(FORMULA))
        .unwrap_or(cell)
}
