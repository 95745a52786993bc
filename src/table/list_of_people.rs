//! Reading a list of people, wherever it is typed: arguments, the prompt, a file or a form.
//!
//! Commas, line breaks, "and" and `&` part people, and spaces do where there is none of those.
//! `Ann & Cal v Bob & Dee` names partnerships, and `Ann+Zoe` two who share a seat.

use super::{Lineup, Name};
use crate::refusal::{Code, Refusal, Result};
use crate::words::{excerpt, is_control, one_of};

/// What separates two people. Of several together, as in `, and`, the latest variant here counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Divider {
    And,
    Comma,
    Ampersand,
    Versus,
}

/// The words from one divider to the next.
struct Part<'a> {
    after: Option<Divider>,
    words: Vec<&'a str>,
}

impl Lineup {
    /// Every way to read a list, of which there is at least one. `known` are the scorebook's
    /// players.
    pub fn readings(text: &str, known: &[Name]) -> Result<Vec<Self>> {
        Reader::of(known).readings(text, 2)
    }

    /// Like `readings`, for people joining a table, where any number of words may be one person's
    /// name.
    pub fn readings_of_newcomers(text: &str, known: &[Name]) -> Result<Vec<Self>> {
        Reader::of(known).readings(text, usize::MAX)
    }

    /// Reads a list in which spaces do not separate people, such as an option's value or a cell.
    pub fn with_commas(text: &str, known: &[Name]) -> Result<Self> {
        Ok(Self::readings(&format!("{text},"), known)?.swap_remove(0))
    }

    /// Reads a name where exactly one person is wanted.
    pub fn one_person(text: &str) -> Result<Name> {
        match <[Name; 1]>::try_from(Self::with_commas(text, &[])?.everyone()) {
            Ok([name]) => Ok(name),
            Err(_) => {
                let cause = format!("`{}` is not one person.", excerpt(text));
                Err(Code::BadName.refuse(cause, "Give one name."))
            }
        }
    }

    /// A list of some of `people`, who may go by parts of their names.
    pub fn of_some(text: &str, people: &[Name]) -> Result<Self> {
        let reader = Reader {
            is_known: Box::new(|name| !name.could_mean(people).is_empty()),
        };
        let text = spaced(text);
        let parts = reader.parts(&text, false);
        reader.in_order(parts.iter().flat_map(|part| reader.by_spaces(&part.words)))
    }

    /// The readings that could play, or if none could then the fullest. One person alone is kept
    /// beside them, as the start of a list.
    pub fn worth_asking(readings: Vec<Self>, mut can_play: impl FnMut(&Self) -> bool) -> Vec<Self> {
        if readings.len() == 1 {
            return readings;
        }
        let fullest = readings.iter().max_by_key(|one| one.players.len()).cloned();
        let (mut alone, mut several): (Vec<Self>, Vec<Self>) =
            readings.into_iter().partition(|one| one.players.len() == 1);
        several.retain(|lineup| can_play(lineup));
        if several.is_empty() {
            return Vec::from_iter(fullest);
        }
        alone.append(&mut several);
        alone
    }

    /// The only reading, where there is nobody to ask which is meant.
    pub fn only(mut readings: Vec<Self>) -> Result<Self> {
        if readings.len() == 1 {
            return Ok(readings.swap_remove(0));
        }
        let each = readings
            .iter()
            .map(|lineup| format!("`{}`", lineup.typed()));
        Err(Code::Ambiguous.refuse(
            "That list of people can be read in two ways.",
            format!("Write it as {}.", one_of(each)),
        ))
    }

    /// A shell's arguments as one list. Single words run together, as they were typed, if one has a
    /// comma or names partners, or if they are three or more with nothing between.
    pub fn text_of_arguments(arguments: &[impl AsRef<str>]) -> String {
        let arguments = Vec::from_iter(arguments.iter().map(AsRef::as_ref));
        let is_word = |argument: &&str| !argument.trim().contains(' ');
        let divides = |word: &&str| word.contains([',', '&']) || is_versus(word);
        let is_bare = |word: &&str| is_word(word) && !word.eq_ignore_ascii_case("and");
        let mut words = arguments.iter().copied().filter(is_word);
        let run_together = words.any(|word| divides(&word))
            || (arguments.len() > 2 && arguments.iter().all(is_bare));
        let mut text = String::from(arguments.first().copied().unwrap_or_default());
        for pair in arguments.windows(2) {
            let is_shared = pair[0].ends_with('+') || pair[1].starts_with('+');
            let is_joined = is_shared || (run_together && pair.iter().all(is_word));
            text.extend([if is_joined { " " } else { ", " }, pair[1]]);
        }
        text
    }
}

