//! The scorebook: every action, and all the SQL.
//!
//! One action is one `BEGIN IMMEDIATE` transaction and one undo. Reading creates no file: until
//! something is stored, an empty scorebook in memory stands in for it.

mod action;
mod backup;
mod check;
mod chits;
mod clock;
mod connection;
mod fault;
mod format;
mod import;
mod load;
mod log;
mod players;
mod purses;
mod renaming;
mod request;
mod request_id;
mod seasons;
mod sheets;
mod tables;
mod undo;

pub use action::Lock;
pub use backup::Restored;
pub use check::Health;
pub use clock::Clock;
pub use import::{
    Arrival, Arrivals, Imported, Intake, Keep, KnownBy, Misreading, Options, Origin, Totals, digest,
};
pub use load::{Order, Which};
pub use log::{Event, Moment, Verb};
pub use players::{Person, Roster};
pub use request::Receipt;
pub use request_id::RequestId;
pub use undo::Direction;

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::disk;
use crate::refusal::{Code, Result};

use fault::Db;

pub struct Scorebook {
    db: Connection,
    path: PathBuf,
    on_disk: bool,
    clock: Clock,
    /// SQLite's `data_version` when `changed_elsewhere` was last called.
    watched: Option<i64>,
    /// The phone's request that is being carried out.
    request: Option<RequestId>,
}

impl Scorebook {
    pub fn open(path: &Path, clock: Clock) -> Result<Self> {
        let on_disk = format::open_existing(path, clock, format::MIGRATIONS)?;
        let (on_disk, db) = match on_disk {
            Some(db) => (true, db),
            None => (false, format::blank().map_err(|fault| fault.at(path))?),
        };
        Ok(Self {
            db,
            path: path.into(),
            on_disk,
            clock,
            watched: None,
            request: None,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.on_disk
    }

    /// Makes the file, if there is none yet.
    pub fn create(&mut self) -> Result<()> {
        if !self.on_disk {
            let folder = disk::folder_of(&self.path);
            std::fs::create_dir_all(folder).map_err(|error| disk::fault(folder, &error))?;
            self.db = format::create(&self.path).map_err(|fault| fault.at(&self.path))?;
            self.on_disk = true;
            self.watched = Some(self.read(|| self.data_version())?);
        }
        Ok(())
    }

    /// Takes up the file if another process has made it since the stand-in was opened.
    pub fn look_for_file(&mut self) -> Result<()> {
        if !self.on_disk && self.path.exists() {
            *self = Self::open(&self.path, self.clock)?;
            // No `data_version` is below zero, so the file is news.
            self.watched = self.on_disk.then_some(-1);
        }
        Ok(())
    }

    /// Whether another connection has changed anything since the last call.
    pub fn changed_elsewhere(&mut self) -> Result<bool> {
        let version = self.read(|| self.data_version())?;
        Ok(self
            .watched
            .replace(version)
            .is_some_and(|watched| watched != version))
    }

    fn data_version(&self) -> Db<i64> {
        Ok(self
            .db
            .pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// Runs several readings against one state of the scorebook.
    pub fn snapshot<T>(&self, readings: impl FnOnce() -> Result<T>) -> Result<T> {
        self.read(|| Ok(readings()?))
    }

    fn read<T>(&self, reading: impl FnOnce() -> Db<T>) -> Result<T> {
        let run = || {
            let _transaction = self
                .db
                .is_autocommit()
                .then(|| self.db.unchecked_transaction())
                .transpose()?;
            reading()
        };
        run().map_err(|fault| fault.at(&self.path))
    }

    /// Refuses to write a file over the scorebook or its journal.
    pub fn protect(path: &Path, from: &Path) -> Result<()> {
        let book = disk::resolved(path);
        if [disk::suffixed(&book, "-journal"), book].contains(&disk::resolved(from)) {
            return Err(Code::BadFile.refuse(
                format!("{} is the scorebook itself.", from.display()),
                "Choose another file.",
            ));
        }
        Ok(())
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
