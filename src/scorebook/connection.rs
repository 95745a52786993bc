//! Connections to a scorebook's file, and copies from one to another.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, ffi};

use super::Clock;
use super::fault::{Db, PATIENCE};
use crate::disk;
use crate::refusal::Result;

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

pub fn copy_to_file(db: &Connection, file: &Path, overwrite: bool) -> Result<()> {
    disk::make_whole(file, overwrite, |draft| {
        connect(draft, OpenFlags::empty())
            .and_then(|mut to| copy(db, &mut to))
            .map_err(|fault| fault.at(file))
    })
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
    copy_to_file(db, &file, false).map(|()| file)
}
