//! Checking, copying and restoring the scorebook.

use std::path::{Path, PathBuf};

use super::{App, Result};
use crate::refusal;
use crate::scorebook::{Health, Moment, Notice, Restored, Scorebook};

/// A scorebook in which no damage was found.
pub struct Checked {
    pub path: PathBuf,
    pub exists: bool,
    pub health: Health,
    pub backup_folder: PathBuf,
    /// The names of the files in that folder.
    pub backups: Vec<String>,
}

impl App {
    pub fn check(&mut self) -> Result<Checked> {
        let book = self.book()?;
        book.check_not_lost()?;
        let name = |file: &PathBuf| Some(file.file_name()?.to_string_lossy().into_owned());
        Ok(Checked {
            path: book.path().into(),
            exists: book.exists(),
            health: book.check()?.sound(book.path())?,
            backup_folder: book.backup_folder(),
            backups: book.backups().iter().filter_map(name).collect(),
        })
    }

    /// With no file named, the copy goes in the backups' folder. Tells where it went.
    pub fn backup(&mut self, file: Option<&Path>, replace: bool) -> Result<PathBuf> {
        Ok(self.book()?.backup(file, replace)?)
    }

    /// Makes tonight's backup, unless there is one. Tells how far the log has got.
    pub fn begin_evening(&mut self) -> Result<Moment> {
        let book = self.book()?;
        go_ahead(book, book.back_up_once());
        book.keep_shadow();
        Ok(book.moment()?)
    }

    /// Brings tonight's backup up to date, if anything has been done.
    pub fn end_evening(&mut self, begun: &Moment) -> Result<()> {
        let book = self.book()?;
        if book.moment()? != *begun {
            go_ahead(book, book.back_up_evening());
        }
        Ok(())
    }

    /// The same, if what this `App` has just done calls for it.
    pub fn back_up_if_due(&self) {
        if let Some(book) = &self.book {
            go_ahead(book, book.back_up_if_due());
        }
    }

    /// What has come to light since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.book
            .as_ref()
            .map(Scorebook::take_notices)
            .unwrap_or_default()
    }

    pub fn restore(&mut self, file: &Path) -> Result<Restored> {
        Ok(Scorebook::restore(&self.path()?, file, self.clock)?)
    }
}

/// An evening goes ahead without a backup.
fn go_ahead(book: &Scorebook, backed_up: refusal::Result<()>) {
    if let Err(refusal) = backed_up {
        book.tell(Notice::NoBackup(refusal));
    }
}
