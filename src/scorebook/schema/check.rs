//! Looking the whole scorebook over.

use crate::money::Ledger;
use crate::refusal::Result;
use crate::reports::Filter;
use crate::scorebook::error::{BookLabel, Db};
use crate::scorebook::{Scorebook, SheetOrder};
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

fn refuse_damage(damage: &[String], label: &BookLabel) -> Result<()> {
    match damage {
        [] => Ok(()),
        _ => Err(label.damaged(joined(damage.iter().take(5), "; "))),
    }
}

impl Scorebook {
    /// Like `check`, but refuses if there is any damage.
    pub fn check_sound(&self) -> Result<Health> {
        let health = self.check()?;
        refuse_damage(&health.damage, &self.label).map(|()| health)
    }

    /// Refuses if any of SQLite's pages is damaged. It reads no sheet, and so is much the quicker.
    pub fn check_pages(&self) -> Result<()> {
        refuse_damage(
            &self.read(|| self.sqlite_checks("quick_check"))?,
            &self.label,
        )
    }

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
            self.each_sheet(&Filter::default(), SheetOrder::Numbered, |sheet| {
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
            let absent: u32 =
                self.db
                    .query_row("SELECT count(*) FROM absent_sheet", [], |row| row.get(0))?;
            if self.next_number()? as usize != 1 + health.sheets + absent as usize {
                health.damage.push("a sheet is missing".into());
            }
            health.payments = self.ledger_entries(Ledger::Payments)?.len();
            self.ledger_entries(Ledger::Debts)?;
            self.purses()?;
            self.seasons()?;
            self.roster()?;
            Ok(health)
        })
    }

    /// What `integrity_check` or `quick_check` finds wrong.
    fn sqlite_checks(&self, pragma: &str) -> Db<Vec<String>> {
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
