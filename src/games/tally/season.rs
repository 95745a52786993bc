//! Each player's record over a season of tallies.

use crate::games::common::season::Records;
use crate::table::Name;

/// One player's closed tallies.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub tallies: u32,
    /// The tallies in which the player had the best score.
    pub won: u32,
    /// The sum of the player's scores.
    pub score: i64,
    /// The same, with each score negated where the lowest wins.
    pub merit: i64,
    pub points: i64,
}

pub type Season = Records<Record>;

impl Season {
    /// Most points first, and then the best scores.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.ranked(|record| (record.points, record.merit))
    }
}
