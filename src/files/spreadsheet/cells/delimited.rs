//! Text with a separator between its cells.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::grid::{Cell, CellGrid, GridBuilder};
use crate::files::faults::LineFaults;
use crate::files::formula::unguarded;
use crate::refusal::{Code, Result};

const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];
/// How many rows are examined to choose the separator.
const SAMPLE: usize = 200;

pub fn grid_of_text(text: &str) -> Result<CellGrid> {
    let separator = SEPARATORS
        .into_iter()
        .max_by_key(|separator| clean_cells(text, *separator));
    let separator = separator.filter(|separator| clean_cells(text, *separator) > 0);
    if separator.is_none()
        && text
            .split_whitespace()
            .all(|word| word.parse::<f64>().is_ok())
    {
        return grid_of_numbers(text);
    }
    let mut builder = GridBuilder::new(None, usize::MAX);
    let (mut records, mut record) = (reader(text, separator.unwrap_or(',')), StringRecord::new());
    let (mut start, mut row) = (0, 0);
    while let Ok(true) = records.read_record(&mut record) {
        let end = records.position().byte() as usize;
        // The reader passes over empty lines, which a spreadsheet shows as rows.
        let line = text.get(start..end).unwrap_or_default();
        let written = line.trim_start_matches('\n');
        row += (line.len() - written.len()) as u32;
        check_quotes(row, written.trim())?;
        for (cell, column) in record.iter().zip(0..) {
            builder.put(
                row,
                column,
                Cell {
                    text: plain(cell),
                    ..Cell::default()
                },
            )?;
        }
        builder.widen(row, record.len() as u32);
        (start, row) = (end, row + 1);
    }
    builder.finish()
}

fn reader(text: &str, separator: char) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes())
}

/// How many cells `separator` makes that contain no other separator. A comma before a digit or a
/// space does not count as one.
fn clean_cells(text: &str, separator: char) -> usize {
    let is_clean = |cell: &&str| {
        let parts_words = |(at, _): (usize, &str)| {
            !cell[at + 1..].starts_with(|c: char| c == ' ' || c.is_ascii_digit())
        };
        !cell.is_empty()
            && !cell.contains(&SEPARATORS[1..])
            && !cell.match_indices(',').any(parts_words)
    };
    let records = reader(text, separator)
        .into_records()
        .take(SAMPLE)
        .flatten();
    records
        .filter(|record| record.len() > 1)
        .map(|record| record.iter().filter(is_clean).count())
        .sum()
}

/// Reads text that is nothing but numbers separated by spaces.
fn grid_of_numbers(text: &str) -> Result<CellGrid> {
    let mut builder = GridBuilder::new(None, usize::MAX);
    for (line, row) in text.lines().zip(0..) {
        for (text, column) in line.split_whitespace().zip(0..) {
            builder.put(
                row,
                column,
                Cell {
                    text,
                    ..Cell::default()
                },
            )?;
        }
    }
    builder.finish()
}

fn check_quotes(row: u32, written: &str) -> Result<()> {
    let mut faults = LineFaults::default();
    if written.contains('\n') && written.matches('"').count() % 2 == 1 {
        let cause = "A quotation mark is not closed, and swallows the rows after it.";
        faults.add_line(
            row as usize + 1,
            written,
            &Code::BadFile.refuse(cause, "Close it, or remove it."),
        );
    }
    faults.finish("row")
}

fn plain(cell: &str) -> &str {
    let text = cell.trim();
    // A space before a quoted cell hides its quotes from the reader.
    let quoted = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unguarded(
        quoted
            .filter(|_| !cell.starts_with('"'))
            .map_or(text, str::trim),
    )
}
