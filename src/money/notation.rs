//! Amounts as people type them: `10p`, `£0.10`, `0,50 €`, `2 chips`.

use iso_currency::Currency;

use super::{Amount, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::table::fold;
use crate::words::{excerpt, is_control, joined};

/// In whole units.
const LARGEST: i64 = 1_000_000_000;
const EXAMPLES: &str = "Write it like `10p`, `£1.50`, `$0.25`, `0.50 EUR` or `2 chips`.";

/// Currency codes that are also things which might be played for.
const ALSO_WORDS: [&str; 7] = ["all", "bob", "cup", "gel", "mop", "pen", "top"];

pub fn parse(text: &str) -> Result<Amount> {
    let text = text.trim();
    let typed = excerpt(text);
    if text.chars().any(is_control) {
        return Err(refuse(&typed, "holds a control character"));
    }
    let is_figure = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let (before, rest) = text.split_at(text.find(is_figure).ok_or_else(|| refuse(&typed, "has no number in it"))?);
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
                format!("Say which, as in `{typed}p`, `£{typed}` or `2 chips`."),
            ));
        }
        (word, "") | ("", word) => unit(word)?,
        _ => return Err(refuse(&typed, "is not one number with one unit")),
    };
    let (whole, fraction) = split(figure, decimals, &typed)?;
    let minor = minor_units(&whole, fraction, decimals, &typed)?;
    if minor > LARGEST * unit.scale() {
        return Err(absurd(&typed));
    }
    Ok(Amount { minor, unit })
}

/// The unit that a sign or word means, and the decimals that a figure may have with it.
pub fn unit(word: &str) -> Result<(Unit, u32)> {
    let (unit, decimals) = meaning(word)?;
    // Things are kept in the plural, which must not be a word for money: "pennie" would print as "pennies".
    if meaning(unit.name())?.0 != unit {
        return Err(
            Code::BadAmount.refuse(format!("`{word}` is not a unit."), format!("Did you mean `{}`?", unit.name()))
        );
    }
    Ok((unit, decimals))
}

fn meaning(word: &str) -> Result<(Unit, u32)> {
    let lower = joined(fold(word).split_whitespace(), " ");
    let either = |one: &str, other: &str| {
        Err(Code::Ambiguous.refuse(
            format!("`{word}` could mean more than one unit."),
            format!("Say which, as in `{one}` or `{other}`."),
        ))
    };
    let currency = match lower.as_str() {
        "p" | "pence" | "penny" | "pennies" => return Ok((Unit::Currency(Currency::GBP), 0)),
        "pt" | "pts" => return Ok((Unit::points(), 0)),
        "£" | "pound" | "pounds" | "quid" => Some(Currency::GBP),
        "$" | "us$" | "dollar" | "dollars" => Some(Currency::USD),
        "€" | "euro" | "euros" => Some(Currency::EUR),
        "₹" => Some(Currency::INR),
        "yen" => Some(Currency::JPY),
        "c" | "¢" | "ct" | "cent" | "cents" => return either("$0.25", "0.25 EUR"),
        "¥" => return either("100 JPY", "100 CNY"),
        "kr" => return either("5 SEK", "5 DKK"),
        thing if ALSO_WORDS.contains(&thing) && word != word.to_uppercase() => {
            return either(&format!("1 {}", word.to_uppercase()), &format!("2 {thing}s"));
        }
        // "10p each" must not become a unit of its own, with balances that never meet the pounds'.
        phrase if phrase.contains(' ') && phrase.split(' ').any(is_not_a_thing) => {
            return Err(Code::BadAmount.refuse(format!("`{}` is more than a unit.", excerpt(word)), EXAMPLES));
        }
        slip if let Some(meant) = misspelt_money(slip) => {
            return Err(
                Code::BadAmount.refuse(format!("`{word}` is not a currency."), format!("Did you mean `{meant}`?"))
            );
        }
        code => Currency::from_code(&code.to_uppercase()),
    };
    let unit = currency.map_or_else(|| Unit::things(&lower), |currency| Ok(Unit::Currency(currency)))?;
    let decimals = unit.decimals();
    Ok((unit, decimals))
}

/// The word for money that this is one letter from. "Rounds" of drinks are no slip for pounds.
fn misspelt_money(word: &str) -> Option<&'static str> {
    let is_near = |money: &&str| word.starts_with(&money[..1]) && strsim::osa_distance(word, money) == 1;
    ["pence", "pounds", "euros", "dollars"].into_iter().find(is_near)
}

fn is_not_a_thing(word: &str) -> bool {
    ["a", "an", "each", "per", "the"].contains(&word)
        || matches!(unit(word), Ok((Unit::Currency(_), _)))
        || ["cent", "cents"].contains(&word)
}

/// The digits before and after the decimal mark, which may be a point or a comma.
fn split<'a>(figure: &'a str, decimals: u32, typed: &str) -> Result<(String, &'a str)> {
    let Some(at) = figure.rfind(['.', ',']) else { return Ok((figure.into(), "")) };
    let (head, mark, tail) = (&figure[..at], &figure[at..=at], &figure[at + 1..]);
    let ungrouped = |digits: &str, by: &str| {
        let mut groups = digits.split(by);
        let first_fits = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
        (first_fits && groups.all(|group| group.len() == 3)).then(|| digits.replace(by, ""))
    };
    let other = if mark == "." { "," } else { "." };
    let parts = if head.contains(mark) {
        ungrouped(figure, mark).map(|whole| (whole, ""))
    } else if head.contains(other) {
        ungrouped(head, other).map(|whole| (whole, tail))
    } else if let Some(thousands) = ungrouped(figure, mark).filter(|_| (mark, decimals) != (".", 3)) {
        let decimal = format!("{head}.{tail}");
        let decimal = decimal.trim_end_matches('0').trim_end_matches('.');
        return Err(Code::Ambiguous.refuse(
            format!("`{typed}` could be {thousands} or {decimal}."),
            format!("Write `{}` or `{}`.", typed.replace(figure, &thousands), typed.replace(figure, decimal)),
        ));
    } else {
        Some((head.into(), tail))
    };
    parts.ok_or_else(|| refuse(typed, "is not a number that can be read"))
}

/// An amount above zero, from its digits.
pub fn minor_units(whole: &str, fraction: &str, decimals: u32, typed: &str) -> Result<i64> {
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return Err(refuse(typed, "is not a number that can be read"));
    }
    let (fraction, decimals) = (fraction.trim_end_matches('0'), decimals as usize);
    if fraction.len() > decimals {
        let hint =
            if decimals == 0 { "Use a whole number.".into() } else { format!("Use at most {decimals} decimals.") };
        return Err(Code::BadAmount.refuse(format!("`{typed}` is finer than can be paid."), hint));
    }
    match format!("0{whole}{fraction:0<decimals$}").parse() {
        Ok(0) => Err(Code::BadAmount
            .refuse(format!("`{typed}` is nothing."), "Give an amount above zero. For no stake, say `none`.")),
        Ok(minor) => Ok(minor),
        Err(_) => Err(absurd(typed)),
    }
}

fn refuse(typed: &str, fault: &str) -> Refusal {
    Code::BadAmount.refuse(format!("The amount `{}` {fault}.", excerpt(typed)), EXAMPLES)
}

fn absurd(typed: &str) -> Refusal {
    Code::BadAmount.refuse(
        format!("`{}` is too large.", excerpt(typed)),
        "An amount can be up to a thousand million. Check the figure.",
    )
}
