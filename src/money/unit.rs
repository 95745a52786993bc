//! What amounts are counted in. Units are never converted or mixed.

use std::cmp::Ordering;
use std::sync::Arc;

use iso_currency::Currency;

use super::spelling::{plural, singular};
use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::{excerpt, joined};

/// Example amounts, with no spaces and no `$`, so that each works in a shell as it stands.
pub(super) const EXAMPLES: &str = "Write it like `10p`, `£1.50`, `0.25USD`, `0.50EUR` or `2chips`.";

/// Currency codes that are also things which might be played for.
const ALSO_WORDS: [&str; 7] = ["all", "bob", "cup", "gel", "mop", "pen", "top"];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Unit {
    Currency(Currency),
    /// Whole things, by their name in the plural: points, chips, matches.
    Things(Arc<str>),
}

impl Unit {
    const LONGEST: usize = 24;

    /// The unit of the winnings on a sheet that has no stake.
    pub fn points() -> Self {
        Self::Things("points".into())
    }

    /// Reads back what `name` gave.
    pub fn named(name: &str) -> Result<Self> {
        if !name.contains(|c: char| c.is_ascii_uppercase()) {
            return Self::things(name);
        }
        let unknown = || {
            Code::BadAmount.refuse(
                format!("`{}` is not a known currency.", excerpt(name)),
                "Use its ISO 4217 code.",
            )
        };
        Currency::from_code(name)
            .map(Self::Currency)
            .ok_or_else(unknown)
    }

    /// The unit that a word for things names. `chip` and `Chips` give the same unit.
    pub(super) fn things(word: &str) -> Result<Self> {
        let word = fold(word);
        let wordlike = word.starts_with(char::is_alphabetic)
            && word.chars().all(|c| {
                c.is_alphabetic()
                    || unicode_normalization::char::is_combining_mark(c)
                    || " -'".contains(c)
            });
        let name = plural(&word);
        // One Latin letter is an abbreviation, and there is no telling of what.
        if !wordlike || word.len() == 1 || name.chars().count() > Self::LONGEST {
            return Err(Code::BadAmount.refuse(
                format!("`{}` is not a unit.", excerpt(&word)),
                format!(
                    "Use a currency, as in `0.50 EUR`, or a word of up to {} letters, as in `2 \
                     chips`.",
                    Self::LONGEST
                ),
            ));
        }
        Ok(Self::Things(name.into()))
    }

    /// "GBP", "chips" or "points".
    pub fn name(&self) -> &str {
        match self {
            Self::Currency(currency) => currency.code(),
            Self::Things(name) => name,
        }
    }

    pub fn decimals(&self) -> u32 {
        match self {
            Self::Currency(currency) => currency.exponent().unwrap_or(0).into(),
            Self::Things(_) => 0,
        }
    }

    /// Minor units in one whole unit.
    pub(super) fn scale(&self) -> i64 {
        10_i64.pow(self.decimals())
    }

    /// A figure with the unit's sign or name: "£0.40", "0.40 CHF", "1 chip".
    pub(super) fn label(&self, figure: &str) -> String {
        match self {
            Self::Currency(Currency::GBP) => format!("£{figure}"),
            Self::Currency(Currency::USD) => format!("${figure}"),
            Self::Currency(Currency::EUR) => format!("€{figure}"),
            Self::Things(name) if figure == "1" => {
                let reads_back = |guess: &String| read(guess).is_ok_and(|(unit, _)| unit == *self);
                format!("1 {}", singular(name, reads_back))
            }
            Self::Currency(_) | Self::Things(_) => format!("{figure} {}", self.name()),
        }
    }
}

impl Ord for Unit {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name().cmp(other.name())
    }
}

impl PartialOrd for Unit {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The unit that a sign or word means, and the decimals that a figure may have with it.
pub(super) fn read(word: &str) -> Result<(Unit, u32)> {
    let (unit, decimals) = meaning(word)?;
    // Things are kept in the plural, which must not be a word for money: "pennie" would print as
    // "pennies".
    if meaning(unit.name())?.0 != unit {
        return Err(Code::BadAmount.refuse(
            format!("`{word}` is not a unit."),
            format!("Did you mean `{}`?", unit.name()),
        ));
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
        "c" | "¢" | "ct" | "cent" | "cents" => return either("0.25USD", "0.25EUR"),
        "¥" => return either("100JPY", "100CNY"),
        "kr" => return either("5SEK", "5DKK"),
        thing if ALSO_WORDS.contains(&thing) && word != word.to_uppercase() => {
            return either(&format!("1{}", word.to_uppercase()), &format!("2{thing}s"));
        }
        // "10p each" must not become a unit of its own, with balances kept apart from pounds.
        phrase if phrase.contains(' ') && phrase.split(' ').any(is_not_a_thing) => {
            return Err(Code::BadAmount.refuse(
                format!("`{}` is more than a unit.", excerpt(word)),
                EXAMPLES,
            ));
        }
        slip if let Some(meant) = misspelt_money(slip) => {
            return Err(Code::BadAmount.refuse(
                format!("`{word}` is not a currency."),
                format!("Did you mean `{meant}`?"),
            ));
        }
        code => Currency::from_code(&code.to_uppercase()),
    };
    let unit = currency.map_or_else(
        || Unit::things(&lower),
        |currency| Ok(Unit::Currency(currency)),
    )?;
    let decimals = unit.decimals();
    Ok((unit, decimals))
}

/// The word for money that `word` is one letter from. The first letters must match, so that
/// "rounds" of drinks is not taken for "pounds".
fn misspelt_money(word: &str) -> Option<&'static str> {
    let is_near =
        |money: &&str| word.starts_with(&money[..1]) && strsim::osa_distance(word, money) == 1;
    ["pence", "pounds", "euros", "dollars"]
        .into_iter()
        .find(is_near)
}

fn is_not_a_thing(word: &str) -> bool {
    ["a", "an", "each", "per", "the"].contains(&word)
        || matches!(read(word), Ok((Unit::Currency(_), _)))
        || ["cent", "cents"].contains(&word)
}
