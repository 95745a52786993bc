//! A line's words, and the people whom they name.

use std::ops::Range;

use crate::games::sheet::annotations::Substitute;
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::table::{BySide, Closeness, DASH, Fit, Matcher, Name, Side, Word, Words};
use crate::words::{excerpt, is_control};

/// The longest line, in characters, unless there are so many players that more is needed.
const LONGEST_LINE: usize = 1000;

/// A line as it was typed, with everybody whom it could name.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub text: &'a str,
    pub players: &'a [Name],
    pub substitutes: &'a [Substitute],
    pub waiting: &'a [Name],
}

impl<'a> Typed<'a> {
    /// At a table where nobody waits or plays for another.
    pub fn among(text: &'a str, players: &'a [Name]) -> Self {
        Self {
            text,
            players,
            substitutes: &[],
            waiting: &[],
        }
    }
}

/// Some words of a line that name somebody.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Who {
    pub words: Range<usize>,
    pub meaning: Meaning,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Meaning {
    /// Any one of these people, as indexes into the line's `people`.
    OneOf(Vec<usize>),
    Side(Side),
    /// "We" or "they".
    Several,
    /// "The others" or "the rest".
    Others,
}

pub struct Line<'a> {
    pub words: Words,
    /// A line that would work, for hints.
    pub example: String,
    /// Everybody the line could name, with their seat. Those who wait have none.
    people: Vec<(&'a Name, Option<usize>)>,
    players: &'a [Name],
    /// For each word, the names that could start there.
    fits: Vec<Vec<Fit>>,
}

impl<'a> Line<'a> {
    pub fn new(typed: Typed<'a>, example: impl Into<String>) -> Result<Self> {
        let seated = typed.players.iter().zip((0..).map(Some));
        let substitutes = typed.substitutes.iter();
        let substitutes = substitutes.map(|one| (&one.name, Some(one.seat)));
        let is_subbing = |name: &&Name| typed.substitutes.iter().any(|one| one.name == **name);
        let waiting = typed.waiting.iter().filter(|name| !is_subbing(name));
        let mut line = Self {
            words: Words::of(""),
            example: example.into(),
            people: Vec::from_iter(
                seated
                    .chain(substitutes)
                    .chain(waiting.map(|one| (one, None))),
            ),
            players: typed.players,
            fits: Vec::new(),
        };
        // An entry may name everybody, each with a figure.
        let longest = LONGEST_LINE.max(typed.players.len() * (Name::LONGEST + 12));
        if typed.text.chars().count() > longest {
            return Err(line.refuse(format!("An entry can be up to {longest} characters long.")));
        }
        if typed.text.chars().any(|c| is_control(c) && c != '\t') {
            let shown = excerpt(typed.text);
            return Err(line.refuse(format!("`{shown}` holds a control character.")));
        }
        line.words = Words::of(typed.text);
        let (words, names) = (&line.words.each, line.people.iter().map(|(name, _)| *name));
        let matcher = Matcher::new(names);
        line.fits = Vec::from_iter((0..words.len()).map(|at| matcher.fits(&words[at..])));
        // Whoever waits is in no deal, so only their whole name is worth a refusal.
        for fits in &mut line.fits {
            for fit in fits
                .iter_mut()
                .filter(|fit| fit.closeness != Closeness::Whole)
            {
                fit.people.retain(|person| line.people[*person].1.is_some());
            }
            fits.retain(|fit| !fit.people.is_empty());
        }
        Ok(line)
    }

    /// The word at index `at`, or "" past the end.
    pub fn word(&self, at: usize) -> &str {
        self.words.each.get(at).map_or("", |word| &word.text)
    }

    pub fn is_number(&self, at: usize) -> bool {
        self.words.each.get(at).and_then(Word::number).is_some()
    }

    /// The ways in which the words from index `at` could be a name, the shortest first.
    pub fn names_at(&self, at: usize) -> &[Fit] {
        self.fits.get(at).map_or(&[], |fits| fits)
    }

    /// Stops a word from being read as a name, as where a suit's letter is due.
    pub fn keep_from_names(&mut self, at: usize) {
        if let Some(fits) = self.fits.get_mut(at) {
            fits.clear();
        }
    }

    /// Prefers to read a word as the start of a name, as where the notation expects a side.
    pub fn prefer_name(&mut self, at: usize) {
        for fit in self.fits.get_mut(at).into_iter().flatten() {
            fit.closeness = fit.closeness.max(Closeness::Word);
        }
    }

    /// Any of the players, which is what an unresolved pronoun may mean.
    pub(super) fn anybody(&self) -> Meaning {
        Meaning::OneOf((0..self.players.len()).collect())
    }

