//! One action: one transaction, one line of the log, one undo.

use foldhash::HashMap;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::fault::{Db, Fault};
use super::{Scorebook, Verb};
use crate::refusal::Result;
use crate::table::Name;

/// The `died` of a row that still stands.
pub const NEVER: i64 = 2_147_483_647;

pub struct Action<'a> {
    pub book: &'a Scorebook,
    pub db: &'a Connection,
    pub id: i64,
    /// The lowest and highest numbers of the sheets touched.
    sheets: Option<(u32, u32)>,
    pub player_ids: HashMap<Name, i64>,
    /// Whether new players may have names that are now refused, as those of an export may.
    pub takes_any_name: bool,
}

impl Action<'_> {
    pub fn touch(&mut self, sheet: u32) {
        self.sheets = Some(self.sheets.map_or((sheet, sheet), |(first, last)| {
            (first.min(sheet), last.max(sheet))
        }));
    }
}

/// The write lock. While it is held, what is read from the scorebook is what an action will change.
/// Dropping it changes nothing.
pub struct Lock<'a> {
    pub(super) book: &'a Scorebook,
    transaction: Transaction<'a>,
}

impl Lock<'_> {
    /// Does `work`, which returns its value and what it did. If it did nothing, nothing is kept.
    pub(super) fn act<T>(
        self,
        work: impl FnOnce(&mut Action) -> Db<(T, Option<String>)>,
    ) -> Result<T> {
        let book = self.book;
        self.commit_if(|| {
            let head = book.head()?;
            book.discard_after(head)?;
            let mut action = Action {
                book,
                db: &book.db,
                id: head + 1,
                sheets: None,
                player_ids: HashMap::default(),
                takes_any_name: false,
            };
            book.db.execute("UPDATE head SET action = ?", [action.id])?;
            let (value, summary) = work(&mut action)?;
            if let Some(summary) = &summary {
                let (first, last) = action.sheets.unzip();
                let evening = book.clock.tonight().to_string();
                book.db.execute(
                    "INSERT INTO action VALUES (?, ?, ?, ?, ?, ?)",
                    params![action.id, summary, first, last, evening, book.request_key()],
                )?;
                book.note(Verb::Did, summary, None)?;
            }
            Ok((value, summary.is_some()))
        })
    }

    /// Runs `work`, and commits if it says to.
    pub(super) fn commit_if<T>(self, work: impl FnOnce() -> Db<(T, bool)>) -> Result<T> {
        let path = &self.book.path;
        let (value, commit) = work().map_err(|fault| fault.at(path))?;
        if commit {
            self.transaction
                .commit()
                .map_err(|error| Fault::from(error).at(path))?;
        }
        Ok(value)
    }
}

impl Scorebook {
    pub fn lock(&self) -> Result<Lock<'_>> {
        // A deferred transaction that reads and then writes fails at once under a lock, whatever
        // the timeout.
        let transaction = Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)
            .map_err(|error| Fault::from(error).at(&self.path))?;
        Ok(Lock {
            book: self,
            transaction,
        })
    }

    pub(super) fn head(&self) -> Db<i64> {
        Ok(self
            .db
            .query_row("SELECT action FROM head", [], |row| row.get(0))?)
    }

    /// Forgets the actions that were undone, which a new one makes impossible to redo.
    fn discard_after(&self, head: i64) -> Db<()> {
        let sql = "SELECT count(*), min(first_sheet), max(last_sheet) FROM action WHERE id > ?";
        let (undone, first, last): (i64, Option<i64>, Option<i64>) =
            self.db.query_row(sql, [head], |row| row.try_into())?;
        if undone == 0 {
            return Ok(());
        }
        let touched = format!("BETWEEN {} AND {}", first.unwrap_or(0), last.unwrap_or(0));
        let of_sheets = format!("sheet {touched}");
        for (table, rows) in [
            ("entry", &*of_sheets),
            ("seat", &of_sheets),
            ("heading", &of_sheets),
            ("payment", "true"),
            ("debt", "true"),
            ("purse", "true"),
            ("season", "true"),
            ("name", "true"),
        ] {
            self.db.execute(
                &format!("DELETE FROM {table} WHERE {rows} AND born > ?"),
                [head],
            )?;
            self.db.execute(
                &format!("UPDATE {table} SET died = ?2 WHERE {rows} AND died > ?1 AND died < ?2"),
                [head, NEVER],
            )?;
        }
        self.db
            .execute("DELETE FROM origin WHERE born > ?", [head])?;
        self.db.execute(
            &format!("DELETE FROM sheet WHERE number {touched} AND born > ?"),
            [head],
        )?;
        self.db
            .execute("DELETE FROM player WHERE born > ?", [head])?;
        self.db.execute("DELETE FROM action WHERE id > ?", [head])?;
        Ok(())
    }
}
