//! The signs that show a number to be money.

use crate::money::{Amount, Unit};
use crate::table::fold;

/// Signs that several currencies share, each with the codes of the likeliest currencies.
const SHARED: [(&str, &[&str]); 6] = [
    ("$", &["USD", "CAD", "AUD", "NZD"]),
    ("kr", &["SEK", "NOK", "DKK"]),
    ("¥", &["JPY", "CNY"]),
    ("fr", &["CHF"]),
    ("r", &["ZAR"]),
    ("rs", &["INR", "PKR", "LKR"]),
];

/// Signs that belong to one currency but are not used in typed amounts, each with its code.
const OWN: [(&str, &str); 10] = [
    ("a$", "AUD"),
    ("au$", "AUD"),
    ("c$", "CAD"),
    ("ca$", "CAD"),
    ("nz$", "NZD"),
    ("hk$", "HKD"),
    ("r$", "BRL"),
    ("zł", "PLN"),
    ("kč", "CZK"),
    ("ft", "HUF"),
];

/// A shared sign, the locale id by which a number format names its country, and the currency.
const COUNTRIES: [(&str, u32, &str); 10] = [
    ("$", 0x0409, "USD"),
    ("$", 0x1009, "CAD"),
    ("$", 0x0c0c, "CAD"),
    ("$", 0x0c09, "AUD"),
    ("$", 0x1409, "NZD"),
    ("kr", 0x041d, "SEK"),
    ("kr", 0x0414, "NOK"),
    ("kr", 0x0406, "DKK"),
    ("¥", 0x0411, "JPY"),
    ("¥", 0x0804, "CNY"),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sign {
    /// A sign of a known currency, with what 1 of it is worth: a penny for `p`.
    Certain(Amount),
    /// Money, in a currency that somebody must name.
    Uncertain(String),
}

impl Sign {
    /// `None` if `text` is not a sign of money.
    pub fn of(text: &str) -> Option<Self> {
        let sign = key(text);
        let code = OWN
            .iter()
            .find(|(own, _)| *own == sign)
            .map_or(text, |(_, code)| code);
        // Unicode's block of currency signs, and the older ones.
        let is_sign = |c: char| matches!(c, '$' | '¢'..='¥' | '\u{20a0}'..='\u{20cf}');
        match Amount::parse(&format!("1 {code}")) {
            _ if !currencies_of(text).is_empty() => Some(Self::Uncertain(text.into())),
            Ok(
                one @ Amount {
                    unit: Unit::Currency(_),
                    ..
                },
            ) => Some(Self::Certain(one)),
            _ => (sign.contains(is_sign) && sign.chars().count() <= 4)
                .then(|| Self::Uncertain(text.into())),
        }
    }
}

fn key(sign: &str) -> String {
    fold(sign).trim_end_matches('.').into()
}

/// The codes of the likeliest currencies that share a sign.
pub fn currencies_of(sign: &str) -> &'static [&'static str] {
    let sign = key(sign);
    SHARED
        .iter()
        .find(|(shared, _)| *shared == sign)
        .map_or(&[], |(_, codes)| codes)
}

/// The currency sign in a number as it is shown, such as the `£` of `-£5.00`.
pub fn sign_shown(shown: &str) -> Option<String> {
    let is_number = |c: char| c.is_ascii_digit() || c.is_whitespace() || "+-−–().,'’#?".contains(c);
    let sign = shown.trim_matches(is_number);
    (!sign.is_empty() && Sign::of(sign).is_some()).then(|| sign.into())
}

/// The currency sign or code in a number format, such as `"£"#,##0.00` or `[$$-C09] 0.00`.
pub fn sign_of_format(format: &str) -> Option<String> {
    let (mut shown, mut characters) = (String::new(), format.chars());
    while let Some(character) = characters.next() {
        match character {
            // The later sections are for numbers below zero, and for text.
            ';' => break,
            // The character after these is a gap of its width, or fills the cell.
            '_' | '*' => drop(characters.next()),
            '\\' => shown.extend(characters.next()),
            '"' => shown.extend(characters.by_ref().take_while(|c| *c != '"')),
            '[' => {
                let bracketed = String::from_iter(characters.by_ref().take_while(|c| *c != ']'));
                if let Some(sign) = bracketed.strip_prefix('$').and_then(sign_with_country) {
                    return Some(sign);
                }
            }
            other => shown.push(other),
        }
    }
    sign_shown(&shown)
}

/// The currency code, or else the sign, of text like `$-C09`. `None` if nothing is before the dash,
/// since the text then only names a language.
fn sign_with_country(text: &str) -> Option<String> {
    let (sign, country) = text.split_once('-').unwrap_or((text, ""));
    let country = u32::from_str_radix(country, 16).ok();
    let known = COUNTRIES
        .iter()
        .find(|(shared, of, _)| *shared == key(sign) && Some(*of) == country);
    Some(known.map_or(sign, |(.., code)| code).into()).filter(|sign: &String| !sign.is_empty())
}
