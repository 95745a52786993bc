//! Each player's record over a season of Solo.

use crate::games::WinRate;
use crate::games::common::season::Records;
use crate::table::Name;

/// One player's finished sittings.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub sittings: u32,
    pub deals: usize,
    /// Calls won and lost, as caller or as partner.
    pub calls: WinRate,
    pub revokes: u32,
    pub points: i64,
}

pub type Season = Records<Record>;

impl Season {
    /// Most points first.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.ranked(|record| record.points)
    }
}
