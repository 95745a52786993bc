//! Small helpers for writing English.

use std::fmt::Display;

/// "1 trick", "3 tricks".
pub fn count<N: Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    match (number.as_str(), noun) {
        ("1", _) => format!("1 {noun}"),
        (_, "entry") => format!("{number} entries"),
        _ => format!("{number} {noun}s"),
    }
}

/// Small numbers as they are said at the table: "four".
pub fn spelt(number: u8) -> String {
    const SMALL: [&str; 11] = [
        "nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    SMALL
        .get(usize::from(number))
        .map_or_else(|| number.to_string(), |word| (*word).into())
}

/// "1st", "12th", "23rd".
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// "Ann, Bob and 7 more", where there are more than `most`.
pub fn some_of<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    if items.len() > most {
        let rest = items.split_off(most - 1);
        items.push(format!("{} more", rest.len()));
    }
    all_of(items)
}

/// "Ann, Bob and Cal".
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, "and")
}

/// "Ann, Bob or Cal".
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, "or")
}

fn listed<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {last_word} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// "Ann is out", "Ann and Bob are out".
pub fn doing<T: Display>(who: impl IntoIterator<Item = T>, one: &str, several: &str) -> String {
    let who: Vec<T> = who.into_iter().collect();
    let verb = if who.len() == 1 { one } else { several };
    format!("{} {verb}", all_of(who))
}

/// "+3", "0", "-3".
pub fn signed(number: i64) -> String {
    if number > 0 {
        format!("+{number}")
    } else {
        number.to_string()
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// Somebody's text, short enough and safe to repeat in a message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 90;
    let mut short: String = text.chars().take(MOST).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    harmless(&short).replace('\n', "\\n")
}

/// Whether a character can move the cursor, restyle a terminal or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with every control character but the line end written as an escape.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c != '\n' && is_control(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The known word that `typed` is most likely a slip for. People seldom get the first letter wrong,
/// and a short word with one letter changed is usually another word.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = typed.chars().count();
    let allowed = if length > 5 { 2 } else { 1 };
    let is_another_word = |word: &str| length <= 3 && strsim::hamming(typed, word) == Ok(1);
    known
        .into_iter()
        .filter(|word| word.len().abs_diff(typed.len()) <= 8)
        .filter(|word| word.chars().next() == typed.chars().next())
        .filter(|word| !is_another_word(word))
        .map(|word| (strsim::osa_distance(typed, word), word))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

/// "Did you mean `honours`? ", or nothing, to stand before the rest of a hint.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known)
        .map(|word| format!("Did you mean `{word}`? "))
        .unwrap_or_default()
}
