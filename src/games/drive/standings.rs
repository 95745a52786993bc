//! Totals and places.

use std::cmp::Reverse;

use super::{Count, Half, Movement, Part, Results, Total};
use crate::table::Side;

/// What one seat did in a part of the drive.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub total: Total,
    /// The tricks really taken, and the deals that they were taken in.
    pub taken: Count,
    /// How many of the `held` rounds the seat was there for, playing or sitting out in turn.
    pub there: u32,
    pub held: u32,
}

impl Score {
    /// Whether the seat was there for enough rounds to win a prize, even the booby.
    pub fn is_eligible(self) -> bool {
        4 * self.there >= 3 * self.held
    }

    /// Whether the total is other than the tricks that were taken.
    pub fn is_made_up(self) -> bool {
        self.there > 0 && self.total != Total::credited(self.taken, self.taken.deals)
    }

    pub fn equals(self, other: Self) -> bool {
        (self.is_eligible(), self.total) == (other.is_eligible(), other.total)
    }
}

/// One place in the drive: a player, a couple, or those who share a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// The holder of the seat, or the two holders for a couple.
    pub holders: Vec<usize>,
    /// The holders, and any players who share their seats.
    pub players: Vec<usize>,
    /// From 1. Equals share a place.
    pub place: usize,
    pub whole: Score,
    pub halves: [Score; 2],
}

impl Standing {
    pub fn score(&self, part: Part) -> Score {
        match part {
            Part::Half(half) => self.halves[half as usize],
            Part::Whole => self.whole,
        }
    }
}

