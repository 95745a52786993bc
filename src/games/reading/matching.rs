//! Where a pattern fits a line, and what it finds there.

use std::sync::Arc;

use foldhash::HashSet;

use super::line::{Line, Meaning, NOTATION, Who};
use super::pattern::{Item, Sequence, WordSet, word_set};
use crate::games::common::trumps::Trump;
use crate::table::{Closeness, Side, Word};

/// How often a part of a pattern can repeat, as the names in `ann bob cal +4` do.
const MOST_REPEATS: usize = 30;

const ONE_NAMED_BEFORE: [&str; 4] = ["he", "she", "him", "her"];
const WHOEVER_TYPES: [&str; 2] = ["i", "me"];
const SEVERAL: [&str; 4] = ["we", "us", "they", "them"];

#[rustfmt::skip]
const OTHERS: [&[&str]; 15] = [
    &["everyone"], &["everybody"], &["the", "other", "three"], &["the", "other", "two"],
    &["the", "others"], &["the", "rest"], &["others"], &["rest"], &["everyone", "else"],
    &["everybody", "else"], &["the", "other", "side"], &["the", "other", "pair"],
    &["the", "defenders"], &["the", "opponents"], &["the", "opposition"],
];

#[rustfmt::skip]
const COMPASS: [(&[&str], Side); 10] = [
    (&["ns"], Side::NorthSouth), (&["n", "/", "s"], Side::NorthSouth),
    (&["n", "-", "s"], Side::NorthSouth),
    (&["north"], Side::NorthSouth), (&["south"], Side::NorthSouth),
    (&["ew"], Side::EastWest), (&["e", "/", "w"], Side::EastWest),
    (&["e", "-", "w"], Side::EastWest),
    (&["east"], Side::EastWest), (&["west"], Side::EastWest),
];

/// A pattern's progress along a line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Match {
    /// The index of the next word.
    pub at: usize,
    /// How often a player's name was taken for a word of the game, or such a word for the start of
    /// a name. A reading that does so is used only if there is no other.
    pub clashes: usize,
    pub who: Vec<Who>,
    pub against: Option<usize>,
    pub numbers: Vec<u32>,
    pub trump: Option<Trump>,
}

impl Match {
    pub fn starting(at: usize) -> Self {
        Self {
            at,
            ..Self::default()
        }
    }
}

/// Somebody who is named from some word on.
struct Named {
    who: Who,
    /// Whether the words are a name or a whole word of one, and not just a name's start.
    is_sure: bool,
    /// Whether the words are a name's start that is also a word of the game.
    clashes: bool,
}

pub struct Matching<'a> {
    line: &'a Line<'a>,
    /// For each word, the person named from there on, if any.
    named: Vec<Option<Named>>,
    /// Each word, with the kinds of word that it is.
    word_sets: Vec<WordSet>,
}

impl<'a> Matching<'a> {
    /// `vocabulary` has the words of the game's patterns.
    pub fn new(line: &'a Line<'a>, vocabulary: &HashSet<Arc<str>>) -> Self {
        let mut matching = Self {
            line,
            named: Vec::new(),
            word_sets: Vec::new(),
        };
        for at in 0..line.words.each.len() {
            let name = matching.name_at(at, vocabulary);
            let is_initial = ["i", "he", "she"].contains(&line.word(at)) && line.is_number(at + 1);
            let named = match (name, matching.pronoun_at(at)) {
                (Some(name), _) if name.is_sure || is_initial => Some(name),
                // `he` may also be short for Helen.
                (Some(_), Some(mut pronoun)) if pronoun.who.meaning != Meaning::Several => {
                    pronoun.who.meaning = line.anybody();
                    Some(pronoun)
                }
                (name, pronoun) => pronoun.or(name),
            };
            matching.named.push(named);
        }
        matching.word_sets = (0..line.words.each.len())
            .map(|at| matching.word_set_at(at))
            .collect();
        matching
    }

    fn word_set_at(&self, at: usize) -> WordSet {
        let is_here = |kind: &&Item| !self.go_on(kind, &Match::starting(at)).is_empty();
        let kinds = Item::KINDS;
        kinds
            .iter()
            .filter(is_here)
            .fold(word_set(self.line.word(at)), |all, kind| {
                all | kind.first_words()
            })
    }

