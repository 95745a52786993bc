//! Opening the scorebook's file, making it, and migrating an old one.

use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::path::Path;
use std::time::SystemTime;

use rusqlite::MAIN_DB;

use super::copies::{connect, format_of, has_write_ahead_log, in_memory, label, set};
use super::folder::Folder;
use crate::disk::{self, Identity};
use crate::refusal::{Code, Result};
use crate::scorebook::{FORMAT, Scorebook};

/// The file that a connection has open, as it was last seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenFile {
    pub identity: Identity,
    pub length: u64,
    written: Option<SystemTime>,
}

impl OpenFile {
    /// `None` if there is no file.
    pub fn at(path: &Path) -> Result<Option<Self>> {
        match fs::metadata(path) {
            Ok(file) if file.is_file() => Ok(Some(Self::of(&file))),
            Ok(_) => Err(disk::not_a_file(path)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(disk::fault(path, &error)),
        }
    }

    fn of(file: &Metadata) -> Self {
        Self {
            identity: Identity::of(file),
            length: file.len(),
            written: file.modified().ok(),
        }
    }
}

/// The scorebook with its file, or an empty one in memory if nothing has been stored there yet.
pub fn open(folder: &Folder) -> Result<(Scorebook, Option<OpenFile>)> {
    let (path, clock) = (&folder.book, folder.clock);
    // The file is looked at first, so that one which replaces it meanwhile is noticed later.
    if let Some(file) = OpenFile::at(path)? {
        let book = connect(path, clock)?;
        let format = format_of(&book, path)?;
        if format > 0 {
            make_durable(&book)?;
            return Ok((brought_up_to_date(book, format, folder)?, Some(file)));
        }
    }
    Ok((Scorebook::blank(label(path), clock)?, None))
}

fn brought_up_to_date(book: Scorebook, format: usize, folder: &Folder) -> Result<Scorebook> {
    if format == FORMAT {
        return Ok(book);
    }
    if book.connection().is_readonly(MAIN_DB) != Ok(true) {
        match folder
            .keep(&book, &format!("format-{format}"))
            .and_then(|_| book.migrate())
        {
            Err(refusal) if refusal.code == Code::ReadOnly => {}
            Err(refusal) => return Err(refusal),
            Ok(()) => {
                // Formats 1 and 2 were written for every user of the computer to read.
                if format < 3 {
                    disk::make_private_unless_shared(&folder.book);
                }
                return Ok(book);
            }
        }
    }
    // An old scorebook that cannot be written can still be read. Changes to the copy are refused.
    let copy = in_memory(&book, folder.clock)?;
    copy.migrate()?;
    set(&copy, "PRAGMA query_only = ON").map(|()| copy)
}

pub fn create(folder: &Folder) -> Result<()> {
    let path = &folder.book;
    disk::make_folder(disk::folder_of(path))?;
    // SQLite would let everybody read a file that it made.
    if !path.exists() {
        disk::open_private(path).map_err(|error| disk::fault(path, &error))?;
    }
    let book = connect(path, folder.clock)?;
    make_durable(&book)?;
    book.migrate()
}

/// Sets full syncing and turns off the write-ahead log, with which a copy of the one file would
/// lack the latest deals. The log stays while another program uses it, which is as safe.
fn make_durable(book: &Scorebook) -> Result<()> {
    match set(book, "PRAGMA journal_mode = DELETE") {
        Err(refusal) if refusal.code == Code::Locked && has_write_ahead_log(book) => {}
        done => done?,
    }
    set(
        book,
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )
}