struct Reader<'a> {
    is_known: Box<dyn Fn(&Name) -> bool + 'a>,
}

impl<'a> Reader<'a> {
    fn of(known: &'a [Name]) -> Self {
        let is_called = |name: &Name, one: &Name| {
            one == name || one.old_keys().iter().any(|old| old == name.key())
        };
        Self {
            is_known: Box::new(move |name| known.iter().any(|one| is_called(name, one))),
        }
    }

    fn knows(&self, words: &[&str]) -> bool {
        Name::new(&words.join(" ")).is_ok_and(|name| (self.is_known)(&name))
    }

    /// Up to `longest_name` words with only spaces between may be one person.
    fn readings(&self, typed: &str, longest_name: usize) -> Result<Vec<Lineup>> {
        let text = spaced(typed);
        let partnered = text.replace('+', " & ");
        let parts = self.parts(&partnered, false);
        if parts.iter().any(|part| part.after == Some(Divider::Versus)) {
            return Ok(vec![self.partnerships(&parts, typed)?]);
        }
        // A capital V may be part of a name, as in Henry V.
        if let Ok(lineup) = self.partnerships(&self.parts(&partnered, true), typed) {
            return Ok(vec![lineup]);
        }
        let parts = self.parts(&text, false);
        let as_parted = || self.in_order(parts.iter().map(|part| part.words.join(" ")));
        let dividers = Vec::from_iter(parts.iter().skip(1).filter_map(|part| part.after));
        let are_known = |names: &[String]| names.iter().all(|name| self.knows(&[name]));
        let mut readings = match (&parts[..], &dividers[..]) {
            ([only], []) if !text.contains(',') => {
                let names = self.by_spaces(&only.words);
                let may_be_one = (2..=longest_name).contains(&names.len()) && !are_known(&names);
                // Mary Ann may be Mary and Ann: if they are known players, or would make a four.
                let mut parts = names.iter().filter(|name| name.contains(' '));
                let may_be_apart = only.words.len() == 4
                    || parts.all(|name| name.split(' ').all(|word| self.knows(&[word])));
                let mut readings = Vec::from_iter(may_be_one.then(as_parted));
                readings.push(self.in_order(names));
                if may_be_apart {
                    readings.push(self.in_order(only.words.iter().map(|word| word.to_string())));
                }
                readings
            }
            // `Ann Bob Cal and Dee`.
            ([first, last], [Divider::And]) if !text.contains(',') => {
                let mut names = self.by_spaces(&first.words);
                let (is_sure, is_long) = (are_known(&names), names.len() > 2);
                names.push(last.words.join(" "));
                let apart = (is_sure || is_long).then(|| self.in_order(names));
                Vec::from_iter(apart.into_iter().chain((!is_sure).then(as_parted)))
            }
            (_, [Divider::Ampersand, Divider::Comma, Divider::Ampersand]) => {
                vec![as_parted().map(Lineup::into_partnerships)]
            }
            // "&" makes a partnership, but "and" may only join a list.
            (
                _,
                [
                    Divider::And | Divider::Ampersand,
                    Divider::Comma,
                    Divider::And | Divider::Ampersand,
                ],
            ) => {
                vec![as_parted().map(Lineup::into_partnerships), as_parted()]
            }
            _ if self.runs_couples_together(&parts) => vec![Err(unclear(typed))],
            _ => vec![as_parted()],
        };
        if readings.iter().any(Result::is_ok) {
            readings.retain(Result::is_ok);
        }
        readings.dedup();
        readings.into_iter().collect()
    }

    /// Whether the list is like `Ann & Cal Bob & Dee`.
    fn runs_couples_together(&self, parts: &[Part]) -> bool {
        let is_joined = |part: &Part| matches!(part.after, Some(Divider::And | Divider::Ampersand));
        parts.windows(2).any(|pair| {
            pair.iter().all(is_joined) && pair[0].words.len() > 1 && !self.knows(&pair[0].words)
        })
    }

    /// Two partnerships, and after the second any others.
    fn partnerships(&self, parts: &[Part], typed: &str) -> Result<Lineup> {
        let is_versus = |part: &Part| part.after == Some(Divider::Versus);
        let sides = Vec::from_iter(parts.chunk_by(|_, next| !is_versus(next)));
        let names = |side: &[Part]| match side {
            // "The kids" are two people, but not two names.
            [only] if only.words[0].eq_ignore_ascii_case("the") => Vec::new(),
            [only] => self.by_spaces(&only.words),
            several => Vec::from_iter(several.iter().map(|part| part.words.join(" "))),
        };
        let [us, them] = sides[..] else {
            return Err(unclear(typed));
        };
        let others_are_apart = them
            .get(2)
            .is_some_and(|part| part.after == Some(Divider::Comma));
        let (us, them) = (names(us), names(them));
        if us.len() != 2 || !(them.len() == 2 || others_are_apart) {
            return Err(unclear(typed));
        }
        self.in_order([us, them].concat())
            .map(Lineup::into_partnerships)
    }

