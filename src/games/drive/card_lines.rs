//! Reading the totals of a paper card: `cal half 1 81`, `cal 81 77`, `cal 158`, `cal 60 in 10`.

use super::entry::Subject;
use super::{Count, Drive, Entry, Half, Part, Results, Rules};
use crate::games::Slot;
use crate::games::notation::Words;
use crate::games::speech::{Listener, Term, muddle};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::table::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word {
    /// Its number follows.
    Half,
    Part(Part),
    In,
    Away,
    /// Passed over.
    Filler,
}

const FIRST: Word = Word::Part(Part::Half(Half::First));
const SECOND: Word = Word::Part(Part::Half(Half::Second));
const WHOLE: Word = Word::Part(Part::Whole);

#[rustfmt::skip]
const VOCABULARY: &[(&str, Word)] = &[
    ("half", Word::Half), ("first half", FIRST), ("1 st half", FIRST),
    ("second half", SECOND), ("2 nd half", SECOND),
    ("total", WHOLE), ("whole", WHOLE), ("whole card", WHOLE), ("in all", WHOLE),
    ("altogether", WHOLE), ("in", Word::In), ("from", Word::In),
    ("away", Word::Away), ("missed", Word::Away), ("absent", Word::Away),
    ("deals", Word::Filler), ("hands", Word::Filler), ("rounds", Word::Filler),
    ("scored", Word::Filler), ("+", Word::Filler), ("&", Word::Filler),
];

pub fn example(players: &[Name]) -> String {
    format!("{} half 1 80", players[0].typed())
}

/// The full form of a card's entry.
pub fn write(entry: &Entry, player: &Name, rules: &Rules) -> String {
    let totals = match entry.counts(rules)[..] {
        [(Part::Half(half), Count { deals: 0, .. })] => format!("half {} away", half.number()),
        [(part @ Part::Half(half), Count { tricks, deals })] if deals == part.deals(rules) => {
            format!("half {} {tricks}", half.number())
        }
        [(Part::Half(half), Count { tricks, deals })] => {
            format!("half {} {tricks} in {deals}", half.number())
        }
        [(Part::Whole, Count { tricks, deals })] => format!("{tricks} in {deals}"),
        [(_, first), (_, second)] => format!("{} {}", first.tricks, second.tricks),
        _ => String::new(),
    };
    format!("{} {totals}", player.typed())
}

/// Walking down the list of players, a bare total is the next one awaited, and two are both halves
/// of that card. One that is too much for a half is the whole card.
pub fn bare_totals(line: &str, drive: &Drive, players: &[Name]) -> Option<Vec<String>> {
    let totals: Vec<u32> = line
        .split_whitespace()
        .map(|total| total.parse().ok())
        .collect::<Option<_>>()?;
    let (player, awaited) = drive.results(players).next_card()?;
    let (name, halves) = (players[player].typed(), &Half::BOTH[awaited as usize..]);
    match totals[..] {
        [total] if total > 13 * Part::Half(awaited).deals(&drive.rules) => {
            Some(vec![format!("{name} {total} in {}", drive.rules.deals())])
        }
        [_, ..] if totals.len() <= halves.len() => {
            let line =
                |(half, total): (&Half, &u32)| format!("{name} half {} {total}", half.number());
            Some(halves.iter().zip(&totals).map(line).collect())
        }
        _ => None,
    }
}

/// A correction keeps whatever it does not name.
pub fn read(line: &str, drive: &Drive, players: &[Name], slot: Slot) -> Result<Entry> {
    let replaced = slot.replaced(&drive.entries);
    let reader = Reader {
        results: drive.results_without(replaced.and(Some(slot.index())), players),
        rules: &drive.rules,
        players,
        replaced,
    };
    match Said::in_notation(line, players)? {
        Some(said) => reader.entry(said),
        None => reader.entry(Said::in_speech(line, players)?),
    }
}

pub fn subject(line: &str, players: &[Name]) -> Option<Subject> {
    let said = Said::in_speech(line, players).ok()?;
    Some(Subject {
        player: said.player,
        part: said.parts.first().copied(),
        ..Subject::default()
    })
}

