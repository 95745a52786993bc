//! Cells by row and column. Empty cells take no memory.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::area::{Area, column_name};
use crate::refusal::{Code, Refusal, Result};

use crate::files::text::SAVE_AS_TEXT;
use crate::words::{excerpt, joined};

/// A number that is merged over more cells than this is a decoration.
const MOST_MERGED: u64 = 64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum CellType {
    /// Text as it was typed. Every cell of a text file has this type.
    #[default]
    Text,
    /// The text is a number with `.` before any decimals, then a space and any currency sign.
    Number,
    /// The text is a date like `2026-03-07`.
    Date,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub kind: CellType,
    pub is_formula: bool,
}

pub struct Tab {
    /// Empty for a file of text.
    pub name: String,
    pub is_hidden: bool,
    pub grid: CellGrid,
}

#[derive(Clone, Default)]
pub struct CellGrid {
    /// The text of every cell, end to end.
    text: String,
    cells: Vec<StoredCell>,
    rows: Vec<StoredRow>,
    /// The date that a workbook's day numbers count from. `None` for a text file.
    pub day_zero: Option<NaiveDate>,
    /// Whether any number has been copied into the cells merged with its own.
    pub has_merged: bool,
}

#[derive(Clone, Copy)]
struct StoredCell {
    /// Where the cell's text ends in `CellGrid::text`. It starts where the previous cell's ends.
    end: u32,
    column: u16,
    kind: CellType,
    is_formula: bool,
}

#[derive(Clone, Copy)]
struct StoredRow {
    /// From 0.
    row: u32,
    first_cell: u32,
    /// The number of cells, counting any empty ones at the end of a line of text.
    width: u32,
}

impl CellGrid {
    /// The rows that hold anything.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        (0..self.rows.len()).map(|index| self.row(index))
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let start = self.rows[index].first_cell as usize;
        let end = self
            .rows
            .get(index + 1)
            .map_or(self.cells.len(), |next| next.first_cell as usize);
        Row {
            grid: self,
            index,
            start,
            end,
        }
    }

    /// A copy with only the cells in `area`, which keep their rows and columns.
    pub fn within(&self, area: &Area) -> Result<Self> {
        let mut builder = GridBuilder::new(self.day_zero, usize::MAX);
        for row in self.rows() {
            let down = row.number() - 1;
            for (column, cell) in row
                .filled()
                .filter(|(column, _)| area.has(down, *column as u32))
            {
                builder.put(down, column as u32, cell)?;
            }
        }
        Ok(Self {
            has_merged: self.has_merged,
            ..builder.finish()?
        })
    }

    /// The memory that the cells take, in bytes.
    pub fn size(&self) -> usize {
        self.text.len() + size_of::<StoredCell>() * self.cells.len()
    }

    fn cell(&self, index: usize) -> Cell<'_> {
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.cells[before].end);
        let StoredCell {
            end,
            kind,
            is_formula,
            ..
        } = self.cells[index];
        Cell {
            text: &self.text[start as usize..end as usize],
            kind,
            is_formula,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    grid: &'a CellGrid,
    /// The row's index among the rows that hold anything.
    pub index: usize,
    start: usize,
    end: usize,
}

impl<'a> Row<'a> {
    /// The row's number as a spreadsheet shows it, from 1.
    pub fn number(self) -> u32 {
        self.grid.rows[self.index].row + 1
    }

    pub fn width(self) -> usize {
        self.grid.rows[self.index].width as usize
    }

    /// The cell in `column`, or an empty cell if there is none.
    pub fn cell(self, column: impl Into<Option<usize>>) -> Cell<'a> {
        let cells = &self.grid.cells[self.start..self.end];
        let find = |column| {
            cells
                .binary_search_by_key(&column, |cell| usize::from(cell.column))
                .ok()
        };
        column
            .into()
            .and_then(find)
            .map_or_else(Cell::default, |place| self.grid.cell(self.start + place))
    }

    pub fn text(self, column: impl Into<Option<usize>>) -> &'a str {
        self.cell(column).text
    }

    /// The cells that hold anything, each with its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, Cell<'a>)> {
        (self.start..self.end)
            .map(move |index| (self.grid.cells[index].column.into(), self.grid.cell(index)))
    }

    pub fn is_like(self, other: Self) -> bool {
        let texts = |row: Self| row.filled().map(|(column, cell)| (column, cell.text));
        texts(self).eq(texts(other))
    }

    pub fn is_comment(self) -> bool {
        self.end - self.start == 1 && self.text(0).starts_with('#')
    }

    /// A cell's name, such as `C7`.
    pub fn cell_name(self, column: usize) -> String {
        format!("{}{}", column_name(column), self.number())
    }

    pub fn excerpt(self) -> String {
        /// More columns than an excerpt can show.
        const MOST_COLUMNS: usize = 100;
        let cells = (0..self.width().min(MOST_COLUMNS)).map(|column| self.text(column));
        excerpt(&joined(cells, ",").replace(['\n', '\t'], " "))
    }
}

