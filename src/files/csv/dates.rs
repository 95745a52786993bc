//! A column of dates, in which the day may come before the month or after it.

use chrono::NaiveDate;

use super::header::Column;
use super::values::{blank, whole, wrong};
use crate::refusal::{Refusal, Result};
use crate::table::date::{self, Order, Reading};

pub struct Dates {
    pub today: NaiveDate,
    order: Option<Order>,
    /// With no `order`: the first date that needed one, and the orders that dates like 25/03/2026
    /// have shown.
    pub doubt: Option<Refusal>,
    pub habits: Vec<Order>,
}

impl Dates {
    pub fn new(today: NaiveDate, order: Option<Order>) -> Self {
        Self {
            today,
            order,
            doubt: None,
            habits: Vec::new(),
        }
    }

    pub fn read(&mut self, cell: &str) -> Result<NaiveDate> {
        if cell.is_empty() {
            return Err(blank(Column::Date));
        }
        // Spreadsheets count days from 1900 or from 1904, and the file does not say which.
        if cell.len() == 5 && whole(cell).is_some() {
            let wanted = "dates, not a spreadsheet's day numbers: format the column as dates and \
                          save again";
            return Err(wrong(Column::Date, cell, wanted));
        }
        match date::read(cell, self.today)? {
            Reading::Plain(period) if period.first == period.last => Ok(period.first),
            Reading::Plain(_) => date::day(cell, self.today),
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
                    let wanted = "the day and month in the same order as the other dates";
                    return Err(wrong(Column::Date, cell, wanted));
                }
                if !self.habits.contains(&order) {
                    self.habits.push(order);
                }
                Ok(date)
            }
        }
    }
}