    /// The longest name, short of one that would swallow a count or a word of the game.
    fn name_at(&self, at: usize, vocabulary: &HashSet<Arc<str>>) -> Option<Named> {
        let (fits, words) = (self.line.names_at(at), &self.line.words.each);
        let is_games = |word: &Word| {
            let is_suit = word.text.len() > 1 && Trump::from_word(&word.text).is_some();
            let is_side = COMPASS.iter().any(|(side, _)| *side == [&word.text]);
            is_suit || is_side || word.number().is_some() || vocabulary.contains(&*word.text)
        };
        let has_whole = fits.iter().any(|fit| fit.closeness == Closeness::Whole);
        let mut longest_first = fits.iter().rev();
        let clear = longest_first.find(|fit| {
            let run = &words[at..at + fit.words];
            let has_count = has_whole && run.iter().any(Word::is_figure);
            match fit.closeness {
                Closeness::Whole => true,
                Closeness::Word => !has_count,
                Closeness::Start => !has_count && !run.last().is_some_and(is_games),
            }
        });
        let fit = clear.or(fits.first())?;
        // `rev` stays a revoke, though Rev Green is playing. A whole name wins.
        let is_notation = fit.words == 1
            && fit.closeness != Closeness::Whole
            && NOTATION.contains(&&*words[at].text);
        Some(Named {
            who: Who {
                words: at..at + fit.words,
                meaning: Meaning::OneOf(fit.people.clone()),
            },
            is_sure: fit.closeness != Closeness::Start && !is_notation,
            clashes: clear.is_none() || is_notation,
        })
    }

    fn pronoun_at(&self, at: usize) -> Option<Named> {
        let meaning = match self.line.word(at) {
            word if SEVERAL.contains(&word) => Meaning::Several,
            word if WHOEVER_TYPES.contains(&word) => self.line.anybody(),
            word if ONE_NAMED_BEFORE.contains(&word) => {
                let before = self.named.iter().flatten().filter(|named| !named.clashes);
                let mut before = Vec::from_iter(before.map(|named| &named.who.meaning));
                before.dedup();
                match before[..] {
                    [only @ Meaning::OneOf(_)] => only.clone(),
                    _ => self.line.anybody(),
                }
            }
            _ => return None,
        };
        let words = at..at + 1;
        Some(Named {
            who: Who { words, meaning },
            is_sure: false,
            clashes: false,
        })
    }

    pub fn is_in_name(&self, at: usize) -> bool {
        let mut named = self.named[..=at].iter().flatten();
        named.any(|named| !named.clashes && named.who.words.contains(&at))
    }

    /// Each way in which `item` can go on from `so_far`.
    pub fn go_on(&self, item: &Item, so_far: &Match) -> Vec<Match> {
        let (at, words) = (so_far.at, &self.line.words.each);
        let stay = |does: bool| Vec::from_iter(does.then(|| so_far.clone()));
        match item {
            Item::Word(word) => Vec::from_iter(self.past(&[word], so_far)),
            Item::Name => Vec::from_iter(self.name(so_far)),
            Item::Compass => {
                let side = |(words, side): &(&[&str], Side)| {
                    self.past_somebody(words, Meaning::Side(*side), so_far)
                };
                COMPASS.iter().filter_map(side).collect()
            }
            Item::Others => {
                let others = |words: &&[&str]| self.past_somebody(words, Meaning::Others, so_far);
                OTHERS.iter().filter_map(others).collect()
            }
            Item::Against => vec![Match {
                against: Some(so_far.who.len()),
                ..so_far.clone()
            }],
            Item::Number => self.numbers(so_far),
            Item::Suit => Vec::from_iter(self.suit(so_far)),
            Item::Constant(number) => {
                let mut next = so_far.clone();
                next.numbers.push(*number);
                vec![next]
            }
            Item::Pause | Item::Stop => {
                let is_pause = matches!(item, Item::Pause);
                let mut next = stay(is_pause);
                let fits = |word: &Word| {
                    if is_pause {
                        word.is_pause()
                    } else {
                        word.is_stop()
                    }
                };
                if words.get(at).is_some_and(fits) {
                    next.push(self.ahead(1, so_far));
                }
                next
            }
            Item::Start => stay(at == 0),
            Item::End => stay(words[at..].iter().all(Word::is_stop)),
            Item::Not(item) => stay(self.go_on(item, so_far).is_empty()),
            Item::Choice(choices) => self.any_of(choices, so_far),
            Item::Repeat(choices) => {
                let (mut all, mut latest) = (stay(true), 0..1);
                for _ in 0..MOST_REPEATS {
                    let further = all[latest.clone()].iter();
                    let further = Vec::from_iter(further.flat_map(|one| self.any_of(choices, one)));
                    if further.is_empty() {
                        break;
                    }
                    latest = latest.end..latest.end + further.len();
                    all.extend(further);
                }
                all
            }
        }
    }

