//! Knock-Out's entries in plain speech: `ann took four and bob three, hearts were trumps`.

use super::entry::line as written;
use super::{Entry, Position, notation};
use crate::games::speech::{Listener, Term, muddle, or_plainly, take_suit};
use crate::refusal::Result;
use crate::table::{Name, Suit};

#[derive(Clone, Copy)]
enum Word {
    /// Those just named took the same number.
    Each,
    EveryTrick,
}

const VOCABULARY: &[(&str, Word)] = &[
    ("each", Word::Each),
    ("all of them", Word::EveryTrick),
    ("them all", Word::EveryTrick),
    ("the lot", Word::EveryTrick),
    ("every trick", Word::EveryTrick),
];

/// Reads the notation, or else plain speech. A correction changes only what it names.
pub fn read(
    line: &str,
    players: &[Name],
    position: &Position,
    replaced: Option<&Entry>,
) -> Result<Entry> {
    or_plainly(notation::read(line, players, position), || {
        let example = position.example(players);
        let listener = Listener {
            players,
            vocabulary: VOCABULARY,
            by_sides: false,
            suit_letter: true,
            example: &example,
        };
        let heard = heard(listener.hear(line)?, players.len(), position.cards);
        let (mut trump, mut tricks) = heard.ok_or_else(|| muddle(&example))?;

        if let Some(old) =
            replaced.filter(|_| trump.is_none() || tricks.iter().all(Option::is_none))
        {
            trump = trump.or(Some(old.trump));
            let kept = tricks
                .iter()
                .zip(&old.tricks)
                .map(|(new, old)| new.or(Some(*old)));
            let kept: Vec<Option<u8>> = kept.collect();
            let total: u32 = kept.iter().flatten().copied().map(u32::from).sum();
            if total == u32::from(position.cards) {
                tricks = kept;
            }
        }
        notation::read(&written(trump, &tricks, players), players, position)
    })
}

/// The trumps, and each seat's tricks. A name and its count stand together, in either order.
fn heard(
    mut terms: Vec<Term<Word>>,
    seats: usize,
    cards: u8,
) -> Option<(Option<Suit>, Vec<Option<u8>>)> {
    let trump = take_suit(&mut terms)?;
    let seat = |term: &Term<Word>| {
        if let Term::Player(seat) = term {
            Some(*seat)
        } else {
            None
        }
    };
    let (mut tricks, mut rest) = (vec![None; seats], &terms[..]);
    while !rest.is_empty() {
        let named: Vec<usize> = rest.iter().map_while(seat).collect();
        let (named, taken, after) = match (&named[..], &rest[named.len()..]) {
            ([_, ..], [Term::Number(taken), Term::Word(Word::Each), after @ ..])
            | ([_], [Term::Number(taken), after @ ..]) => (named, (*taken).try_into().ok()?, after),
            ([_], [Term::Word(Word::EveryTrick), after @ ..]) => (named, cards, after),
            ([], [Term::Number(taken), Term::Player(seat), after @ ..]) => {
                (vec![*seat], (*taken).try_into().ok()?, after)
            }
            _ => return None,
        };
        if named
            .into_iter()
            .any(|seat| tricks[seat].replace(taken).is_some())
        {
            return None;
        }
        rest = after;
    }
    Some((trump, tricks))
}
