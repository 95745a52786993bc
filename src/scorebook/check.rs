//! Looking the whole scorebook over.

use std::path::Path;

use super::fault::{Db, Fault};
use super::{Order, Scorebook};
use crate::money::Ledger;
use crate::refusal::Result;
use crate::reports::Filter;
use crate::words::joined;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Health {
    pub sheets: usize,
    pub entries: usize,
    pub payments: usize,
    /// Sheets with entries that a correction has left uncounted, which is no damage.
    pub with_uncounted: Vec<u32>,
    pub damage: Vec<String>,
}

impl Health {
    /// Refuses if there is any damage.
    pub fn sound(self, path: &Path) -> Result<Self> {
        if self.damage.is_empty() {
            Ok(self)
        } else {
            Err(Fault::damage(joined(self.damage.iter().take(5), "; ")).at(path))
        }
    }
}

impl Scorebook {
    /// Runs SQLite's own checks, and replays every sheet.
    pub fn check(&self) -> Result<Health> {
        self.read(|| {
            let mut health = Health {
                damage: self.sqlite_checks("integrity_check")?,
                ..Health::default()
            };
            if self.db.prepare("PRAGMA foreign_key_check")?.exists([])? {
                health
                    .damage
                    .push("a row belongs to a sheet or player that is missing".into());
            }
            let gaps = "SELECT sheet FROM live_entry GROUP BY sheet HAVING max(number) != count(*)";
            for sheet in self
                .db
                .prepare(gaps)?
                .query_map([], |row| row.get::<_, u32>(0))?
            {
                health
                    .damage
                    .push(format!("sheet {} has an entry missing", sheet?));
            }
            self.each_sheet(&Filter::default(), Order::Numbered, |sheet| {
                health.sheets += 1;
                health.entries += sheet.game.entry_count();
                if sheet.status != sheet.fitting_status(false) {
                    health.damage.push(format!(
                        "sheet {} is marked {}, and its entries say otherwise",
                        sheet.number, sheet.status
                    ));
                }
                if !sheet.outcome().misfits.is_empty() {
                    health.with_uncounted.push(sheet.number);
                }
                Ok(())
            })?;
            let moved: u32 = self
                .db
                .query_row("SELECT count(*) FROM moved_away", [], |row| row.get(0))?;
            if self.next_number()? as usize != 1 + health.sheets + moved as usize {
                health.damage.push("a sheet is missing".into());
            }
            health.payments = self.chits(Ledger::Payments)?.len();
            self.chits(Ledger::Debts)?;
            self.purses()?;
            self.seasons()?;
            self.roster()?;
            Ok(health)
        })
    }

    /// What `integrity_check` or `quick_check` finds wrong.
    pub(super) fn sqlite_checks(&self, pragma: &str) -> Db<Vec<String>> {
        let mut query = self.db.prepare(&format!("PRAGMA {pragma}"))?;
        let findings: Vec<String> = query
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        Ok(findings
            .into_iter()
            .filter(|finding| finding != "ok")
            .collect())
    }
}
