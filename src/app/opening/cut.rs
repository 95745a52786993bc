//! Working out a cut on its own. Nothing is stored.

use std::collections::{HashMap, VecDeque};

use crate::app::{App, Result};
use crate::games::{Partners, Sheet};
use crate::refusal::Code;
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::Which;
use crate::table::cut::{Pack, Purpose, Rank, Seats, cut_in};
use crate::table::{Lineup, Name};

pub struct Cut {
    /// If empty, the table of the last rubber cuts for the next.
    pub players: Vec<Name>,
    /// The cards that each player drew, in order. With `None`, cards are drawn at random.
    pub cards: Option<Vec<Vec<Rank>>>,
}

pub struct CutReport {
    /// The players who were named, under their present names.
    pub players: Vec<Name>,
    pub cuts: Vec<CutMade>,
    pub seats: Result<Seats, CutAgain>,
}

pub struct CutMade {
    pub players: Vec<Name>,
    pub cards: Vec<Rank>,
    pub purpose: Purpose,
}

impl CutMade {
    pub fn by_chance(players: &[Name], purpose: Purpose) -> Self {
        let cards = Rank::draw(players.len(), &mut fastrand::Rng::new());
        Self {
            players: players.to_vec(),
            cards,
            purpose,
        }
    }
}

/// A cut for which no cards were given.
pub struct CutAgain {
    pub players: Vec<Name>,
    pub purpose: Purpose,
}

impl App {
    pub fn cut(&mut self, request: Cut) -> Result<CutReport> {
        let players = self.present_names(&request.players)?;
        Lineup::check_distinct(&players)?;
        let hands = request.cards.map(|cards| {
            players
                .iter()
                .cloned()
                .zip(cards.into_iter().map(Into::into))
                .collect()
        });
        let mut pack = Drawn {
            hands,
            cuts: Vec::new(),
        };
        let seats = match players.len() {
            0 => {
                let last = self
                    .find(Which::Latest)?
                    .filter(|sheet| sheet.description().partners == Partners::Fixed);
                let Some(last) = last else {
                    let cause = "There is no last rubber whose table could cut.";
                    return Err(Code::NotFound
                        .refuse(
                            cause,
                            Remedy::offering("Name the players", OfferedTask::Cut),
                        )
                        .into());
                };
                self.turnover(&last)?.cut(&mut pack)
            }
            4..=6 => cut_in(&players, &mut pack),
            named => {
                let cause = format!("A cut is for four, five or six players, not {named}.");
                return Err(Code::BadName
                    .refuse(cause, Remedy::offering("Name them all", OfferedTask::Cut))
                    .into());
            }
        };
        Ok(CutReport {
            players,
            cuts: pack.cuts,
            seats,
        })
    }
}

/// The next card that a cut needs.
pub struct CardWanted {
    pub player: Name,
    pub cut: CutAgain,
    /// The cuts that came before this one.
    pub made: Vec<CutMade>,
}

impl App {
    /// Seats a sheet by a cut among its people. Those who did not play in the `last` rubber come
    /// in. `cards` are those cut so far, in the order asked for. With `None`, they are drawn at
    /// random.
    pub fn cut_for(
        &mut self,
        sheet: &mut Sheet,
        last: Option<&Sheet>,
        cards: Option<Vec<Rank>>,
    ) -> Result<Result<Vec<CutMade>, CardWanted>> {
        let mut pack = InTurn {
            cards: cards.map(Into::into),
            made: Vec::new(),
        };
        let people = Vec::from_iter(sheet.everyone().cloned());
        let mut coming = people.clone();
        coming.retain(|one| last.is_none_or(|last| !last.players.contains(one)));
        let seats = match last.filter(|_| coming.len() <= 4) {
            Some(last) => self.turnover_among(last, &people, &coming)?.cut(&mut pack),
            None => cut_in(&people, &mut pack),
        };
        Ok(seats.map(|seats| {
            sheet.seat(seats);
            pack.made
        }))
    }
}

/// A pack of cards that were given one at a time, or else are drawn at random.
struct InTurn {
    cards: Option<VecDeque<Rank>>,
    made: Vec<CutMade>,
}

impl Pack for InTurn {
    type Error = CardWanted;

    fn cut(&mut self, players: &[Name], purpose: Purpose) -> Result<Vec<Rank>, CardWanted> {
        let mut made = CutMade::by_chance(players, purpose);
        if let Some(cards) = &mut self.cards {
            if let Some(player) = players.get(cards.len()) {
                return Err(CardWanted {
                    player: player.clone(),
                    cut: CutAgain {
                        players: players.to_vec(),
                        purpose,
                    },
                    made: std::mem::take(&mut self.made),
                });
            }
            made.cards = cards.drain(..players.len()).collect();
        }
        let cards = made.cards.clone();
        self.made.push(made);
        Ok(cards)
    }
}

/// A pack of the cards that each player has already drawn, or else of random ones.
struct Drawn {
    hands: Option<HashMap<Name, VecDeque<Rank>>>,
    cuts: Vec<CutMade>,
}

impl Pack for Drawn {
    type Error = CutAgain;

    fn cut(&mut self, players: &[Name], purpose: Purpose) -> Result<Vec<Rank>, CutAgain> {
        let mut made = CutMade::by_chance(players, purpose);
        if let Some(hands) = &mut self.hands {
            for (player, card) in players.iter().zip(&mut made.cards) {
                let drawn = hands.get_mut(player).and_then(VecDeque::pop_front);
                *card = drawn.ok_or_else(|| CutAgain {
                    players: players.to_vec(),
                    purpose,
                })?;
            }
        }
        let cards = made.cards.clone();
        self.cuts.push(made);
        Ok(cards)
    }
}
