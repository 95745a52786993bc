//! Who gets which prize, in each class.

use super::{Class, Count, Half, Movement, Part, Results, Standing, Total};

/// What a prize is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Award {
    /// A place among the top scores, from 1.
    Place(usize),
    BestHalf(Half),
    Booby,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prize<'a> {
    pub award: Award,
    pub class: Option<&'a Class>,
    /// The holders of each winner's seats. Equals share the prize.
    pub winners: Vec<Vec<usize>>,
    pub total: Total,
    /// What a lone winner really took, if the total is made up from fewer deals.
    pub made_up_from: Option<Count>,
}

impl<'a> Results<'a> {
    /// The classes that compete apart, and then `None` if any player is in no class.
    pub fn classes(&self) -> Vec<Option<&'a Class>> {
        let schedule = &self.drive.schedule;
        let mut classes = Vec::from_iter(schedule.classes.iter().map(Some));
        if schedule
            .holders(self.cards.len())
            .any(|holder| schedule.class_of(holder).is_none())
        {
            classes.push(None);
        }
        classes
    }

    /// The seats of a standing that are in `class`. A couple may be in two classes.
    pub fn seats_in(&self, class: Option<&Class>, standing: &Standing) -> Vec<usize> {
        let name = class.map(|class| &class.name);
        let mut holders = standing.holders.clone();
        holders.retain(|holder| self.drive.schedule.class_of(*holder).map(|its| &its.name) == name);
        holders
    }

    /// In each class: the top places, the best of each half that was played out, and the booby.
    pub fn prizes(&self) -> Vec<Prize<'a>> {
        if self.is_long_enough() {
            self.prizes_so_far()
        } else {
            Vec::new()
        }
    }

    /// The prizes as they stand, however few rounds have been played.
    pub fn prizes_so_far(&self) -> Vec<Prize<'a>> {
        let standings = self.standings();
        let classes = self.classes().into_iter();
        classes
            .flat_map(|class| self.prizes_in(class, &standings))
            .collect()
    }

    /// The winners of a prize, with any players who share their seats.
    pub fn winners_of(&self, prize: &Prize) -> Vec<usize> {
        let holders = prize.winners.iter().flatten();
        holders
            .flat_map(|holder| self.drive.schedule.sitters(*holder))
            .collect()
    }

    fn prizes_in(&self, class: Option<&'a Class>, standings: &[Standing]) -> Vec<Prize<'a>> {
        let in_order = |part: Part| {
            let mut order = self.ranked(standings, part, |standing| {
                standing.score(part).is_eligible() && !self.seats_in(class, standing).is_empty()
            });
            // There is no prize until somebody has taken a trick.
            if order
                .iter()
                .all(|(_, standing)| standing.score(part).total.is_nothing())
            {
                order.clear();
            }
            order
        };
        let prize = |award: Award, part: Part, equals: &[(usize, &Standing)]| Prize {
            award,
            class,
            winners: equals
                .iter()
                .map(|(_, standing)| self.seats_in(class, standing))
                .collect(),
            total: equals[0].1.score(part).total,
            made_up_from: match equals {
                [(_, only)] => Some(only.score(part))
                    .filter(|score| score.taken.deals < score.held)
                    .map(|score| score.taken),
                _ => None,
            },
        };
        let are_equal = |one: &(usize, &Standing), next: &(usize, &Standing)| one.0 == next.0;

        let field = standings
            .iter()
            .filter(|one| !self.seats_in(class, one).is_empty())
            .count();
        // Where only the best and worst cards are entered, each is on its own side of the average.
        let is_few = |order: &[(usize, &Standing)]| {
            self.drive.rules.movement == Movement::Cards && 2 * order.len() <= field
        };
        let is_low = |part: Part, equals: &[(usize, &Standing)]| {
            let Count { tricks, deals } = equals[0].1.score(part).taken;
            2 * tricks < 13 * deals
        };

        let (mut prizes, whole) = (Vec::new(), in_order(Part::Whole));
        for equals in whole.chunk_by(are_equal) {
            let (place, _) = equals[0];
            if place <= self.drive.rules.places.get().into()
                && !(is_few(&whole) && is_low(Part::Whole, equals))
            {
                prizes.push(prize(Award::Place(place), Part::Whole, equals));
            }
        }
        for half in Half::BOTH
            .into_iter()
            .filter(|half| self.is_played_out(*half))
        {
            let (part, order) = (Part::Half(half), in_order(Part::Half(half)));
            if let Some(best) = order.chunk_by(are_equal).next()
                && !(is_few(&order) && is_low(part, best))
            {
                prizes.push(prize(Award::BestHalf(half), part, best));
            }
        }
        if let Some(last) = whole.chunk_by(are_equal).next_back()
            && if is_few(&whole) {
                is_low(Part::Whole, last)
            } else {
                whole.len() > 1
            }
        {
            prizes.push(prize(Award::Booby, Part::Whole, last));
        }
        prizes
    }
}
