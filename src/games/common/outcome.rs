//! What replaying a sheet comes to, in terms that every game shares.
//!
//! A player's score and their winnings are two things. Scores are whatever the game counts.
//! Winnings are what changes hands, so they sum to zero, and only they reach the balances.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The winnings so far. Empty in a game without stakes.
    pub winnings: Winnings,
    /// The entries that do not count, by index, each with the reason.
    pub misfits: Vec<(usize, Refusal)>,
    /// Whether the game has reached its own end.
    pub over: bool,
    pub next_dealer: Option<usize>,
}

impl Outcome {
    pub fn misfit(&self, index: usize) -> Option<&Refusal> {
        let found = self
            .misfits
            .binary_search_by_key(&index, |(at, _)| *at)
            .ok()?;
        Some(&self.misfits[found].1)
    }
}

/// Each seat's net in points. Points can only pass from seat to seat, so they always sum to zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Winnings(Vec<i64>);

impl Winnings {
    /// Nobody up or down.
    pub fn square(seats: usize) -> Self {
        Self(vec![0; seats])
    }

    /// Points below zero go the other way.
    pub fn pay(&mut self, from: usize, to: usize, points: i64) {
        self.0[from] -= points;
        self.0[to] += points;
    }

    /// Adds the winnings of another deal at the same table.
    pub fn add(&mut self, more: &Self) {
        for (net, gain) in self.0.iter_mut().zip(&more.0) {
            *net += gain;
        }
    }

    pub fn cancel(&mut self) {
        self.0.fill(0);
    }

    pub fn by_seat(&self) -> &[i64] {
        &self.0
    }
}

impl IntoIterator for Winnings {
    type Item = i64;
    type IntoIter = std::vec::IntoIter<i64>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// What each player or side scored on each deal that counts. They need not sum to zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scores {
    /// The players or sides, by name.
    pub scorers: Vec<String>,
    /// An entry's index, and what it brought each scorer.
    pub deals: Vec<(usize, Vec<i64>)>,
    pub wins: Wins,
}

impl Scores {
    /// Scores for these scorers, with no deals yet.
    pub fn of(scorers: impl IntoIterator<Item = impl ToString>) -> Self {
        let scorers = scorers.into_iter().map(|scorer| scorer.to_string());
        Self {
            scorers: scorers.collect(),
            ..Self::default()
        }
    }

    pub fn add(&mut self, index: usize, gains: impl IntoIterator<Item = impl Into<i64>>) {
        self.deals
            .push((index, gains.into_iter().map(Into::into).collect()));
    }
}

/// Which total is the best.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wins {
    #[default]
    Highest,
    Lowest,
}

impl Wins {
    /// A score with its sign such that more is better.
    pub fn merit(self, score: i64) -> i64 {
        match self {
            Self::Highest => score,
            Self::Lowest => -score,
        }
    }
}
