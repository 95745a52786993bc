//! Dates as people type them.

use chrono::{Datelike, Months, NaiveDate, NaiveDateTime, TimeDelta, Weekday};

use super::{fold, spoken_date};
use crate::refusal::{Code, Refusal, Result};
use crate::words::excerpt;

const YEARS: std::ops::RangeInclusive<i32> = 1700..=2999;

/// The date of the evening that a moment belongs to. An evening lasts until 4 a.m.
pub fn evening_of(moment: NaiveDateTime) -> NaiveDate {
    moment
        .checked_sub_signed(TimeDelta::hours(4))
        .unwrap_or(moment)
        .date()
}

/// "Sat 7 Mar 2026".
pub fn spoken(date: NaiveDate) -> String {
    date.format("%a %-d %b %Y").to_string()
}

/// "Sat 7 Mar 2026 to Sun 8 Mar 2026", or the one day.
pub fn spoken_range(first: NaiveDate, last: NaiveDate) -> String {
    if first == last {
        spoken(first)
    } else {
        format!("{} to {}", spoken(first), spoken(last))
    }
}

/// Refuses a year that is surely a slip, and that other programs could not read back.
pub fn plausible(date: NaiveDate) -> Result<NaiveDate> {
    if YEARS.contains(&date.year()) {
        Ok(date)
    } else {
        Err(no_such_date(&date.to_string()))
    }
}

/// A day, a month or a year, by its first and last days.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub first: NaiveDate,
    pub last: NaiveDate,
}

/// Which comes first in a date like 07/03/2026.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What a text can mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DateReading {
    Plain(Period),
    /// A date in figures that is possible in only one order, and so shows the order its writer
    /// uses.
    OneOrder(NaiveDate, DateOrder),
    Either {
        day_first: NaiveDate,
        month_first: NaiveDate,
    },
}

/// Reads a day, a week, a month or a year, as it is written or as it is said.
pub fn period(text: &str, today: NaiveDate) -> Result<Period> {
    if let Some([first, last]) = spoken_date::days(&fold(text.trim()), today) {
        return Ok(Period {
            first: plausible(first)?,
            last: plausible(last)?,
        });
    }
    match read(text, today)? {
        DateReading::Plain(period) => Ok(period),
        DateReading::OneOrder(day, _) => Ok(Period {
            first: day,
            last: day,
        }),
        DateReading::Either {
            day_first,
            month_first,
        } => Err(Code::Ambiguous.refuse(
            format!(
                "`{}` could be {} or {}.",
                excerpt(text),
                day_first.format("%-d %B %Y"),
                month_first.format("%-d %B %Y")
            ),
            format!("Write it as {day_first} or {month_first}."),
        )),
    }
}

/// Reads the end of a range. In "October to March", March is the one that follows.
pub fn period_after(start: NaiveDate, text: &str, today: NaiveDate) -> Result<Period> {
    let read = period(text, today)?;
    let within_a_year = start
        .checked_add_months(Months::new(12))
        .and_then(|day| day.pred_opt());
    match within_a_year {
        Some(end) if read.last < start && spoken_date::is_yearly(&fold(text)) => period(text, end),
        _ => Ok(read),
    }
}

/// Reads one day.
pub fn day(text: &str, today: NaiveDate) -> Result<NaiveDate> {
    let Period { first, last } = period(text, today)?;
    if first != last {
        return Err(Code::BadDate.refuse(
            format!("`{}` is more than one day.", excerpt(text)),
            format!("Give the day too, as in {first}."),
        ));
    }
    Ok(first)
}

#[derive(Debug, Clone, Copy)]
enum Part {
    /// A number of one or two digits.
    Short(u32),
    Year(i32),
    Month(u32),
}

