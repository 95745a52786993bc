//! Copies of the scorebook, and putting one back.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::connection::{connect, copy, copy_to_file, fresh_name, keep, made_folder};
use super::fault::Fault;
use super::{Clock, Health, Scorebook, Verb, format};
use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

/// How many daily backups are kept.
const DAILY: usize = 7;

pub struct Restored {
    pub health: Health,
    /// Where the scorebook that was replaced is now.
    pub kept: Option<PathBuf>,
}

impl Scorebook {
    pub fn backup_folder(&self) -> PathBuf {
        disk::backups_of(&self.path)
    }

    /// The files in the backups' folder, in the order of their names.
    pub fn backups(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.backup_folder())
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path());
        let mut files: Vec<PathBuf> = files
            .filter(|file| file.extension().is_some_and(|ending| ending == "db"))
            .collect();
        files.sort();
        files
    }

    pub fn backup(&self, file: Option<&Path>, overwrite: bool) -> Result<PathBuf> {
        if !self.on_disk {
            return Err(Code::NothingToDo.refuse(
                format!("There is no scorebook at {} yet.", self.path.display()),
                Remedy::ScoreFirstRubber,
            ));
        }
        let Some(file) = file else {
            return keep(&self.db, &self.path, "saved", self.clock);
        };
        Self::protect(&self.path, file)?;
        copy_to_file(&self.db, file, overwrite).map(|()| file.into())
    }

    /// Makes today's backup unless there is one, and drops the oldest.
    pub fn daily_backup(&self) -> Result<()> {
        let name = format!("daily-{}.db", self.clock.tonight());
        if !self.on_disk || self.backup_folder().join(&name).exists() {
            return Ok(());
        }
        // Copies of a damaged scorebook must not push the good ones out.
        self.read(|| match self.sqlite_checks("quick_check")?.first() {
            Some(finding) => Err(Fault::damage(finding)),
            None => Ok(()),
        })?;
        copy_to_file(&self.db, &made_folder(&self.path)?.join(&name), true)?;
        let is_older_daily = |file: &PathBuf| {
            file.file_name()
                .and_then(|file| file.to_str())
                .is_some_and(|file| file.starts_with("daily-") && file != name)
        };
        let older: Vec<PathBuf> = self.backups().into_iter().filter(is_older_daily).collect();
        for old in older.iter().rev().skip(DAILY - 1) {
            fs::remove_file(old).map_err(|error| disk::fault(old, &error))?;
        }
        Ok(())
    }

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

        let kept = match Self::open(path, clock) {
            Ok(mut book) => {
                // The lock is held until the end, or a deal made between the two copies would be in
                // neither.
                let lock = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
                book.db
                    .execute_batch(lock)
                    .map_err(|error| Fault::from(error).at(path))?;
                let kept = book
                    .on_disk
                    .then(|| keep(&book.db, path, "replaced", clock))
                    .transpose()?;
                note(kept.as_deref())?;
                book.create()?;
                copy(&copied.db, &mut book.db).map_err(|fault| fault.at(path))?;
                kept
            }
            Err(refusal) if refusal.code == Code::Damaged => {
                note(None)?;
                Some(replace_damaged(path, &copied.db, clock)?)
            }
            Err(refusal) => return Err(refusal),
        };
        Ok(Restored { health, kept })
    }

    /// A backup, brought up to date in memory so that its file is not touched.
    fn in_memory_from(file: &Path, clock: Clock) -> Result<Self> {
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
            Ok(Self {
                db,
                path: file.into(),
                on_disk: false,
                clock,
                watched: None,
                request: None,
            })
        };
        load().map_err(|fault| fault.at(file))
    }
}

/// SQLite cannot copy or overwrite a file that it cannot open, so that is done byte by byte.
fn replace_damaged(path: &Path, copied: &Connection, clock: Clock) -> Result<PathBuf> {
    let kept = fresh_name(path, "damaged", clock)?;
    disk::make_whole(&kept, false, |draft| {
        fs::copy(path, draft)
            .map(drop)
            .map_err(|error| disk::fault(&kept, &error))
    })?;
    // Left in place, the old file's journal would be played into the new one.
    let journal = disk::suffixed(path, "-journal");
    if journal.exists() {
        fs::rename(&journal, disk::suffixed(&kept, "-journal"))
            .map_err(|error| disk::fault(&journal, &error))?;
    }
    copy_to_file(copied, path, true).map(|()| kept)
}
