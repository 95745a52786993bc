//! Splitting typed text into words, figures, symbols and stops.

use std::ops::Range;

use super::{Suit, fold};

/// A dash with a space after it, which is a pause.
pub const DASH: &str = "—";
/// A dash with a space before it and none after, as in `ann -5`. Within a word it is a plain `-`.
const MINUS: &str = "−";

#[rustfmt::skip]
const NUMBERS: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
];
#[rustfmt::skip]
const TENS: [&str; 8] = [
    "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
];
const NOTHING: [&str; 4] = ["none", "nothing", "nil", "nought"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    /// The word's bytes in the folded text.
    pub span: Range<usize>,
}

impl Word {
    /// Whether the word separates two phrases. A question mark does not.
    pub fn is_stop(&self) -> bool {
        self.is_pause() || matches!(&*self.text, "." | ";" | "!")
    }

    /// Whether the word is punctuation, such as a comma, that may also stand within a phrase.
    pub fn is_pause(&self) -> bool {
        matches!(
            &*self.text,
            "," | ":" | "=" | "(" | ")" | "\"" | "“" | "”" | DASH
        )
    }

    pub fn is_figure(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether the word is a number or a suit. A suit's lone letter is not enough.
    pub fn is_count_or_suit(&self) -> bool {
        self.number().is_some() || (self.text.len() > 1 && Suit::from_word(&self.text).is_some())
    }

    pub fn number(&self) -> Option<u32> {
        number(&self.text)
    }
}

/// A folded word's value, if it is a number in figures or in letters.
pub fn number(word: &str) -> Option<u32> {
    let small = (0..).zip(NUMBERS);
    let tens = (2..).map(|tens| 10 * tens).zip(TENS);
    let mut in_letters = small.chain(tens).chain(NOTHING.map(|word| (0, word)));
    let found = in_letters.find(|(_, known)| *known == word);
    found.map(|(number, _)| number).or(word.parse().ok())
}

/// Folded text, and its words. Nothing but spaces is left out.
///
/// `Ann's 8+3?` is `ann`, `'s`, `8`, `+`, `3` and `?`.
#[derive(Debug, Clone)]
pub struct Words {
    text: String,
    pub each: Vec<Word>,
}

impl Words {
    pub fn of(typed: &str) -> Self {
        let text = fold(typed).replace("--", DASH).replace(['–', '−'], "-");
        let (mut each, mut start) = (Vec::new(), 0);
        while let Some(first) = text[start..].chars().next() {
            let end = start + length_of_word(&text[start..], first);
            let (before, word, after) = (&text[..start], &text[start..end], &text[end..]);
            let word = match word {
                "-" if after.is_empty() || after.starts_with(char::is_whitespace) => DASH,
                "-" if before.is_empty() || before.ends_with(char::is_whitespace) => MINUS,
                word => word,
            };
            if !first.is_whitespace() {
                each.push(Word {
                    text: word.into(),
                    span: start..end,
                });
            }
            start = end;
        }
        Self { text, each }
    }

    /// The words without the stops and question marks.
    pub fn spoken(typed: &str) -> Vec<Word> {
        let mut words = Self::of(typed).each;
        words.retain(|word| !word.is_stop() && word.text != "?");
        words
    }

    /// Folded text without the stops and question marks, and otherwise spaced as it was typed.
    pub fn without_stops(typed: &str) -> String {
        let (mut text, mut end) = (String::new(), 0);
        for word in Self::spoken(typed) {
            let is_apart = !text.is_empty() && word.span.start > end;
            text.extend([
                if is_apart { " " } else { "" },
                &word.text.replace(MINUS, "-"),
            ]);
            end = word.span.end;
        }
        text
    }

    /// The text of a run of the words, spaced as it was typed.
    pub fn text_of(&self, run: Range<usize>) -> &str {
        &self.text[self.bytes_of(run)]
    }

    /// The whole text, with `instead` in place of a run of the words.
    pub fn with(&self, run: Range<usize>, instead: &str) -> String {
        let Range { start, end } = self.bytes_of(run);
        let parts = [self.text[..start].trim(), instead, self.text[end..].trim()];
        let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
        parts.join(" ").replace(" ,", ",").replace(" 's", "'s")
    }

    /// The whole text, less some runs of the words.
    pub fn without(&self, runs: &[Range<usize>]) -> String {
        let mut text = self.text.clone();
        for run in runs.iter().rev() {
            text.replace_range(self.bytes_of(run.clone()), " ");
        }
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        text.replace(" ,", ",").trim_matches([',', ' ']).into()
    }

    fn bytes_of(&self, run: Range<usize>) -> Range<usize> {
        match &self.each[run] {
            [] => 0..0,
            [only] => only.span.clone(),
            [first, .., last] => first.span.start..last.span.end,
        }
    }
}

fn is_symbol(c: char) -> bool {
    c.is_whitespace() || matches!(c, '♠'..='♧') || "+-—&/❤?,.;:!=()\"“”".contains(c)
}

/// The length in bytes of the word with which `text` starts.
fn length_of_word(text: &str, first: char) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    if is_symbol(first) {
        return first.len_utf8();
    }
    if is_digit(first) {
        // `8.5` and `9:30` stay whole, so that neither is read as two counts.
        let figure = text.split(|c| !is_digit(c) && !".:".contains(c)).next();
        return figure.unwrap_or(text).trim_end_matches(['.', ':']).len();
    }
    let letters = text.split(|c| is_symbol(c) || is_digit(c)).next();
    let letters = letters.unwrap_or(text);
    let owner = letters.strip_suffix("'s").filter(|owner| !owner.is_empty());
    owner.unwrap_or(letters).len()
}
