//! Making backups: tonight's, and those that are asked for.

use std::fs;
use std::path::{Path, PathBuf};

use super::copies::{connect, copy_to_file, open_copy, protect};
use super::folder::Folder;
use super::loss::{self, Comparison};
use super::rotation::{self, Automatic};
use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::{FORMAT, LogPosition, Scorebook};

/// The size in bytes up to which a scorebook is quick to copy and check: some twenty years of a
/// weekly table.
const SMALL: u64 = 4 << 20;

/// The name prefix that tonight's backup is given, if it has something that the next would lack.
const LOST: &str = "lost";

#[derive(Debug, Clone)]
pub struct Backups {
    pub(super) folder: Folder,
}

impl Backups {
    pub(super) fn new(folder: Folder) -> Self {
        Self { folder }
    }

    /// Brings tonight's backup up to date from the file, for a program that is about to be stopped.
    pub fn make_now(&self) -> Result<()> {
        self.refresh_tonights(&connect(&self.folder.book, self.folder.clock)?)
            .map(drop)
    }

    /// The size of the scorebook's file, in bytes.
    pub(super) fn size(&self) -> u64 {
        self.folder.book.metadata().map_or(0, |file| file.len())
    }

    pub(super) fn is_small(&self) -> bool {
        self.size() <= SMALL
    }

    /// Whether tonight's backup is a past state of `book`, from after a sheet was closed this
    /// evening.
    pub(super) fn has_closed_sheet_of(&self, book: &Scorebook) -> Result<bool> {
        let backup = connect(&self.folder.tonights(), self.folder.clock)?;
        Ok(backup.has_closed_sheet_tonight()? && book.has_passed(&backup.log_position()?)?)
    }

    pub(super) fn make_tonights(&self, book: &Scorebook) -> Result<()> {
        self.replace_tonights(book, check_wholly).map(drop)
    }

    /// Like `make_tonights`, but of a large scorebook only the pages are checked. Returns the log
    /// position that is backed up, and whether a copy had to be made.
    pub(super) fn refresh_tonights(&self, book: &Scorebook) -> Result<(LogPosition, bool)> {
        self.replace_tonights(
            book,
            if self.is_small() {
                check_wholly
            } else {
                Scorebook::check_pages
            },
        )
    }

    fn replace_tonights(
        &self,
        book: &Scorebook,
        check: fn(&Scorebook) -> Result<()>,
    ) -> Result<(LogPosition, bool)> {
        let (folder, daily) = (&self.folder, self.folder.tonights());
        let _lock = folder.lock()?;
        let log_position = book.log_position()?;
        let is_there = connect(&daily, folder.clock).and_then(|old| old.has_passed(&log_position));
        // A scorebook of an older format is migrated, and then backed up, by the next request.
        if is_there == Ok(true) || book.format()? != FORMAT {
            return Ok((log_position, false));
        }
        copy_to_file(book, &daily, true, folder.clock, |copy| {
            check(&copy).map_err(|refusal| refusal.within("Nothing was copied"))?;
            if Comparison::new(folder, &copy)?.must_keep(&daily) {
                folder.rename(&daily, LOST)?;
            }
            Ok(())
        })?;
        self.rotate().map(|()| (log_position, true))
    }

    /// Deletes the automatic backups that are no longer wanted, unless they have something that
    /// tonight's lacks.
    fn rotate(&self) -> Result<()> {
        let folder = &self.folder;
        let path = |backup: Automatic| folder.path.join(backup.name());
        let named = |file: &PathBuf| Automatic::named(file.file_name()?.to_str()?);
        let all = Vec::from_iter(folder.files().iter().filter_map(named));
        let changes = rotation::changes(all, folder.clock.tonight());
        if changes.is_empty() {
            return Ok(());
        }
        let tonights = open_copy(&folder.tonights(), folder.clock)?;
        let comparison = Comparison::new(folder, &tonights)?;
        for (backup, fate) in changes {
            let done = match fate.map(|kept_as| path(Automatic { kept_as, ..backup })) {
                Some(renamed) if renamed.exists() => Ok(()),
                Some(renamed) => fs::rename(path(backup), renamed),
                None if comparison.must_keep(&path(backup)) => Ok(()),
                None => fs::remove_file(path(backup)),
            };
            done.map_err(|error| disk::fault(&path(backup), &error))?;
        }
        Ok(())
    }

    /// Copies the scorebook to `file`, or else into the backups' folder. Returns the copy's path.
    pub(super) fn copy_to(
        &self,
        book: &Scorebook,
        file: Option<&Path>,
        replace: bool,
    ) -> Result<PathBuf> {
        let clock = self.folder.clock;
        let file = match file {
            Some(folder) if folder.is_dir() => folder.join(format!("whist-{}.db", clock.tonight())),
            Some(file) => file.into(),
            None => self.folder.fresh_name("saved")?,
        };
        protect(&self.folder.book, &file)?;
        copy_to_file(book, &file, replace, clock, |copy| {
            check_wholly(&copy).map_err(|refusal| refusal.within("Nothing was copied"))?;
            self.check_replaceable(&file, &copy)
        })?;
        Ok(file)
    }

    /// Refuses to replace a copy that has something which the scorebook lacks. A copy of another
    /// scorebook may be replaced, as any file may.
    fn check_replaceable(&self, file: &Path, book: &Scorebook) -> Result<()> {
        let Ok(old) = open_copy(file, self.folder.clock) else {
            return Ok(());
        };
        let Ok(Some(lacking)) = Comparison::new(&self.folder, book)?.lacking(file) else {
            return Ok(());
        };
        // A scorebook that has been begun afresh does not know its own old copies.
        if !book.is_group_of(&old.group_revisions()?)? && loss::find(&self.folder, book)?.is_none()
        {
            return Ok(());
        }
        let cause = format!(
            "The scorebook lacks all or part of {} that {} has.",
            lacking.told(),
            file.display()
        );
        Err(Code::Conflict.refuse(
            cause,
            Remedy::new("It was not replaced.").offer(
                "Choose another file, or first merge that one",
                OfferedTask::Import(Some(file.display().to_string())),
            ),
        ))
    }
}

/// A copy that could not be restored must not take the place of one that can.
fn check_wholly(copy: &Scorebook) -> Result<()> {
    copy.check_sound().map(drop)
}