impl Results<'_> {
    /// Best first, and equals in the order of the sheet. Those who cannot win come last.
    pub fn standings(&self) -> Vec<Standing> {
        let [first, second, whole] = Part::ALL.map(|part| self.scores(part));
        let standing = |holders: Vec<usize>| Standing {
            players: holders
                .iter()
                .flat_map(|one| self.drive.schedule.sitters(*one))
                .collect(),
            place: 0,
            whole: whole[holders[0]],
            halves: [first[holders[0]], second[holders[0]]],
            holders,
        };
        let unplaced = Vec::from_iter(self.competitors().into_iter().map(standing));
        let placed = self.ranked(&unplaced, Part::Whole, |_| true).into_iter();
        placed
            .map(|(place, standing)| Standing {
                place,
                ..standing.clone()
            })
            .collect()
    }

    /// The standings that `is_chosen` accepts, best first in `part`, each with its place.
    pub fn ranked<'s>(
        &self,
        all: &'s [Standing],
        part: Part,
        is_chosen: impl Fn(&Standing) -> bool,
    ) -> Vec<(usize, &'s Standing)> {
        let score_of = |holder: &usize| {
            let standing = all
                .iter()
                .find(|standing| standing.holders.contains(holder))?;
            Some(standing.score(part))
        };
        // An order given by hand holds only while the players in it are equal.
        let still_holds = |tie: &&Vec<usize>| {
            let scores = Vec::from_iter(tie.iter().filter_map(score_of));
            scores.windows(2).all(|pair| pair[0].equals(pair[1]))
        };
        let by_hand = Vec::from_iter(
            self.drive
                .schedule
                .ties
                .iter()
                .rev()
                .filter(still_holds)
                .flatten(),
        );
        let class_of = |holder: usize| self.drive.schedule.class_of(holder);
        let merit = |standing: &Standing| {
            let score = standing.score(part);
            // When a tie is broken in another class, an equal in this class is level with its
            // winner.
            let level_with = || {
                let is_equal = |one: &usize| score_of(one).is_some_and(|its| its.equals(score));
                let sets_same_thing = |one: &usize| class_of(*one) == class_of(standing.holders[0]);
                let has_rival = by_hand
                    .iter()
                    .any(|one| is_equal(one) && sets_same_thing(one));
                by_hand
                    .iter()
                    .position(|one| is_equal(one))
                    .filter(|_| !has_rival)
            };
            let put_at = by_hand
                .iter()
                .position(|one| standing.holders.contains(one))
                .or_else(level_with);
            Reverse((score.is_eligible(), score.total, put_at.map(Reverse)))
        };

        let chosen = all.iter().filter(|standing| is_chosen(standing));
        let mut merits = Vec::from_iter(chosen.map(|standing| (merit(standing), standing)));
        merits.sort_by_key(|(merit, _)| *merit);
        let mut placed = Vec::new();
        for equals in merits.chunk_by(|one, next| one.0 == next.0) {
            let place = placed.len() + 1;
            placed.extend(equals.iter().map(|(_, standing)| (place, *standing)));
        }
        placed
    }

    /// The holders who are ranked as one: each seat, or a couple who have had no other partner.
    fn competitors(&self) -> Vec<Vec<usize>> {
        let mut partners: Vec<Vec<usize>> = vec![Vec::new(); self.cards.len()];
        if self.drive.rules.movement.keeps_couples() {
            let begun = self.drive.rounds_begun();
            for (round, number) in self.drive.rounds().iter().zip(1..) {
                for (one, other) in round.couples().flat_map(|[a, b]| [(a, b), (b, a)]) {
                    let counts = number <= begun || partners[one].is_empty();
                    if counts && !partners[one].contains(&other) {
                        partners[one].push(other);
                    }
                }
            }
        }
        let mut competitors = Vec::new();
        for holder in self.drive.schedule.holders(self.cards.len()) {
            match partners[holder][..] {
                [partner] if partners[partner] == [holder] && partner < holder => {}
                [partner] if partners[partner] == [holder] => {
                    competitors.push(vec![holder, partner])
                }
                _ => competitors.push(vec![holder]),
            }
        }
        competitors
    }

    /// A score for each player. Only the scores of the seats' holders count.
    fn scores(&self, part: Part) -> Vec<Score> {
        if self.drive.rules.movement == Movement::Cards {
            self.scores_from_cards(part)
        } else {
            self.scores_from_tables(part)
        }
    }

    fn scores_from_tables(&self, part: Part) -> Vec<Score> {
        let mut seats = vec![
            (
                Count {
                    tricks: 0,
                    deals: 0
                },
                0
            );
            self.cards.len()
        ];
        let mut held = 0;
        for index in part
            .rounds(&self.drive.rules)
            .filter(|index| self.has_begun(index + 1))
        {
            let round = &self.drive.rounds()[index];
            held += 1;
            for player in round.everyone() {
                seats[player].1 += 1;
            }
            for (table, result) in round.tables.iter().zip(&self.tables[index]) {
                let Some(ns_tricks) = result else { continue };
                for (seat, player) in table.iter().enumerate() {
                    let (taken, _) = &mut seats[*player];
                    taken.tricks += u32::from(ns_tricks.seen_by(Side::of_seat(seat)));
                    taken.deals += 1;
                }
            }
        }
        let score = |(taken, there)| Score {
            total: Total::credited(taken, held),
            taken,
            there,
            held,
        };
        seats.into_iter().map(score).collect()
    }

    /// A card of fewer deals is scaled up. A half that has no total is left out, and not estimated.
    fn scores_from_cards(&self, part: Part) -> Vec<Score> {
        let rules = &self.drive.rules;
        let halves = Half::BOTH
            .into_iter()
            .filter(|half| [Part::Whole, Part::Half(*half)].contains(&part));
        let begun = halves.filter(|half| self.cards.iter().any(|card| card.covers(*half)));
        let begun = Vec::from_iter(begun.map(Part::Half));
        let held = begun.iter().map(|half| half.deals(rules)).sum();

        let mut scores = Vec::new();
        for card in &self.cards {
            let mut given = [part].into_iter().chain(begun.iter().copied());
            let (taken, covered) = given
                .find_map(|given| Some((card.count(given)?, given.deals(rules))))
                .filter(|(taken, _)| taken.deals > 0)
                .unwrap_or((
                    Count {
                        tricks: 0,
                        deals: 0,
                    },
                    0,
                ));
            let total = Total::credited(taken, covered);
            scores.push(Score {
                total,
                taken,
                there: taken.deals,
                held,
            });
        }
        scores
    }
}
