//! What a cell says: a number, money, a date or a side.

mod currency;
pub mod dates;
pub mod figure;

pub use currency::{Sign, currencies_of, sign_of_format, sign_shown};

use crate::table::fold;

/// A heading with only its letters and figures, in one case.
pub fn squeezed(title: &str) -> String {
    fold(title)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

/// Folds a cell, and shortens a side at its start: "N/S 3" becomes "ns 3".
pub fn sided(cell: &str) -> String {
    let cell = fold(cell).replace(" and ", " & ");
    for (one, other, side) in [
        ("n", "s", "ns"),
        ("north", "south", "ns"),
        ("e", "w", "ew"),
        ("east", "west", "ew"),
    ] {
        for mark in ["/", "-", "–"] {
            if let Some(rest) = cell.strip_prefix(&format!("{one}{mark}{other}"))
                && !rest.starts_with(char::is_alphabetic)
            {
                return format!("{side}{rest}");
            }
        }
    }
    cell
}

/// A whole number as a spreadsheet may write it: 8, 8.0 or 8E+00.
pub fn whole(cell: &str) -> Option<i32> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let cell = fold(cell).replace(',', ".").replace('−', "-");
    // `8,000` could be thousands.
    if cell.ends_with(".000") {
        return None;
    }
    let number: f64 = cell.parse().ok()?;
    (number.fract() == 0.0 && number.abs() < 1e9).then_some(number as i32)
}

/// A rubber's number, however it is written.
pub fn label(cell: &str) -> String {
    whole(cell).map_or_else(|| fold(cell), |number| number.to_string())
}
