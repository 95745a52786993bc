//! The dates in a column, in which the day may come before the month or after it.

use std::borrow::Cow;

use chrono::{Datelike, Days, NaiveDate};

use super::whole;
use crate::files::spreadsheet::cells::Row;
use crate::refusal::{Code, Refusal, Result};
use crate::table::date::{self, DateOrder, DateReading};
use crate::words::{excerpt, joined};

/// In days. If consecutive dates with no year are further apart, the year has probably changed.
const LONGEST_STEP: i64 = 240;

/// The column of the whole date or of the year, then the columns of the month and day, if any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DateColumns(pub [Option<usize>; 3]);

impl DateColumns {
    pub fn text(self, row: Row) -> Cow<str> {
        match self.0.map(|column| row.text(column)) {
            [date, "", ""] if !date.contains(['.', ',']) => date.into(),
            // A spreadsheet may write a year as 2020.0.
            parts => {
                let plain =
                    |part: &str| whole(part).map_or(part.into(), |number| number.to_string());
                joined(
                    parts.into_iter().filter(|part| !part.is_empty()).map(plain),
                    " ",
                )
                .into()
            }
        }
    }
}

/// What is needed to read a file's dates, apart from their cells.
#[derive(Debug, Clone, Copy)]
pub struct DateStyle {
    pub today: NaiveDate,
    /// The date that the user gave. It is used for rows with no date, and its year for dates with
    /// no year.
    pub given: Option<NaiveDate>,
    pub day_zero: Option<NaiveDate>,
    pub order: Option<DateOrder>,
    /// Whether a date like `Sep-24` means September 2024, and not 24 September.
    pub are_months: bool,
}

pub struct Dates {
    style: DateStyle,
    columns: Option<DateColumns>,
    /// The text and date of the last row whose date was read.
    above: Option<(String, NaiveDate)>,
    last_without_year: Option<NaiveDate>,
}

impl Dates {
    pub fn new(style: DateStyle, columns: Option<DateColumns>) -> Self {
        Self {
            style,
            columns,
            above: None,
            last_without_year: None,
        }
    }

    /// A row's date. A blank cell repeats the date of the row above.
    pub fn of_row(&mut self, row: Row) -> Result<NaiveDate> {
        let Some(columns) = self.columns else {
            return Ok(self.style.given.unwrap_or(self.style.today));
        };
        let cell = columns.text(row);
        match &self.above {
            Some((text, date)) if cell.is_empty() || *text == cell => Ok(*date),
            _ => {
                let date = self.read(&cell)?;
                self.above = Some((cell.into_owned(), date));
                Ok(date)
            }
        }
    }

    /// Reads the text of a date. A month or a year alone stands for its first day.
    pub fn read(&mut self, cell: &str) -> Result<NaiveDate> {
        let DateStyle {
            today,
            given,
            day_zero,
            order,
            are_months,
        } = self.style;
        if cell.is_empty() {
            return given.ok_or_else(|| Code::BadFile.refuse("`date` is blank.", "Fill it in."));
        }
        if let Some(days) = day_number(cell) {
            let wanted = "dates, not a spreadsheet's day numbers: import the workbook itself, or \
                          format the column as dates and save again";
            return day_zero
                .and_then(|zero| zero.checked_add_days(days))
                .ok_or_else(|| wrong(cell, wanted));
        }
        if let Some(month) = as_month(cell, today).filter(|_| are_months) {
            return Ok(month);
        }
        let (reading, lacks_year) = match (date::read(cell, today), given) {
            (Err(unreadable), Some(given)) => {
                (in_year(cell, given.year(), today).ok_or(unreadable)?, true)
            }
            (reading, _) => (reading?, false),
        };
        let date = match reading {
            DateReading::Plain(period) => period.first,
            DateReading::Either { month_first, .. } if order == Some(DateOrder::MonthFirst) => {
                month_first
            }
            DateReading::Either { day_first, .. } => day_first,
            DateReading::OneOrder(_, its) if order.is_some_and(|order| order != its) => {
                return Err(wrong(
                    cell,
                    "the day and month in the same order as the other dates",
                ));
            }
            DateReading::OneOrder(date, _) => date,
        };
        if lacks_year
            && let Some(last) = self.last_without_year.replace(date)
            && (date - last).num_days().abs() > LONGEST_STEP
        {
            let cause = format!(
                "`{}` may be in another year than the date before it.",
                excerpt(cell)
            );
            return Err(Code::Ambiguous.refuse(cause, "Write each date with its year."));
        }
        Ok(date)
    }
}

fn wrong(cell: &str, wanted: &str) -> Refusal {
    Code::BadFile.refuse(
        format!("`date` cannot be `{}`.", excerpt(cell)),
        format!("Give {wanted}."),
    )
}

/// Reads a date that has no year as a date in `year`.
pub fn in_year(cell: &str, year: i32, today: NaiveDate) -> Option<DateReading> {
    date::read(&format!("{cell} {year}"), today).ok()
}

/// Reads text like `Sep-24` as a month and its year, and returns the month's first day.
pub fn as_month(cell: &str, today: NaiveDate) -> Option<NaiveDate> {
    let (month, year) = cell.split_once(['-', ' ', '/', '.'])?;
    let year = year.trim_start_matches([' ', '\'', '’']);
    let is_shaped_so = month.starts_with(char::is_alphabetic) && year.len() == 2;
    match date::read(&format!("1 {month} {year}"), today)
        .ok()
        .filter(|_| is_shaped_so)?
    {
        DateReading::Plain(period) => Some(period.first),
        DateReading::OneOrder(..) | DateReading::Either { .. } => None,
    }
}

/// Reads a spreadsheet's five-digit day number. Any fraction is a time of day, and is dropped.
fn day_number(cell: &str) -> Option<Days> {
    let (days, time) = cell.split_once('.').unwrap_or((cell, ""));
    let is_one = days.len() == 5 && time.bytes().all(|byte| byte.is_ascii_digit());
    Some(Days::new(whole(days).filter(|_| is_one)?.try_into().ok()?))
}

/// How long a time a date stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    Day,
    Longer,
}

/// `None` if a cell is no date, with or without its year.
pub fn span_of(cell: &str, today: NaiveDate) -> Option<Span> {
    if day_number(cell).is_some() {
        return Some(Span::Day);
    }
    Some(
        match date::read(cell, today)
            .ok()
            .or_else(|| in_year(cell, 2000, today))?
        {
            DateReading::Plain(period) if period.first != period.last => Span::Longer,
            _ => Span::Day,
        },
    )
}

pub fn is_date(cell: &str, today: NaiveDate) -> bool {
    day_number(cell).is_some() || date::read(cell, today).is_ok()
}

/// Whether a cell is like `5 Mar` or `5/3`. A bare number is not, nor `May`, which could be a name.
pub fn is_date_without_year(cell: &str, today: NaiveDate) -> bool {
    let has_month = cell.contains(char::is_alphabetic) || cell.contains('/');
    has_month && cell.contains(char::is_numeric) && in_year(cell, 2000, today).is_some()
}
