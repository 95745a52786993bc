//! The time now, and the date of this evening.

use chrono::{Local, NaiveDate, NaiveDateTime};

use crate::table::date;

/// The local time, which tests can fix.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock(pub Option<NaiveDateTime>);

impl Clock {
    pub fn now(self) -> NaiveDateTime {
        self.0.unwrap_or_else(|| Local::now().naive_local())
    }

    pub fn tonight(self) -> NaiveDate {
        date::evening_of(self.now())
    }
}
