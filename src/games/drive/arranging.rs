//! What the organiser arranges by hand: shared seats, chairs, classes and ties.

use std::collections::BTreeSet;

use super::{Alteration, Class, Drive, Movement, Part};
use crate::games::{Arrangement, Arranging};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{Listing, Remedy};
use crate::table::{Name, Text, fold};
use crate::words::{all_of, joined};

const MOST_CLASSES: usize = 8;

fn refuse(cause: String) -> Refusal {
    Code::BadName.refuse(
        cause,
        Remedy::offering("See who is playing", Listing::Sheet(None)),
    )
}

impl Drive {
    pub fn rearrange(&mut self, arrangement: &Arrangement<usize>, how: Arranging) -> Result<()> {
        match arrangement {
            Arrangement::Share { holder, sharer } => self.share(*holder, *sharer, how),
            Arrangement::Chairs(chairs) => self.give_chairs(chairs, how),
            Arrangement::Class { name, members } => self.put_in_class(name, members, how),
            Arrangement::ClassOfRest(name) => self.put_rest_in_class(name, how),
            Arrangement::Tie(equals) => self.break_tie(equals, how.players),
        }
    }

    fn share(&mut self, holder: usize, sharer: usize, how: Arranging) -> Result<()> {
        if sharer < how.known {
            let sharer = &how.players[sharer];
            return Err(refuse(format!(
                "{sharer} is on this sheet already, and cannot hold two seats."
            )));
        }
        let seat = self.schedule.holder(holder);
        if !self.schedule.present(how.known).contains(&seat) {
            let holder = &how.players[holder];
            return Err(refuse(format!(
                "{holder} has left, and has no seat to share."
            )));
        }
        self.schedule.sharers.insert(sharer, seat);
        Ok(())
    }

    /// Each pair is who takes a chair, and whose it was. Rounds that have a result are left alone,
    /// unless the change is said to have happened before them.
    fn give_chairs(&mut self, chairs: &[(usize, usize)], how: Arranging) -> Result<()> {
        let holder = |player: usize| self.schedule.holder(player);
        let chairs = Vec::from_iter(chairs.iter().map(|(new, old)| (holder(*new), holder(*old))));
        self.check_chairs(&chairs, how)?;
        let corrected_after = how.after_round.filter(|round| *round < self.rounds_begun());
        let kept = match corrected_after {
            Some(round) => round,
            None => self.rounds_that_stand(how.after_round.unwrap_or(0))?,
        };

        let played = BTreeSet::from_iter(self.rounds_with_results());
        for (round, number) in self.schedule.rounds.iter_mut().zip(1..).skip(kept) {
            if corrected_after.is_some() || !played.contains(&number) {
                round.hand_over(&chairs);
            }
        }
        let successor = |player: usize| {
            let taken = chairs.iter().find(|(_, old)| *old == player);
            taken.map_or(player, |(new, _)| *new)
        };
        let couples = self.couples(how.known).into_iter();
        self.schedule.couples = couples.map(|couple| couple.map(successor)).collect();
        self.register_chairs(&chairs);
        self.schedule.alterations.push(Alteration {
            round: kept + 1,
            chairs,
            ..Alteration::default()
        });
        Ok(())
    }

    fn check_chairs(&self, chairs: &[(usize, usize)], how: Arranging) -> Result<()> {
        let present = self.schedule.present(how.known);
        let (takers, givers): (BTreeSet<usize>, BTreeSet<usize>) = chairs.iter().copied().unzip();
        for &(new, old) in chairs {
            let (taker, giver) = (&how.players[new], &how.players[old]);
            if new == old || takers.len().min(givers.len()) < chairs.len() {
                return Err(refuse(format!("That names {giver}'s seat twice.")));
            }
            if !present.contains(&old) {
                let cause = format!("{giver} has left already, and has no chair to give.");
                return Err(Code::BadName.refuse(cause, format!("Let {taker} join instead.")));
            }
            if present.contains(&new) && !givers.contains(&new) {
                return Err(refuse(format!(
                    "{taker} is playing already, and cannot hold two seats."
                )));
            }
        }
        if self.rules.movement == Movement::Cards && takers == givers {
            return Err(Code::NothingToDo.refuse(
                "With paper cards, who sits where is not written down.",
                "They can change chairs, and each keeps their own card.",
            ));
        }
        Ok(())
    }

