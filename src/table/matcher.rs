//! Which player some words mean. Every place that names a player asks here.
//!
//! A whole name wins. Otherwise words mean a player if they are words of their name, an old name of
//! theirs, or a start: `ann`, `mary a` and `m` all fit Mary Ann.

use super::{Name, Word, Words};
use crate::refusal::{Code, Detail, Result};
use crate::words::one_of;

/// How words fit a name, from the loosest to the closest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// The last word is only begun, or is an initial.
    Start,
    /// The words are whole words of the name, or an old name.
    Word,
    Whole,
}

/// The people whom the first few words of a line could mean.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fit {
    pub words: usize,
    /// The people's indexes in the list that the matcher was given.
    pub people: Vec<usize>,
    /// The closest fit among `people`.
    pub closeness: Closeness,
}

pub struct Matcher {
    /// The words of each person's name, and of their old names.
    people: Vec<(Vec<Word>, Vec<Vec<Word>>)>,
}

impl Matcher {
    pub fn new<'a>(people: impl IntoIterator<Item = &'a Name>) -> Self {
        let split = |name: &Name| {
            let old = name.old_keys().iter().map(|key| Words::of(key).each);
            (Words::of(name.key()).each, old.collect())
        };
        Self {
            people: people.into_iter().map(split).collect(),
        }
    }

    /// Each run of words from the start of `ahead` that names anybody, the shortest first.
    pub fn fits(&self, ahead: &[Word]) -> Vec<Fit> {
        let mut runs = Vec::new();
        for (person, (name, old_names)) in self.people.iter().enumerate() {
            let mut add =
                |words: usize, closeness: Closeness| runs.push((words, person, closeness));
            if starts_with(ahead, name) {
                add(name.len(), Closeness::Whole);
            }
            for old in old_names.iter().filter(|old| starts_with(ahead, old)) {
                add(old.len(), Closeness::Word);
            }
            for from in (0..name.len()).filter(|from| begins_a_word(name, *from)) {
                parts(ahead, &name[from..], &mut add);
            }
        }
        runs.sort_unstable();
        let fit = |alike: &[(usize, usize, Closeness)]| {
            let closeness = alike.iter().map(|run| run.2).max()?;
            let counts = |run: &&(_, _, _)| closeness != Closeness::Whole || run.2 == closeness;
            let mut people = Vec::from_iter(alike.iter().filter(counts).map(|run| run.1));
            people.dedup();
            Some(Fit {
                words: alike[0].0,
                people,
                closeness,
            })
        };
        let by_length = runs.chunk_by(|one, next| one.0 == next.0);
        by_length.filter_map(fit).collect()
    }
}

impl Name {
    /// Those of `people` whom this name, as it was typed, could mean.
    pub fn could_mean<'a>(&self, people: &'a [Self]) -> Vec<&'a Self> {
        if let Some(same) = people.iter().find(|person| *person == self) {
            return vec![same];
        }
        let words = Words::of(self.key()).each;
        let fits = Matcher::new(people).fits(&words);
        let of_all_words = fits.into_iter().filter(|fit| fit.words == words.len());
        let places = of_all_words.flat_map(|fit| fit.people);
        places.map(|place| &people[place]).collect()
    }

    /// The one of `people` whom this name means, or `None`. Refuses a name that fits several.
    pub fn among<'a>(&self, people: &'a [Self]) -> Result<Option<&'a Self>> {
        match &self.could_mean(people)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            several => Err(Code::Ambiguous
                .refuse(
                    format!("`{self}` could be {}.", one_of(several)),
                    "Give the whole name.",
                )
                .with(Detail::WhichPlayer {
                    typed: self.to_string(),
                    names: several.iter().map(ToString::to_string).collect(),
                })),
        }
    }
}

fn starts_with(ahead: &[Word], name: &[Word]) -> bool {
    let is_same = |(typed, word): (&Word, &Word)| typed.text == word.text;
    !name.is_empty() && name.len() <= ahead.len() && ahead.iter().zip(name).all(is_same)
}

/// A stop or a hyphen, which may be left out of a name.
fn is_punctuation(word: &Word) -> bool {
    word.is_stop() || word.text == "-"
}

/// Marie begins a word of Ann-Marie, but the D of R2D2 does not.
fn begins_a_word(name: &[Word], at: usize) -> bool {
    let Some(before) = name[..at].last() else {
        return true;
    };
    let is_apart = is_punctuation(before) || before.span.end < name[at].span.start;
    is_apart && name[at].text.starts_with(char::is_alphabetic)
}

/// Gives `add` each run of `ahead` that follows `name` from its start, the last word perhaps begun.
fn parts(ahead: &[Word], name: &[Word], add: &mut impl FnMut(usize, Closeness)) {
    let mut used = 0;
    for word in name {
        let Some(typed) = ahead.get(used) else {
            return;
        };
        if is_punctuation(word) {
            used += usize::from(used > 0 && typed.text == word.text);
            continue;
        }
        if typed.text != word.text {
            if word.text.starts_with(&typed.text) && !typed.is_figure() {
                add(used + 1, Closeness::Start);
            }
            return;
        }
        used += 1;
        let is_initial = used == 1 && word.text.chars().count() == 1;
        add(
            used,
            [Closeness::Word, Closeness::Start][usize::from(is_initial)],
        );
    }
}