/// Cells must be given row by row, from the left.
pub struct GridBuilder {
    grid: CellGrid,
    /// The memory limit for the grid, in bytes.
    largest: usize,
    /// Copies of merged numbers, for places that have not been reached yet.
    waiting: BTreeMap<(u32, u32), (String, bool)>,
}

impl GridBuilder {
    pub fn new(day_zero: Option<NaiveDate>, largest: usize) -> Self {
        Self {
            grid: CellGrid {
                day_zero,
                ..CellGrid::default()
            },
            largest: largest.min(u32::MAX as usize),
            waiting: BTreeMap::new(),
        }
    }

    pub fn put(&mut self, row: u32, column: u32, cell: Cell) -> Result<()> {
        if cell.text.is_empty() {
            return Ok(());
        }
        if !self.waiting.is_empty() {
            self.waiting.remove(&(row, column));
            self.put_waiting((row, column))?;
        }
        self.store(row, column, cell)
    }

    /// Puts a cell that spans `down` rows and `across` columns. A number is copied into each cell
    /// that it covers.
    pub fn put_merged(
        &mut self,
        row: u32,
        column: u32,
        [down, across]: [u32; 2],
        cell: Cell,
    ) -> Result<()> {
        self.put(row, column, cell)?;
        if cell.kind == CellType::Number
            && (2..=MOST_MERGED).contains(&(u64::from(down) * u64::from(across)))
        {
            self.grid.has_merged = true;
            let places = (0..down * across).map(|nth| {
                (
                    row.saturating_add(nth / across),
                    column.saturating_add(nth % across),
                )
            });
            self.waiting.extend(
                places
                    .skip(1)
                    .map(|place| (place, (cell.text.into(), cell.is_formula))),
            );
        }
        Ok(())
    }

    /// Sets the width of the row just added, for a line of text that ends in empty cells.
    pub fn widen(&mut self, row: u32, width: u32) {
        if let Some(last) = self.grid.rows.last_mut().filter(|last| last.row == row) {
            last.width = width;
        }
    }

    pub fn finish(mut self) -> Result<CellGrid> {
        self.put_waiting((u32::MAX, u32::MAX)).map(|()| self.grid)
    }

    fn put_waiting(&mut self, before: (u32, u32)) -> Result<()> {
        while let Some(first) = self
            .waiting
            .first_entry()
            .filter(|first| *first.key() < before)
        {
            let ((row, column), (text, is_formula)) = first.remove_entry();
            self.store(
                row,
                column,
                Cell {
                    text: &text,
                    kind: CellType::Number,
                    is_formula,
                },
            )?;
        }
        Ok(())
    }

    fn store(
        &mut self,
        row: u32,
        column: u32,
        Cell {
            text,
            kind,
            is_formula,
        }: Cell,
    ) -> Result<()> {
        let grid = &mut self.grid;
        let fits = row < u32::MAX && grid.size() + text.len() <= self.largest;
        let narrow = u16::try_from(column)
            .ok()
            .filter(|_| fits)
            .ok_or_else(vast)?;
        match grid.rows.last_mut() {
            Some(last) if (last.row, last.width) > (row, column) => {
                return Err(Code::BadFile.refuse("Its cells are out of order.", SAVE_AS_TEXT));
            }
            Some(last) if last.row == row => last.width = column + 1,
            _ => grid.rows.push(StoredRow {
                row,
                first_cell: grid.cells.len() as u32,
                width: column + 1,
            }),
        }
        grid.text.push_str(text);
        grid.cells.push(StoredCell {
            end: grid.text.len() as u32,
            column: narrow,
            kind,
            is_formula,
        });
        Ok(())
    }
}

pub fn vast() -> Refusal {
    Code::TooLarge.refuse(
        "It claims a vast range of cells, most of them empty or repeated.",
        "Copy the scores alone into a new workbook, or save them as CSV.",
    )
}

/// The text of a `CellType::Number`, rounded to drop errors like that in 0.30000000000000004.
pub fn number_text(number: f64, sign: Option<&str>) -> String {
    let number = (number * 1e9).round() / 1e9 + 0.0;
    sign.map_or_else(|| number.to_string(), |sign| format!("{number} {sign}"))
}
