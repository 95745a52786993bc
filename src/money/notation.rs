//! Amounts as people type them: `10p`, `£0.10`, `0,50 €`, `2 chips`.

use super::amount::too_large;
use super::unit::{self, EXAMPLES};
use super::{Amount, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::words::{excerpt, is_control, one_of};

/// The largest amount that can be typed, in whole units such as pounds.
const LARGEST: i64 = 1_000_000_000;

impl Amount {
    /// Reads an amount above zero, as people type it.
    pub fn parse(text: &str) -> Result<Self> {
        parse(text)
    }

    /// Reads back what `decimal` and the unit's name gave, for an amount above zero.
    pub fn from_decimal(figure: &str, unit: &str) -> Result<Self> {
        let unit = Unit::named(unit)?;
        let (whole, fraction) = figure.split_once('.').unwrap_or((figure, ""));
        let minor = minor_units(
            whole,
            fraction,
            unit.decimals(),
            &format!("{figure} {}", unit.name()),
        )?;
        // Far above any settlement, and far below where adding up would fail.
        if minor > 10_i64.pow(15) {
            return Err(too_large());
        }
        Ok(Self { minor, unit })
    }
}

fn parse(text: &str) -> Result<Amount> {
    let text = text.trim();
    let typed = excerpt(text);
    if text.chars().any(is_control) {
        return Err(refuse(&typed, "holds a control character"));
    }
    let is_figure = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let (before, rest) = text.split_at(
        text.find(is_figure)
            .ok_or_else(|| refuse(&typed, "has no number in it"))?,
    );
    let (figure, after) = rest.split_at(rest.find(|c| !is_figure(c)).unwrap_or(rest.len()));
    if before.contains(['-', '−', '–', '(']) {
        return Err(Code::BadAmount.refuse(
            format!("`{typed}` is negative."),
            "Amounts are above zero. For a payment the other way, swap the two names.",
        ));
    }
    let (unit, decimals) = match (before.trim(), after.trim()) {
        ("", "") => {
            return Err(Code::Ambiguous.refuse(
                format!("`{typed}` has no unit: it could be pence, pounds, chips or points."),
                format!("Say which, as in {}.", with_units(figure)),
            ));
        }
        (word, "") | ("", word) => unit::read(word)?,
        _ => return Err(refuse(&typed, "is not one number with one unit")),
    };
    let (whole, fraction) = split(figure, decimals, &typed)?;
    let minor = minor_units(&whole, fraction, decimals, &typed)?;
    if minor > LARGEST * unit.scale() {
        return Err(absurd(&typed));
    }
    Ok(Amount { minor, unit })
}

/// Suggestions for a figure that lacks a unit: as pence and as pounds if valid, and always
/// `2chips`.
fn with_units(figure: &str) -> String {
    let offers = [format!("{figure}p"), format!("£{figure}"), "2chips".into()];
    let working = offers.into_iter().filter(|offer| parse(offer).is_ok());
    one_of(working.map(|offer| format!("`{offer}`")))
}

/// The digits before and after the decimal mark, which may be a point or a comma.
fn split<'a>(figure: &'a str, decimals: u32, typed: &str) -> Result<(String, &'a str)> {
    let Some(at) = figure.rfind(['.', ',']) else {
        return Ok((figure.into(), ""));
    };
    let (head, mark, tail) = (&figure[..at], &figure[at..=at], &figure[at + 1..]);
    let ungrouped = |digits: &str, by: &str| {
        let mut groups = digits.split(by);
        let first_fits = groups
            .next()
            .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
        (first_fits && groups.all(|group| group.len() == 3)).then(|| digits.replace(by, ""))
    };
    let other = if mark == "." { "," } else { "." };
    let parts = if head.contains(mark) {
        ungrouped(figure, mark).map(|whole| (whole, ""))
    } else if head.contains(other) {
        ungrouped(head, other).map(|whole| (whole, tail))
    } else if let Some(thousands) = ungrouped(figure, mark)
        && (mark, decimals) != (".", 3)
    {
        let decimal = format!("{head}.{tail}");
        let decimal = decimal.trim_end_matches('0').trim_end_matches('.');
        return Err(Code::Ambiguous.refuse(
            format!("`{typed}` could be {thousands} or {decimal}."),
            format!(
                "Write `{}` or `{}`.",
                typed.replace(figure, &thousands),
                typed.replace(figure, decimal)
            ),
        ));
    } else {
        Some((head.into(), tail))
    };
    parts.ok_or_else(|| refuse(typed, "is not a number that can be read"))
}

/// An amount above zero, from its digits.
fn minor_units(whole: &str, fraction: &str, decimals: u32, typed: &str) -> Result<i64> {
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return Err(refuse(typed, "is not a number that can be read"));
    }
    let (fraction, decimals) = (fraction.trim_end_matches('0'), decimals as usize);
    if fraction.len() > decimals {
        let hint = if decimals == 0 {
            "Use a whole number.".into()
        } else {
            format!("Use at most {decimals} decimals.")
        };
        return Err(Code::BadAmount.refuse(format!("`{typed}` is finer than can be paid."), hint));
    }
    match format!("0{whole}{fraction:0<decimals$}").parse() {
        Ok(0) => Err(Code::BadAmount.refuse(
            format!("`{typed}` is nothing."),
            "Give an amount above zero. For no stake, say `none`.",
        )),
        Ok(minor) => Ok(minor),
        Err(_) => Err(absurd(typed)),
    }
}

fn refuse(typed: &str, fault: &str) -> Refusal {
    Code::BadAmount.refuse(
        format!("The amount `{}` {fault}.", excerpt(typed)),
        EXAMPLES,
    )
}

fn absurd(typed: &str) -> Refusal {
    Code::BadAmount.refuse(
        format!("`{}` is too large.", excerpt(typed)),
        "An amount can be up to a thousand million. Check the figure.",
    )
}
