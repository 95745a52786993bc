//! Knock-Out's entries: `h ann 3 bob 3 cal 1`. A player left out took none.

use std::sync::LazyLock;

use super::entry::line as written;
use super::{Entry, FIRST_HAND, Position};
use crate::games::reading::{Grammar, Line, Phrase, Typed};
use crate::refusal::{Question, Result};
use crate::table::Suit;
use crate::words::count;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PhraseKind {
    Trumps,
    Tricks,
    EveryTrick,
    /// The tricks that the line gives nobody else.
    TheRest,
    /// The tricks of each player who is not named.
    Others,
    /// A name that ends the line, whose count is to be asked.
    Lacking,
}

#[rustfmt::skip]
const PHRASES: [(PhraseKind, &str); 6] = [
    (PhraseKind::Trumps, "<trumps>"),
    (PhraseKind::Tricks, "NAME , NUMBER [<tricks>] | NAME <gained> <count> | NUMBER [<tricks>] [to|for] NAME
        | <names> ([<gained>] NUMBER [<tricks>] <each> | (<each>|both) [<gained>] <count>)
        | NUMBER [<tricks>] <each> (to|for) <names>
        | <names> (<no-tricks> | [<gained>] <none> | [is|are|was|were|went|goes|go] [both] [knocked] out =0)
        | <none> (to|for) <names>"),
    (PhraseKind::EveryTrick, "NAME [<gained>] (<every-trick> | all NUMBER [<tricks>])"),
    (PhraseKind::TheRest, "NAME [<gained>] the (rest | remainder | (other|last) NUMBER [<tricks>])"),
    (PhraseKind::Others, "OTHERS (<no-tricks> | [<gained>] (<none> | NUMBER [<tricks>] <each>)
        | [are|were|went] [knocked] out =0)"),
    (PhraseKind::Lacking, "NAME $"),
];

static GRAMMAR: LazyLock<Grammar<PhraseKind>> = LazyLock::new(|| Grammar::new(&[], PHRASES));

#[derive(PartialEq)]
struct Draft {
    trump: Option<Suit>,
    /// Each seat's tricks, if the line gives them.
    tricks: Vec<Option<u8>>,
    lacking: Option<usize>,
}

/// A correction changes only what it names, unless it has trumps and tricks both.
pub fn read(typed: Typed, position: &Position, replaced: Option<&Entry>) -> Result<Entry> {
    let mut line = Line::new(typed, position.example(typed.players))?;
    if Suit::from_word(line.word(0)).is_some() {
        line.keep_from_names(0);
    }
    let mut draft = GRAMMAR.read(&line, |phrases| Draft::of(phrases, &line, position))?;
    if let Some(old) = replaced {
        draft.correct(old, position.cards);
    }
    draft.finish(&line, position)
}

impl Draft {
    fn of(phrases: &[Phrase<PhraseKind>], line: &Line, position: &Position) -> Result<Self> {
        let cards = position.cards;
        let mut draft = Self {
            trump: None,
            tricks: vec![None; line.players().len()],
            lacking: None,
        };
        let (mut has_the_rest, mut others_took) = (None, None);
        for phrase in phrases {
            let seats = || line.seats(&phrase.who);
            match (phrase.kind, phrase.number()) {
                (PhraseKind::Trumps, _) => {
                    let suit = phrase.trump.and_then(|trump| trump.suit());
                    line.once(&mut draft.trump, suit.ok_or_else(|| line.not_one_entry())?)?;
                }
                (PhraseKind::Others, number) => {
                    line.once(&mut others_took, number.unwrap_or_default())?
                }
                (PhraseKind::Lacking, _) => draft.lacking = seats()?.pop(),
                (PhraseKind::TheRest, None) => line.once(&mut has_the_rest, seats()?)?,
                (PhraseKind::Tricks | PhraseKind::EveryTrick | PhraseKind::TheRest, number) => {
                    draft.give(&seats()?, number.unwrap_or(cards.into()), line)?;
                }
            }
        }
        if let Some(taken) = others_took {
            let is_named =
                |seat: &usize| draft.tricks[*seat].is_some() || has_the_rest == Some(vec![*seat]);
            let others = position
                .still_in
                .iter()
                .copied()
                .filter(|seat| !is_named(seat));
            draft.give(&Vec::from_iter(others), taken, line)?;
        }
        if let Some(seats) = has_the_rest {
            draft.give(&seats, cards.saturating_sub(draft.total()).into(), line)?;
        }
        if let Some(seat) = draft.lacking.filter(|seat| draft.tricks[*seat].is_some()) {
            return Err(line.named_twice(seat));
        }
        Ok(draft)
    }

    fn give(&mut self, seats: &[usize], taken: u32, line: &Line) -> Result<()> {
        let Some(taken) = u8::try_from(taken)
            .ok()
            .filter(|taken| *taken <= FIRST_HAND)
        else {
            return Err(line.refuse(format!("No deal has as many as {taken} tricks.")));
        };
        for &seat in seats {
            if self.tricks[seat].replace(taken).is_some() {
                return Err(line.named_twice(seat));
            }
        }
        Ok(())
    }

    /// Players whom the line does not name keep their `old` tricks, if the deal then adds up.
    fn correct(&mut self, old: &Entry, cards: u8) {
        if self.trump.is_some() && self.tricks.iter().any(Option::is_some) {
            return;
        }
        self.trump = self.trump.or(Some(old.trump));
        let kept = self.tricks.iter().zip(&old.tricks);
        let kept = Vec::from_iter(kept.map(|(new, old)| new.or(Some(*old))));
        let total: u32 = kept.iter().flatten().copied().map(u32::from).sum();
        if total == u32::from(cards) && self.lacking.is_none() {
            self.tricks = kept;
        }
    }

    fn finish(self, line: &Line, position: &Position) -> Result<Entry> {
        let players = line.players();
        let Some(trump) = self.trump else {
            let answer = |suit: Suit| (suit.label(), written(Some(suit), &self.tricks, players));
            let question = Question::new("Trumps?", Suit::ALL.map(answer));
            return Err(question.gap("An entry starts with trumps: h, d, s or c.", &line.example));
        };
        let (seat, cause) = if let Some(seat) = self.lacking {
            let player = &players[seat];
            (
                seat,
                format!("It does not say how many tricks {player} took."),
            )
        } else if let Some(seat) = self.next_to_ask(position) {
            let (total, cards) = (count(self.total(), "trick"), position.cards);
            (
                seat,
                format!("That makes {total}, and this deal has {cards}."),
            )
        } else {
            let tricks = self
                .tricks
                .into_iter()
                .map(Option::unwrap_or_default)
                .collect();
            return Ok(Entry { trump, tricks });
        };
        let answers = self.possible_for(seat, position).map(|taken| {
            let mut tricks = self.tricks.clone();
            tricks[seat] = Some(taken);
            (taken, written(Some(trump), &tricks, players))
        });
        let ask = format!("How many tricks did {} take?", players[seat]);
        Err(Question::new(ask, answers).gap(cause, &line.example))
    }

    fn total(&self) -> u8 {
        self.tricks.iter().flatten().sum()
    }

    /// The first player not yet named, if tricks are missing and the counts so far are possible.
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
