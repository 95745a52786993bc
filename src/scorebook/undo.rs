//! Undo and redo, which only move `head`, and the log that people read.

use std::path::PathBuf;

use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use super::Scorebook;
use super::fault::Db;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Did,
    Undid,
    Redid,
}

impl Verb {
    pub fn key(self) -> &'static str {
        match self {
            Self::Did => "did",
            Self::Undid => "undid",
            Self::Redid => "redid",
        }
    }
}

/// A line of the log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Event {
    /// Local time, as `2026-03-07 20:15:00`.
    pub at: String,
    pub verb: Verb,
    pub summary: String,
}

impl Scorebook {
    /// Takes back the last action. Gives what it was, and its sheet if it touched just one.
    pub fn undo(&self) -> Result<(String, Option<u32>)> {
        self.step(Verb::Undid)
    }

    pub fn redo(&self) -> Result<(String, Option<u32>)> {
        self.step(Verb::Redid)
    }

    fn step(&self, verb: Verb) -> Result<(String, Option<u32>)> {
        if let Some((summary, kept)) = self.restore_to_reverse(verb)? {
            return Self::restore_as(&self.path, &kept, self.clock, verb, &summary).map(|_| (summary, None));
        }
        self.write(|| {
            let head = self.head()?;
            let (action, new_head, nothing, hint) = match verb {
                Verb::Undid => (head, head - 1, "There is nothing to undo.", Remedy::ReadLog),
                _ => (
                    head + 1,
                    head + 1,
                    "There is nothing to redo.",
                    "Redo brings back what was undone, until something new is done.".into(),
                ),
            };
            let sql = "SELECT summary, iif(first_sheet = last_sheet, first_sheet, NULL) FROM action WHERE id = ?";
            let found = self.db.query_row(sql, [action], |row| row.try_into()).optional()?;
            let (summary, sheet): (String, Option<u32>) =
                found.ok_or_else(|| Code::NothingToDo.refuse(nothing, hint))?;
            self.db.execute("UPDATE head SET action = ?", [new_head])?;
            self.note(verb, &summary, None)?;
            Ok(((summary, sheet), true))
        })
    }

    /// If the last thing in the log is a restore that `verb` would reverse: what it was, and the file that it kept.
    fn restore_to_reverse(&self, verb: Verb) -> Result<Option<(String, PathBuf)>> {
        let sql = "SELECT summary, kept FROM log
            WHERE id = (SELECT max(id) FROM log) AND kept IS NOT NULL AND (verb = 'undid') = ?";
        let last: Option<(String, String)> =
            self.read(|| Ok(self.db.query_row(sql, [verb == Verb::Redid], |row| row.try_into()).optional()?))?;
        Ok(last.map(|(summary, kept)| (summary, self.backup_folder().join(kept))).filter(|(_, kept)| kept.is_file()))
    }

    /// The sheet of the last action, if it touched just one.
    pub fn last_touched(&self) -> Result<Option<u32>> {
        let sql = "SELECT first_sheet FROM action WHERE id = ? AND first_sheet = last_sheet";
        self.read(|| Ok(self.db.query_row(sql, [self.head()?], |row| row.get(0)).optional()?))
    }

    pub(super) fn note(&self, verb: Verb, summary: &str, kept: Option<&str>) -> Db<()> {
        let at = self.clock.now().format("%Y-%m-%d %H:%M:%S").to_string();
        self.db.execute(
            "INSERT INTO log (at, verb, summary, kept) VALUES (?, ?, ?, ?)",
            params![at, verb.key(), summary, kept],
        )?;
        Ok(())
    }

    /// The latest events, newest first.
    pub fn log(&self, most: usize) -> Result<Vec<Event>> {
        self.read(|| {
            let mut query = self.db.prepare("SELECT at, verb, summary FROM log ORDER BY id DESC")?;
            let events = query.query_map([], |row| {
                let key: String = row.get(1)?;
                let verb = [Verb::Undid, Verb::Redid].into_iter().find(|verb| verb.key() == key).unwrap_or(Verb::Did);
                Ok(Event { at: row.get(0)?, verb, summary: row.get(2)? })
            })?;
            Ok(events.take(most).collect::<Result<_, _>>()?)
        })
    }
}
