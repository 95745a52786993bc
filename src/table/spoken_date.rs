//! Dates relative to today: `last week`, `December`, `26 Nov`, `Tuesday`.
//!
//! They are for people at the table. In a file, a date without its year could be any year's.

use chrono::{Datelike, Days, Month, Months, NaiveDate, Weekday};

/// The first and last days that some folded words mean. Without a year, the latest such period that
/// has begun is meant.
pub fn days(text: &str, today: NaiveDate) -> Option<[NaiveDate; 2]> {
    let words = text
        .split([' ', ',', '-'])
        .filter(|word| !["", "the", "of", "on", "in"].contains(word));
    let one_day = |day: NaiveDate| [day, day];
    match Vec::from_iter(words)[..] {
        ["tomorrow"] => today.succ_opt().map(one_day),
        ["last", "night"] => today.pred_opt().map(one_day),
        ["this", "evening"] => Some(one_day(today)),
        ["this", unit @ ("week" | "month" | "year")] => span(unit, today),
        ["last", unit @ ("week" | "month" | "year")] => {
            span(unit, span(unit, today)?[0].pred_opt()?)
        }
        [number, unit @ ("day" | "days" | "week" | "weeks"), "ago"] => {
            let number: u16 = if number == "a" {
                1
            } else {
                number.parse().ok()?
            };
            let length = if unit.starts_with('d') { 1 } else { 7 };
            today
                .checked_sub_days(Days::new(u64::from(number) * length))
                .map(one_day)
        }
        ["last", name] if month(name).is_some() => days(name, span("month", today)?[0].pred_opt()?),
        ["last", name] => latest_weekday(name, today.pred_opt()?).map(one_day),
        [name] if month(name).is_none() => latest_weekday(name, today).map(one_day),
        [name] => span("month", latest(month(name)?, 1, today)?),
        [one, other] => {
            let (month, day) = month(one).zip(day(other)).or(month(other).zip(day(one)))?;
            latest(month, day, today).map(one_day)
        }
        _ => None,
    }
}

/// Whether `text` names a month or a day that comes round every year.
pub fn is_yearly(text: &str) -> bool {
    let words = Vec::from_iter(text.split([' ', ',', '-']));
    words.iter().any(|word| month(word).is_some()) && !words.contains(&"last")
}

/// The week from Monday, the month or the year that a day is in.
fn span(unit: &str, day: NaiveDate) -> Option<[NaiveDate; 2]> {
    let (first, months) = match unit {
        "week" => {
            let week = day.week(Weekday::Mon);
            return Some([week.checked_first_day()?, week.checked_last_day()?]);
        }
        "month" => (day.with_day(1)?, 1),
        _ => (day.with_ordinal(1)?, 12),
    };
    Some([
        first,
        first.checked_add_months(Months::new(months))?.pred_opt()?,
    ])
}

fn latest(month: u32, day: u32, today: NaiveDate) -> Option<NaiveDate> {
    // The 29th of February may be eight years back.
    let years = (0..=8).flat_map(|back| NaiveDate::from_ymd_opt(today.year() - back, month, day));
    years.into_iter().find(|date| *date <= today)
}

fn latest_weekday(name: &str, today: NaiveDate) -> Option<NaiveDate> {
    let back = today.weekday().days_since(name.parse().ok()?);
    today.checked_sub_days(Days::new(back.into()))
}

pub fn month(word: &str) -> Option<u32> {
    let month: Month = if word == "sept" { "sep" } else { word }.parse().ok()?;
    Some(month.number_from_month())
}

/// `26` or `26th`.
fn day(word: &str) -> Option<u32> {
    let digits = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|end| word.strip_suffix(end));
    digits
        .unwrap_or(word)
        .parse()
        .ok()
        .filter(|day| (1..=31).contains(day))
}
