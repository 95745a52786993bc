//! A number of points or an amount of money, as a spreadsheet writes it.

use csv::StringRecord;

use crate::files::csv::Record;
use crate::money::{Amount, Unit};
use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::excerpt;

/// Figures are kept in thousandths of a point, or of a pound.
pub const ONE: i64 = 1000;
const LARGEST: f64 = 1e6;

#[rustfmt::skip]
const NOTHING: [&str; 15] = [
    "", "-", "_", "–", "—", "--", ".", "x", "n/a", "out", "sat out", "away", "absent", "abs", "dnp",
];

pub struct Figure {
    pub thousandths: i32,
    pub currency: Option<Unit>,
    /// Whether it has neither a unit nor decimals, and so could be pounds or pence.
    pub is_bare: bool,
}

/// `None` for somebody who did not play.
pub fn read(cell: &str) -> Result<Option<Figure>> {
    if let Ok(points @ -1_000_000..=1_000_000) = cell.parse::<i32>() {
        return Ok(Some(Figure {
            thousandths: points * ONE as i32,
            currency: None,
            is_bare: true,
        }));
    }
    let folded = fold(cell);
    if NOTHING.contains(&folded.as_str()) {
        return Ok(None);
    }
    let wrong =
        |why: &str, hint: &str| Code::BadFile.refuse(format!("`{}` {why}.", excerpt(cell)), hint);
    let unreadable = || {
        wrong(
            "is not a number",
            "Give points like -5 or money like £1.20, or leave it blank.",
        )
    };
    let (is_negative, size) = without_sign(&folded);
    let (mut number, mut currency) = (size.replace(',', ".").parse::<f64>().ok(), None);
    if number.is_none() {
        let is_zero = size.contains('0') && !size.contains(|c| ('1'..='9').contains(&c));
        let amount = Amount::parse(&if is_zero {
            size.replacen('0', "1", 1)
        } else {
            size.clone()
        });
        let amount = amount.map_err(|refusal| {
            if size.contains(char::is_alphabetic) {
                unreadable()
            } else {
                refusal
            }
        })?;
        let major = amount.minor as f64 / 10_f64.powi(amount.unit.decimals() as i32);
        number = Some(if is_zero { 0.0 } else { major });
        currency = match amount.unit {
            unit @ Unit::Currency(_) => Some(unit),
            unit if unit == Unit::points() => None,
            Unit::Things(_) => return Err(unreadable()),
        };
    } else if size
        .rsplit_once(['.', ','])
        .is_some_and(|(whole, last)| last.len() == 3 && whole != "0" && !last.contains('e'))
    {
        return Err(wrong(
            "could be thousands or decimals",
            "Write it with no mark for thousands, and at most two decimals.",
        ));
    }
    let number = number
        .filter(|number| (0.0..=LARGEST).contains(number))
        .ok_or_else(unreadable)?;
    let thousandths = (number * ONE as f64).round();
    if (thousandths - number * ONE as f64).abs() > 1e-5 {
        return Err(wrong(
            "is finer than any unit",
            "Round it, so that its row still sums to zero.",
        ));
    }
    Ok(Some(Figure {
        thousandths: if is_negative {
            -thousandths
        } else {
            thousandths
        } as i32,
        is_bare: currency.is_none() && !size.contains(['.', ',']),
        currency,
    }))
}

/// The minus may stand before a currency's sign or after it, and accountants write brackets.
fn without_sign(text: &str) -> (bool, String) {
    let bracketed = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let text = bracketed.unwrap_or(text);
    let (before, figures) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let is_sign = |c: char| "+-−–".contains(c);
    let is_negative = bracketed.is_some() || before.contains(|c| is_sign(c) && c != '+');
    (
        is_negative,
        format!("{}{figures}", before.replacen(is_sign, "", 1))
            .trim()
            .into(),
    )
}

/// "5", or "-0.6".
pub fn written(thousandths: i64) -> String {
    (thousandths as f64 / ONE as f64).to_string()
}

/// A name, a note or a call like `3 hearts`, and not a slip like `5o`.
pub fn is_word(cell: &str) -> bool {
    let letters = cell.matches(char::is_alphabetic).count();
    (letters > 2 || cell.starts_with(char::is_alphabetic))
        && !cell.starts_with(['=', '#'])
        && read(cell).is_err()
}

/// Whether a column has more numbers than words. One that is mistyped counts, so that it is refused
/// and its column not passed over.
pub fn holds_figures(sample: &[StringRecord], place: usize) -> bool {
    let cells = sample.iter().map(|row| Record::of(row).cell(place));
    let filled = cells.filter(|cell| !matches!(read(cell), Ok(None)));
    let (words, figures): (Vec<&str>, Vec<&str>) = filled.partition(|cell| is_word(cell));
    !figures.is_empty() && figures.len() >= words.len()
}
