//! Totals, places and prizes.

use std::cmp::{Ordering, Reverse};
use std::fmt;
use std::ops::Range;

use super::{Half, Movement, Results};
use crate::table::{Side, Tricks};

/// A number of tricks as an exact fraction, so that players are ranked unrounded.
#[derive(Debug, Clone, Copy)]
pub struct Total {
    tricks: u64,
    over: u64,
}

impl Total {
    /// The average of the rounds played, times the rounds held; 6½ a round for one who played none.
    fn credited(tricks: u32, played: usize, held: usize) -> Self {
        let (tricks, over) = if played == 0 {
            (13, 2)
        } else {
            (tricks.into(), played as u64)
        };
        Self {
            tricks: tricks * held as u64,
            over,
        }
    }

    fn whole(tricks: u32) -> Self {
        Self {
            tricks: tricks.into(),
            over: 1,
        }
    }

    fn hundredths(self) -> u64 {
        (200 * self.tricks + self.over) / (2 * self.over)
    }

    /// To two decimals.
    pub fn rounded(self) -> f64 {
        self.hundredths() as f64 / 100.0
    }

    pub fn is_whole(self) -> bool {
        self.tricks.is_multiple_of(self.over)
    }
}

impl Ord for Total {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.tricks * other.over).cmp(&(other.tricks * self.over))
    }
}

impl PartialOrd for Total {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Total {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Total {}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.*}",
            if self.is_whole() { 0 } else { 2 },
            self.rounded()
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    /// From 1. Equals share a place.
    pub place: usize,
    pub total: Total,
    pub halves: [Total; 2],
    /// The tricks really taken, and the deals that they were taken in.
    pub taken: u32,
    pub played: usize,
}

/// What a prize is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Award {
    TopScore,
    BestHalf(Half),
    Booby,
}

impl fmt::Display for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopScore => f.write_str("Top score"),
            Self::BestHalf(half) => write!(f, "Best {half}"),
            Self::Booby => f.write_str("Booby"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prize {
    pub award: Award,
    pub winners: Vec<usize>,
    pub total: Total,
}

/// What one player took over some rounds.
#[derive(Clone, Copy, Default)]
struct Card {
    taken: u32,
    played: usize,
}

impl Results<'_> {
    /// Best first, and equals in the order of the sheet.
    pub fn standings(&self) -> Vec<Standing> {
        let rules = &self.drive.rules;
        let [first, second] = Half::BOTH.map(|half| self.totals(half.rounds(rules)));
        let whole = self.totals(0..rules.deals());
        let standings =
            whole
                .iter()
                .enumerate()
                .map(|(player, (Card { taken, played }, total))| Standing {
                    player,
                    place: 1 + whole.iter().filter(|(_, other)| other > total).count(),
                    total: *total,
                    halves: [first[player].1, second[player].1],
                    taken: *taken,
                    played: *played,
                });
        let mut standings: Vec<Standing> = standings.collect();
        standings.sort_by_key(|standing| Reverse(standing.total));
        standings
    }

    /// Each player's card and total over `rounds`, counted from 0.
    fn totals(&self, rounds: Range<usize>) -> Vec<(Card, Total)> {
        if self.drive.rules.movement == Movement::Cards {
            let cards = self.paper_cards(&rounds).into_iter();
            return cards.map(|card| (card, Total::whole(card.taken))).collect();
        }
        let is_held = |round: &&Vec<Option<Tricks>>| round.iter().any(Option::is_some);
        let held = self.tables[rounds.clone()].iter().filter(is_held).count();
        let cards = self.cards_from_tables(rounds).into_iter();
        cards
            .map(|card| (card, Total::credited(card.taken, card.played, held)))
            .collect()
    }

    fn paper_cards(&self, rounds: &Range<usize>) -> Vec<Card> {
        let mut cards = vec![Card::default(); self.cards.len()];
        for half in Half::BOTH {
            let its_rounds = half.rounds(&self.drive.rules);
            if !rounds.contains(&its_rounds.start) {
                continue;
            }
            for (card, entered) in cards.iter_mut().zip(&self.cards) {
                if let Some(tricks) = entered[half as usize] {
                    card.taken += tricks;
                    card.played += its_rounds.len();
                }
            }
        }
        cards
    }

    fn cards_from_tables(&self, rounds: Range<usize>) -> Vec<Card> {
        let mut cards = vec![Card::default(); self.cards.len()];
        for index in rounds {
            for (seats, result) in self.drive.rounds()[index]
                .tables
                .iter()
                .zip(&self.tables[index])
            {
                let Some(ns_tricks) = result else { continue };
                for (seat, player) in seats.iter().enumerate() {
                    cards[*player].taken += u32::from(ns_tricks.seen_by(Side::of_seat(seat)));
                    cards[*player].played += 1;
                }
            }
        }
        cards
    }

    /// Top score, the best of each half that was begun, and the booby. Equals share a prize.
    pub fn prizes(&self) -> Vec<Prize> {
        let standings = self.standings();
        let awards = [
            Award::TopScore,
            Award::BestHalf(Half::First),
            Award::BestHalf(Half::Second),
            Award::Booby,
        ];
        awards
            .into_iter()
            .filter_map(|award| prize(award, &standings))
            .collect()
    }
}

/// `None` if nobody has taken a trick in what it covers.
fn prize(award: Award, standings: &[Standing]) -> Option<Prize> {
    let score = |standing: &Standing| match award {
        Award::TopScore | Award::Booby => standing.total,
        Award::BestHalf(half) => standing.halves[half as usize],
    };
    let best = standings.iter().map(score).max()?;
    if best.tricks == 0 {
        return None;
    }
    let total = if award == Award::Booby {
        standings.iter().map(score).min()?
    } else {
        best
    };
    let winners = standings.iter().filter(|standing| score(standing) == total);
    Some(Prize {
        award,
        winners: winners.map(|standing| standing.player).collect(),
        total,
    })
}
