//! What a scorebook remembers so that it can be merged: other ids, and entries that were taken out.

use foldhash::HashMap;
use rusqlite::{OptionalExtension, params};
use uuid::Uuid;

use super::{LedgerEntryOrigin, Origin};
use crate::games::Sheet;
use crate::refusal::Result;
use crate::scorebook::Scorebook;
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::{Db, stored_id};

impl Scorebook {
    /// The number of each sheet, by its id.
    pub(in crate::scorebook) fn sheet_numbers(&self) -> Result<HashMap<Uuid, u32>> {
        self.numbers_from("live_heading")
    }

    /// The number of each sheet that has been moved away or taken back, by its id.
    pub(super) fn absent_sheet_numbers(&self) -> Result<HashMap<Uuid, u32>> {
        self.numbers_from("absent_sheet")
    }

    fn numbers_from(&self, view: &str) -> Result<HashMap<Uuid, u32>> {
        let sql =
            format!("SELECT s.id, s.number FROM {view} v CROSS JOIN sheet s ON s.number = v.sheet");
        self.read(|| {
            let mut query = self.db.prepare(&sql)?;
            query
                .query_and_then([], |row| Ok((id(row.get(0)?)?, row.get(1)?)))?
                .collect()
        })
    }

    pub fn origins(&self) -> Result<Vec<Origin>> {
        let sql = "SELECT o.id, s.id FROM origin o JOIN sheet s ON s.number = o.sheet
            WHERE o.born <= ? AND o.id NOT IN (SELECT id FROM moved_away) ORDER BY o.id";
        self.read(|| {
            let mut query = self.db.prepare(sql)?;
            let origins = query.query_and_then([self.head()?], |row| {
                Ok(Origin {
                    id: id(row.get(0)?)?,
                    sheet: id(row.get(1)?)?,
                })
            })?;
            origins.collect()
        })
    }

    pub fn ledger_entry_origins(&self) -> Result<Vec<LedgerEntryOrigin>> {
        let sql = "SELECT id, chit FROM chit_origin WHERE born <= ? ORDER BY id";
        self.read(|| {
            let mut query = self.db.prepare(sql)?;
            let origins = query.query_and_then([self.head()?], |row| {
                let ledger_entry = row.get::<_, Option<String>>(1)?.map(id).transpose()?;
                Ok(LedgerEntryOrigin {
                    id: id(row.get(0)?)?,
                    ledger_entry,
                })
            })?;
            origins.collect()
        })
    }

    /// The stored JSON of the entry that most recently followed a sheet's last entry, if any has.
    pub fn taken_out(&self, sheet: &Sheet) -> Result<Option<String>> {
        let sql = "SELECT value FROM entry WHERE sheet = ? AND number = ?
            AND died <= (SELECT action FROM head) ORDER BY born DESC";
        self.read(|| {
            let place = (sheet.number, sheet.game.entry_count() as i64 + 1);
            let mut query = self.db.prepare_cached(sql)?;
            Ok(query.query_row(place, |row| row.get(0)).optional()?)
        })
    }
}

fn id(text: String) -> Db<Uuid> {
    stored_id(&text)
}

impl Action<'_> {
    pub fn add_origins(
        &self,
        of_sheets: &[Origin],
        of_ledger_entries: &[LedgerEntryOrigin],
    ) -> Db<()> {
        let sql = "INSERT OR IGNORE INTO origin SELECT ?, ?, number FROM sheet WHERE id = ?";
        for Origin { id, sheet } in of_sheets {
            let row = params![id.to_string(), self.id, sheet.to_string()];
            self.db.prepare_cached(sql)?.execute(row)?;
        }
        let sql = "INSERT OR IGNORE INTO chit_origin VALUES (?, ?, ?)";
        for LedgerEntryOrigin { id, ledger_entry } in of_ledger_entries {
            let row = params![
                id.to_string(),
                self.id,
                ledger_entry.map(|ledger_entry| ledger_entry.to_string())
            ];
            self.db.prepare_cached(sql)?.execute(row)?;
        }
        Ok(())
    }

    /// Stores an entry for `taken_out` to find. Its `born` and `died` are equal, so it is never on
    /// the sheet.
    pub(super) fn add_taken_out(&self, number: u32, entries: usize, entry: &str) -> Db<()> {
        let sql = "INSERT INTO entry VALUES (?1, ?2, ?3, ?3, ?4)";
        self.db
            .execute(sql, params![number, entries as i64 + 1, self.id, entry])?;
        Ok(())
    }
}
