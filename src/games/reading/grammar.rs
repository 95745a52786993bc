//! Dividing a line into a game's phrases.
//!
//! A line is read in as few phrases as it can be. If a word is then left over, or if there are two
//! ways that say different things, nothing is stored.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;

use super::line::{Line, Who};
use super::matching::{Match, Matching};
use super::pattern::{Compiler, Item};
use super::shorthands::{BETWEEN, SHORTHANDS};
use crate::games::common::trumps::Trump;
use crate::refusal::{Code, Detail, Question, Refusal, Result};
use crate::table::{Name, Suit};
use crate::words::{all_of, excerpt, joined, nearest, some_of};

/// A line that can be divided in more ways than this is refused, since they multiply.
const MOST_DIVISIONS: usize = 64;

/// A game's phrases. `PhraseKind` is what each says.
pub struct Grammar<PhraseKind> {
    /// The pattern with no kind matches the words between phrases.
    patterns: Vec<(Option<PhraseKind>, Item)>,
    vocabulary: HashSet<Arc<str>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase<PhraseKind> {
    pub kind: PhraseKind,
    pub words: Range<usize>,
    /// The people named. They and `numbers` are in the order of the pattern.
    pub who: Vec<Who>,
    /// Where the opponents begin in `who`, if the phrase names any.
    pub against: Option<usize>,
    pub numbers: Vec<u32>,
    pub trump: Option<Trump>,
}

impl<PhraseKind> Phrase<PhraseKind> {
    pub fn number(&self) -> Option<u32> {
        self.numbers.first().copied()
    }
}

/// What it takes to read a line in some way. The least is best, in the order of the fields.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    unread: usize,
    clashes: usize,
    phrases: usize,
}

/// A way to go on from some word.
#[derive(PartialEq)]
enum Step<PhraseKind> {
    Phrase(Phrase<PhraseKind>),
    Between { end: usize },
    Unread,
}

/// One way to divide a line.
#[derive(Clone, PartialEq)]
struct Division<PhraseKind> {
    phrases: Vec<Phrase<PhraseKind>>,
    /// The indexes of the words that are in no phrase.
    unread: Vec<usize>,
}

impl<PhraseKind: Copy + PartialEq> Grammar<PhraseKind> {
    /// `shorthands` are the game's own, beside those that every game has.
    pub fn new<Pattern: AsRef<str>>(
        shorthands: &[(&str, &str)],
        phrases: impl IntoIterator<Item = (PhraseKind, Pattern)>,
    ) -> Self {
        let mut compiler = Compiler::default();
        for (name, pattern) in SHORTHANDS.iter().chain(shorthands) {
            compiler.define(name, pattern);
        }
        let mut patterns = vec![(None, compiler.compile(BETWEEN))];
        for (kind, pattern) in phrases {
            patterns.push((Some(kind), compiler.compile(pattern.as_ref())));
        }
        Self {
            patterns,
            vocabulary: compiler.words,
        }
    }

    /// The one draft that `draft` makes of the line's phrases.
    pub fn read<Draft: PartialEq>(
        &self,
        line: &Line,
        draft: impl Fn(&[Phrase<PhraseKind>]) -> Result<Draft>,
    ) -> Result<Draft> {
        let divisions = self.divide(line);
        if !divisions[0].unread.is_empty() {
            return Err(self.not_understood(line, &divisions[0]));
        }
        let says_nothing = divisions[0].phrases.is_empty() && !line.words.each.is_empty();
        if says_nothing || divisions.len() > MOST_DIVISIONS {
            return Err(line.not_one_entry());
        }
        let (mut drafts, mut refusals) = (Vec::new(), Vec::new());
        for Division { phrases, .. } in &divisions {
            match draft(phrases) {
                Ok(made) if drafts.iter().any(|(other, _)| *other == made) => {}
                Ok(made) => drafts.push((made, phrases)),
                Err(refusal) if refusal.question().is_some() => return Err(refusal),
                Err(refusal) => refusals.push(refusal),
            }
        }
        match drafts.len() {
            0 => Err(refusals.swap_remove(0)),
            1 => Ok(drafts.swap_remove(0).0),
            _ => {
                let answers = drafts.iter().map(|(_, phrases)| {
                    let each = texts(line, phrases).map(|text| format!("“{text}”"));
                    (joined(each, ", "), apart(line, phrases))
                });
                let question = Question::new("Which do you mean?", answers);
                Err(question.ambiguity("That can be read in two ways."))
            }
        }
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.vocabulary.contains(word)
    }

    /// The phrases that are understood in a line, even if it has other words too.
    pub fn phrases(&self, line: &Line) -> Vec<Phrase<PhraseKind>> {
        self.divide(line).swap_remove(0).phrases
    }

    /// The divisions that cost least. There is always one.
    fn divide(&self, line: &Line) -> Vec<Division<PhraseKind>> {
        let steps = self.best_steps(line);
        let empty = Division {
            phrases: Vec::new(),
            unread: Vec::new(),
        };
        let (mut divisions, mut begun) = (Vec::new(), vec![(0, empty)]);
        while divisions.len() <= MOST_DIVISIONS
            && let Some((at, mut division)) = begun.pop()
        {
            let Some((first, others)) = steps.get(at).and_then(|steps| steps.split_first()) else {
                divisions.push(division);
                continue;
            };
            for step in others.iter().rev() {
                let mut branch = division.clone();
                begun.push((branch.take(step, at), branch));
            }
            begun.push((division.take(first, at), division));
        }
        divisions
    }

