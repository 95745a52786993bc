//! Plain speech: hearing the words of a line in any order, for a game to make an entry of.
//!
//! It is only for lines that the notation refuses. Every word must be known or harmless, because
//! any other may be "not".

use super::notation::{LONGEST_LINE, Words, is_figure, tokens};
use crate::refusal::{Code, Detail, Question, Refusal, Result};
use crate::table::{Name, Side, Suit, is_keyword};
use crate::words::is_control;

/// Passed over, and never the start of a name.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "took", "take", "takes", "taken", "got", "get", "gets", "won", "win", "wins", "made", "had",
    "has", "have", "held", "was", "were", "is", "are", "it", "that", "this", "there", "the", "all",
    "and", "with", "in", "to", "for", "of", "then", "also", "too", "so", "just", "only", "trump",
    "trumps", "trick", "tricks", "ok", "okay", "please", "between",
];

/// These change what a line means, so they stop it even where they begin a name.
#[rustfmt::skip]
const DOUBTS: &[&str] = &[
    "no", "not", "nor", "or", "never", "did", "but", "each", "if", "may", "maybe", "less",
    "down", "short", "lose", "off", "out", "an", "as", "at", "on", "he", "she", "me", "my",
];

#[rustfmt::skip]
const NUMBERS: [&str; 21] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
];
const NOTHING: [&str; 4] = ["none", "nothing", "nil", "nought"];

/// One thing that a line says. `W` is the game's own words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Term<W> {
    Suit(Suit),
    Number(u32),
    Compass(Side),
    /// By seat.
    Player(usize),
    Word(W),
}

/// What a game listens for.
pub struct Listener<'a, W> {
    pub players: &'a [Name],
    /// Its words and phrases. They win over harmless words, and lose to a player's whole name.
    pub vocabulary: &'a [(&'static str, W)],
    /// Whether a name need only tell the side.
    pub by_sides: bool,
    /// Whether a lone letter at the start is a suit.
    pub suit_letter: bool,
    /// A line that would work.
    pub example: &'a str,
}

/// A line's words, without its stops. A `?` that stands first is kept, since it is often a suit's
/// symbol that has been lost on the way.
pub fn spoken_words(text: &str) -> Vec<String> {
    let is_stop = |c: char| ".;:!?()\"“”…—".contains(c);
    let mut words = tokens(&text.replace(is_stop, " "));
    if text.trim_start().starts_with('?') {
        words.insert(0, "?".into());
    }
    words
}

/// The notation's reading if it has one, and else that of plain speech. Where both refuse, the
/// refusal is the one that has understood more.
pub fn or_plainly<T>(strict: Result<T>, plain: impl FnOnce() -> Result<T>) -> Result<T> {
    strict.or_else(|strict| {
        plain().map_err(|plain| {
            let understood = |refusal: &Refusal| match refusal.detail() {
                Some(Detail::Question(_)) => 3,
                Some(Detail::StrayWord(_)) => 1,
                Some(Detail::Faults { .. } | Detail::Conflicts { .. }) | None => 2,
            };
            let stopped_early =
                |word: &str| !is_keyword(word) && !word.starts_with(|c: char| !c.is_alphabetic());
            let plain_is_better = match (strict.detail(), plain.detail()) {
                (Some(Detail::StrayWord(word)), Some(Detail::StrayWord(other))) => {
                    word != other && (stopped_early(word) || !other.is_empty())
                }
                (None, Some(Detail::StrayWord(word))) => stopped_early(word) && !word.is_empty(),
                _ => understood(&plain) > understood(&strict),
            };
            if plain_is_better { plain } else { strict }
        })
    })
}

/// Refuses a line whose words are all known, but make no entry.
pub fn muddle(example: &str) -> Refusal {
    Code::BadEntry
        .refuse(
            "Those words do not make one entry.",
            format!("A whole entry is like `{example}`."),
        )
        .with(Detail::StrayWord(String::new()))
}