    fn any_of(&self, choices: &[Sequence], so_far: &Match) -> Vec<Match> {
        let (mut all, word) = (
            Vec::new(),
            self.word_sets.get(so_far.at).copied().unwrap_or(0),
        );
        for choice in choices.iter().filter(|choice| choice.may_match(word)) {
            let (mut matches, rest) = match choice.items.split_first() {
                Some((first, rest)) => (self.go_on(first, so_far), rest),
                None => (vec![so_far.clone()], &[][..]),
            };
            for item in rest {
                if matches.is_empty() {
                    break;
                }
                matches = matches
                    .iter()
                    .flat_map(|one| self.go_on(item, one))
                    .collect();
            }
            for found in matches {
                if !all.contains(&found) {
                    all.push(found);
                }
            }
        }
        all
    }

    /// Advances the match by `words` words, which are not taken for a name.
    fn ahead(&self, words: usize, so_far: &Match) -> Match {
        let mut next = so_far.clone();
        let named = self.named[next.at].as_ref();
        next.clashes += usize::from(named.is_some_and(|named| named.is_sure));
        next.at += words;
        next
    }

    fn past(&self, words: &[&str], so_far: &Match) -> Option<Match> {
        let is_there = |(at, word): (usize, &&str)| self.line.word(at) == *word;
        let are_there = (so_far.at..).zip(words).all(is_there);
        are_there.then(|| self.ahead(words.len(), so_far))
    }

    fn past_somebody(&self, words: &[&str], meaning: Meaning, so_far: &Match) -> Option<Match> {
        let mut next = self.past(words, so_far)?;
        let words = so_far.at..next.at;
        next.who.push(Who { words, meaning });
        Some(next)
    }

    fn name(&self, so_far: &Match) -> Option<Match> {
        let named = self.named.get(so_far.at)?.as_ref()?;
        let mut next = so_far.clone();
        next.at = named.who.words.end;
        next.clashes += usize::from(named.clashes);
        next.who.push(named.who.clone());
        Some(next)
    }

    /// `eighty-one` is also `eighty` with something after it.
    fn numbers(&self, so_far: &Match) -> Vec<Match> {
        let words = &self.line.words.each;
        let in_letters = |at: usize| words.get(at).filter(|word| !word.is_figure())?.number();
        let Some(first) = words.get(so_far.at).and_then(Word::number) else {
            return Vec::new();
        };
        let mut numbers = vec![(1, first)];
        let length = 2 + usize::from(self.line.word(so_far.at + 1) == "-");
        if let (Some(20..), Some(units @ 1..=9)) =
            (in_letters(so_far.at), in_letters(so_far.at + length - 1))
        {
            numbers.push((length, first + units));
        }
        let counted = |(length, number)| {
            let mut next = self.ahead(length, so_far);
            next.numbers.push(number);
            next
        };
        numbers.into_iter().map(counted).collect()
    }

    /// A suit's letter counts only at the start of a line, and only if it could not be a name.
    fn suit(&self, so_far: &Match) -> Option<Match> {
        let word = self.line.word(so_far.at);
        let (mut next, trump) = match Trump::from_word(word) {
            Some(_) if word.len() == 1 && (so_far.at > 0 || self.named[0].is_some()) => {
                return None;
            }
            Some(trump) => (self.ahead(1, so_far), trump),
            None => {
                let ways: [&[&str]; 3] =
                    [&["no", "trumps"], &["no", "trump"], &["no", "-", "trumps"]];
                let next = ways.iter().find_map(|words| self.past(words, so_far))?;
                (next, Trump::NoTrumps)
            }
        };
        next.trump = Some(trump);
        Some(next)
    }
}
