//! Recognising a scorebook, making one, and bringing an old one up to date.

use rusqlite::{Connection, MAIN_DB};

use super::format::{APPLICATION_ID, FORMAT, MIGRATIONS, WITH_REVISIONS};
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, Remedy};
use crate::scorebook::{BookLabel, Clock, Importance, Scorebook};

impl Scorebook {
    /// An empty scorebook, in memory.
    pub fn blank(label: BookLabel, clock: Clock) -> Result<Self> {
        let db = Connection::open_in_memory().map_err(|error| label.refusal(error))?;
        let book = Self::over(db, label, clock);
        book.migrate().map(|()| book)
    }

    /// A scorebook in memory, from the bytes of its file, brought up to date.
    pub fn from_bytes(bytes: &[u8], label: BookLabel, clock: Clock) -> Result<Self> {
        let book = Self::unmigrated(bytes, label, clock)?;
        book.migrate().map(|()| book)
    }

    /// The same, in whatever format it has.
    pub fn unmigrated(bytes: &[u8], label: BookLabel, clock: Clock) -> Result<Self> {
        let db = Connection::open_in_memory().and_then(|mut db| {
            db.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false)?;
            Ok(db)
        });
        Ok(Self::over(
            db.map_err(|error| label.refusal(error))?,
            label,
            clock,
        ))
    }

    /// The scorebook's format, or 0 for an empty database. Another program's database, or a newer
    /// format, is refused.
    pub fn format(&self) -> Result<usize> {
        let pragma = |name: &str| self.db.pragma_query_value(None, name, |row| row.get(0));
        let marks: [i32; 3] = self.read(|| {
            Ok([
                pragma("application_id")?,
                pragma("user_version")?,
                pragma("schema_version")?,
            ])
        })?;
        let name = &self.label.name;
        match marks {
            [0, 0, 0] => Ok(0),
            [APPLICATION_ID, format @ (1..), _] if format as usize <= FORMAT => Ok(format as usize),
            [APPLICATION_ID, format @ (1..), _] => Err(Code::NewerFormat.refuse(
                format!(
                    "{name} is in format {format}, from a newer whist; this one reads up to {FORMAT}."
                ),
                "It was left untouched. Update whist.",
            )),
            _ => Err(Code::Foreign.refuse(
                format!("{name} is another program's database."),
                Remedy::new("It was left untouched.").offer("Check WHIST_DB, or name another file", NextAction::supply("db")),
            )),
        }
    }

    pub fn migrate(&self) -> Result<()> {
        self.migrate_by(MIGRATIONS)
    }

    pub(in crate::scorebook) fn migrate_by(&self, migrations: &[&str]) -> Result<()> {
        self.lock()?.commit_if(|| {
            // The format is read under the lock, since another process may have got here first.
            let format = self.format()?;
            for migration in &migrations[format..] {
                self.db.execute_batch(migration)?;
            }
            if (1..WITH_REVISIONS).contains(&format) {
                self.give_first_revisions()?;
            }
            self.db
                .pragma_update(None, "application_id", APPLICATION_ID)?;
            self.db
                .pragma_update(None, "user_version", migrations.len() as i64)?;
            Ok(((), Some(Importance::Usual)))
        })
    }
}
