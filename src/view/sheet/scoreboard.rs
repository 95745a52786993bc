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
}

impl Score {
    pub(in crate::view) fn of(player: &Name, figure: impl ToString, aside: &str) -> Self {
        Self {
            who: vec![player.clone()],
            figure: figure.to_string(),
            aside: aside.into(),
        }
    }
}