pub fn read(text: &str, today: NaiveDate) -> Result<DateReading> {
    use Part::{Month, Short, Year};

    let folded = fold(text.trim());
    let on = |year: i32, month: u32, day: u32| {
        NaiveDate::from_ymd_opt(year, month, day).filter(|date| YEARS.contains(&date.year()))
    };
    let one_day = |day: NaiveDate| {
        DateReading::Plain(Period {
            first: day,
            last: day,
        })
    };
    let months_from = |first: NaiveDate, months: u32| {
        Some(DateReading::Plain(Period {
            first,
            last: first.checked_add_months(Months::new(months))?.pred_opt()?,
        }))
    };
    let in_figures = |a: u32, b: u32, year: i32| match (on(year, b, a), on(year, a, b)) {
        (Some(day), _) if a == b => Some(one_day(day)),
        (Some(day_first), Some(month_first)) => Some(DateReading::Either {
            day_first,
            month_first,
        }),
        (Some(day), None) => Some(DateReading::OneOrder(day, DateOrder::DayFirst)),
        (None, day) => day.map(|day| DateReading::OneOrder(day, DateOrder::MonthFirst)),
    };
    // A year of two digits is in the past, unless it is within the next ten.
    let latest = today.year() + 10;
    let century = |year: u32| latest - (latest - year as i32).rem_euclid(100);

    let reading = match folded.as_str() {
        "today" | "tonight" => Some(one_day(today)),
        "yesterday" => today.pred_opt().map(one_day),
        _ => match parts(without_time(&folded)).unwrap_or_default()[..] {
            [Year(year)] => on(year, 1, 1).and_then(|first| months_from(first, 12)),
            [Year(year), Short(month) | Month(month)]
            | [Short(month) | Month(month), Year(year)] => {
                on(year, month, 1).and_then(|first| months_from(first, 1))
            }
            [Year(year), Short(month) | Month(month), Short(day)]
            | [Short(day), Month(month), Year(year)]
            | [Month(month), Short(day), Year(year)] => on(year, month, day).map(one_day),
            [Short(day), Month(month), Short(year)] | [Month(month), Short(day), Short(year)] => {
                on(century(year), month, day).map(one_day)
            }
            [Short(a), Short(b), Year(year)] => in_figures(a, b, year),
            // With dashes, a short year might as well stand first.
            [Short(a), Short(b), Short(year)] if !folded.contains('-') => {
                in_figures(a, b, century(year))
            }
            _ => {
                return Err(Code::BadDate.refuse(
                    format!("`{}` is not a date that can be read.", excerpt(text)),
                    DATE_HINT,
                ));
            }
        },
    };
    reading.ok_or_else(|| no_such_date(text))
}

const DATE_HINT: &str = "Write it as 2026-03-07 or 7 Mar 2026, or say today or yesterday.";

fn no_such_date(text: &str) -> Refusal {
    Code::BadDate.refuse(
        format!(
            "There is no such date as `{}` between the years {} and {}.",
            excerpt(text),
            YEARS.start(),
            YEARS.end()
        ),
        DATE_HINT,
    )
}

/// Spreadsheets add a time of day to a date.
fn without_time(text: &str) -> &str {
    match text.split_once(':') {
        Some((before, _)) => before.rsplit_once([' ', 't']).map_or("", |(date, _)| date),
        None => text,
    }
}

fn parts(text: &str) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    for word in text
        .split([' ', ',', '.', '/', '-', '–'])
        .filter(|word| !word.is_empty())
    {
        let digits = ["st", "nd", "rd", "th"]
            .iter()
            .find_map(|end| word.strip_suffix(end))
            .unwrap_or(word);
        if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) {
            let number: u32 = digits.parse().ok()?;
            match digits.len() {
                1 | 2 => parts.push(Part::Short(number)),
                4 => parts.push(Part::Year(number as i32)),
                8 => parts.extend([
                    Part::Year(number as i32 / 10_000),
                    Part::Short(number / 100 % 100),
                    Part::Short(number % 100),
                ]),
                _ => return None,
            }
        } else if let Some(month) = spoken_date::month(word) {
            parts.push(Part::Month(month));
        } else if word != "of" && word.parse::<Weekday>().is_err() {
            return None;
        }
    }
    Some(parts)
}
