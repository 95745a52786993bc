//! Connections to a scorebook's file, and copies from one to another.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, ffi};

use super::Clock;
use super::fault::{Db, Fault, PATIENCE};
use crate::disk::{self, Access, Identity};
use crate::refusal::Result;

/// What SQLite adds to a file's name for those that it keeps beside it.
pub const JOURNALS: [&str; 3] = ["-journal", "-wal", "-shm"];

/// The file that a connection has open.
#[derive(Debug, Clone, Copy)]
pub struct Opened {
    /// `None` once it has been overwritten.
    pub identity: Option<Identity>,
    /// When it was, as last seen.
    pub written: Option<SystemTime>,
    pub access: Access,
}

impl Opened {
    pub fn at(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self {
            identity: Some(Identity::of(&file)),
            written: file.modified().ok(),
            access: Access::of(&file),
        })
    }
}

pub fn connect(path: &Path, flags: OpenFlags) -> Db<Connection> {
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

/// Copies in one step, under one lock, so that the copy is of one moment.
pub fn copy(from: &Connection, to: &mut Connection) -> Db<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into()),
    }
}

/// `check` looks the copy over before it replaces anything.
pub fn copy_to_file(
    db: &Connection,
    file: &Path,
    overwrite: bool,
    access: Access,
    check: impl FnOnce(Connection) -> Result<()>,
) -> Result<()> {
    disk::make_whole(file, overwrite, access, |draft| {
        let copied = || {
            // A draft is synced once it is whole, and is of no use until then.
            let unjournalled = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";
            let mut to = connect(draft, OpenFlags::empty())?;
            to.execute_batch(unjournalled)?;
            copy(db, &mut to)?;
            // Said again, since a write-ahead log's mark is copied with the rest.
            to.pragma_query_value(None, "schema_version", |_| Ok(()))?;
            to.execute_batch(unjournalled)?;
            Ok(to)
        };
        check(copied().map_err(|fault: Fault| fault.at(file))?)?;
        clear_journals(&disk::resolved(file))
    })
}

/// For a copy that is kept whatever state it is in.
pub fn unchecked(_: Connection) -> Result<()> {
    Ok(())
}

/// Left in place, an old file's journal would be played into the one that takes its name.
fn clear_journals(file: &Path) -> Result<()> {
    let journals = JOURNALS.map(|suffix| disk::suffixed(file, suffix));
    if journals.iter().any(|journal| journal.exists()) {
        // Reading the old file plays them in, so that it stays whole until it is replaced.
        let _ = connect(file, OpenFlags::empty())
            .map(|old| old.pragma_query_value(None, "schema_version", |_| Ok(())));
    }
    for journal in journals.iter().filter(|journal| journal.exists()) {
        fs::remove_file(journal).map_err(|error| disk::fault(journal, &error))?;
    }
    Ok(())
}

/// A name in the backups' folder that is not taken.
pub fn fresh_name(book: &Path, label: &str, clock: Clock) -> Result<PathBuf> {
    let folder = made_folder(book)?;
    let stem = format!("{label}-{}", clock.now().format("%Y-%m-%d-%H%M%S"));
    let mut file = folder.join(format!("{stem}.db"));
    let mut tries = 1;
    while file.exists() {
        tries += 1;
        file = folder.join(format!("{stem}-{tries}.db"));
    }
    Ok(file)
}

pub fn made_folder(book: &Path) -> Result<PathBuf> {
    let folder = disk::backups_of(book);
    fs::create_dir_all(&folder).map_err(|error| disk::fault(&folder, &error))?;
    Ok(folder)
}

/// Puts a copy in the backups' folder, where no rotation will remove it.
pub fn keep(db: &Connection, book: &Path, label: &str, clock: Clock) -> Result<PathBuf> {
    let file = fresh_name(book, label, clock)?;
    copy_to_file(db, &file, false, Access::like(book), unchecked).map(|()| file)
}