    /// For each word, the steps with which the rest of the line costs least.
    fn best_steps(&self, line: &Line) -> Vec<Vec<Step<PhraseKind>>> {
        let (matching, length) = (Matching::new(line, &self.vocabulary), line.words.each.len());
        let (mut least, mut best) = (vec![Cost::default(); length + 1], Vec::new());
        for at in (0..length).rev() {
            let mut unread = least[at + 1];
            unread.unread += 1;
            let mut steps = Vec::new();
            for (kind, pattern) in &self.patterns {
                let matches = matching.go_on(pattern, &Match::starting(at)).into_iter();
                for found in matches.filter(|found| found.at > at) {
                    let mut cost = least[found.at];
                    cost.clashes += found.clashes;
                    cost.phrases += usize::from(kind.is_some());
                    let step = (cost, Step::of(*kind, at, found));
                    if !steps.contains(&step) {
                        steps.push(step);
                    }
                }
            }
            steps.push((unread, Step::Unread));
            least[at] = steps.iter().map(|(cost, _)| *cost).min().unwrap_or(unread);
            steps.retain(|(cost, _)| *cost == least[at]);
            best.push(steps.into_iter().map(|(_, step)| step).collect());
        }
        best.reverse();
        best
    }

    fn not_understood(
        &self,
        line: &Line,
        Division { phrases, unread }: &Division<PhraseKind>,
    ) -> Refusal {
        let matching = Matching::new(line, &self.vocabulary);
        // A name or a count may be left over only for want of the words round it.
        let is_strange = |at: &usize| !line.is_number(*at) && !matching.is_in_name(*at);
        let strange = Vec::from_iter(unread.iter().copied().filter(is_strange));
        let words = Vec::from_iter(strange.iter().map(|at| line.word(*at).to_owned()));
        if words.is_empty() {
            return line.not_one_entry();
        }
        if words.iter().any(|word| word == "?") {
            let cause = "A line with a question mark is not an entry, so nothing is stored.";
            let understood = None;
            return line
                .refuse(cause)
                .with(Detail::NotUnderstood { words, understood });
        }
        let runs = strange.chunk_by(|one, next| one + 1 == *next);
        let runs = Vec::from_iter(runs.map(|run| run[0]..run[0] + run.len()));
        let quote = |run: &Range<usize>| format!("`{}`", excerpt(line.words.text_of(run.clone())));
        let verb = if runs.len() == 1 { "is" } else { "are" };
        let mut cause = format!(
            "{} {verb} not understood there.",
            some_of(runs.iter().map(quote), 4)
        );
        // One unknown word is most likely a slip for a name, or for a word of the game.
        let mut respelt = None;
        if let [word] = &words[..]
            && !self.has_word(word)
        {
            let mut known = line
                .players()
                .iter()
                .map(Name::key)
                .filter(|name| name.len() > 2)
                .chain(Suit::ALL.map(Suit::name));
            let vocabulary = BTreeSet::from_iter(self.vocabulary.iter().map(|word| &**word));
            let words = vocabulary.into_iter().filter(|word| word.len() > 3);
            if let Some(meant) = nearest(word, known.clone().chain(words)) {
                cause += &format!(" Did you mean `{meant}`?");
                // Without the name or the suit, the rest would be about somebody or something else.
                respelt = known
                    .any(|one| one == meant)
                    .then(|| line.words.with(runs[0].clone(), meant));
            } else if (1..=7).contains(&line.players().len()) {
                cause += &format!(" The players are {}.", all_of(line.players()));
            }
        }
        // Figures alone turn up in any chatter, so they do not show that an entry was meant.
        let says_more =
            |phrase: &Phrase<PhraseKind>| !phrase.who.is_empty() || phrase.trump.is_some();
        let is_worth_keeping =
            phrases.iter().any(says_more) || unread.iter().any(|at| matching.is_in_name(*at));
        let understood = respelt.or_else(|| is_worth_keeping.then(|| line.words.without(&runs)));
        Code::BadEntry
            .refuse(cause, line.advice())
            .with(Detail::NotUnderstood { words, understood })
    }
}

impl<PhraseKind> Step<PhraseKind> {
    fn of(kind: Option<PhraseKind>, start: usize, found: Match) -> Self {
        match kind {
            None => Self::Between { end: found.at },
            Some(kind) => Self::Phrase(Phrase {
                kind,
                words: start..found.at,
                who: found.who,
                against: found.against,
                numbers: found.numbers,
                trump: found.trump,
            }),
        }
    }
}

impl<PhraseKind: Clone> Division<PhraseKind> {
    /// Applies a step, and returns the index of the next word.
    fn take(&mut self, step: &Step<PhraseKind>, at: usize) -> usize {
        match step {
            Step::Phrase(phrase) => {
                self.phrases.push(phrase.clone());
                phrase.words.end
            }
            Step::Between { end } => *end,
            Step::Unread => {
                self.unread.push(at);
                at + 1
            }
        }
    }
}

fn texts<'a, PhraseKind>(
    line: &'a Line,
    phrases: &'a [Phrase<PhraseKind>],
) -> impl Iterator<Item = &'a str> {
    let text = |phrase: &Phrase<PhraseKind>| line.words.text_of(phrase.words.clone());
    phrases
        .iter()
        .map(move |phrase| text(phrase).trim_matches([',', ' ']))
}

/// A line that can be divided only into these phrases.
fn apart<PhraseKind>(line: &Line, phrases: &[Phrase<PhraseKind>]) -> String {
    joined(texts(line, phrases), ". ")
}