#[derive(Default)]
struct Said {
    player: Option<usize>,
    parts: Vec<Part>,
    /// Each total, with the deals that it was made in if that is said.
    totals: Vec<(u32, Option<u32>)>,
}

impl Said {
    /// `cal half 1 81`, in which a name is matched by its start alone.
    fn in_notation(line: &str, players: &[Name]) -> Result<Option<Self>> {
        let mut words = Words::new(line, players, example(players))?;
        let Ok(Some(player)) = words.player() else {
            return Ok(None);
        };
        let mut rest = || {
            let half = Half::numbered(words.keyword(&["half"]).then(|| words.number())??)?;
            let tricks = words.number()?;
            words.is_done().then(|| Self {
                player: Some(player),
                parts: vec![Part::Half(half)],
                totals: vec![(tricks, None)],
            })
        };
        Ok(rest())
    }

    fn in_speech(line: &str, players: &[Name]) -> Result<Self> {
        let example = example(players);
        let listener = Listener {
            players,
            vocabulary: VOCABULARY,
            by_sides: false,
            suit_letter: false,
            example: &example,
        };
        let terms = listener.hear(line)?;
        let (mut said, mut rest) = (Self::default(), &terms[..]);
        while let [term, after @ ..] = rest {
            rest = after;
            match (*term, after) {
                (Term::Player(player), _) if said.player.is_none() => said.player = Some(player),
                (Term::Word(Word::Half), [Term::Number(number), after @ ..]) => {
                    let half = Half::numbered(*number)
                        .ok_or_else(|| refuse("The halves are 1 and 2.", players))?;
                    said.parts.push(Part::Half(half));
                    rest = after;
                }
                (Term::Number(tricks), [Term::Word(Word::In), Term::Number(deals), after @ ..]) => {
                    said.totals.push((tricks, Some(*deals)));
                    rest = after;
                }
                (Term::Number(tricks), _) => said.totals.push((tricks, None)),
                (Term::Word(Word::Away), _) => said.totals.push((0, Some(0))),
                (Term::Word(Word::Part(part)), _) => said.parts.push(part),
                (Term::Word(Word::In), [Term::Word(_), ..]) | (Term::Word(Word::Filler), _) => {}
                _ => return Err(muddle(&example)),
            }
        }
        Ok(said)
    }
}

fn refuse(cause: impl Into<String>, players: &[Name]) -> Refusal {
    Code::BadEntry.refuse(
        cause,
        format!("A whole entry is like `{}`.", example(players)),
    )
}

struct Reader<'a> {
    /// Without the entry that is being replaced.
    results: Results<'a>,
    rules: &'a Rules,
    players: &'a [Name],
    replaced: Option<&'a Entry>,
}