impl<W: Copy> Listener<'_, W> {
    pub fn hear(&self, line: &str) -> Result<Vec<Term<W>>> {
        // An entry may name everybody, each in four bytes a letter and with a figure.
        let longest = LONGEST_LINE.max(self.players.len() * (4 * Name::LONGEST + 12));
        if line.len() > longest || line.chars().any(|c| is_control(c) && c != '\t') {
            return Err(muddle(self.example));
        }
        let words = spoken_words(line);
        let (mut terms, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let (length, term) = self.term_at(&words, at)?;
            terms.extend(term);
            at += length;
        }
        if terms.is_empty() && !words.is_empty() {
            return Err(muddle(self.example));
        }
        Ok(terms)
    }

    /// How many words the next term takes, and the term unless they are harmless.
    fn term_at(&self, words: &[String], at: usize) -> Result<(usize, Option<Term<W>>)> {
        let (ahead, word) = (&words[at..], words[at].as_str());
        let is_letter = word.len() == 1;
        let suit = Suit::from_word(word).filter(|_| !is_letter || (at == 0 && self.suit_letter));
        if let Some(suit) = suit.filter(|_| is_letter) {
            return Ok((1, Some(Term::Suit(suit))));
        }
        let phrase = self.phrase(ahead);
        let named = self.best_named(ahead);
        let phrase_length = phrase.map_or(0, |(length, _)| length);
        if let Some((fit, seats)) = &named
            && ((fit.is_whole_name && fit.words >= phrase_length)
                || fit.words > phrase_length.max(1))
        {
            return self.one_of(seats, words, at, fit.words);
        }
        if let Some((length, word)) = phrase {
            return Ok((length, Some(Term::Word(word))));
        }
        if let Some(term) = suit.map(Term::Suit).or_else(|| common_term(word)) {
            return Ok((1, Some(term)));
        }
        match named {
            _ if HARMLESS.contains(&word) => Ok((1, None)),
            // Before a count it is "all but three".
            _ if word == "but"
                && ahead
                    .get(1)
                    .is_some_and(|next| number(next).is_none() && next != "for") =>
            {
                Ok((1, None))
            }
            Some((fit, seats)) if !is_reserved(word) => self.one_of(&seats, words, at, fit.words),
            _ => Err(self.stray(word)),
        }
    }

    /// The longest of the game's phrases that stands next.
    fn phrase(&self, ahead: &[String]) -> Option<(usize, W)> {
        let fitting = self.vocabulary.iter().filter_map(|(phrase, word)| {
            let length = phrase.split(' ').count();
            let fits = ahead.get(..length)?.iter().eq(phrase.split(' '));
            fits.then_some((length, *word))
        });
        fitting.max_by_key(|(length, _)| *length)
    }

    /// The seats of those whose names fit the next words best.
    fn best_named(&self, ahead: &[String]) -> Option<(Fit, Vec<usize>)> {
        let fits: Vec<Option<Fit>> = self
            .players
            .iter()
            .map(|player| self.fit(ahead, player))
            .collect();
        // A whole name and its count are not the middle of a name that has a figure in it.
        let is_counted = |fit: &Fit| {
            let mut after = ahead[fit.words..].iter().skip_while(|word| *word == "-");
            fit.is_whole_name && after.next().is_some_and(|next| is_figure(next))
        };
        let has_counted = fits.iter().flatten().any(is_counted);
        let is_in_running = |fit: &&Fit| fit.is_whole_name || !has_counted;
        let best = *fits.iter().flatten().filter(is_in_running).max()?;
        let seats = (0..fits.len()).filter(|seat| fits[*seat] == Some(best));
        Some((best, seats.collect()))
    }

    fn fit(&self, ahead: &[String], player: &Name) -> Option<Fit> {
        let name = spoken_words(player.key());
        let old_names = player.old_keys().iter().map(|key| spoken_words(key));
        let wholes = old_names.chain([name.clone()]).filter_map(|whole| {
            let is_whole_name = !whole.is_empty() && self.run(ahead, &whole, false) == whole.len();
            is_whole_name.then_some(Fit {
                words: whole.len(),
                is_whole_name,
            })
        });
        let starts = (0..name.len()).filter(|from| name[*from].starts_with(char::is_alphabetic));
        let parts = starts.map(|from| Fit {
            words: self.run(ahead, &name[from..], true),
            is_whole_name: false,
        });
        wholes.chain(parts).filter(|fit| fit.words > 0).max()
    }

    /// How many of the next words are these of a name. The last may be only begun, if `or_begun`.
    fn run(&self, ahead: &[String], name: &[String], or_begun: bool) -> usize {
        let is_same = |(typed, word): &(&String, &String)| {
            typed == word || typed.strip_suffix("'s") == Some(word)
        };
        let same = ahead.iter().zip(name).take_while(is_same).count();
        let begun = ahead
            .get(same)
            .zip(name.get(same))
            .is_some_and(|(typed, word)| {
                let means_more = is_reserved(typed)
                    || HARMLESS.contains(&typed.as_str())
                    || common_term::<W>(typed).is_some()
                    || self.phrase(&ahead[same..]).is_some();
                word.starts_with(typed.as_str()) && !means_more
            });
        if or_begun && begun {
            return same + 1;
        }
        // The `-` of `ann -5` is a sign, and not the rest of Ann-Marie.
        let is_whole = same == name.len();
        same - usize::from(!is_whole && same > 0 && name[same - 1] == "-")
    }

    /// The player, if it does not matter which of `seats` is meant. Otherwise it is asked.
    fn one_of(
        &self,
        seats: &[usize],
        words: &[String],
        at: usize,
        length: usize,
    ) -> Result<(usize, Option<Term<W>>)> {
        let is_as = |one: &usize, other: &usize| {
            one == other || (self.by_sides && Side::of_seat(*one) == Side::of_seat(*other))
        };
        if let Some(first) = seats.first()
            && seats.iter().all(|seat| is_as(first, seat))
        {
            return Ok((length, Some(Term::Player(*first))));
        }
        let typed = words[at..at + length].join(" ");
        let answers = seats.iter().map(|seat| {
            let player = &self.players[*seat];
            let line = [&words[..at], &[player.typed()], &words[at + length..]];
            (player, line.concat().join(" "))
        });
        let question = Question::new(format!("Who is `{typed}`?"), answers);
        Err(question.ambiguity(format!("`{typed}` is the start of more than one name.")))
    }

    fn stray(&self, word: &str) -> Refusal {
        let suits = Suit::ALL.map(Suit::name);
        let phrases = self.vocabulary.iter().map(|(phrase, _)| *phrase);
        let known: Vec<&str> = suits.into_iter().chain(phrases).collect();
        match Words::new(word, self.players, self.example) {
            Ok(words) => words.stray(&known),
            Err(refusal) => refusal,
        }
    }
}

