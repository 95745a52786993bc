//! Keeping up with the file, which another terminal may make, and a sync program may replace, move
//! or delete.

use std::thread;
use std::time::{Duration, Instant};

use super::copies::{connect, copy_to_file, open_copy, set};
use super::opening::OpenFile;
use super::{Keeper, Notice};
use crate::disk;
use crate::refusal::{Code, Result};
use crate::scorebook::{Direction, Scorebook};
use crate::storage::OpenScorebook;

const TIME_TO_BE_FILLED: Duration = Duration::from_secs(3);

impl Keeper {
    /// Goes on with the file that is at the path now, or writes the scorebook back if there is
    /// none.
    pub fn notice_replacement(&mut self) -> Result<()> {
        let found = self.file_at_path()?;
        let is_filled = found.is_some_and(|file| file.length > 0);
        match (self.file, found) {
            (None, _) if is_filled => self.open_again(),
            (ours, _) if ours.is_none() || ours == found => Ok(()),
            (Some(ours), Some(found)) if ours.identity == found.identity => {
                self.follow_writing(found)
            }
            _ if is_filled => self.switch_to_replacement(),
            _ => {
                self.write_back(&self.book)?;
                let has_unseen_changes = self.changed_elsewhere()?;
                self.open_as_it_was(has_unseen_changes)
            }
        }
    }

    /// The file at the scorebook's path. A program that copies empties the file first, so an empty
    /// one is given time to be filled: writing the scorebook back at once would discard the copy.
    fn file_at_path(&self) -> Result<Option<OpenFile>> {
        let deadline = Instant::now() + TIME_TO_BE_FILLED;
        loop {
            let found = OpenFile::at(&self.folder.book)?;
            let is_emptied = self.exists() && found.is_some_and(|file| file.length == 0);
            if !is_emptied || Instant::now() >= deadline {
                return Ok(found);
            }
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Handles a file that has been written in place: by an action, or by a program that copies.
    fn follow_writing(&mut self, found: OpenFile) -> Result<()> {
        // Empty SQLite's cache, which it would trust if another file had the same change count.
        set(&self.book, "PRAGMA shrink_memory")?;
        let last_seen = self.changes.last_seen();
        let now = self
            .book
            .snapshot(|| Ok((self.book.has_passed(&last_seen)?, self.book.log_position()?)));
        match now {
            Ok((true, log_position)) => {
                self.changes.saw(log_position);
                self.file = Some(found);
                return Ok(());
            }
            Err(refusal) if refusal.code == Code::Locked => return Err(refusal),
            Ok((false, _)) | Err(_) => {}
        }

        // Only the backups have what the file held before.
        self.changes.back_up_pending();
        let backup = open_copy(&self.folder.tonights(), self.folder.clock).ok();
        let backup = backup.as_ref();
        if found.length == 0
            && let Some(whole) = backup.filter(|backup| backup.has_passed(&last_seen) == Ok(true))
        {
            self.write_back(whole)?;
            return self.open_as_it_was(false);
        }
        self.take_up_other_file(backup)
    }

    /// Backs up the old file, which is still open, and changes to the one that has taken its name.
    fn switch_to_replacement(&mut self) -> Result<()> {
        // Without this lock, the old file would take the journal of a change to the new for its own.
        let theirs = connect(&self.folder.book, self.folder.clock);
        let lock = theirs.as_ref().ok().and_then(|theirs| theirs.lock().ok());
        self.changes.back_up_pending();
        let kept = self.changes.backups.make_tonights(&self.book);
        drop(lock);
        kept.map_err(|refusal| {
            refusal.within("Another file has taken the scorebook's place, and no copy can be kept")
        })?;
        let backup = open_copy(&self.folder.tonights(), self.folder.clock).ok();
        self.take_up_other_file(backup.as_ref())
    }

    /// Opens the file that has replaced ours, and reports any changes lost. Until the new file can
    /// be read, each request tries again and is refused.
    fn take_up_other_file(&mut self, backup: Option<&Scorebook>) -> Result<()> {
        self.open_again()?;
        self.may_lack_something = true;
        let mut lost = self.changes.take_recent();
        let was_restored = self.restore_to_reverse(Direction::Undo)?.is_some()
            || self.restore_to_reverse(Direction::Redo)?.is_some();
        if was_restored {
            return Ok(());
        }
        if self.exists() {
            self.changes.tell(Notice::Replaced);
        }
        for copy in [&self.book].into_iter().chain(backup) {
            lost.retain(|log_position| copy.has_passed(log_position) != Ok(true));
        }
        if !lost.is_empty() {
            let lines = lost.into_iter().map(|log_position| log_position.summary);
            self.changes.tell(Notice::NotBackedUp(lines.collect()));
        }
        Ok(())
    }

    fn write_back(&self, whole: &Scorebook) -> Result<()> {
        let path = &self.folder.book;
        // Only the one folder is made. If more are missing, a disk has been unplugged.
        if disk::folder_of(disk::folder_of(path)).exists() {
            disk::make_folder(disk::folder_of(path))?;
        }
        copy_to_file(whole, path, path.exists(), self.folder.clock, |_| Ok(())).map_err(
            |refusal| {
                refusal
                    .within("The scorebook has been moved or deleted, and cannot be written back")
            },
        )?;
        self.changes.tell(Notice::WrittenBack(path.clone()));
        Ok(())
    }

    /// Opens a file that has been written back. `changed_elsewhere` then reports a change only if
    /// `has_news`.
    fn open_as_it_was(&mut self, has_unseen_changes: bool) -> Result<()> {
        self.open_again()?;
        if !has_unseen_changes {
            self.changed_elsewhere()?;
        }
        Ok(())
    }
}
