//! The scorebook: every action, and all the SQL.
//!
//! One action is one `BEGIN IMMEDIATE` transaction and one undo. Reading creates no file: until
//! something is stored, an empty scorebook in memory stands in for it.

mod action;
mod backup;
mod check;
mod fault;
mod format;
mod import;
mod load;
mod payments;
mod players;
mod sheets;
mod undo;

pub use backup::Restored;
pub use check::Health;
pub use import::{Arrival, Imported, Intake, Keep, KnownBy, Options, Origin};
pub use load::{Order, Which};
pub use players::{Person, Roster};
pub use undo::{Event, Verb};

use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{Local, NaiveDate, NaiveDateTime};
use rusqlite::{Connection, OpenFlags};

use crate::disk;
use crate::refusal::{Code, Result};
use crate::table::date;
use fault::Db;

/// How long to wait for another process to finish with the file.
const PATIENCE: Duration = Duration::from_secs(8);

/// The local time, which tests can fix.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock(pub Option<NaiveDateTime>);

impl Clock {
    pub fn now(self) -> NaiveDateTime {
        self.0.unwrap_or_else(|| Local::now().naive_local())
    }

    pub fn tonight(self) -> NaiveDate {
        date::evening_of(self.now())
    }
}

pub struct Scorebook {
    db: Connection,
    path: PathBuf,
    on_disk: bool,
    clock: Clock,
    /// SQLite's `data_version` when `watch` was last called.
    watched: Option<i64>,
}

impl Scorebook {
    pub fn open(path: &Path, clock: Clock) -> Result<Self> {
        let on_disk = format::open_existing(path, clock, format::MIGRATIONS)?;
        let (on_disk, db) = match on_disk {
            Some(db) => (true, db),
            None => (false, format::blank().map_err(|fault| fault.at(path))?),
        };
        Ok(Self { db, path: path.into(), on_disk, clock, watched: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.on_disk
    }

    /// Makes the file, if there is none yet.
    fn create(&mut self) -> Result<()> {
        if !self.on_disk {
            let folder = disk::folder_of(&self.path);
            std::fs::create_dir_all(folder).map_err(|error| disk::fault(folder, &error))?;
            self.db = format::create(&self.path).map_err(|fault| fault.at(&self.path))?;
            self.on_disk = true;
            self.watched = self.watched.map(|_| self.read(|| self.data_version())).transpose()?;
        }
        Ok(())
    }

    /// From now on, refuses any action as stale if another process has changed the scorebook since.
    /// Tells whether one has since the last call.
    pub fn watch(&mut self) -> Result<bool> {
        if !self.on_disk {
            *self = Self::open(&self.path, self.clock)?;
            self.watched = self.on_disk.then_some(-1);
        }
        let version = self.read(|| self.data_version())?;
        Ok(self.watched.replace(version).is_some_and(|watched| watched != version))
    }

    fn data_version(&self) -> Db<i64> {
        Ok(self.db.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// Runs several readings against one state of the scorebook.
    pub fn snapshot<T>(&self, readings: impl FnOnce() -> Result<T>) -> Result<T> {
        self.read(|| Ok(readings()?))
    }

    fn read<T>(&self, reading: impl FnOnce() -> Db<T>) -> Result<T> {
        let run = || {
            let _transaction = self.db.is_autocommit().then(|| self.db.unchecked_transaction()).transpose()?;
            reading()
        };
        run().map_err(|fault| fault.at(&self.path))
    }

    /// Refuses to write a file over the scorebook or its journal.
    pub fn protect(path: &Path, from: &Path) -> Result<()> {
        let book = disk::resolved(path);
        if [disk::suffixed(&book, "-journal"), book].contains(&disk::resolved(from)) {
            return Err(
                Code::BadFile.refuse(format!("{} is the scorebook itself.", from.display()), "Choose another file.")
            );
        }
        Ok(())
    }
}

fn connect(path: &Path, flags: OpenFlags) -> Db<Connection> {
    // SQLite gives names like `:memory:` and `file:x` meanings of its own, but not whole paths.
    let whole = std::path::absolute(path).map_err(|error| disk::fault(path, &error))?;
    let db = Connection::open_with_flags(
        whole,
        flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.busy_timeout(PATIENCE)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
