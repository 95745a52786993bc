//! The log that people read: what was done, undone and redone.

use chrono::{NaiveDate, NaiveDateTime};
use rusqlite::params;

use crate::refusal::Result;
use crate::scorebook::Scorebook;
use crate::scorebook::error::Db;
use crate::scorebook::revisions::Stamp;
use crate::table::date;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// Local time, as `2026-03-07 20:15:00`.
    pub at: String,
    pub verb: Verb,
    pub summary: String,
    pub from_phone: bool,
}

impl Event {
    pub fn evening(&self) -> Option<NaiveDate> {
        let at = NaiveDateTime::parse_from_str(&self.at, TIME).ok()?;
        Some(date::evening_of(at))
    }
}

const TIME: &str = "%Y-%m-%d %H:%M:%S";

impl Scorebook {
    /// Writes in a backup's log that it is being restored, in place of the copy named `kept`.
    pub fn note_restore(&self, verb: Verb, summary: &str, kept: Option<&str>) -> Result<()> {
        self.note(verb, summary, kept)
            .map_err(|fault| fault.at(&self.label))
    }

    /// The names of the copies that restores have kept of what they replaced.
    pub fn replaced_copies(&self) -> Result<Vec<String>> {
        self.read(|| {
            let mut query = self
                .db
                .prepare("SELECT kept FROM log WHERE kept IS NOT NULL")?;
            query.query_and_then([], |row| Ok(row.get(0)?))?.collect()
        })
    }

    pub(in crate::scorebook) fn note(
        &self,
        verb: Verb,
        summary: &str,
        kept: Option<&str>,
    ) -> Db<()> {
        let at = self.clock.now().format(TIME).to_string();
        self.db.execute(
            "INSERT INTO log (at, verb, summary, kept, request, stamp) VALUES (?, ?, ?, ?, ?, ?)",
            params![
                at,
                verb.key(),
                summary,
                kept,
                self.request_key(),
                Stamp::random().0
            ],
        )?;
        Ok(())
    }

    /// The latest events, newest first.
    pub fn log(&self, most: usize) -> Result<Vec<Event>> {
        self.read(|| {
            let mut query = self.db.prepare(
                "SELECT at, verb, summary, request IS NOT NULL FROM log ORDER BY id DESC",
            )?;
            let events = query.query_map([], |row| {
                let key: String = row.get(1)?;
                let verb = [Verb::Undid, Verb::Redid]
                    .into_iter()
                    .find(|verb| verb.key() == key)
                    .unwrap_or(Verb::Did);
                Ok(Event {
                    at: row.get(0)?,
                    verb,
                    summary: row.get(2)?,
                    from_phone: row.get(3)?,
                })
            })?;
            Ok(events.take(most).collect::<Result<_, _>>()?)
        })
    }
}
