//! A number of points or an amount of money, as a spreadsheet writes it.

use super::currency::Sign;
use crate::files::spreadsheet::cells::{Cell, CellType};
use crate::money::Amount;
use crate::refusal::{Code, Refusal, Result};
use crate::table::fold;
use crate::words::excerpt;

/// The number 1 as a figure. Figures are kept in thousandths of a point or of a currency's whole
/// unit.
pub const ONE: i64 = 1000;
const LARGEST: f64 = 1e6;
const MINUS: [char; 3] = ['-', '−', '–'];

#[rustfmt::skip]
const DID_NOT_PLAY: [&str; 15] = [
    "", "-", "_", "–", "—", "--", ".", "x", "n/a", "out", "sat out", "away", "absent", "abs", "dnp",
];

pub struct Figure {
    pub thousandths: i32,
    pub sign: Option<Sign>,
    /// Whether the number has no currency sign and no decimals, and so could be pounds or pence.
    pub is_bare: bool,
}

/// Reads a cell's number. `None` if the cell is blank or says that the player did not play.
pub fn read(cell: Cell) -> Result<Option<Figure>> {
    if let Ok(points @ -1_000_000..=1_000_000) = cell.text.parse::<i32>() {
        return Ok(Some(Figure {
            thousandths: points * ONE as i32,
            sign: None,
            is_bare: true,
        }));
    }
    let folded = fold(cell.text);
    if DID_NOT_PLAY.contains(&folded.as_str()) {
        return Ok(None);
    }
    let (mut number, sign) = match cell.kind {
        CellType::Number => of_workbook(cell.text),
        CellType::Text => of_text(&folded),
        CellType::Date => Err(NOT_A_NUMBER),
    }
    .map_err(|problem| problem.in_cell(cell))?;
    let is_bare = sign.is_none() && number.fract() == 0.0 && !folded.contains(['.', ',']);
    if let Some(Sign::Certain(one)) = &sign {
        number *= one.minor as f64 / 10_f64.powi(one.unit.decimals() as i32);
    }
    let thousandths = number * ONE as f64;
    if !(-LARGEST..=LARGEST).contains(&number) {
        return Err(NOT_A_NUMBER.in_cell(cell));
    }
    if (thousandths.round() - thousandths).abs() > 1e-5 {
        return Err(TOO_FINE.in_cell(cell));
    }
    Ok(Some(Figure {
        thousandths: thousandths.round() as i32,
        sign,
        is_bare,
    }))
}

/// What is wrong with a cell, and the way forward.
struct Problem(&'static str, &'static str);

const NOT_A_NUMBER: Problem = Problem(
    "is not a number",
    "Give points like -5 or money like £1.20, or leave it blank.",
);
const TOO_FINE: Problem = Problem(
    "is finer than any unit",
    "Round it, so that its row still sums to zero.",
);
const THOUSANDS: Problem = Problem(
    "could be thousands or decimals",
    "Write it with no mark for thousands, and at most two decimals.",
);

impl Problem {
    fn in_cell(self, cell: Cell) -> Refusal {
        Code::BadFile.refuse(format!("`{}` {}.", excerpt(cell.text), self.0), self.1)
    }
}

/// Reads the text of a `CellType::Number`, which has a currency sign only if it is shown as money.
fn of_workbook(text: &str) -> Result<(f64, Option<Sign>), Problem> {
    let (number, sign) = text.split_once(' ').unzip();
    let sign = sign.map(|sign| Sign::of(sign).unwrap_or_else(|| Sign::Uncertain(sign.into())));
    Ok((
        number.unwrap_or(text).parse().map_err(|_| NOT_A_NUMBER)?,
        sign,
    ))
}

/// Reads a typed number and any currency sign. A minus may stand before the sign, after it or after
/// the number. As in accounts, `(5)` is -5 and `£-` is 0.
fn of_text(text: &str) -> Result<(f64, Option<Sign>), Problem> {
    let first = text.find(|c: char| c.is_ascii_digit());
    let start = first.map_or(text.len(), |first| {
        text[..first]
            .strip_suffix(['.', ','])
            .map_or(first, str::len)
    });
    let end = text
        .rfind(|c: char| c.is_ascii_digit())
        .map_or(text.len(), |last| last + 1);
    let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);
    let around = format!("{before}{after}");
    let minuses =
        around.matches(MINUS).count() + usize::from(before.contains('(') && after.contains(')'));
    let word =
        around.trim_matches(|c: char| c.is_whitespace() || "+()".contains(c) || MINUS.contains(&c));
    let sign = match word {
        "" | "pt" | "pts" | "point" | "points" => None,
        _ => Some(Sign::of(word).ok_or(NOT_A_NUMBER)?),
    };
    match (digits, minuses) {
        ("", 1) if sign.is_some() => Ok((0.0, sign)),
        (_, 0) => Ok((unsigned_number(digits)?, sign)),
        (_, 1) => Ok((-unsigned_number(digits)?, sign)),
        _ => Err(NOT_A_NUMBER),
    }
}

/// Reads an unsigned number with `.` or `,` before its decimals, and perhaps the other between its
/// thousands. `1,234` is refused, since it could be either.
fn unsigned_number(digits: &str) -> Result<f64, Problem> {
    let Ok(number) = digits.replace(',', ".").parse() else {
        let grouped = Amount::parse(&format!("{digits} EUR")).map_err(|_| NOT_A_NUMBER)?;
        return Ok(grouped.minor as f64 / 100.0);
    };
    match digits.rsplit_once(['.', ',']) {
        Some((whole, last)) if last.len() == 3 && whole != "0" && !last.contains('e') => {
            Err(THOUSANDS)
        }
        _ => Ok(number),
    }
}

/// A cell's number in thousandths, or `None` if it has none that can be read.
pub fn thousandths(cell: Cell) -> Option<i64> {
    Some(read(cell).ok()??.thousandths.into())
}

/// A figure as text: "5" for 5000, and "-0.6" for -600.
pub fn written(thousandths: i64) -> String {
    (thousandths as f64 / ONE as f64).to_string()
}

/// Whether a cell is words (a name, a note, `3 hearts`), and not a number or a typo like `5o`.
pub fn is_word(cell: Cell) -> bool {
    let letters = cell.text.matches(char::is_alphabetic).count();
    (letters > 2 || cell.text.starts_with(char::is_alphabetic))
        && !cell.text.starts_with(['=', '#'])
        && read(cell).is_err()
}

/// Whether a cell is meant as a number. A mistyped number counts, so that it is refused and not
/// passed over.
pub fn is_figure(cell: Cell) -> bool {
    !matches!(read(cell), Ok(None)) && !is_word(cell)
}
