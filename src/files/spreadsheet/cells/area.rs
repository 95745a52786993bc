//! Cells as a spreadsheet names them: `C7`, `B3:H40`, `B:H`.

use std::ops::RangeInclusive;

use crate::refusal::{Code, Result};
use crate::words::excerpt;

/// Rows and columns are counted from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Area {
    rows: RangeInclusive<u32>,
    columns: RangeInclusive<u32>,
}

impl Area {
    /// Parses a range. A single cell is taken as the top left corner of an open range.
    pub fn parse(text: &str) -> Result<Self> {
        let plain = text.replace(['$', ' '], "").to_ascii_uppercase();
        let (first, last) = plain.split_once(':').unwrap_or((&plain, ""));
        let area = corner(first)
            .zip(corner(last))
            .map(|([left, top], [right, bottom])| Self {
                rows: top.unwrap_or(0)..=bottom.unwrap_or(u32::MAX),
                columns: left.unwrap_or(0)..=right.unwrap_or(u32::MAX),
            });
        area.filter(|area| !(first.is_empty() || area.rows.is_empty() || area.columns.is_empty()))
            .ok_or_else(|| {
                Code::Usage.refuse(
                    format!("`{}` is not a range of cells.", excerpt(text)),
                    "Give its top left and bottom right corners, as in B3:H40, or its columns, as \
                     in B:H.",
                )
            })
    }

    pub fn has(&self, row: u32, column: u32) -> bool {
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    /// The range as it would be typed, but with no bottom row, so that the file can grow.
    pub fn open_ended(&self) -> String {
        let [left, right] = [self.columns.start(), self.columns.end()].map(|end| *end as usize);
        let right = if right == u32::MAX as usize {
            String::new()
        } else {
            column_name(right)
        };
        format!("{}{}:{right}", column_name(left), self.rows.start() + 1)
    }
}

/// The column and row of a corner such as `C7`, from 0. Either may be left out.
fn corner(text: &str) -> Option<[Option<u32>; 2]> {
    let digits = text.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let letters = &text[..text.len() - digits.len()];
    if letters.len() > 3 {
        return None;
    }
    let column = letters.bytes().fold(0, |column, letter| {
        column * 26 + u32::from(letter - b'A' + 1)
    });
    let row = match digits {
        "" => None,
        _ => Some(digits.parse::<u32>().ok()?.checked_sub(1)?),
    };
    Some([column.checked_sub(1), row])
}

/// 0 for `A` or `$A`.
pub fn column_number(letters: &str) -> Option<usize> {
    match corner(&letters.trim_start_matches('$').to_ascii_uppercase())? {
        [column, None] => Some(column? as usize),
        [_, Some(_)] => None,
    }
}

/// `A` for 0, and `AA` for 26.
pub fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", column_name(before - 1)),
    }
}