    pub fn players(&self) -> &'a [Name] {
        self.players
    }

    /// The name, if the words fit just one person.
    pub fn name(&self, who: &Who) -> Option<&'a Name> {
        match &who.meaning {
            Meaning::OneOf(people) if people.len() == 1 => Some(self.people[people[0]].0),
            _ => None,
        }
    }

    /// The seat that `who` means, or a refusal that asks which player is meant.
    pub fn seat(&self, who: &Who) -> Result<usize> {
        self.seat_as_to(who, |seat| seat)
    }

    pub fn seats(&self, who: &[Who]) -> Result<Vec<usize>> {
        who.iter().map(|who| self.seat(who)).collect()
    }

    /// Like `seat`, but does not ask if `what` (such as the side) is the same for every candidate.
    pub fn seat_as_to<T: Eq>(&self, who: &Who, what: impl Fn(usize) -> T) -> Result<usize> {
        let Meaning::OneOf(people) = &who.meaning else {
            let names = self
                .players
                .iter()
                .map(|name| (name.to_string(), name.typed()));
            return Err(self.ask_who(who, names));
        };
        let mut seats = Vec::new();
        for (name, seat) in people.iter().map(|person| self.people[*person]) {
            seats.push(seat.ok_or_else(|| {
                let sides = BySide::partnerships(self.players).joined(" v ");
                let cause = format!("{name} is sitting this rubber out. It is {sides}.");
                Code::BadEntry.refuse(cause, "Name one of those who are playing.")
            })?);
        }
        match seats[..] {
            [first, ..] if seats.iter().all(|seat| what(*seat) == what(first)) => Ok(first),
            [] => Err(self.not_one_entry()),
            _ => {
                let names = people.iter().map(|person| self.people[*person].0);
                Err(self.ask_who(who, names.map(|name| (name.to_string(), name.typed()))))
            }
        }
    }

    /// Asks who is meant. Each answer is a label, and the words that would stand for `who`.
    pub fn ask_who(
        &self,
        who: &Who,
        answers: impl IntoIterator<Item = (String, String)>,
    ) -> Refusal {
        let typed = self.words.text_of(who.words.clone());
        let cause = match &who.meaning {
            Meaning::Several if ["we", "us"].contains(&typed) => "depends on who is typing",
            _ => "could mean more than one",
        };
        self.ask(who.words.clone(), format!("Who is `{typed}`?"), answers)
            .ambiguity(format!("`{typed}` {cause}."))
    }

    /// Asks what ambiguous words mean. Each answer is a label, and the words for that sense.
    pub fn ask_what(
        &self,
        words: Range<usize>,
        answers: impl IntoIterator<Item = (String, String)>,
    ) -> Refusal {
        let typed = self.words.text_of(words.clone());
        self.ask(words, format!("What does `{typed}` mean?"), answers)
            .ambiguity(format!("`{typed}` can be read in more than one way."))
    }

    fn ask(
        &self,
        words: Range<usize>,
        ask: String,
        answers: impl IntoIterator<Item = (String, String)>,
    ) -> Question {
        let line =
            |(label, instead): (_, String)| (label, self.words.with(words.clone(), &instead));
        Question::new(ask, answers.into_iter().map(line))
    }

    /// Where figures have signs, asks whether a lone dash before a figure is a minus.
    pub fn check_dashes(&self) -> Result<()> {
        let mut pairs = self.words.each.windows(2).enumerate();
        let dashed = pairs.find_map(|(at, pair)| {
            let number = pair[1].number().filter(|_| pair[0].text == DASH)?;
            Some((at, number))
        });
        let Some((at, number)) = dashed else {
            return Ok(());
        };
        let answers = [("Minus", '-'), ("Plus", '+')];
        let answers =
            answers.map(|(word, sign)| (format!("{word} {number}"), format!("{sign}{number}")));
        Err(self.ask_what(at..at + 2, answers))
    }

    pub fn refuse(&self, cause: impl Into<String>) -> Refusal {
        Code::BadEntry.refuse(cause, self.advice())
    }

    /// Refuses a line whose phrases are all known, but make no entry together.
    pub fn not_one_entry(&self) -> Refusal {
        self.refuse("Those words do not make one entry.")
    }

    pub fn named_twice(&self, seat: usize) -> Refusal {
        self.refuse(format!("{} is named twice.", self.players[seat]))
    }

    pub(super) fn advice(&self) -> String {
        format!("A whole entry is like `{}`.", self.example)
    }

    /// Fills a part of a draft, and refuses a line that gives it twice.
    pub fn once<T>(&self, part: &mut Option<T>, value: T) -> Result<()> {
        part.replace(value)
            .map_or(Ok(()), |_| Err(self.not_one_entry()))
    }
}

/// The words that can stand for themselves in an entry's notation, or follow a name there.
#[rustfmt::skip]
pub(super) const NOTATION: &[&str] = &[
    "ns", "ew", "we", "us", "they", "them", "v", "vs", "by",
    "hon", "honours", "honors", "rev", "revoke", "add", "take", "deduct", "misdeal", "result",
    "round", "table", "half",
    "prop", "solo", "misere", "misère", "abundance", "open-misere", "declared",
    "pass", "made", "lost", "over", "under",
];

/// Whether an entry could take a word of a table's own, such as a call, for a player.
pub fn may_be_taken_for(word: &str, player: &Name) -> bool {
    let (name, first) = (
        Words::of(player.key()).each,
        word.split('-').next().unwrap_or(word),
    );
    let is_part = !NOTATION.contains(&word) && name.iter().any(|part| part.text == first);
    is_part || player.key() == word
}

/// Refuses two names that entries could not tell apart, like Ann and Ann 2 in `ann 2`, or where
/// figures are `signed`, Ann and Ann-2.
pub fn check_typable(players: &[Name], signed: bool) -> Result<()> {
    let could_follow_a_name = |rest: &[Word]| match rest {
        [] => true,
        [sign, next, ..] if signed && ["-", "−"].contains(&&*sign.text) => next.is_figure(),
        [next, ..] => next.is_figure() || NOTATION.contains(&&*next.text),
    };
    let names = players
        .iter()
        .map(|name| (name, Words::of(name.key()).each));
    let names = Vec::from_iter(names);
    for (one, start) in &names {
        for (other, whole) in names.iter().filter(|(other, _)| other != one) {
            let is_same = |(first, second): (&Word, &Word)| first.text == second.text;
            if start.iter().zip(whole).all(is_same)
                && whole.get(start.len()..).is_some_and(could_follow_a_name)
            {
                return Err(Code::BadName.refuse(
                    format!("In this game's entries, {other} could not be told from {one}."),
                    Remedy::new("Give one of them an initial.")
                        .offer("Or change a name", OfferedTask::Rename),
                ));
            }
        }
    }
    Ok(())
}
