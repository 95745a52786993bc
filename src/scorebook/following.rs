//! Keeping up with the file, which another terminal may make, and a sync program may replace, move
//! or delete.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::connection::{Opened, copy_to_file, fresh_name, unchecked};
use super::{Notice, Scorebook};
use crate::disk::{self, Identity};
use crate::refusal::Result;

impl Scorebook {
    /// Goes on with the file that is there, or writes ours back if there is none.
    pub fn follow_file(&mut self) -> Result<()> {
        let found = match fs::metadata(&self.path) {
            Ok(file) => Some(file),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(disk::fault(&self.path, &error)),
        };
        let is_filled = found.as_ref().is_some_and(|file| file.len() > 0);
        let is_ours = |book: &Self| {
            let identity = book.opened.and_then(|opened| opened.identity);
            identity.is_some() && identity == found.as_ref().map(Identity::of)
        };
        if let (true, Some(file)) = (is_ours(self), &found) {
            self.fall_back_on_shadow(file);
        }
        let Some(ours) = self.opened else {
            return if is_filled { self.open_again() } else { Ok(()) };
        };
        match (is_ours(self), is_filled) {
            (true, true) => Ok(()),
            // It was emptied where it stood, so only the backups have what it held.
            (true, false) => {
                self.open_again()?;
                self.tell_of_loss()
            }
            (false, true) => self.give_way(ours),
            (false, false) => self.write_back(ours, found.is_some()),
        }
    }

    fn open_again(&mut self) -> Result<()> {
        let (notices, wants_shadow) = (self.take_notices(), self.wants_shadow);
        let opened = Self::connected(&self.path, self.clock);
        let done = opened.map(|book| *self = book);
        self.notices.borrow_mut().splice(..0, notices);
        if wants_shadow {
            self.keep_shadow();
        }
        // No `data_version` is below zero, so the file is news.
        self.watched = Some(-1);
        done
    }

    fn write_back(&mut self, ours: Opened, overwrite: bool) -> Result<()> {
        // Only the one folder is made. If more are missing, a disk has been unplugged.
        let _ = fs::create_dir(disk::folder_of(&self.path));
        copy_to_file(&self.db, &self.path, overwrite, ours.access, unchecked).map_err(
            |refusal| {
                refusal
                    .within("The scorebook has been moved or deleted, and cannot be written back")
            },
        )?;
        self.tell(Notice::WrittenBack(self.path.clone()));
        let has_news = ours.identity.is_some() && self.changed_elsewhere()?;
        self.open_again()?;
        if !has_news {
            self.changed_elsewhere()?;
        }
        Ok(())
    }

    fn give_way(&mut self, ours: Opened) -> Result<()> {
        let theirs = Self::connected(&self.path, self.clock);
        // Else the old file would take the journal of a change to the new one for its own.
        let lock = theirs.as_ref().ok().and_then(|theirs| theirs.lock().ok());
        let moment = self.moment()?;
        let lacks_nothing = theirs
            .as_ref()
            .is_ok_and(|theirs| theirs.has_passed(&moment).unwrap_or(false));
        if !lacks_nothing && self.displaced.is_none() {
            self.displaced = Some(self.keep_displaced(ours)?);
        }
        drop(lock);
        // Until the other can be read, ours stays open.
        let kept = self.displaced.clone().filter(|_| !lacks_nothing);
        if let Err(refusal) = theirs {
            let kept = kept.unwrap_or_default();
            return Err(refusal.within(format!(
                "Another file has taken the place of the scorebook, which is kept as {}",
                kept.display()
            )));
        }
        self.tell(Notice::Replaced { kept });
        self.open_again()
    }

    fn keep_displaced(&self, ours: Opened) -> Result<PathBuf> {
        let file = fresh_name(&self.path, "displaced", self.clock)?;
        copy_to_file(&self.db, &file, true, ours.access, unchecked).map(|()| file)
    }
}
