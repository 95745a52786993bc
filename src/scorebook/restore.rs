//! Putting a backup in the scorebook's place.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::connection::{connect, copy, copy_to_file, fresh_name, keep, unchecked};
use super::fault::Fault;
use super::{Clock, Health, Scorebook, Verb, format};
use crate::disk::{self, Access};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

pub struct Restored {
    pub health: Health,
    /// Where the scorebook that was replaced is now.
    pub kept: Option<PathBuf>,
}

impl Scorebook {
    /// Checks the copy at `from`, and only then puts it in place of the scorebook at `path`.
    pub fn restore(path: &Path, from: &Path, clock: Clock) -> Result<Restored> {
        Self::restore_as(
            path,
            from,
            clock,
            Verb::Did,
            &format!("restored the scorebook from {}", from.display()),
        )
    }

    /// Undoing a restore is restoring the file that it kept, so the log's line is given.
    pub(super) fn restore_as(
        path: &Path,
        from: &Path,
        clock: Clock,
        verb: Verb,
        summary: &str,
    ) -> Result<Restored> {
        Self::protect(path, from)?;
        let copied = Self::in_memory_from(from, clock)
            .and_then(|copied| Ok((copied.check()?.sound(from)?, copied)));
        let (health, copied) =
            copied.map_err(|refusal| refusal.remedied(Remedy::ChooseAnotherBackup))?;
        let note = |kept: Option<&Path>| {
            let name = kept
                .and_then(Path::file_name)
                .map(|name| name.to_string_lossy());
            copied
                .note(verb, summary, name.as_deref())
                .map_err(|fault| fault.at(from))
        };

        let kept = match Self::connected(path, clock) {
            Ok(book) if !book.on_disk => {
                note(None)?;
                let folder = disk::folder_of(path);
                fs::create_dir_all(folder).map_err(|error| disk::fault(folder, &error))?;
                copy_to_file(&copied.db, path, true, Access::like(from), unchecked)?;
                None
            }
            Ok(mut book) => {
                // The lock is held until the end, or a deal made between the two copies would be in
                // neither.
                let lock = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
                book.db
                    .execute_batch(lock)
                    .map_err(|error| Fault::from(error).at(path))?;
                let kept = keep(&book.db, path, "replaced", clock)?;
                note(Some(&kept))?;
                copy(&copied.db, &mut book.db).map_err(|fault| fault.at(path))?;
                Some(kept)
            }
            Err(refusal) if refusal.code == Code::Damaged => {
                note(None)?;
                Some(replace_damaged(path, &copied.db, clock)?)
            }
            Err(refusal) => return Err(refusal),
        };
        Ok(Restored { health, kept })
    }

    /// Whether a file begins as SQLite's do. What is read from a pipe could not be read again.
    pub fn is_database(file: &Path) -> bool {
        let mut start = [0; 16];
        let mut read = || fs::File::open(file)?.read_exact(&mut start);
        file.is_file() && read().is_ok() && start == *b"SQLite format 3\0"
    }

    /// A backup, brought up to date in memory so that its file is not touched.
    pub fn in_memory_from(file: &Path, clock: Clock) -> Result<Self> {
        if !fs::metadata(file)
            .map_err(|error| disk::fault(file, &error))?
            .is_file()
        {
            return Err(disk::not_a_file(file));
        }
        let load = || {
            let (from, mut db) = (
                connect(file, OpenFlags::empty())?,
                Connection::open_in_memory()?,
            );
            if format::format_of(&from, file, format::MIGRATIONS)? == 0 {
                return Err(Fault::damage("it is empty"));
            }
            copy(&from, &mut db)?;
            format::migrate(&db, file, format::MIGRATIONS)?;
            Ok(Self::over(db, file, clock))
        };
        load().map_err(|fault| fault.at(file))
    }
}

/// SQLite cannot copy or overwrite a file that it cannot open, so that is done byte by byte.
fn replace_damaged(path: &Path, copied: &Connection, clock: Clock) -> Result<PathBuf> {
    let kept = fresh_name(path, "damaged", clock)?;
    disk::make_whole(&kept, false, Access::like(path), |draft| {
        fs::copy(path, draft)
            .map(drop)
            .map_err(|error| disk::fault(&kept, &error))
    })?;
    // Its journal may be what mends it.
    let journal = disk::suffixed(path, "-journal");
    if journal.exists() {
        fs::rename(&journal, disk::suffixed(&kept, "-journal"))
            .map_err(|error| disk::fault(&journal, &error))?;
    }
    copy_to_file(copied, path, true, Access::like(path), unchecked).map(|()| kept)
}
