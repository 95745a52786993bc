//! The folder of a scorebook's backups, and their names.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::copies::{PATIENCE, copy_to_file};
use super::rotation::{Automatic, KeptAs};
use crate::disk;
use crate::refusal::Result;
use crate::scorebook::{Clock, Scorebook};

/// The name prefixes of copies of what somebody has given up on purpose.
pub const DAMAGED: &str = "damaged";
pub const DISMISSED: &str = "dismissed";
pub const REPLACED: &str = "replaced";
pub const UNDONE: &str = "undone";

#[derive(Debug, Clone)]
pub struct Folder {
    /// The scorebook's file.
    pub book: PathBuf,
    pub path: PathBuf,
    pub clock: Clock,
}

impl Folder {
    pub fn of(book: &Path, clock: Clock) -> Self {
        Self {
            book: book.into(),
            path: disk::backups_of(book),
            clock,
        }
    }

    /// The `.db` files in the folder, in the order of their names.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(&self.path).into_iter().flatten();
        let mut files = Vec::from_iter(files.flatten().map(|file| file.path()));
        files.retain(|file| file.extension().is_some_and(|ending| ending == "db"));
        files.sort();
        files
    }

    pub(super) fn tonights(&self) -> PathBuf {
        let (evening, kept_as) = (self.clock.tonight(), KeptAs::Daily);
        self.path.join(Automatic { evening, kept_as }.name())
    }

    /// The file in which the last comparison with the scorebook is remembered.
    pub(super) fn memo(&self) -> PathBuf {
        self.path.join(".compared")
    }

    /// A name that is not taken, and that no rotation removes.
    pub(super) fn fresh_name(&self, kind: &str) -> Result<PathBuf> {
        disk::make_folder(&self.path)?;
        let stem = format!("{kind}-{}", self.clock.now().format("%Y-%m-%d-%H%M%S"));
        let mut file = self.path.join(format!("{stem}.db"));
        let mut tries = 1;
        while file.exists() {
            tries += 1;
            file = self.path.join(format!("{stem}-{tries}.db"));
        }
        Ok(file)
    }

    /// Keeps a copy for good, whatever state it is in.
    pub(super) fn keep(&self, book: &Scorebook, kind: &str) -> Result<PathBuf> {
        let file = self.fresh_name(kind)?;
        copy_to_file(book, &file, false, self.clock, |_| Ok(())).map(|()| file)
    }

    /// Gives a backup a name of another kind. Returns its new path.
    pub(super) fn rename(&self, backup: &Path, kind: &str) -> Result<PathBuf> {
        let file = self.fresh_name(kind)?;
        fs::rename(backup, &file).map_err(|error| disk::fault(backup, &error))?;
        Ok(file)
    }

    /// Stops others from replacing or removing a backup while the returned file is open. If the
    /// disk has no locks, or the holder outlasts `PATIENCE`, the backup goes ahead unlocked.
    pub(super) fn lock(&self) -> Result<File> {
        disk::make_folder(&self.path)?;
        let memo = self.memo();
        let file = disk::open_private(&memo).map_err(|error| disk::fault(&memo, &error))?;
        let started = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            && started.elapsed() < PATIENCE
        {
            thread::sleep(Duration::from_millis(10));
        }
        Ok(file)
    }
}

pub fn is_of_kind(file: &Path, kind: &str) -> bool {
    let name = file
        .file_name()
        .and_then(|name| name.to_str()?.split_once('-'));
    name.is_some_and(|(first, _)| first == kind)
}
