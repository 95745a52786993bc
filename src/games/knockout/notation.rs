//! Knock-Out's entries: `h ann 3 bob 3 cal 1`. A player left out took none.

use super::entry::line;
use super::{Entry, FIRST_HAND, Position};
use crate::games::notation::Words;
use crate::refusal::{Question, Result};
use crate::table::{Name, Suit};
use crate::words::count;

const KEYWORDS: &[&str] = &["hearts", "diamonds", "spades", "clubs"];

pub fn read(text: &str, players: &[Name], position: &Position) -> Result<Entry> {
    let mut words = Words::new(text, players, position.example(players))?;
    let trump = words.suit();
    let counts = Counts::read(&mut words, players)?;
    words.finish(KEYWORDS)?;

    let Some(trump) = trump else {
        let answers =
            Suit::ALL.map(|suit| (suit.label(), line(Some(suit), &counts.tricks, players)));
        let question = Question::new("Trumps?", answers);
        return Err(question.gap(
            "An entry starts with trumps: h, d, s or c.",
            words.example(),
        ));
    };
    let (seat, cause) = if let Some(seat) = counts.named_last {
        (seat, no_count(&players[seat]))
    } else if let Some(seat) = counts.next_to_ask(position) {
        let total = count(counts.total(), "trick");
        (
            seat,
            format!("That makes {total}, and this deal has {}.", position.cards),
        )
    } else {
        let tricks = counts.tricks.into_iter().map(Option::unwrap_or_default);
        return Ok(Entry {
            trump,
            tricks: tricks.collect(),
        });
    };
    let answers = counts.possible_for(seat, position).map(|taken| {
        let mut tricks = counts.tricks.clone();
        tricks[seat] = Some(taken);
        (taken, line(Some(trump), &tricks, players))
    });
    let question = Question::new(
        format!("How many tricks did {} take?", players[seat]),
        answers,
    );
    Err(question.gap(cause, words.example()))
}

fn no_count(player: &Name) -> String {
    format!("It does not say how many tricks {player} took.")
}

/// The tricks that a line gives.
struct Counts {
    /// By seat.
    tricks: Vec<Option<u8>>,
    /// Whose name ends the line, with no count after it.
    named_last: Option<usize>,
}

impl Counts {
    fn read(words: &mut Words, players: &[Name]) -> Result<Self> {
        let mut counts = Self {
            tricks: vec![None; players.len()],
            named_last: None,
        };
        while let Some(seat) = words.player()? {
            if counts.tricks[seat].is_some() {
                return Err(words.refuse(format!("{} is named twice.", players[seat])));
            }
            match words.number() {
                Some(taken) if taken <= FIRST_HAND.into() => {
                    counts.tricks[seat] = Some(taken as u8)
                }
                Some(taken) => {
                    return Err(words.refuse(format!("No deal has as many as {taken} tricks.")));
                }
                None if words.is_done() => counts.named_last = Some(seat),
                None => return Err(words.refuse(no_count(&players[seat]))),
            }
        }
        Ok(counts)
    }

    fn total(&self) -> u8 {
        self.tricks.iter().flatten().sum()
    }

    /// The first player not yet named, if tricks are missing and those given can be.
    fn next_to_ask(&self, position: &Position) -> Option<usize> {
        let can_be = |seat: usize| self.tricks[seat].unwrap_or(0) <= position.hand(seat);
        if self.total() >= position.cards
            || position.winner().is_some()
            || !(0..self.tricks.len()).all(can_be)
        {
            return None;
        }
        position
            .still_in
            .iter()
            .copied()
            .find(|seat| self.tricks[*seat].is_none())
    }

    /// What a seat can have taken, so that the others not yet named can make up the rest.
    fn possible_for(&self, seat: usize, position: &Position) -> std::ops::RangeInclusive<u8> {
        let left = position.cards.saturating_sub(self.total());
        let others =
            (0..self.tricks.len()).filter(|other| *other != seat && self.tricks[*other].is_none());
        let others_can_take: u8 = others.map(|other| position.hand(other)).sum();
        let most = left.min(position.hand(seat));
        left.saturating_sub(others_can_take).min(most)..=most
    }
}
