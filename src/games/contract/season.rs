//! Each player's record over a season of Contract Whist.

use crate::games::WinRate;
use crate::games::common::season::Records;
use crate::table::Name;

/// One player's games, including any that were ended early.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub games: WinRate,
    /// The sum of the player's scores.
    pub score: i64,
    /// Bids made and missed.
    pub bids: WinRate,
    /// Bids missed by taking too few tricks.
    pub overbid: u32,
    /// Bids missed by taking too many tricks.
    pub underbid: u32,
    pub points: i64,
}

impl Record {
    pub fn average(&self) -> f64 {
        self.score as f64 / f64::from(self.games.decided().max(1))
    }
}

pub type Season = Records<Record>;

impl Season {
    /// Most wins first, and then the best average.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.ranked(|record| (record.games.won, record.average()))
    }
}
