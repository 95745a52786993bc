//! Cells by row and column, written out as a CSV. So a workbook is read by what reads a CSV, and
//! its lines and columns keep their numbers.

use chrono::NaiveDate;

use super::area::Area;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;

pub struct Tab {
    /// Empty for a file of text.
    pub name: String,
    pub is_hidden: bool,
    /// Its cells, as a CSV.
    pub text: String,
    /// What a workbook's day numbers count from.
    pub day_zero: Option<NaiveDate>,
}

pub struct Grid {
    area: Area,
    text: String,
    /// Where the next cell would go.
    row: u32,
    column: u32,
    /// In bytes.
    largest: usize,
}

impl Grid {
    pub fn new(area: Option<&Area>, largest: usize) -> Self {
        let area = area.unwrap_or(&Area::WHOLE).clone();
        Self {
            area,
            text: String::new(),
            row: 0,
            column: 0,
            largest,
        }
    }

    /// Cells must come row by row, from the left.
    pub fn put(&mut self, row: u32, column: u32, cell: &str) -> Result<()> {
        if cell.trim().is_empty() || !self.area.has(row, column) {
            return Ok(());
        }
        let Some(rows_down) = row.checked_sub(self.row) else {
            return Err(out_of_order());
        };
        let from = if rows_down > 0 { 0 } else { self.column };
        let commas = match column.checked_sub(from) {
            Some(gap) => gap as usize + usize::from(from > 0),
            None => return Err(out_of_order()),
        };
        if self.text.len() + rows_down as usize + commas + cell.len() > self.largest {
            return Err(vast());
        }
        self.text
            .extend(std::iter::repeat_n('\n', rows_down as usize));
        self.text.extend(std::iter::repeat_n(',', commas));
        if cell.contains([',', '"', '\n', '\r']) {
            // Only `\n` is counted as the end of a line.
            self.text += &format!("\"{}\"", cell.replace('"', "\"\"").replace('\n', "\r"));
        } else {
            self.text += cell;
        }
        (self.row, self.column) = (row, column.saturating_add(1));
        Ok(())
    }

    pub fn into_text(self) -> String {
        self.text
    }

    /// A CSV's cells within an area. Its delimiter is taken to be the one that it has most of.
    pub fn cut(text: &str, area: &Area) -> Result<String> {
        let times = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count();
        let delimiter = b"|\t;,".iter().copied().max_by_key(times).unwrap_or(b',');
        let mut grid = Self::new(Some(area), usize::MAX);
        let mut records = super::csv::reader(text, delimiter);
        let (mut record, mut start, mut row) = (csv::StringRecord::new(), 0, 0);
        while let Ok(true) = records.read_record(&mut record) {
            // The reader passes over empty lines, which a spreadsheet shows as rows.
            row += text
                .bytes()
                .skip(start)
                .take_while(|byte| *byte == b'\n')
                .count() as u32;
            for (cell, column) in record.iter().zip(0..) {
                grid.put(row, column, cell)?;
            }
            (start, row) = (records.position().byte() as usize, row + 1);
        }
        Ok(grid.text)
    }
}

fn out_of_order() -> Refusal {
    Code::BadFile.refuse("Its cells are out of order.", Remedy::SaveAsText)
}

pub fn vast() -> Refusal {
    Code::TooLarge.refuse(
        "It claims a vast range of cells, most of them empty or repeated.",
        "Copy the scores alone into a new workbook, or save them as CSV.",
    )
}
