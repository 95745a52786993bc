//! What amounts are counted in. Units are never converted or mixed.

use std::cmp::Ordering;
use std::sync::Arc;

use iso_currency::Currency;

use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::excerpt;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Unit {
    Currency(Currency),
    /// Whole things, by their name in the plural: points, chips, matches.
    Things(Arc<str>),
}

/// Singulars and plurals that the rules in `plural` and `singular` would get wrong.
const IRREGULAR: &[(&str, &str)] = &[
    ("brownie", "brownies"),
    ("cookie", "cookies"),
    ("die", "dice"),
    ("fish", "fish"),
    ("leaf", "leaves"),
    ("loaf", "loaves"),
    ("pie", "pies"),
    ("potato", "potatoes"),
    ("sheep", "sheep"),
    ("smartie", "smarties"),
    ("sweetie", "sweeties"),
    ("tomato", "tomatoes"),
];

impl Unit {
    const LONGEST: usize = 24;

    /// What a sheet with no stake is owed in.
    pub fn points() -> Self {
        Self::Things("points".into())
    }

    /// Reads back what `name` gave.
    pub fn named(name: &str) -> Result<Self> {
        if !name.contains(|c: char| c.is_ascii_uppercase()) {
            return Self::things(name);
        }
        let unknown = || {
            Code::BadAmount.refuse(format!("`{}` is not a known currency.", excerpt(name)), "Use its ISO 4217 code.")
        };
        Currency::from_code(name).map(Self::Currency).ok_or_else(unknown)
    }

    /// The unit of `1 chip` and of `2 Chips`.
    pub(super) fn things(word: &str) -> Result<Self> {
        let word = fold(word);
        let wordlike = word.starts_with(char::is_alphabetic)
            && word
                .chars()
                .all(|c| c.is_alphabetic() || unicode_normalization::char::is_combining_mark(c) || " -'".contains(c));
        let name = plural(&word);
        // One Latin letter is an abbreviation, and there is no telling of what.
        if !wordlike || word.len() == 1 || name.chars().count() > Self::LONGEST {
            return Err(Code::BadAmount.refuse(
                format!("`{}` is not a unit.", excerpt(&word)),
                format!(
                    "Use a currency, as in `0.50 EUR`, or a word of up to {} letters, as in `2 chips`.",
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
            Self::Things(name) if figure == "1" => format!("1 {}", singular(name)),
            _ => format!("{figure} {}", self.name()),
        }
    }
}

/// Scorebooks hold what this returns, so its answers must never change.
fn plural(word: &str) -> String {
    if let Some((_, many)) = IRREGULAR.iter().find(|(one, many)| word == *one || word == *many) {
        (*many).into()
    } else if !word.is_ascii() {
        word.into()
    } else if ["ss", "sh", "ch", "x"].iter().any(|end| word.ends_with(end)) {
        format!("{word}es")
    } else if word.ends_with('s') {
        word.into()
    } else if let Some(stem) = word.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        format!("{stem}ies")
    } else {
        format!("{word}s")
    }
}

/// A word that reads back as `many`, or `many` itself if there is none.
fn singular(many: &str) -> String {
    if let Some((one, _)) = IRREGULAR.iter().find(|(_, known)| many == *known) {
        return (*one).into();
    }
    let guesses = [("ies", "y"), ("es", ""), ("s", "")]
        .map(|(end, instead)| Some(format!("{}{instead}", many.strip_suffix(end)?)));
    let reads_back = |guess: &String| super::notation::unit(guess).is_ok_and(|(unit, _)| unit.name() == many);
    guesses.into_iter().flatten().find(reads_back).unwrap_or_else(|| many.into())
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