    /// Marks whoever is left without a chair as gone. A latecomer who is in no class joins the
    /// class of the player whose chair they take.
    fn register_chairs(&mut self, chairs: &[(usize, usize)]) {
        let schedule = &mut self.schedule;
        for &(new, old) in chairs {
            if chairs.iter().all(|(taker, _)| *taker != old) {
                schedule.gone.extend(schedule.sitters(old));
            }
            if chairs.iter().any(|(_, giver)| *giver == new) {
                continue;
            }
            schedule.gone.remove(&new);
            if !self.entries.is_empty() {
                schedule.late.insert(new);
            }
            if schedule.class_of(new).is_none()
                && let Some(class) = schedule
                    .classes
                    .iter_mut()
                    .find(|class| class.members.contains(&old))
            {
                class.members.insert(new);
            }
        }
    }

    fn put_rest_in_class(&mut self, name: &Text, how: Arranging) -> Result<()> {
        let mut rest = Vec::from_iter(self.schedule.holders(how.players.len()));
        rest.retain(|holder| self.schedule.class_of(*holder).is_none());
        if rest.is_empty() {
            let advice = format!("Name those who are to be in {name}.");
            return Err(Code::NothingToDo.refuse("Everybody is in a class already.", advice));
        }
        self.put_in_class(name, &rest, how)
    }

    /// The `members` leave any other class. With no members, the class is removed.
    fn put_in_class(&mut self, name: &Text, members: &[usize], how: Arranging) -> Result<()> {
        let members = BTreeSet::from_iter(members.iter().map(|one| self.schedule.holder(*one)));
        let is_it = |class: &Class| fold(&class.name.to_string()) == fold(&name.to_string());
        let (classes, before) = (self.schedule.classes.clone(), &mut self.schedule.classes);
        if !before.iter().any(is_it) {
            before.push(Class {
                name: name.clone(),
                members: BTreeSet::new(),
            });
        }
        for class in before.iter_mut() {
            match (is_it(class), members.is_empty()) {
                (true, true) => class.members.clear(),
                (true, false) => class.members.extend(&members),
                (false, _) => class.members.retain(|one| !members.contains(one)),
            }
        }
        before.retain(|class| !class.members.is_empty());
        if *before == classes {
            let cause = format!("That changes nothing in the class {name}.");
            return Err(Code::NothingToDo.refuse(cause, "Name somebody who is not in it yet."));
        }
        if before.len() > MOST_CLASSES {
            let cause = format!("A drive has up to {MOST_CLASSES} classes.");
            return Err(Code::TooLarge.refuse(cause, "Put two of them together."));
        }

        let is_dealt = !self.entries.is_empty()
            || how.after_round.is_some_and(|round| round > 0)
            || self
                .schedule
                .alterations
                .iter()
                .any(|made| made.round > 1 || !made.chairs.is_empty());
        if self.rules.movement.is_progressive() && !is_dealt {
            self.clear_rounds();
            self.draw_the_rest(how.players.len())?;
        }
        Ok(())
    }

    fn break_tie(&mut self, equals: &[usize], players: &[Name]) -> Result<()> {
        let standings = self.results(players).standings();
        let named = Vec::from_iter(equals.iter().flat_map(|one| {
            standings
                .iter()
                .find(|standing| standing.players.contains(one))
        }));
        let names = all_of(equals.iter().map(|one| &players[*one]));
        let places = BTreeSet::from_iter(named.iter().map(|standing| &standing.players));
        if places.len() < equals.len().max(2) {
            return Err(Code::BadName.refuse(
                format!("There is no tie to break in naming {names}."),
                "Name two or more who are equal, the best first. A couple or a shared seat is \
                 named once.",
            ));
        }
        let are_equal = |part: Part| {
            let first = named[0].score(part);
            first.there > 0 && named.iter().all(|other| other.score(part).equals(first))
        };
        if !Part::ALL.into_iter().any(are_equal) {
            let totals = joined(named.iter().map(|standing| standing.whole.total), ", ");
            return Err(Code::BadName.refuse(
                format!(
                    "{names} are not equal, in the drive or in either half. They have {totals}."
                ),
                "Only equals can be put in order. If a total is wrong, correct its entry.",
            ));
        }
        let order = Vec::from_iter(equals.iter().map(|one| self.schedule.holder(*one)));
        let ties = &mut self.schedule.ties;
        ties.retain(|earlier| !earlier.iter().all(|one| order.contains(one)));
        ties.push(order);
        Ok(())
    }
}
