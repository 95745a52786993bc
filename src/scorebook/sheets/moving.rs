//! Sheets that go to the scorebook of another group, or come from one.

use foldhash::HashSet;
use rusqlite::{OptionalExtension, params};
use uuid::Uuid;

use super::writing::StoredSheet;
use crate::games::Sheet;
use crate::money::LedgerEntry;
use crate::refusal::Result;
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::{Db, stored_id};
use crate::scorebook::revisions::Thing;
use crate::scorebook::{Importance, Lock, Origin, Scorebook, Which};
use crate::table::Text;
use crate::words::{count, some_of};

/// Below any action's id, so that a sheet which comes in never takes the place of one being played.
const NOT_TAKEN_UP: i64 = -1;

impl Scorebook {
    pub fn sheet_count(&self) -> Result<usize> {
        let sql = "SELECT count(*) FROM live_heading";
        self.read(|| Ok(self.db.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize))
    }

    pub fn with_id(&self, id: Uuid) -> Result<Option<Sheet>> {
        match self.read(|| self.number_with_id(id))? {
            Some(number) => self.find(Which::Number(number)),
            None => Ok(None),
        }
    }

    /// The number of the sheet with this id, which it keeps even after it has gone.
    fn number_with_id(&self, id: Uuid) -> Db<Option<u32>> {
        let sql = "SELECT number FROM sheet WHERE id = ?1 AND born <= (SELECT action FROM head)";
        Ok(self
            .db
            .query_row(sql, [id.to_string()], |row| row.get(0))
            .optional()?)
    }

    /// Every id of the sheets that have gone to another group.
    pub(in crate::scorebook) fn moved_away(&self) -> Result<HashSet<Uuid>> {
        self.read(|| {
            let mut query = self.db.prepare("SELECT id FROM moved_away")?;
            query
                .query_and_then([], |row| stored_id(row.get_ref(0)?.as_str()?))?
                .collect()
        })
    }

    /// The other group, if the last action moved sheets.
    pub fn last_moved_with(&self) -> Result<Option<String>> {
        let sql = "SELECT other_group FROM move WHERE born = (SELECT action FROM head)";
        self.read(|| Ok(self.db.query_row(sql, [], |row| row.get(0)).optional()?))
    }
}

impl Lock<'_> {
    /// Stores sheets from another group, and returns their numbers here. `origins` are all of the
    /// other scorebook's.
    pub fn move_in(
        self,
        sheets: &[Sheet],
        ledger_entries: &[LedgerEntry],
        origins: &[Origin],
        from: &Text,
    ) -> Result<Vec<u32>> {
        self.act(|action| {
            action.takes_any_name = true;
            let mut numbers = Vec::new();
            for sheet in sheets {
                numbers.push(action.move_in(sheet)?);
            }
            for ledger_entry in ledger_entries {
                if !action.book.has_ledger_entry(ledger_entry)? {
                    action.add_ledger_entry(ledger_entry.clone())?;
                }
            }
            action.add_origins(origins, &[])?;
            let summary = action.note_move(&numbers, "from", from)?;
            Ok((numbers, Some(summary)))
        })
    }

    /// What goes gets a revision, so that another copy of this group loses it too when it merges.
    pub fn move_out(
        self,
        sheets: &[Sheet],
        ledger_entries: &[LedgerEntry],
        to: &Text,
    ) -> Result<()> {
        self.act(|action| {
            for ledger_entry in ledger_entries {
                action.revise(Thing::LedgerEntry(ledger_entry.id), false);
                action.remove_ledger_entry(ledger_entry)?;
            }
            for sheet in sheets {
                action.revise(Thing::Sheet(sheet.id), false);
                action.remove_sheet(sheet)?;
            }
            let numbers = Vec::from_iter(sheets.iter().map(|sheet| sheet.number));
            Ok(((), Some(action.note_move(&numbers, "to", to)?)))
        })
    }
}

impl Action<'_> {
    fn move_in(&mut self, sheet: &Sheet) -> Db<u32> {
        let Some(number) = self.book.number_with_id(sheet.id)? else {
            let number = self.book.next_number()?;
            return self
                .add_sheet(&StoredSheet::of(sheet)?, number, NOT_TAKEN_UP)
                .map(|()| number);
        };
        let sheet = Sheet {
            number,
            ..sheet.clone()
        };
        match self.book.find(Which::Number(number))? {
            None => self.put_sheet(&StoredSheet::of(&sheet)?, number, NOT_TAKEN_UP)?,
            Some(here) if here.goes_on_from(&sheet) => {}
            Some(here) => self.rewrite_sheet(&here, &sheet, false)?,
        }
        Ok(number)
    }

    /// Records the move, and returns the summary for the log.
    fn note_move(&mut self, numbers: &[u32], way: &str, group: &Text) -> Db<String> {
        self.counts_as(Importance::Bookkeeping);
        for number in numbers {
            self.touch(*number);
            let row = params![number, self.id, group.as_str()];
            self.db.execute("INSERT INTO move VALUES (?, ?, ?)", row)?;
        }
        Ok(format!(
            "moved {} {way} {group}: {}",
            count(numbers.len(), "sheet"),
            some_of(numbers, 8)
        ))
    }
}
