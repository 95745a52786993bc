//! Each player's record over a season of Knock-Out Whist.

use crate::games::WinRate;
use crate::games::common::season::Records;
use crate::table::Name;

/// One player's finished games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub games: WinRate,
    pub tricks: u32,
    pub dogs_lives: u32,
    pub points: i64,
}

pub type Season = Records<Record>;

impl Season {
    /// Most points first.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.ranked(|record| record.points)
    }
}
