//! Reading a correction in people's own words. It is always confirmed first, so matching is loose.

use crate::table::{Word, Words, number};

/// Words for a mistake. With no correction after them, the prompt offers to undo.
pub const SLIPS: [&str; 3] = ["oops", "whoops", "sorry"];

#[rustfmt::skip]
const OPENINGS: [&str; 8] = [
    "actually", "wait", "hang on", "my mistake", "i mean", "i meant", "make that", "make it",
];
const THE_LAST: [&str; 6] = [
    "it",
    "that",
    "the last deal",
    "last deal",
    "the last hand",
    "last hand",
];
const NUMBERED: [&str; 3] = ["deal", "hand", "entry"];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
const AMISS: [&str; 4] = ["should have been", "should be", "was wrong", "is wrong"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Correction {
    /// The entry's number, if it is given.
    pub number: Option<usize>,
    /// The part of the entry to change, as it should have been.
    pub part: String,
}

impl Correction {
    pub fn in_line(line: &str) -> Option<Self> {
        let said = Words::without_stops(line);
        let mut rest = Rest(&said);
        // Without a comma, `no` may be the start of `no trumps` or `no honours`.
        let is_denial =
            line.to_lowercase().starts_with("no,") || Rest(&said).skip(&["no it", "no that"]);
        let mut is_correction = is_denial && rest.skip(&["no"]);
        while rest.skip(&SLIPS) || rest.skip(&OPENINGS) {
            is_correction = true;
        }
        let is_order = rest.skip(&["change"]);
        // `in deal 2` is said only of an earlier deal.
        let placed = rest.placed();
        is_correction |= placed.is_some();
        let number = placed.or_else(|| rest.numbered());
        let has_subject = number.is_some() || rest.skip(&THE_LAST);
        if is_order && has_subject && rest.skip(&["to"]) {
            is_correction = true;
        }

        let (right, wrong) = rest.0.split_once(" not ").unwrap_or((rest.0, ""));
        // Unless an entry is named, the words after `not` must be only the old value: `8 not 9`.
        if !wrong.is_empty()
            && !Words::spoken(wrong).iter().all(Word::is_count_or_suit)
            && !has_subject
        {
            return None;
        }
        let halves = AMISS.iter().find_map(|words| right.split_once(words));
        is_correction |= halves.is_some() || !wrong.is_empty();
        let (before, after) = halves.unwrap_or(("", right));
        let mut after = Rest(after.trim_start());
        after.skip(&["it was", "was"]);
        let part = format!("{before}{}", after.0).trim().to_owned();

        let says_what = Words::spoken(&part).iter().any(Word::is_count_or_suit)
            || (has_subject && !part.is_empty() && (halves.is_some() || !wrong.is_empty()));
        (is_correction && (says_what || number.is_some())).then_some(Self { number, part })
    }
}

/// The words that are still to be read.
#[derive(Clone)]
struct Rest<'a>(&'a str);

impl Rest<'_> {
    /// Skips one of `phrases` if it comes next, and returns whether one did.
    fn skip(&mut self, phrases: &[&str]) -> bool {
        let after = phrases
            .iter()
            .find_map(|phrase| match self.0.strip_prefix(phrase)? {
                "" => Some(""),
                more => more.strip_prefix(' '),
            });
        self.0 = after.unwrap_or(self.0);
        after.is_some()
    }

    /// Reads a phrase like `deal 2` or `the second deal`, if one comes next, and returns its number.
    fn numbered(&mut self) -> Option<usize> {
        let mut ahead = self.clone();
        let entry = if ahead.skip(&NUMBERED) {
            let word = ahead.0.split(' ').next()?;
            ahead.skip(&[word]);
            number(word)?.try_into().ok()?
        } else {
            ahead.skip(&["the"]);
            let place = ORDINALS.iter().position(|ordinal| ahead.skip(&[ordinal]))?;
            ahead.skip(&NUMBERED).then_some(place + 1)?
        };
        *self = ahead;
        Some(entry)
    }

    /// Takes a phrase like `in deal 2` off the start or the end, and returns its number.
    fn placed(&mut self) -> Option<usize> {
        let mut ahead = self.clone();
        if ahead.skip(&["in"])
            && let Some(number) = ahead.numbered()
        {
            *self = ahead;
            return Some(number);
        }
        let (before, after) = self.0.rsplit_once(" in ")?;
        let mut after = Rest(after);
        let number = after.numbered().filter(|_| after.0.is_empty())?;
        self.0 = before;
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::Correction;
    use crate::testing::rows;

    #[test]
    fn a_correction_is_told_from_the_next_deal() {
        for [line, expected] in rows(
            "Sorry, that should have been eight              | last: eight
             it was spades, not hearts                       | last: spades
             it was Dad, not Mum                             | last: dad
             no, Dad and Tom only got 8                      | last: dad and tom only got 8
             No it was 8                                     | last: 8
             actually Dad got 8                              | last: dad got 8
             the last deal should have been 8 tricks not 9   | last: 8 tricks
             sorry that was wrong, they only got 8           | last: they only got 8
             Carol bid 2 not 1                               | last: carol bid 2
             table 2 was wrong, Doris got 8                  | last: table 2 doris got 8
             oops, make that clubs                           | last: clubs
             change deal 2 to 8 tricks                       | 2: 8 tricks
             hand three should be spades                     | 3: spades
             Mary had three honours in deal 6                | 6: mary had three honours
             actually in the first deal Cal took 1           | 1: cal took 1
             the second hand should be spades                | 2: spades
             Ann took 8 in hearts                            | none
             in spades Ann took 8                            | none
             deal 2 was wrong                                | 2:
             sorry                                           | none
             sorry, that was wrong                           | none
             oops wrong table                                | none
             it was a misdeal                                | none
             that was hearts, Mum 8                          | none
             deal 2 hearts Mum 8                             | none
             no honours, Ann 8                               | none
             no trumps Ann 8                                 | none
             hearts Ann 8, Bob did not revoke                | none
             hearts not spades, Ann 8                        | none
             Nora 8                                          | none",
        ) {
            let read = Correction::in_line(line).map_or("none".into(), |correction| {
                let which = correction.number.map_or("last".into(), |n| n.to_string());
                format!("{which}: {}", correction.part)
            });
            assert_eq!(read.trim(), expected, "{line}");
        }
    }
}
