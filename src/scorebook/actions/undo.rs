//! Undo and redo, which move `head`.

use rusqlite::OptionalExtension;

use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{Listing, Remedy};
use crate::scorebook::revisions::Stamp;
use crate::scorebook::{Importance, Lock, Scorebook, Verb};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    fn exhausted(self) -> Refusal {
        match self {
            Self::Undo => Code::NothingToDo.refuse(
                "There is nothing to undo.",
                Remedy::offering("See what has been done", Listing::Log),
            ),
            Self::Redo => Code::NothingToDo.refuse(
                "There is nothing to redo.",
                "Redo brings back what was undone, until something new is done.",
            ),
        }
    }
    pub fn verb(self) -> Verb {
        match self {
            Self::Undo => Verb::Undid,
            Self::Redo => Verb::Redid,
        }
    }
}

/// An action that has been taken back, or brought back.
pub struct Retraced {
    pub summary: String,
    /// The action's sheet, if it touched just one.
    pub sheet: Option<u32>,
}

impl Lock<'_> {
    pub fn retrace(self, direction: Direction) -> Result<Retraced> {
        let book = self.book;
        self.commit_if(|| {
            let head = book.head()?;
            let (action, new_head) = match direction {
                Direction::Undo => (head, head - 1),
                Direction::Redo => (head + 1, head + 1),
            };
            let sql = "SELECT summary, iif(first_sheet = last_sheet, first_sheet, NULL), is_merge
                FROM action WHERE id = ?";
            let found = book
                .db
                .query_row(sql, [action], |row| row.try_into())
                .optional()?;
            let Some((summary, sheet, is_merge)): Option<(String, Option<u32>, bool)> = found
            else {
                return Err(direction.exhausted().into());
            };
            book.db.execute("UPDATE head SET action = ?", [new_head])?;
            // Undoing a merge adds no revision, so that it takes nothing back from the other copy.
            if !is_merge {
                let stamp = Stamp::random();
                for thing in book.things_changed_by(action)? {
                    book.add_revision(&thing, stamp)?;
                }
            }
            book.note(direction.verb(), &summary, None)?;
            Ok((Retraced { summary, sheet }, Some(Importance::Usual)))
        })
    }
}

impl Scorebook {
    /// The summary of the restore that an undo or redo would reverse, and the name of the copy that
    /// it kept. `None` unless the log's last line is such a restore.
    pub fn restore_to_reverse(&self, direction: Direction) -> Result<Option<(String, String)>> {
        let sql = "SELECT summary, kept FROM log
            WHERE id = (SELECT max(id) FROM log) AND kept IS NOT NULL AND (verb = 'undid') = ?";
        let was_undone = direction == Direction::Redo;
        self.read(|| {
            let last = self.db.query_row(sql, [was_undone], |row| row.try_into());
            Ok(last.optional()?)
        })
    }

    pub fn redo_all(&self) -> Result<()> {
        let undone = "SELECT 1 FROM action WHERE id > (SELECT action FROM head)";
        while self.read(|| Ok(self.db.prepare_cached(undone)?.exists([])?))? {
            self.lock()?.retrace(Direction::Redo)?;
        }
        Ok(())
    }

    /// What an undo would take back, if a phone did it.
    pub fn phones_last_action(&self) -> Result<Option<String>> {
        let sql = "SELECT summary FROM action WHERE id = ? AND request IS NOT NULL";
        self.read(|| {
            let found = self.db.query_row(sql, [self.head()?], |row| row.get(0));
            Ok(found.optional()?)
        })
    }

    /// The sheet of the last action, if it touched just one.
    pub fn last_touched(&self) -> Result<Option<u32>> {
        let sql = "SELECT first_sheet FROM action WHERE id = ? AND first_sheet = last_sheet";
        self.read(|| {
            Ok(self
                .db
                .query_row(sql, [self.head()?], |row| row.get(0))
                .optional()?)
        })
    }
}
