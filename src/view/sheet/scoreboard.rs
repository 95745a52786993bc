//! An open sheet's position, in parts that a screen can set large.

use crate::table::Name;

#[derive(Debug, Default)]
pub struct Scoreboard {
    /// The score of each side or player. Empty for a game with too many players to show.
    pub scores: Vec<Score>,
    /// Who deals, and what else the table needs to know.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Score {
    pub who: Vec<Name>,
    pub figure: String,
    /// A remark beside the score: "have a double", "out", or nothing.
    pub aside: String,
    /// What the standings are ordered by, the highest first.
    pub rank: (i64, i64),
}

impl Scoreboard {
    /// The scores in order, each with its place. Equals share a place.
    pub fn standings(&self) -> Vec<(usize, &Score)> {
        let place = |score: &Score| {
            1 + self
                .scores
                .iter()
                .filter(|other| other.rank > score.rank)
                .count()
        };
        let mut standings = Vec::from_iter(self.scores.iter().map(|score| (place(score), score)));
        standings.sort_by_key(|(place, _)| *place);
        standings
    }
}

impl Score {
    pub(in crate::view) fn of(
        player: &Name,
        figure: impl ToString,
        aside: &str,
        rank: (i64, i64),
    ) -> Self {
        Self {
            who: vec![player.clone()],
            figure: figure.to_string(),
            aside: aside.into(),
            rank,
        }
    }
}