/// How well a name fits the words ahead. The order of the fields is the order of preference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    words: usize,
    is_whole_name: bool,
}

fn is_reserved(word: &str) -> bool {
    is_keyword(word) || DOUBTS.contains(&word)
}

/// A number or a side, as any game has them.
fn common_term<W>(word: &str) -> Option<Term<W>> {
    match word {
        "ns" | "n/s" => Some(Term::Compass(Side::NorthSouth)),
        "ew" | "e/w" => Some(Term::Compass(Side::EastWest)),
        _ => number(word).map(Term::Number),
    }
}

/// A folded word that is a number, in figures or in letters.
pub fn number(word: &str) -> Option<u32> {
    let in_letters = (0..).zip(NUMBERS).find(|(_, known)| *known == word);
    let nothing = NOTHING.contains(&word).then_some(0);
    let in_figures = word.parse().ok().filter(|_| !word.starts_with('+'));
    in_figures
        .or(in_letters.map(|(number, _)| number))
        .or(nothing)
}

/// Takes out the one suit that the terms name. `None` if they name two.
pub fn take_suit<W>(terms: &mut Vec<Term<W>>) -> Option<Option<Suit>> {
    let mut suits = terms.extract_if(.., |term| matches!(term, Term::Suit(_)));
    match (suits.next(), suits.next()) {
        (Some(Term::Suit(suit)), None) => Some(Some(suit)),
        (None, _) => Some(None),
        (Some(_), _) => None,
    }
}

/// Takes out each revoke with whoever made it: the name before `revoked`, or the one name beside
/// `revoke`. `None` if that is not clear.
pub fn take_revokers<W: Copy + PartialEq>(
    terms: &mut Vec<Term<W>>,
    revoke: W,
    revoked: W,
) -> Option<Vec<Term<W>>> {
    let mut revokers = Vec::new();
    let is_revoke = |term: &Term<W>| [revoke, revoked].map(Term::Word).contains(term);
    while let Some(at) = terms.iter().position(is_revoke) {
        let is_somebody =
            |at: &usize| matches!(terms.get(*at), Some(Term::Player(_) | Term::Compass(_)));
        let before = at.checked_sub(1).filter(is_somebody);
        let after = Some(at + 1).filter(|_| terms[at] == Term::Word(revoke));
        let who = before.xor(after.filter(is_somebody))?;
        revokers.push(terms[who]);
        terms.drain(at.min(who)..=at.max(who));
    }
    Some(revokers)
}
