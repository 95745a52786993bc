//! Knock-Out's entries in plain speech: `ann took four and bob three, hearts were trumps`.

use super::entry::line as written;
use super::{Entry, Position, notation};
use crate::games::speech::{Listener, Term, muddle, or_plainly, take_suit};
use crate::refusal::Result;
use crate::table::{Name, Suit};

/// Reads the notation, or else plain speech. A correction changes only what it names.
pub fn read(
    line: &str,
    players: &[Name],
    position: &Position,
    replaced: Option<&Entry>,
) -> Result<Entry> {
    or_plainly(notation::read(line, players, position), || {
        let example = position.example(players);
        let listener = Listener::<()> {
            players,
            vocabulary: &[],
            by_sides: false,
            suit_letter: true,
            example: &example,
        };
        let heard = heard(listener.hear(line)?, players.len());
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
fn heard(mut terms: Vec<Term<()>>, seats: usize) -> Option<(Option<Suit>, Vec<Option<u8>>)> {
    let trump = take_suit(&mut terms)?;
    let mut tricks = vec![None; seats];
    for pair in terms.chunks(2) {
        let (&[Term::Player(seat), Term::Number(taken)]
        | &[Term::Number(taken), Term::Player(seat)]) = pair
        else {
            return None;
        };
        if tricks[seat].replace(taken.try_into().ok()?).is_some() {
            return None;
        }
    }
    Some((trump, tricks))
}
