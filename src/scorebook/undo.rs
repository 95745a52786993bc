//! Undo and redo, which only move `head`.

use std::path::PathBuf;

use rusqlite::OptionalExtension;

use super::{Lock, Scorebook, Verb};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    fn exhausted(self) -> Refusal {
        match self {
            Self::Undo => Code::NothingToDo.refuse("There is nothing to undo.", Remedy::ReadLog),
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
    /// Its sheet, if it touched just one.
    pub sheet: Option<u32>,
}

impl Lock<'_> {
    pub fn retrace(self, direction: Direction) -> Result<Retraced> {
        let book = self.book;
        if let Some((summary, kept)) = book.restore_to_reverse(direction)? {
            // A restore takes a lock of its own.
            drop(self);
            Scorebook::restore_as(&book.path, &kept, book.clock, direction.verb(), &summary)?;
            return Ok(Retraced {
                summary,
                sheet: None,
            });
        }
        self.commit_if(|| {
            let head = book.head()?;
            let (action, new_head) = match direction {
                Direction::Undo => (head, head - 1),
                Direction::Redo => (head + 1, head + 1),
            };
            let sql = "SELECT summary, iif(first_sheet = last_sheet, first_sheet, NULL)
                FROM action WHERE id = ?";
            let found = book
                .db
                .query_row(sql, [action], |row| row.try_into())
                .optional()?;
            let Some((summary, sheet)): Option<(String, Option<u32>)> = found else {
                return Err(direction.exhausted().into());
            };
            book.db.execute("UPDATE head SET action = ?", [new_head])?;
            book.note(direction.verb(), &summary, None)?;
            Ok((Retraced { summary, sheet }, true))
        })
    }
}

impl Scorebook {
    /// If the last thing in the log is a restore that would be reversed: what it was, and the file
    /// that it kept.
    fn restore_to_reverse(&self, direction: Direction) -> Result<Option<(String, PathBuf)>> {
        let sql = "SELECT summary, kept FROM log
            WHERE id = (SELECT max(id) FROM log) AND kept IS NOT NULL AND (verb = 'undid') = ?";
        let was_undone = direction == Direction::Redo;
        let last: Option<(String, String)> = self.read(|| {
            Ok(self
                .db
                .query_row(sql, [was_undone], |row| row.try_into())
                .optional()?)
        })?;
        let Some((summary, kept)) = last else {
            return Ok(None);
        };
        let kept = self.backup_folder().join(kept);
        Ok(kept.is_file().then_some((summary, kept)))
    }

    /// What an undo would take back, if a phone did it.
    pub fn phones_last_action(&self) -> Result<Option<String>> {
        if self.restore_to_reverse(Direction::Undo)?.is_some() {
            return Ok(None);
        }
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