    fn parts<'t>(&self, text: &'t str, capital_v_divides: bool) -> Vec<Part<'t>> {
        let words = Vec::from_iter(text.split(' ').filter(|word| !word.is_empty()));
        let (mut parts, mut after, mut at) = (Vec::<Part>::new(), None, 0);
        while let Some(&word) = words.get(at) {
            let is_word = || {
                let three = at
                    .checked_sub(1)
                    .and_then(|before| words.get(before..at + 2));
                three.is_some_and(|three| self.knows(three))
            };
            let divider = match word {
                "," => Some(Divider::Comma),
                "&" => Some(Divider::Ampersand),
                "V" if capital_v_divides => Some(Divider::Versus),
                _ if word.eq_ignore_ascii_case("and") && !is_word() => Some(Divider::And),
                _ if word != "V" && word != "V." && is_versus(word) && !is_word() => {
                    Some(Divider::Versus)
                }
                _ => None,
            };
            match (divider, parts.last_mut()) {
                (Some(_), _) => after = after.max(divider),
                (None, Some(part)) if after.is_none() => part.words.push(word),
                (None, _) => parts.push(Part {
                    after: after.take(),
                    words: vec![word],
                }),
            }
            at += 1;
        }
        parts
    }

    /// Each word is a name, except that those of a known name stay together.
    fn by_spaces(&self, mut words: &[&str]) -> Vec<String> {
        let mut names = Vec::new();
        while !words.is_empty() {
            let most = words.len().min(Name::LONGEST / 2);
            let length = (2..=most).rfind(|length| self.knows(&words[..*length]));
            let (name, rest) = words.split_at(length.unwrap_or(1));
            names.push(name.join(" "));
            words = rest;
        }
        names
    }

    /// Each seat is a name, or `Ann+Zoe`.
    fn in_order(&self, seats: impl IntoIterator<Item = String>) -> Result<Lineup> {
        let mut lineup = Lineup::default();
        for seat in seats {
            let (holder, sharer) = seat.split_once('+').unzip();
            let player = self.name(holder.unwrap_or(&seat))?;
            if let Some(sharer) = sharer {
                lineup.sharing.push((player.clone(), self.name(sharer)?));
            }
            lineup.players.push(player);
        }
        Ok(lineup)
    }

    /// A full stop is no part of a new name, unless it ends an initial.
    fn name(&self, typed: &str) -> Result<Name> {
        let bare = typed.trim_end_matches('.');
        let last_word = bare.rsplit([' ', '.']).next().unwrap_or(bare);
        let keeps_stop = last_word.chars().count() <= 1 || self.knows(&[typed]);
        Name::new(if keeps_stop { typed } else { bare })
    }
}

fn is_versus(word: &str) -> bool {
    let word = word.strip_suffix('.').unwrap_or(word).to_lowercase();
    ["v", "vs", "versus", "against"].contains(&word.as_str())
}

/// The text with plain spaces round each comma and `&` and none round a `+`, and with commas for
/// its line breaks and tabs.
fn spaced(text: &str) -> String {
    let lines = Vec::from_iter(text.trim().split(['\n', '\r', '\t']).map(unlisted));
    let text = lines
        .join(",")
        .replace(|c: char| c.is_whitespace() && !is_control(c), " ");
    let seats = Vec::from_iter(text.split('+').map(|part| part.trim_matches(' ')));
    seats.join("+").replace(',', " , ").replace('&', " & ")
}

/// A line without the mark of a list: `1.`, `2)`, `-` or `•`.
fn unlisted(line: &str) -> &str {
    let is_mark = |mark: &str| {
        let number = mark.strip_suffix(['.', ')']);
        ["-", "*", "•"].contains(&mark) || number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    match line.trim_start_matches(' ').split_once(' ') {
        Some((mark, name)) if is_mark(mark) => name,
        _ => line,
    }
}

fn unclear(typed: &str) -> Refusal {
    Code::BadName.refuse(
        format!(
            "The partnerships in `{}` are not clear.",
            excerpt(typed.trim_end_matches(','))
        ),
        "Write them as `Ann & Cal v Bob & Dee`, or name the players clockwise: `Ann, Bob, Cal, \
         Dee`.",
    )
}
