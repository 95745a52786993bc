//! One action: one transaction, one line of the log, one undo.

use foldhash::HashMap;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::fault::{Db, Fault};
use super::rotation::Due;
use super::undone::Undone;
use super::{Notice, Scorebook, Verb};
use crate::refusal::Result;
use crate::table::Name;

pub struct Action<'a> {
    pub book: &'a Scorebook,
    pub db: &'a Connection,
    pub id: i64,
    /// The lowest and highest numbers of the sheets touched.
    sheets: Option<(u32, u32)>,
    pub player_ids: HashMap<Name, i64>,
    /// Whether new players may have names that are now refused, as those of an export may.
    pub takes_any_name: bool,
    backup: Due,
}

impl Action<'_> {
    pub fn calls_for(&mut self, backup: Due) {
        self.backup = self.backup.max(backup);
    }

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
        let (mut copy, mut has_acted) = (None, false);
        let done = self.commit_if(|| {
            let head = book.head()?;
            if let Some(undone) = Undone::after(book, head)? {
                copy = undone.keep_copy()?;
                undone.discard()?;
            }
            let mut action = Action {
                book,
                db: &book.db,
                id: head + 1,
                sheets: None,
                player_ids: HashMap::default(),
                takes_any_name: false,
                backup: Due::No,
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
                book.backup_due.update(|due| due.max(action.backup));
            }
            has_acted = summary.is_some();
            Ok((value, has_acted))
        });
        match copy {
            Some(copy) if has_acted && done.is_ok() => book.tell(Notice::UndoneKept(copy)),
            // One copy too many does no harm.
            Some(copy) => drop(std::fs::remove_file(copy)),
            None => {}
        }
        done
    }

    /// Runs `work`, and commits if it says to.
    pub(super) fn commit_if<T>(self, work: impl FnOnce() -> Db<(T, bool)>) -> Result<T> {
        let path = &self.book.path;
        let (value, commit) = work().map_err(|fault| fault.at(path))?;
        if commit {
            self.transaction
                .commit()
                .map_err(|error| Fault::from(error).at(path))?;
            self.book.refresh_shadow();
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
}
