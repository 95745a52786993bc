use crate::games::WinRate;
use crate::games::common::season::Records;
use crate::table::Name;

/// One player's games, with those that were ended early.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub games: WinRate,
    /// All their scores together.
    pub score: i64,
    /// Made and missed.
    pub bids: WinRate,
    /// Missed by taking fewer than the bid.
    pub overbid: u32,
    /// Missed by taking more.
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
