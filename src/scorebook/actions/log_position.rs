//! A position in a scorebook's log, which can be read in every format.

use std::collections::BTreeSet;

use chrono::NaiveDateTime;
use rusqlite::{OptionalExtension, Row};
use serde::{Deserialize, Serialize};

use crate::refusal::Result;
use crate::scorebook::Scorebook;
use crate::table::date;

/// The line that the log had got to. Anything that is done, undone or redone makes another.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LogPosition {
    /// The line's time. This field comes first, so that log positions sort by time.
    at: String,
    /// The line's id, or 0 for an empty log.
    line: i64,
    pub summary: String,
    stamp: Option<i64>,
}

impl LogPosition {
    fn of(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            at: row.get("at")?,
            line: row.get("id")?,
            summary: row.get("summary")?,
            // Formats 1 and 2 have no such column.
            stamp: row.get("stamp").unwrap_or(None),
        })
    }

    pub fn line(&self) -> i64 {
        self.line
    }

    /// Whether nothing had ever been done.
    pub fn is_start(&self) -> bool {
        self.line == 0
    }
}

impl Scorebook {
    pub fn log_position(&self) -> Result<LogPosition> {
        let sql = "SELECT * FROM log ORDER BY id DESC LIMIT 1";
        self.read(|| {
            let last = self.db.prepare_cached(sql)?.query_row([], LogPosition::of);
            Ok(last.optional()?.unwrap_or_default())
        })
    }

    /// Whether the log has the line at a position, which may be from another copy's log.
    pub fn has_passed(&self, moment: &LogPosition) -> Result<bool> {
        self.read(|| {
            let mut query = self.db.prepare_cached("SELECT * FROM log WHERE id = ?")?;
            let line = query.query_row([moment.line], LogPosition::of).optional()?;
            Ok(line.unwrap_or_default() == *moment)
        })
    }

    /// How many evenings have a line in the log after this one. What was imported came from elsewhere,
    /// and is not counted.
    pub fn evenings_after(&self, line: i64) -> Result<usize> {
        let sql = "SELECT DISTINCT substr(at, 1, 13) FROM log WHERE id > ? AND summary NOT LIKE 'imported %'";
        self.read(|| {
            let mut query = self.db.prepare_cached(sql)?;
            let hours = query
                .query_map([line], |row| row.get::<_, String>(0))?
                .collect::<Result<Vec<_>, _>>()?;
            let times = hours.iter().filter_map(|hour| {
                NaiveDateTime::parse_from_str(&format!("{hour}:00"), "%Y-%m-%d %H:%M").ok()
            });
            Ok(BTreeSet::from_iter(times.map(date::evening_of)).len())
        })
    }

    pub fn has_undone_since(&self, moment: &LogPosition) -> Result<bool> {
        let sql = "SELECT 1 FROM log WHERE id > ? AND verb = 'undid'";
        self.read(|| Ok(self.db.prepare(sql)?.exists([moment.line])?))
    }
}