impl Reader<'_> {
    fn entry(&self, said: Said) -> Result<Entry> {
        let Some(player) = said.player.or(self.replaced.and_then(Entry::player)) else {
            return Err(match self.results.next_card() {
                Some((player, half)) if said.parts.is_empty() && said.totals.is_empty() => {
                    self.ask_total(player, Part::Half(half))
                }
                _ => refuse("It does not say whose card that is.", self.players),
            });
        };
        let player = self.results.drive.schedule.holder(player);
        let old = self
            .replaced
            .map(|old| old.counts(self.rules))
            .unwrap_or_default();
        let in_order = Part::ALL.starts_with(&said.parts);
        match (&said.parts[..], &said.totals[..], &old[..]) {
            ([], [], [(_, first), (_, second)]) => Ok(Entry::Halves {
                player,
                first: first.tricks,
                second: second.tricks,
            }),
            ([], [], [(part, total)]) => Ok(Entry::of_card(player, *part, *total, self.rules)),
            ([part], [], [(_, total)]) => Ok(self.one_total(player, *part, total.tricks, None)),
            ([], [], _) => Err(self.ask_part(player)),
            ([part], [], _) => Err(self.ask_total(player, *part)),
            ([], [(tricks, None)], _) => self.lone_total(player, *tricks),
            ([], [(tricks, deals @ Some(1..))], _) => {
                Ok(self.one_total(player, Part::Whole, *tricks, *deals))
            }
            ([part], [(tricks, deals)], _) => Ok(self.one_total(player, *part, *tricks, *deals)),
            (_, &[(first, None), (second, None), (sum, None)], _)
                if first.checked_add(second) != Some(sum) =>
            {
                Err(refuse(
                    format!("{first} and {second} do not make {sum}."),
                    self.players,
                ))
            }
            (
                _,
                &[(first, None), (second, None)] | &[(first, None), (second, None), (_, None)],
                _,
            ) if in_order => Ok(Entry::Halves {
                player,
                first,
                second,
            }),
            _ => Err(muddle(&example(self.players))),
        }
    }

    /// As a correction of one of two halves, it keeps the other.
    fn one_total(&self, player: usize, part: Part, tricks: u32, deals: Option<u32>) -> Entry {
        let deals = deals.unwrap_or(part.deals(self.rules));
        let entry = Entry::of_card(player, part, Count { tricks, deals }, self.rules);
        match (self.replaced, &entry) {
            (
                Some(&Entry::Halves { first, second, .. }),
                &Entry::Card {
                    half, deals: None, ..
                },
            ) => match half {
                Half::First => Entry::Halves {
                    player,
                    first: tricks,
                    second,
                },
                Half::Second => Entry::Halves {
                    player,
                    first,
                    second: tricks,
                },
            },
            _ => entry,
        }
    }

    /// A total that could be for any part is taken only if it is likely for just one.
    fn lone_total(&self, player: usize, tricks: u32) -> Result<Entry> {
        let before = self.results.cards[player];
        let (mut possible, mut likely, mut refusal) = (Vec::new(), Vec::new(), None);
        for part in Part::ALL {
            let entry = self.one_total(player, part, tricks, None);
            match self.results.card_with(&entry, player, self.players) {
                Ok(card) if card.barely_possible_since(&before).is_some() => {
                    possible.push((part, entry))
                }
                Ok(_) => likely.push((part, entry)),
                Err(why) => refusal = Some(why),
            }
        }
        let is_as_before =
            |(part, _): &&(Part, Entry)| self.replaced.is_some_and(|old| old.parts() == [*part]);
        if let Some((_, entry)) = likely.iter().find(is_as_before) {
            return Ok(entry.clone());
        }
        match (&likely[..], &possible[..], refusal) {
            ([(_, only)], _, _) | ([], [(_, only)], _) => Ok(only.clone()),
            ([], [], Some(refusal)) => Err(refusal),
            _ => {
                let line = |entry| write(entry, &self.players[player], self.rules);
                let answers = likely
                    .iter()
                    .chain(&possible)
                    .map(|(part, entry)| (part, line(entry)));
                Err(Question::new("Which total is that?", answers)
                    .ambiguity("It does not say which half."))
            }
        }
    }

    fn ask_part(&self, player: usize) -> Refusal {
        let (name, card) = (&self.players[player], self.results.cards[player]);
        let awaited = Part::ALL
            .into_iter()
            .filter(|part| card.count(*part).is_none());
        let answers = Vec::from_iter(awaited.map(|part| (part, self.start_of_line(player, part))));
        if answers.is_empty() {
            return refuse(format!("{name}'s card is in already."), self.players);
        }
        Question::new("Which total?", answers).ambiguity("It does not say which half.")
    }

    fn ask_total(&self, player: usize, part: Part) -> Refusal {
        let start = self.start_of_line(player, part);
        let answers =
            (0..=13 * part.deals(self.rules)).map(|tricks| (tricks, format!("{start} {tricks}")));
        Question::new(
            format!("{}'s total for the {part}?", self.players[player]),
            answers,
        )
        .gap("It does not say the total.", &example(self.players))
    }

    fn start_of_line(&self, player: usize, part: Part) -> String {
        let name = self.players[player].typed();
        match part {
            Part::Half(half) => format!("{name} half {}", half.number()),
            Part::Whole => format!("{name} total"),
        }
    }
}
