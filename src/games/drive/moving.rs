//! Keeping a progressive drive's next round seated, as results come in and are corrected.

use super::{Alteration, Drive, Entry, Reseating, Round, progressive};
use crate::table::Side;

impl Drive {
    /// Seats the next round once the latest is all in. A change of winners since `before` seats it
    /// again, but only while it has no result.
    pub fn move_on(&mut self, before: &Self) {
        if !self.rules.movement.is_progressive() {
            return;
        }
        let latest = self.rounds_with_results().max().unwrap_or(1).max(1);
        let winners = self.winners(latest);
        let next_stands = !winners.contains(&None) && winners == before.winners(latest);
        self.schedule
            .rounds
            .truncate(latest.saturating_add(usize::from(next_stands)));

        let seated = self.schedule.rounds.len();
        let winners: Option<Vec<Side>> = self.winners(seated).into_iter().collect();
        if let Some(winners) = winners
            && (1..self.rules.deals()).contains(&seated)
            && !self.winner_hangs(seated)
        {
            self.schedule
                .rounds
                .push(self.round_after(seated, &winners));
        }
    }

    /// The round that was seated `before` a change of who won, and that the change seats otherwise
    /// or not at all, with those whose chairs differ.
    pub fn reseating_since(&self, before: &Self) -> Option<Reseating> {
        let latest = before.rounds_begun();
        let (was, is) = (before.rounds().get(latest)?, self.rounds().get(latest));
        let has_moved = |one: &usize| is.is_none_or(|is| is.chair_of(*one) != was.chair_of(*one));
        let moved = Vec::from_iter(was.everyone().filter(has_moved));
        let is_reseated = self.rules.movement.is_progressive()
            && self.winners(latest) != before.winners(latest)
            && !moved.is_empty();
        is_reseated.then_some(Reseating {
            round: latest + 1,
            moved,
        })
    }

    /// The round that is not seated because it is not agreed who won the one before.
    pub fn round_held_up(&self) -> Option<usize> {
        let seated = self.rounds().len();
        let is_all_in = !self.winners(seated).contains(&None);
        (seated < self.rules.deals() && is_all_in && self.winner_hangs(seated))
            .then_some(seated + 1)
    }

    /// A guess at the round after `round`, which is not all in. Players whose own result is in are
    /// at the right table, but their chairs depend on the other results.
    pub fn likely_round_after(&self, round: usize) -> Round {
        let winners = self.winners(round).into_iter();
        self.round_after(
            round,
            &Vec::from_iter(winners.map(|side| side.unwrap_or(Side::NorthSouth))),
        )
    }

    fn round_after(&self, round: usize, winners: &[Side]) -> Round {
        let alterations = self
            .schedule
            .alterations
            .iter()
            .filter(|made| made.round == round + 1);
        let mut last = self.schedule.rounds[round - 1].clone();
        let is_arrival = |made: &&Alteration| {
            made.before_move && made.leaving.is_empty() && made.chairs.is_empty()
        };
        let incoming = alterations
            .clone()
            .take_while(is_arrival)
            .flat_map(|made| &made.joining);
        let incoming = Vec::from_iter(incoming.copied().filter(|player| !last.has(*player)));
        // Four who wait make a table of their own.
        if last.out.len() + incoming.len() < 4 {
            last.out.extend(incoming);
        }
        let mut next = progressive::next_round(self.rules.movement, &last, winners);
        for alteration in alterations {
            self.alter(&mut next, alteration);
        }
        next
    }

    /// Makes an alteration to the progressive round that it is for.
    pub(super) fn alter(&self, round: &mut Round, alteration: &Alteration) {
        let last = alteration
            .round
            .checked_sub(2)
            .and_then(|index| self.schedule.rounds.get(index));
        round.hand_over(&alteration.chairs);
        progressive::come_and_go(round, last, self.rules.movement, alteration);
    }

    /// The side that took more at each table of a round, after any revoke.
    fn winners(&self, number: usize) -> Vec<Option<Side>> {
        let round = number
            .checked_sub(1)
            .and_then(|index| self.schedule.rounds.get(index));
        let mut winners = vec![None; round.map_or(0, |round| round.tables.len())];
        for entry in &self.entries {
            if let Entry::Deal {
                round,
                table,
                ns_tricks,
                revokes,
            } = entry
                && *round == number
                && let Some(winner) = table
                    .checked_sub(1)
                    .and_then(|index| winners.get_mut(index))
            {
                let (side, _) = self.rules.after_revokes(*ns_tricks, revokes).majority();
                winner.get_or_insert(side);
            }
        }
        winners
    }
}
