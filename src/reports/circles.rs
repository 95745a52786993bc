//! Who is joined to whom by a chain of sheets, debts or payments.

use foldhash::HashMap;

use crate::table::Name;

/// Each player's circle: a group who are joined by their dealings. Nothing is owed from one circle
/// to another, so each circle's balances sum to zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Circles(HashMap<Name, usize>);

impl Circles {
    /// Finds the circles from pairs of players who share a sheet, a debt or a payment.
    pub fn of(pairs: &[(Name, Name)]) -> Self {
        let mut acquaintances: HashMap<&Name, Vec<&Name>> = HashMap::default();
        for (one, other) in pairs {
            acquaintances.entry(one).or_default().push(other);
            acquaintances.entry(other).or_default().push(one);
        }
        let mut circles = HashMap::default();
        for (circle, (first, _)) in pairs.iter().enumerate() {
            let mut reached = vec![first];
            while let Some(player) = reached.pop() {
                if !circles.contains_key(player) {
                    circles.insert(player.clone(), circle);
                    reached.extend(&acquaintances[player]);
                }
            }
        }
        Self(circles)
    }

    /// Groups balances by circle. The players who are in no circle make one group.
    pub fn split(&self, balances: Vec<(Name, i64)>) -> Vec<Vec<(Name, i64)>> {
        let (mut places, mut split) = (HashMap::default(), Vec::new());
        for balance in balances {
            let place = *places.entry(self.0.get(&balance.0)).or_insert_with(|| {
                split.push(Vec::new());
                split.len() - 1
            });
            split[place].push(balance);
        }
        split
    }
}
