//! A column of dates, in which the day may come before the month or after it.

use std::borrow::Cow;

use chrono::{Datelike, Days, NaiveDate};

use super::table::{Record, Table, squeezed};
use super::values::whole;
use crate::files::directions::Context;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::date::{self, Order, Reading};
use crate::words::excerpt;

/// In days. A longer step between dates that have no year has more likely crossed a new one.
const LONGEST_STEP: i64 = 240;

pub struct Dates {
    today: NaiveDate,
    /// For rows that have none.
    given: Option<NaiveDate>,
    day_zero: Option<NaiveDate>,
    order: Option<Order>,
    /// With no `order`: the first date that needed one, and the orders that dates like 25/03/2026
    /// have shown.
    doubt: Option<Refusal>,
    habits: Vec<Order>,
    /// The last that was read.
    above: Option<(String, NaiveDate)>,
    last_without_year: Option<NaiveDate>,
}

impl Dates {
    pub fn new(context: Context) -> Self {
        Self {
            today: context.today,
            given: context.said.date,
            day_zero: context.day_zero,
            order: context.date_order,
            doubt: None,
            habits: Vec::new(),
            above: None,
            last_without_year: None,
        }
    }

    /// Reads a table, and again if only its later dates have shown their order.
    pub fn settled<T>(context: Context, read: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        let mut dates = Self::new(context);
        let first = read(&mut dates);
        match (dates.doubt, &dates.habits[..]) {
            (None, _) => first,
            (Some(_), [habit]) => {
                drop(first);
                read(&mut Self::new(Context {
                    date_order: Some(*habit),
                    ..context
                }))
            }
            (Some(doubt), _) => Err(Code::Ambiguous.refuse(
                format!("{doubt} The file's other dates do not settle it."),
                Remedy::SayDateOrder,
            )),
        }
    }

    /// Whether rows have a date that is theirs, and not just today's.
    pub fn are_real(&self, column: Option<DateColumn>) -> bool {
        column.is_some() || self.given.is_some()
    }

    /// A blank repeats the row above.
    pub fn of_row(&mut self, column: Option<DateColumn>, row: Record) -> Result<NaiveDate> {
        let Some(column) = column else {
            return Ok(self.usual());
        };
        let cell = column.text(row);
        match &self.above {
            Some((text, date)) if cell.is_empty() || *text == cell => Ok(*date),
            _ => {
                let date = self.read(&cell)?;
                self.above = Some((cell.into_owned(), date));
                Ok(date)
            }
        }
    }

    /// With no column of dates.
    pub fn usual(&self) -> NaiveDate {
        self.given.unwrap_or(self.today)
    }

    /// The date that was given lends its year to one that has none.
    fn with_year(&mut self, cell: &str, unreadable: Refusal) -> Result<Reading> {
        let year = self.given.unwrap_or(self.today).year();
        let Ok(reading) = date::read(&format!("{cell} {year}"), self.today) else {
            return Err(unreadable);
        };
        if self.given.is_none() {
            return Err(unreadable.remedied(Remedy::SayYear));
        }
        let day = match &reading {
            Reading::Plain(period) => period.first,
            Reading::Telling(day, _) => *day,
            Reading::Either { .. } => return Ok(reading),
        };
        let last = self.last_without_year.replace(day);
        if last.is_some_and(|last| (day - last).num_days().abs() > LONGEST_STEP) {
            let cause = format!(
                "`{}` may be in another year than the date before it.",
                excerpt(cell)
            );
            return Err(Code::Ambiguous.refuse(cause, "Write each date with its year."));
        }
        Ok(reading)
    }

    /// A month or a year stands for its first day.
    pub fn read(&mut self, cell: &str) -> Result<NaiveDate> {
        let wrong = |wanted: &str| {
            Code::BadFile.refuse(
                format!("`date` cannot be `{}`.", excerpt(cell)),
                format!("Give {wanted}."),
            )
        };
        if cell.is_empty() {
            return self
                .given
                .ok_or_else(|| Code::BadFile.refuse("`date` is blank.", "Fill it in."));
        }
        if let Some(days) = day_number(cell) {
            // Spreadsheets count days from 1900 or from 1904, and a CSV does not say which.
            let date = self.day_zero.and_then(|zero| zero.checked_add_days(days));
            return date.ok_or_else(|| {
                wrong(
                    "dates, not a spreadsheet's day numbers: import the workbook \
                 itself, or format the column as dates and save again",
                )
            });
        }
        let read = date::read(cell, self.today).or_else(|refusal| self.with_year(cell, refusal));
        match read? {
            Reading::Plain(period) => Ok(period.first),
            Reading::Either {
                day_first,
                month_first,
            } => {
                if self.order.is_none() && self.doubt.is_none() {
                    self.doubt = date::day(cell, self.today).err();
                }
                Ok(if self.order == Some(Order::MonthFirst) {
                    month_first
                } else {
                    day_first
                })
            }
            Reading::Telling(date, order) => {
                if self.order.is_some_and(|given| given != order) {
                    return Err(wrong(
                        "the day and month in the same order as the other dates",
                    ));
                }
                if !self.habits.contains(&order) {
                    self.habits.push(order);
                }
                Ok(date)
            }
        }
    }
}

/// It may have a time of day as a fraction.
fn day_number(cell: &str) -> Option<Days> {
    let (days, time) = cell.split_once('.').unwrap_or((cell, ""));
    let is_one = days.len() == 5 && time.bytes().all(|byte| byte.is_ascii_digit());
    Some(Days::new(whole(days).filter(|_| is_one)?.try_into().ok()?))
}

pub fn is_date(cell: &str) -> bool {
    day_number(cell).is_some() || date::read(cell, NaiveDate::default()).is_ok()
}

/// Where a row's date is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DateColumn {
    pub place: usize,
    /// Those of the month and the day, if `place` has only the year.
    month: Option<usize>,
    day: Option<usize>,
}

impl DateColumn {
    pub fn at(place: usize) -> Self {
        Self {
            place,
            month: None,
            day: None,
        }
    }

    /// A column `year`, with any `month` and `day`, or one `month` that has the year in it.
    pub fn of_year(table: &Table) -> Option<Self> {
        let place = |name: &str| {
            table
                .titles()
                .cells()
                .position(|title| squeezed(title) == name)
        };
        let month = place("month");
        let by_year = place("year").map(|year| Self {
            place: year,
            month,
            day: month.and(place("day")),
        });
        let sample = table.sample();
        let is_readable = |column: &Self| {
            let mut cells = sample.iter().map(|row| column.text(Record::of(row)));
            cells
                .find(|cell| !cell.is_empty())
                .is_some_and(|cell| is_date(&cell))
        };
        [month.map(Self::at), by_year]
            .into_iter()
            .flatten()
            .find(is_readable)
    }

    pub fn has(self, place: usize) -> bool {
        [Some(self.place), self.month, self.day].contains(&Some(place))
    }

    pub fn text(self, row: Record) -> Cow<str> {
        match [
            row.cell(self.place),
            row.cell(self.month),
            row.cell(self.day),
        ] {
            [whole, "", ""] => whole.into(),
            [year, month, ""] => format!("{year} {month}").into(),
            [year, month, day] => format!("{year} {month} {day}").into(),
        }
    }
}
