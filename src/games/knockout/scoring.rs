//! Who is in, who is out and who has the dog's life, deal by deal.

use super::{Entry, FIRST_HAND, Rules};
use crate::games::Seating;
use crate::refusal::{Code, Result};
use crate::table::{Name, Suit};
use crate::words::count;

/// How a game stands before a deal. Players are seats.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    /// The cards to deal to each player, and so the tricks to be played.
    pub cards: u8,
    pub dealer: usize,
    /// Everyone not yet out, including the `dogs`, who have the dog's life and one card.
    pub still_in: Vec<usize>,
    pub dogs: Vec<usize>,
    /// Who took most tricks last deal. If several, they cut to choose trumps; if none, trumps are
    /// turned.
    pub choosers: Vec<usize>,
    dogs_life_to_give: bool,
    /// The seat in each chair.
    chairs: Vec<usize>,
}

/// What one deal did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub before: Position,
    pub out: Vec<usize>,
    pub new_dogs: Vec<usize>,
    /// The players who had the dog's life and took their trick.
    pub back_in: Vec<usize>,
}

impl Position {
    pub(super) fn start(rules: Rules, seating: Seating) -> Self {
        Self {
            cards: FIRST_HAND,
            dealer: seating.dealer,
            still_in: (0..seating.players.len()).collect(),
            dogs: Vec::new(),
            choosers: Vec::new(),
            dogs_life_to_give: rules.dogs_life,
            chairs: (0..seating.players.len()).collect(),
        }
    }

    pub fn winner(&self) -> Option<usize> {
        if let [winner] = self.still_in[..] {
            Some(winner)
        } else {
            None
        }
    }

    /// The cards that a seat is dealt.
    pub fn hand(&self, seat: usize) -> u8 {
        match (self.still_in.contains(&seat), self.dogs.contains(&seat)) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => self.cards,
        }
    }

    /// An example of a valid entry for the next deal.
    pub(super) fn example(&self, players: &[Name]) -> String {
        let mut tricks = vec![0; players.len()];
        let with_a_hand = self
            .still_in
            .iter()
            .filter(|seat| !self.dogs.contains(seat));
        for seat in with_a_hand.take(2).cycle().take(self.cards.into()) {
            tricks[*seat] += 1;
        }
        Entry {
            trump: Suit::Hearts,
            tricks,
        }
        .written(players)
    }

    /// Plays one more deal, or says why it does not fit. `chairs` are as they will be after it.
    pub(super) fn advance(
        &mut self,
        entry: &Entry,
        players: &[Name],
        chairs: Vec<usize>,
    ) -> Result<Round> {
        self.check(entry, players)?;
        let before = self.clone();
        let (took_some, took_none): (Vec<usize>, Vec<usize>) = before
            .still_in
            .iter()
            .partition(|seat| entry.tricks[**seat] > 0);
        let reprieved = self.dogs_life_to_give && self.cards > 1;
        self.dogs_life_to_give &= took_none.is_empty();
        let (new_dogs, out) = if reprieved {
            (took_none, Vec::new())
        } else {
            (Vec::new(), took_none)
        };

        self.cards -= 1;
        self.still_in.retain(|seat| !out.contains(seat));
        self.dogs.clone_from(&new_dogs);
        self.choosers = took_some
            .iter()
            .copied()
            .filter(|seat| entry.tricks.iter().max() == Some(&entry.tricks[*seat]))
            .collect();
        let dealt_from = self
            .chairs
            .iter()
            .take_while(|seat| **seat != self.dealer)
            .count();
        let mut onward = chairs
            .iter()
            .cycle()
            .skip(dealt_from + 1)
            .take(chairs.len());
        self.dealer = *onward
            .find(|seat| self.still_in.contains(seat))
            .unwrap_or(&self.dealer);
        self.chairs = chairs;
        let back_in = took_some
            .into_iter()
            .filter(|seat| before.dogs.contains(seat))
            .collect();
        Ok(Round {
            before,
            out,
            new_dogs,
            back_in,
        })
    }

    fn check(&self, entry: &Entry, players: &[Name]) -> Result<()> {
        if let Some(winner) = self.winner() {
            return Err(Code::BadEntry.refuse(
                format!("{} had already won the game.", players[winner]),
                "It belongs on the next game's sheet.",
            ));
        }
        let total: u32 = entry.tricks.iter().map(|tricks| u32::from(*tricks)).sum();
        let too_many = (0..players.len()).find(|seat| entry.tricks[*seat] > self.hand(*seat));
        let cause = match too_many {
            Some(seat) if self.hand(seat) == 0 => {
                format!("{} is out, and can take no trick.", players[seat])
            }
            Some(seat) if self.dogs.contains(&seat) => {
                format!(
                    "{} has the dog's life and one card, so can take only one trick.",
                    players[seat]
                )
            }
            _ if total != u32::from(self.cards) => {
                format!(
                    "That makes {}, and this deal has {}.",
                    count(total, "trick"),
                    self.cards
                )
            }
            _ => return Ok(()),
        };
        Err(Code::BadEntry.refuse(
            cause,
            format!("A whole entry is like `{}`.", self.example(players)),
        ))
    }
}
