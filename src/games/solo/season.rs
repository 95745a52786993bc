//! Each player's record over a season of Solo.

use super::CallName;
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
    /// The same for each call, in the order in which they were first made.
    pub by_call: Vec<(CallName, WinRate)>,
    pub revokes: u32,
    pub points: i64,
}

impl Record {
    pub(super) fn count(&mut self, call: CallName, won: bool) {
        self.calls.count(won);
        let place = self
            .by_call
            .iter()
            .position(|(known, _)| *known == call)
            .unwrap_or(self.by_call.len());
        if place == self.by_call.len() {
            self.by_call.push((call, WinRate::default()));
        }
        self.by_call[place].1.count(won);
    }
}

pub type Season = Records<Record>;

impl Season {
    /// Most points first.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.ranked(|record| record.points)
    }
}
