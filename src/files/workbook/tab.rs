//! One tab of a workbook that is written: frozen headings, and cells that keep their types.

use chrono::{Datelike, NaiveDate};
use rust_xlsxwriter::{
    ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;

use crate::money::Amount;

pub enum WrittenValue {
    Blank,
    /// Text, which is never taken for a formula or a number.
    Text(String),
    Number(f64),
    Money(Amount),
    Date(NaiveDate),
}

pub fn text(text: impl ToString) -> WrittenValue {
    WrittenValue::Text(text.to_string())
}

pub fn number(number: impl Into<f64>) -> WrittenValue {
    WrittenValue::Number(number.into())
}

/// The most characters that a spreadsheet's cell can hold.
const LONGEST_CELL: usize = 32_767;

/// A heading, and whether its column holds words, which are set to the left.
pub struct Heading(pub String, pub bool);

/// A title that starts with `#` heads a column of numbers or dates. The `#` is not shown.
pub fn headings(titles: &[&str]) -> Vec<Heading> {
    titles
        .iter()
        .map(|title| {
            Heading(
                title.trim_start_matches('#').into(),
                !title.starts_with('#'),
            )
        })
        .collect()
}

/// Writes one tab, whose rows must be given in order.
pub struct TabWriter<'a> {
    sheet: &'a mut Worksheet,
    rows: u32,
    widths: Vec<usize>,
    /// Whether each column has anything under its heading.
    is_used: Vec<bool>,
    words: Format,
    date: Format,
    money: [Format; 5],
    cells_cut: usize,
}

impl<'a> TabWriter<'a> {
    pub fn new(
        workbook: &'a mut Workbook,
        name: &str,
        frozen_columns: u16,
        headings: &[Heading],
    ) -> Result<Self, XlsxError> {
        // Rows are streamed through a temporary file, which a browser does not have.
        #[cfg(not(target_family = "wasm"))]
        let sheet = workbook.add_worksheet_with_low_memory()?;
        #[cfg(target_family = "wasm")]
        let sheet = workbook.add_worksheet();
        sheet.set_name(name)?.set_freeze_panes(1, frozen_columns)?;
        let format = Format::new()
            .set_bold()
            .set_border_bottom(FormatBorder::Thin);
        for (column, Heading(title, is_words)) in headings.iter().enumerate() {
            let column = u16::try_from(column).map_err(|_| XlsxError::RowColumnLimitError)?;
            let side = if *is_words {
                FormatAlign::Left
            } else {
                FormatAlign::Right
            };
            sheet.write_string_with_format(
                0,
                column,
                title,
                &format.clone().set_align(side).set_indent(1),
            )?;
        }
        Ok(Self {
            sheet,
            rows: 0,
            // There must be room for the filter's button too.
            widths: headings
                .iter()
                .map(|Heading(title, _)| title.width() + 3)
                .collect(),
            is_used: vec![false; headings.len()],
            words: Format::new().set_indent(1),
            date: Format::new().set_num_format("d mmm yyyy"),
            money: ["0", "0.0", "0.00", "0.000", "0.0000"]
                .map(|format| Format::new().set_num_format(format)),
            cells_cut: 0,
        })
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = WrittenValue>) -> Result<(), XlsxError> {
        self.rows += 1;
        for (column, cell) in cells.into_iter().enumerate() {
            let width = self.write(column as u16, &cell)?;
            self.widths[column] = self.widths[column].max(width);
            self.is_used[column] |= width > 0;
        }
        Ok(())
    }

    /// Writes a cell, and returns its width in characters.
    fn write(&mut self, column: u16, cell: &WrittenValue) -> Result<usize, XlsxError> {
        let (sheet, row) = (&mut *self.sheet, self.rows);
        match cell {
            WrittenValue::Blank => Ok(0),
            WrittenValue::Text(text) if text.is_empty() => Ok(0),
            WrittenValue::Text(text) => {
                let fitting = whole_lines_that_fit(text);
                self.cells_cut += usize::from(fitting.len() < text.len());
                sheet
                    .write_string_with_format(row, column, fitting, &self.words)
                    .map(|_| fitting.width() + 1)
            }
            WrittenValue::Number(number) => sheet.write_number(row, column, *number).map(|_| 6),
            WrittenValue::Money(amount) => {
                let decimals = amount.unit.decimals();
                let number = amount.minor as f64 / 10_f64.powi(decimals as i32);
                sheet.write_number_with_format(
                    row,
                    column,
                    number,
                    &self.money[decimals.min(4) as usize],
                )?;
                Ok(amount.decimal().len())
            }
            WrittenValue::Date(day) => {
                match ExcelDateTime::from_ymd(day.year() as u16, day.month() as u8, day.day() as u8)
                {
                    Ok(day) => sheet.write_datetime_with_format(row, column, day, &self.date)?,
                    // A spreadsheet has no dates before 1900.
                    Err(_) => sheet.write_string(row, column, day.to_string())?,
                };
                Ok(11)
            }
        }
    }

    /// `is_hidden` is given each column, and whether it is used. Tells how many cells were cut
    /// short.
    pub fn finish(self, is_hidden: impl Fn(usize, bool) -> bool) -> Result<usize, XlsxError> {
        for (column, (width, is_used)) in self.widths.iter().zip(&self.is_used).enumerate() {
            self.sheet
                .set_column_width(column as u16, *width.min(&50) as u32 + 1)?;
            if is_hidden(column, *is_used) {
                self.sheet.set_column_hidden(column as u16)?;
            }
        }
        self.sheet
            .autofilter(0, 0, self.rows, self.widths.len() as u16 - 1)?
            .set_repeat_rows(0, 0)?
            .set_header("&C&A")
            .set_landscape()
            .set_print_fit_to_pages(1, 0);
        Ok(self.cells_cut)
    }
}

/// As many whole lines of `text` as fit in a cell, whose limit is counted in UTF-16 units.
fn whole_lines_that_fit(text: &str) -> &str {
    let mut length = 0;
    let beyond = text.char_indices().find(|(_, character)| {
        length += character.len_utf16();
        length > LONGEST_CELL
    });
    beyond.map_or(text, |(end, _)| {
        text[..end]
            .rsplit_once('\n')
            .map_or(&text[..end], |(whole, _)| whole)
    })
}
