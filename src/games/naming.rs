//! Words of a line that name people in ways that only the table knows.

use super::speech::spoken_words;
use super::{Partners, Sheet};
use crate::refusal::{Code, Result};
use crate::table::{Name, Side, Suit};
use crate::words::joined;

const WE: [&str; 4] = ["we", "us", "our", "ours"];
const THEY: [&str; 4] = ["they", "them", "their", "theirs"];

impl Sheet {
    /// Whether a line says "we" or "they", which depend on who is typing.
    pub fn says_we_or_they(&self, line: &str) -> bool {
        self.with_we_as(line, Side::NorthSouth) != line
    }

    /// Whether such a line speaks only of the other side.
    pub fn says_only_they(line: &str) -> bool {
        !spoken_words(line)
            .iter()
            .any(|word| WE.contains(&word.as_str()))
    }

    /// The line with sides in place of "we" and "they".
    pub fn with_we_as(&self, line: &str, we: Side) -> String {
        let side_of = |word: &String| match word.as_str() {
            word if self.everyone().any(|player| player.key() == word) => None,
            word if WE.contains(&word) => Some(we),
            word if THEY.contains(&word) => Some(we.other()),
            _ => None,
        };
        let words = spoken_words(line);
        if !words.iter().any(|word| side_of(word).is_some()) {
            return line.into();
        }
        let said = |word: &String| side_of(word).map_or(word.clone(), |side| side.to_string());
        Vec::from_iter(words.iter().map(said)).join(" ")
    }

    /// A full form with a player's name for each side, if the sides are the same all through.
    pub fn with_sides_named(&self, entry: &str) -> String {
        match (self.description().partners, &self.players[..]) {
            (Partners::Fixed, [north, east, ..]) => with_names(entry, [north, east]),
            _ => entry.into(),
        }
    }

    /// The line with each substitute's name changed to that of the player whose seat it is.
    pub(super) fn in_seated_names(&self, line: &str) -> String {
        if self.margin.substitutes.is_empty() {
            return line.into();
        }
        let words = spoken_words(line);
        let mut said = words[..after_suit(&words)].to_vec();
        let mut ahead = &words[said.len()..];
        while !ahead.is_empty() {
            let seated = self.longest_seated_name(ahead);
            let substitutes = self.margin.substitutes.iter();
            let named = substitutes
                .map(|one| (name_length(ahead, &one.name), one.seat))
                .max();
            let length = match named.filter(|(length, _)| *length > seated) {
                Some((length, seat)) => {
                    said.push(self.players[seat].typed());
                    length
                }
                None => {
                    said.extend_from_slice(&ahead[..seated.max(1)]);
                    seated.max(1)
                }
            };
            ahead = &ahead[length..];
        }
        if said == words {
            line.into()
        } else {
            said.join(" ")
        }
    }

    fn longest_seated_name(&self, ahead: &[String]) -> usize {
        let lengths = self.players.iter().map(|player| name_length(ahead, player));
        lengths.max().unwrap_or(0)
    }

    /// Refuses a line with the whole name of someone who waits, which could else be taken for the
    /// start of another's.
    pub(super) fn check_nobody_waiting_is_named(&self, line: &str) -> Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let words = spoken_words(line);
        let mut at = after_suit(&words);
        while at < words.len() {
            let length = |player: &Name| name_length(&words[at..], player);
            let seated = self.longest_seated_name(&words[at..]);
            if let Some(player) = self.waiting.iter().find(|player| length(player) > seated) {
                let (game, company) = (self.kind(), self.company());
                return Err(Code::BadEntry.refuse(
                    format!("{player} is sitting this {game} out. It is {company}."),
                    "Name one of those who are playing.",
                ));
            }
            at += seated.max(1);
        }
        Ok(())
    }
}

/// A full form with North's and East's names for their sides.
pub fn with_names(entry: &str, [north, east]: [&Name; 2]) -> String {
    let by_name = |word: &str| match word {
        "ns" => north.typed(),
        "ew" => east.typed(),
        other => other.into(),
    };
    joined(entry.split(' ').map(by_name), " ")
}

/// Where names can begin, since a suit that stands first is never one.
fn after_suit(words: &[String]) -> usize {
    usize::from(
        words
            .first()
            .is_some_and(|first| Suit::from_word(first).is_some()),
    )
}

/// How many of the next words are a player's whole name: all its words, or none.
fn name_length(ahead: &[String], player: &Name) -> usize {
    let name = spoken_words(player.key());
    if ahead.starts_with(&name) {
        name.len()
    } else {
        0
    }
}
