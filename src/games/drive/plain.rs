//! A table's result in plain speech: `ann and cal took 8`, `8 to ew at table two`.

use super::entry::Subject;
use super::notation::{self, EXAMPLE};
use super::{Drive, Entry};
use crate::games::Slot;
use crate::games::notation::{REVOKE, begins_with};
use crate::games::speech::{Listener, Term, muddle, or_plainly, spoken_words, take_revokers};
use crate::refusal::Result;
use crate::table::Name;
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Word {
    Round,
    Table,
    By,
    Odd,
    Revoke,
    Revoked,
    /// Passed over.
    Filler,
}

#[rustfmt::skip]
const VOCABULARY: &[(&str, Word)] = &[
    ("round", Word::Round), ("table", Word::Table), ("at table", Word::Table),
    ("on table", Word::Table), 
    ("by", Word::By), ("odd", Word::Odd),
    ("revoke", Word::Revoke), ("rev", Word::Revoke), ("revoke by", Word::Revoke),
    ("a revoke", Word::Revoke), ("a revoke by", Word::Revoke), ("revoked", Word::Revoked),
    ("&", Word::Filler),
];

/// What a line says, in the notation's words.
#[derive(Default)]
struct Heard {
    round: Option<u32>,
    table: Option<u32>,
    /// Each side or player named for the tricks, with the count that goes with them.
    counts: Vec<(Option<String>, Option<u32>)>,
    /// The first who is named for the tricks.
    player: Option<usize>,
    revokers: Vec<String>,
}

/// Reads the notation, or else plain speech. A correction changes only what it names.
pub fn read(line: &str, drive: &Drive, players: &[Name], slot: Slot) -> Result<Entry> {
    let read = |line: &str| notation::read(line, drive, players, slot);
    or_plainly(read(line), || {
        let mut heard = hear(line, players)?;
        if let Some(old) = slot.replaced(&drive.entries) {
            heard.fill_from(old);
        }
        // Partners, or both sides, may be named. Then every way of putting it must agree.
        let lines = heard.lines();
        let entries: Vec<Entry> = lines.iter().map(|line| read(line)).collect::<Result<_>>()?;
        let agreed = entries
            .first()
            .filter(|first| entries.iter().all(|other| other == *first));
        agreed.cloned().ok_or_else(|| muddle(EXAMPLE))
    })
}

pub fn is_late_claim(line: &str, players: &[Name]) -> bool {
    match hear(line, players) {
        Ok(heard) => !heard.revokers.is_empty() && heard.is_only_revokes(),
        Err(_) => begins_with(line, REVOKE, players),
    }
}

pub fn subject(line: &str, players: &[Name]) -> Option<Subject> {
    let heard = hear(line, players).ok()?;
    Some(Subject {
        player: heard.player,
        round: heard.round.map(|round| round as usize),
        table: heard.table.map(|table| table as usize),
        part: None,
        has_tricks: heard.counts.iter().any(|(_, count)| count.is_some()),
    })
}

fn hear(line: &str, players: &[Name]) -> Result<Heard> {
    let listener = Listener {
        players,
        vocabulary: VOCABULARY,
        by_sides: false,
        suit_letter: false,
        example: EXAMPLE,
    };
    let terms = listener.hear(&with_initials_spelt(line, players))?;
    Heard::of(terms, players).ok_or_else(|| muddle(EXAMPLE))
}

/// `t2` is table 2 and `r3` round 3 where a side is named, or where no player has that initial.
fn with_initials_spelt(line: &str, players: &[Name]) -> String {
    let words = with_points_as_sides(spoken_words(line), players);
    let names_a_side = words.iter().any(|word| word == "ns" || word == "ew");
    let is_initial = |letter: &str| {
        let mut parts = players.iter().flat_map(|player| player.key().split(' '));
        parts.any(|part| part.starts_with(letter))
    };
    let spelt = words.iter().map(|word| match word.as_str() {
        letter @ ("t" | "r") if is_initial(letter) && !names_a_side => letter,
        "t" => "table",
        "r" => "round",
        other => other,
    });
    joined(spelt, " ")
}

/// `north`, `north and south` and `north-south` are `ns`, unless somebody has such a name.
fn with_points_as_sides(words: Vec<String>, players: &[Name]) -> Vec<String> {
    let is_name = |word: &str| {
        let mut parts = players
            .iter()
            .flat_map(|player| player.key().split([' ', '-']));
        parts.any(|part| part == word)
    };
    let mut said: Vec<String> = Vec::new();
    for word in words {
        let side = match word.as_str() {
            "north" | "south" | "north/south" if !is_name(&word) => "ns",
            "east" | "west" | "east/west" if !is_name(&word) => "ew",
            _ => {
                said.push(word);
                continue;
            }
        };
        match &said[..] {
            [.., last] if last == side => {}
            [.., last, link] if last == side && ["and", "&", "-", "/"].contains(&link.as_str()) => {
                said.pop();
            }
            _ => said.push(side.into()),
        }
    }
    said
}

