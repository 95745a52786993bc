//! One tab of a workbook that is written: frozen headings, and cells that keep their types.

use chrono::{Datelike, NaiveDate};
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, FormatBorder, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::money::Amount;

pub enum Cell {
    Blank,
    /// It is never taken for a formula or a number.
    Text(String),
    Number(f64),
    Money(Amount),
    Date(NaiveDate),
}

pub fn text(text: impl ToString) -> Cell {
    Cell::Text(text.to_string())
}

pub fn number(number: impl Into<f64>) -> Cell {
    Cell::Number(number.into())
}

pub struct Tab {
    name: &'static str,
    frozen_columns: u16,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// Columns that would only make the print small.
    pub hidden: Vec<usize>,
}

impl Tab {
    pub fn new(name: &'static str, frozen_columns: u16, headings: &[&str]) -> Self {
        let headings = headings.iter().map(ToString::to_string).collect();
        Self {
            name,
            frozen_columns,
            headings,
            rows: Vec::new(),
            hidden: Vec::new(),
        }
    }

    pub fn write(self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let heading = Format::new()
            .set_bold()
            .set_border_bottom(FormatBorder::Thin);
        let date = Format::new().set_num_format("d mmm yyyy");
        let money = ["0", "0.0", "0.00", "0.000", "0.0000"]
            .map(|format| Format::new().set_num_format(format));
        let last =
            u16::try_from(self.headings.len() - 1).map_err(|_| XlsxError::RowColumnLimitError)?;
        // There must be room for the filter's button too.
        let mut widths = Vec::from_iter(self.headings.iter().map(|title| title.width() + 3));
        let words = Format::new().set_indent(1);
        for (title, column) in self.headings.iter().zip(0..) {
            let is_words = self
                .rows
                .iter()
                .all(|row| matches!(row[usize::from(column)], Cell::Text(_) | Cell::Blank));
            let side = if is_words {
                FormatAlign::Left
            } else {
                FormatAlign::Right
            };
            sheet.write_string_with_format(
                0,
                column,
                title,
                &heading.clone().set_align(side).set_indent(1),
            )?;
        }
        for (cells, row) in self.rows.iter().zip(1..) {
            for ((cell, width), column) in cells.iter().zip(&mut widths).zip(0..) {
                let needs = match cell {
                    Cell::Blank => 0,
                    Cell::Text(text) if text.is_empty() => 0,
                    Cell::Text(text) => sheet
                        .write_string_with_format(row, column, text, &words)
                        .map(|_| text.width() + 1)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number).map(|_| 6)?,
                    Cell::Money(amount) => {
                        let (decimals, figure) = (amount.unit.decimals(), amount.decimal());
                        let number = amount.minor as f64 / 10_f64.powi(decimals as i32);
                        sheet.write_number_with_format(
                            row,
                            column,
                            number,
                            &money[decimals.min(4) as usize],
                        )?;
                        figure.len()
                    }
                    Cell::Date(day) => {
                        match ExcelDateTime::from_ymd(
                            day.year() as u16,
                            day.month() as u8,
                            day.day() as u8,
                        ) {
                            Ok(day) => sheet.write_datetime_with_format(row, column, day, &date)?,
                            // A spreadsheet has no dates before 1900.
                            Err(_) => sheet.write_string(row, column, day.to_string())?,
                        };
                        11
                    }
                };
                *width = needs.max(*width);
            }
        }
        for (width, column) in widths.into_iter().zip(0..) {
            sheet.set_column_width(column, width.min(50) as u32 + 1)?;
            if self.hidden.contains(&column.into()) {
                sheet.set_column_hidden(column)?;
            }
        }
        sheet
            .set_name(self.name)?
            .set_freeze_panes(1, self.frozen_columns)?
            .autofilter(0, 0, self.rows.len() as u32, last)?
            .set_repeat_rows(0, 0)?
            .set_header("&C&A")
            .set_landscape()
            .set_print_fit_to_pages(1, 0);
        Ok(())
    }
}
