//! What a file comes to for each player, to compare by eye.

use std::collections::BTreeMap;

use crate::games::{Game, Sheet};
use crate::refusal::Result;
use crate::reports::Balances;
use crate::table::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Totals {
    pub won: Balances,
    /// Taken at drives.
    pub tricks: BTreeMap<Name, i64>,
}

impl Totals {
    pub fn add(&mut self, sheet: &Sheet) -> Result<()> {
        if let (Game::Drive(drive), true) = (&sheet.game, sheet.status.counts()) {
            for standing in drive.results(&sheet.players).standings() {
                for player in sheet.named(&standing.players) {
                    *self.tricks.entry(player.clone()).or_default() +=
                        i64::from(standing.whole.taken.tricks);
                }
            }
        }
        self.won.add_sheet(sheet)
    }
}
