//! Knock-Out's entries: `h ann 3 bob 3 cal 1`. A player left out took none.

use super::{Entry, FIRST_HAND, Position};
use crate::games::notation::Words;
use crate::refusal::{Question, Result};
use crate::table::{Name, Suit};
use crate::words::{count, joined};

const KEYWORDS: &[&str] = &["hearts", "diamonds", "spades", "clubs"];

pub fn write(entry: &Entry, players: &[Name]) -> String {
    line(Some(entry.trump), entry.tricks.iter().map(|tricks| Some(*tricks).filter(|tricks| *tricks > 0)), players)
}

fn line(trump: Option<Suit>, tricks: impl IntoIterator<Item = Option<u8>>, players: &[Name]) -> String {
    let taken =
        players.iter().zip(tricks).filter_map(|(player, tricks)| Some(format!("{} {}", player.typed(), tricks?)));
    joined(trump.map(|trump| trump.to_string()).into_iter().chain(taken), " ")
}

/// An entry that would do for the next deal.
pub fn example(position: &Position, players: &[Name]) -> String {
    let mut tricks = vec![0; players.len()];
    let with_a_hand = position.still_in.iter().filter(|seat| !position.dogs.contains(seat));
    for seat in with_a_hand.take(2).cycle().take(position.cards.into()) {
        tricks[*seat] += 1;
    }
    write(&Entry { trump: Suit::Hearts, tricks }, players)
}

pub fn read(text: &str, players: &[Name], position: &Position) -> Result<Entry> {
    let mut words = Words::new(text, players, example(position, players))?;
    let trump = words.suit();
    let mut tricks: Vec<Option<u8>> = vec![None; players.len()];
    let mut uncounted = None;
    while let Some(seat) = words.player()? {
        if tricks[seat].is_some() {
            return Err(words.refuse(format!("{} is named twice.", players[seat])));
        }
        match words.number() {
            Some(taken) if taken <= FIRST_HAND.into() => tricks[seat] = Some(taken as u8),
            Some(taken) => return Err(words.refuse(format!("No deal has as many as {taken} tricks."))),
            None if words.is_done() => uncounted = Some(seat),
            None => return Err(words.refuse(format!("It does not say how many tricks {} took.", players[seat]))),
        }
    }
    words.finish(KEYWORDS)?;

    let trump = trump.ok_or_else(|| {
        let answers = Suit::ALL.map(|suit| (suit.label(), line(Some(suit), tricks.clone(), players)));
        Question::new("Trumps?", answers).gap("An entry starts with trumps: h, d, s or c.", words.example())
    })?;
    let total: u8 = tricks.iter().flatten().sum();
    let unnamed = |seat: &usize| tricks[*seat].is_none();
    let possible = tricks.iter().enumerate().all(|(seat, taken)| taken.unwrap_or(0) <= position.hand(seat));
    let next = position
        .still_in
        .iter()
        .copied()
        .find(unnamed)
        .filter(|_| total < position.cards && possible && position.winner().is_none());
    if let Some(seat) = uncounted.or(next) {
        let left = position.cards.saturating_sub(total);
        let others_can_take: u8 =
            (0..players.len()).filter(|other| unnamed(other) && *other != seat).map(|other| position.hand(other)).sum();
        let most = left.min(position.hand(seat));
        let answers = (left.saturating_sub(others_can_take).min(most)..=most).map(|taken| {
            let mut tricks = tricks.clone();
            tricks[seat] = Some(taken);
            (taken, line(Some(trump), tricks, players))
        });
        let cause = match uncounted {
            Some(_) => format!("It does not say how many tricks {} took.", players[seat]),
            None => format!("That makes {}, and this deal has {}.", count(total, "trick"), position.cards),
        };
        return Err(
            Question::new(format!("How many tricks did {} take?", players[seat]), answers).gap(cause, words.example())
        );
    }
    Ok(Entry { trump, tricks: tricks.into_iter().map(Option::unwrap_or_default).collect() })
}
