//! A cell's value as the text that a CSV would have.

use calamine::Data;
use chrono::NaiveDate;

/// The day before the first, as spreadsheets count since March 1900.
pub const DAY_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1899, 12, 30);
pub const MAC_DAY_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1904, 1, 1);

/// `currency` is the one that a number is shown in. Without it, £5 would pass for five points.
pub fn text(value: &Data, currency: Option<&str>) -> String {
    match (value, currency) {
        (Data::Int(number), _) => text(&Data::Float(*number as f64), currency),
        (Data::Float(number), None) => figure(*number),
        (Data::Float(number), Some(currency)) => format!("{} {currency}", figure(*number)),
        (Data::DateTime(moment), _)
            if moment.is_datetime() && (1.0..3e6).contains(&moment.as_f64()) =>
        {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        // A time of day.
        (Data::DateTime(_), _) => "(a time)".into(),
        (other, _) => other.to_string(),
    }
}

/// Sums leave dust in the last places, as in 0.30000000000000004.
fn figure(number: f64) -> String {
    ((number * 1e9).round() / 1e9 + 0.0).to_string()
}

/// That of a number format such as `"£"#,##0.00` or `[$€-407] 0.00`.
pub fn currency_of(format: &str) -> Option<String> {
    if let Some((_, rest)) = format.split_once("[$") {
        // With nothing before the dash it only names a language.
        let sign = rest.split(['-', ']']).next()?;
        return (!sign.is_empty()).then(|| sign.into());
    }
    format
        .chars()
        .find(|sign| "£$€¥".contains(*sign))
        .map(String::from)
}