impl Heard {
    fn of(mut terms: Vec<Term<Word>>, players: &[Name]) -> Option<Self> {
        let written = |term: &Term<Word>| match *term {
            Term::Player(seat) => Some(players[seat].typed()),
            Term::Compass(side) => Some(side.to_string()),
            Term::Suit(_) | Term::Number(_) | Term::Word(_) => None,
        };
        let revokers = take_revokers(&mut terms, Word::Revoke, Word::Revoked)?;
        let mut heard = Self {
            revokers: revokers.iter().filter_map(written).collect(),
            player: terms.iter().find_map(|term| match term {
                Term::Player(seat) => Some(*seat),
                _ => None,
            }),
            ..Self::default()
        };
        // Names and counts, in the order said.
        let (mut said, mut rest) = (Vec::new(), &terms[..]);
        while !rest.is_empty() {
            let once = |place: &mut Option<u32>, number| place.replace(number).xor(Some(0));
            rest = match rest {
                [Term::Word(Word::Round), Term::Number(number), rest @ ..] => {
                    once(&mut heard.round, *number)?;
                    rest
                }
                [Term::Word(Word::Table), Term::Number(number), rest @ ..] => {
                    once(&mut heard.table, *number)?;
                    rest
                }
                [Term::Word(Word::By), Term::Number(odd @ 1..=7), rest @ ..]
                | [Term::Number(odd @ 1..=7), Term::Word(Word::Odd), rest @ ..] => {
                    said.push(Term::Number(odd + 6));
                    rest
                }
                [Term::Word(Word::Filler), rest @ ..] => rest,
                [
                    term @ (Term::Player(_) | Term::Compass(_) | Term::Number(_)),
                    rest @ ..,
                ] => {
                    said.push(*term);
                    rest
                }
                _ => return None,
            };
        }
        // Names that stand together share the count beside them.
        let groups: Vec<&[Term<Word>]> = said
            .chunk_by(|one, next| written(one).and(written(next)).is_some())
            .collect();
        for pair in groups.chunks(2) {
            let (names, count) = match *pair {
                [[Term::Number(_)], [Term::Number(_)]] => return None,
                [names, [Term::Number(count)]] | [[Term::Number(count)], names] => {
                    (names, Some(*count))
                }
                [[Term::Number(count)]] if groups.len() == 1 => (&[][..], Some(*count)),
                [names] if groups.len() == 1 => (names, None),
                _ => return None,
            };
            heard
                .counts
                .extend(names.iter().map(|name| (written(name), count)));
            heard
                .counts
                .extend(names.is_empty().then_some((None, count)));
        }
        Some(heard)
    }

    fn is_only_revokes(&self) -> bool {
        self.counts.is_empty() && self.round.or(self.table).is_none()
    }

    /// Keeps from the `old` entry whatever is not named.
    fn fill_from(&mut self, old: &Entry) {
        let Entry::Deal {
            table,
            ns_tricks,
            revokes,
            ..
        } = old
        else {
            return;
        };
        let is_placed = self.table.is_some() || self.player.is_some();
        if is_placed && !self.counts.is_empty() {
            return;
        }
        self.table.get_or_insert(*table as u32);
        if self.counts.is_empty() {
            self.counts
                .push((Some("ns".into()), Some(u32::from(*ns_tricks))));
        }
        self.revokers
            .splice(..0, revokes.iter().map(ToString::to_string));
    }

    /// The entry in the notation, once for each name.
    fn lines(&self) -> Vec<String> {
        let numbered =
            |word: &str, number: Option<u32>| number.map(|number| format!("{word} {number}"));
        let line = |(name, count): &(Option<String>, Option<u32>)| {
            let parts = [
                numbered("round", self.round),
                numbered("table", self.table),
                name.clone(),
                count.map(|count| count.to_string()),
            ];
            let revokes = self
                .revokers
                .iter()
                .map(|revoker| format!("revoke {revoker}"));
            joined(parts.into_iter().flatten().chain(revokes), " ")
        };
        if self.counts.is_empty() {
            return vec![line(&(None, None))];
        }
        self.counts.iter().map(line).collect()
    }
}
