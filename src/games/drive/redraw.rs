//! Drawing the rounds, and drawing again those that have not begun. A round that has a result is
//! never drawn again.

use std::collections::BTreeSet;

use super::{Alteration, Drive, Movement, Rules, draw, progressive};
use crate::games::SeatChanges;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};

impl Drive {
    /// Draws as many rounds as can be known now.
    pub(super) fn draw_the_rest(&mut self, players: usize) -> Result<()> {
        self.draw_up_to(self.rules.deals(), players)
    }

    fn draw_up_to(&mut self, wanted: usize, players: usize) -> Result<()> {
        let (movement, present) = (self.rules.movement, self.company(players)?);
        let schedule = &mut self.schedule;
        match movement {
            Movement::Rotation | Movement::Couples => {
                draw::extend(schedule, movement, wanted, players, &present);
            }
            Movement::Progressive | Movement::ProgressiveCouples if schedule.rounds.is_empty() => {
                let first = progressive::first_round(movement, &present, &schedule.classes);
                schedule.rounds.push(first);
            }
            Movement::Progressive | Movement::ProgressiveCouples | Movement::Cards => {}
        }
        Ok(())
    }

    /// The seats that are to be dealt to, with fixed partners one after the other.
    pub(super) fn company(&self, players: usize) -> Result<Vec<usize>> {
        let present = self.schedule.present(players);
        if present.len() < 4 {
            return Err(Code::BadName.refuse(
                "That would leave fewer than four players.",
                Remedy::offering("Close the drive", OfferedTask::End),
            ));
        }
        if !self.rules.movement.keeps_couples() {
            return Ok(present);
        }
        let paired = self.couples(players).concat();
        if BTreeSet::from_iter(&paired) != BTreeSet::from_iter(&present) {
            return Err(unpartnered());
        }
        Ok(paired)
    }

    /// The fixed couples. Empty unless the movement keeps couples together.
    pub(super) fn couples(&self, players: usize) -> Vec<[usize; 2]> {
        if !self.rules.movement.keeps_couples() {
            Vec::new()
        } else if self.schedule.couples.is_empty() {
            self.schedule.present(players).as_chunks::<2>().0.to_vec()
        } else {
            self.schedule.couples.clone()
        }
    }

    /// Forgets the seating of a drive that has no results, so that it is drawn afresh.
    pub(super) fn clear_rounds(&mut self) {
        self.schedule.rounds.clear();
        self.schedule.alterations.clear();
    }

    pub(super) fn redraw_under(&mut self, rules: Rules, players: usize) -> Result<()> {
        let before = self.clone();
        if rules.movement != self.rules.movement {
            if !self.entries.is_empty() {
                return Err(Code::BadRules.refuse(
                    "The movement cannot change once results are in.",
                    Remedy::offering("To start another, first end this drive", OfferedTask::End),
                ));
            }
            self.clear_rounds();
            if !rules.movement.keeps_couples() {
                self.schedule.couples.clear();
            }
        }
        self.rules = rules;
        self.draw_the_rest(players)?;
        self.move_on(&before);
        Ok(())
    }

    pub(super) fn redraw_for(&mut self, seat_changes: SeatChanges) -> Result<()> {
        let (players, was_present) = (
            seat_changes.players.len(),
            self.schedule.present(seat_changes.known),
        );
        let mut couples = self.couples(seat_changes.known);
        self.register(seat_changes)?;
        let kept = self.rounds_that_stand(seat_changes.after_round)?;

        let present = self.schedule.present(players);
        let those_not_in = |these: &[usize], others: &[usize]| -> Vec<usize> {
            these
                .iter()
                .copied()
                .filter(|one| !others.contains(one))
                .collect()
        };
        let alteration = Alteration {
            round: kept + 1,
            before_move: kept == self.schedule.rounds.len(),
            joining: those_not_in(&present, &was_present),
            leaving: those_not_in(&was_present, &present),
            ..Alteration::default()
        };
        // One of two who share a seat may come or go, and the seat stays.
        if alteration.joining.is_empty() && alteration.leaving.is_empty() {
            return Ok(());
        }
        if self.rules.movement.keeps_couples() {
            couples.retain(|couple| couple.iter().any(|one| present.contains(one)));
            couples.extend(alteration.joining.as_chunks::<2>().0);
            couples.sort_unstable();
            self.schedule.couples = couples;
        }
        self.company(players)?;
        if !self.rules.movement.is_progressive() {
            return self.redraw_after(kept, players);
        }
        if let Some(mut seated) = self.schedule.rounds.get(kept).cloned() {
            self.alter(&mut seated, &alteration);
            self.schedule.rounds[kept] = seated;
        }
        self.schedule.alterations.push(alteration);
        Ok(())
    }

    /// Writes down who has come and who has gone.
    fn register(&mut self, seat_changes: SeatChanges) -> Result<()> {
        let already = |player: usize, what: &str| {
            let cause = format!("{} {what}.", seat_changes.players[player]);
            Err(Code::BadName.refuse(
                cause,
                Remedy::offering("See who is playing", Listing::Sheet(None)),
            ))
        };
        for &player in seat_changes.joining {
            if !self.schedule.gone.remove(&player) && player < seat_changes.known {
                return already(player, "is playing already");
            }
            if !self.entries.is_empty() {
                self.schedule.late.insert(player);
            }
        }
        for &player in seat_changes.leaving {
            if !self.schedule.gone.insert(player) {
                return already(player, "has left already");
            }
        }
        Ok(())
    }

    /// How many rounds a change of people must leave as they are: those that have begun, and those
    /// up to one that is said to have been `dealt`.
    pub(super) fn rounds_that_stand(&self, dealt: usize) -> Result<usize> {
        let mut kept = self.rounds_begun().max(dealt);
        if self.rules.movement.is_progressive() {
            if (1..self.rules.deals()).contains(&dealt) {
                self.round(dealt)?;
            }
            // Its later rounds follow from the earlier, and alterations are made in their order.
            let altered = self
                .schedule
                .alterations
                .iter()
                .map(|made| made.round.saturating_sub(1));
            kept = self
                .rounds_with_results()
                .chain(altered)
                .fold(kept, usize::max);
        }
        if kept >= self.rules.deals() {
            return Err(Code::NothingToDo.refuse(
                "The last round has begun, so nothing is left to draw.",
                Remedy::offering(
                    "If a result for it was entered by mistake, take that out",
                    OfferedTask::RemoveEntry,
                ),
            ));
        }
        Ok(kept)
    }

    fn redraw_after(&mut self, kept: usize, players: usize) -> Result<()> {
        // A shortened drive may be made longer again, and results past its end would then count.
        let played = BTreeSet::from_iter(self.rounds_with_results());
        let later = self
            .schedule
            .rounds
            .split_off(kept.min(self.schedule.rounds.len()));
        self.schedule.alterations.retain(|made| made.round <= kept);
        for (round, number) in later.into_iter().zip(kept + 1..) {
            if played.contains(&number) {
                self.draw_up_to(number - 1, players)?;
                self.schedule.rounds.push(round);
            }
        }
        self.draw_the_rest(players)
    }
}

fn unpartnered() -> Refusal {
    Code::BadName.refuse(
        "Where couples are fixed everyone needs a partner, and that would leave somebody without \
         one.",
        "Name an even number of players, partners one after the other. Couples join and leave \
         together, unless somebody takes a leaver's chair.",
    )
}
