//! The scorebook: every action, and all the SQL.
//!
//! One action is one `BEGIN IMMEDIATE` transaction and one undo. Reading creates no file: until
//! something is stored, an empty scorebook in memory stands in for it.

mod action;
mod ahead;
mod backup;
mod check;
mod chits;
mod clock;
mod connection;
mod contents;
mod fault;
mod following;
mod format;
mod import;
mod load;
mod log;
mod lost;
mod moment;
mod moving;
mod notice;
mod players;
mod purses;
mod renaming;
mod request;
mod request_id;
mod restore;
mod rotation;
mod rows;
mod seasons;
mod shadow;
mod sheets;
mod stored_lines;
mod tables;
mod undo;
mod undone;

pub use action::Lock;
pub use check::Health;
pub use clock::Clock;
pub use import::{
    Alike, Arrival, Arrivals, ChitOrigin, Imported, Intake, Keep, KnownBy, Misreading, Options,
    Origin, Totals, digest,
};
pub use load::{Order, Which};
pub use log::{Event, Verb};
pub use moment::Moment;
pub use notice::{Loss, Notice};
pub use players::{Person, Roster};
pub use request::Receipt;
pub use request_id::RequestId;
pub use restore::Restored;
pub use stored_lines::StoredLine;
pub use undo::Direction;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::disk;
use crate::refusal::{Code, Result};

use connection::Opened;
use fault::Db;
use rotation::Due;

/// In bytes: some twenty years of a weekly table, which is copied and checked in a blink.
const SMALL: u64 = 4 << 20;

pub struct Scorebook {
    db: Connection,
    path: PathBuf,
    /// If not, `db` only stands in for the file.
    on_disk: bool,
    opened: Option<Opened>,
    /// The copy that was kept of it when another file took its name.
    displaced: Option<PathBuf>,
    clock: Clock,
    notices: RefCell<Vec<Notice>>,
    /// Since the backups were last seen to.
    backup_due: Cell<Due>,
    /// A copy in memory, in case the file is overwritten where it stands.
    shadow: RefCell<Option<moment::Shadow>>,
    wants_shadow: bool,
    /// SQLite's `data_version` when `changed_elsewhere` was last called.
    watched: Option<i64>,
    /// The phone's request that is being carried out.
    request: Option<RequestId>,
}

impl Scorebook {
    pub fn open(path: &Path, clock: Clock) -> Result<Self> {
        let book = Self::connected(path, clock)?;
        book.tell_of_loss()?;
        Ok(book)
    }

    fn connected(path: &Path, clock: Clock) -> Result<Self> {
        // Looked at first, so that a file which is replaced meanwhile is noticed later.
        let opened = Opened::at(path);
        let Some(db) = format::open_existing(path, clock, format::MIGRATIONS)? else {
            let blank = format::blank().map_err(|fault| fault.at(path))?;
            return Ok(Self::over(blank, path, clock));
        };
        let book = Self {
            on_disk: true,
            opened: opened.or_else(|| Opened::at(path)),
            ..Self::over(db, path, clock)
        };
        if format::has_log(&book.db) {
            book.tell(Notice::HeldWithLog);
        }
        Ok(book)
    }

    /// A stand-in for the file at `path`.
    fn over(db: Connection, path: &Path, clock: Clock) -> Self {
        Self {
            db,
            path: path.into(),
            on_disk: false,
            opened: None,
            displaced: None,
            clock,
            notices: RefCell::default(),
            backup_due: Cell::default(),
            shadow: RefCell::default(),
            wants_shadow: false,
            watched: None,
            request: None,
        }
    }

    pub fn tell(&self, notice: Notice) {
        self.notices.borrow_mut().push(notice);
    }

    fn is_small(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() <= SMALL)
    }

    /// In place of anything that was still to be told of it.
    pub fn tell_of_loss(&self) -> Result<()> {
        self.notices
            .borrow_mut()
            .retain(|notice| !matches!(notice, Notice::Lost(_)));
        if let Some(loss) = self.loss()? {
            self.tell(Notice::Lost(loss));
        }
        Ok(())
    }

    /// Each is given once.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.take()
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
            self.set_aside_lost()?;
            let folder = disk::folder_of(&self.path);
            std::fs::create_dir_all(folder).map_err(|error| disk::fault(folder, &error))?;
            self.db = format::create(&self.path).map_err(|fault| fault.at(&self.path))?;
            (self.on_disk, self.opened) = (true, Opened::at(&self.path));
            self.watched = Some(self.read(|| self.data_version())?);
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
        let journals = connection::JOURNALS.map(|suffix| disk::suffixed(&book, suffix));
        let file = disk::resolved(from);
        if file == book || journals.contains(&file) {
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
