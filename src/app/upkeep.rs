//! Checking, copying and restoring the scorebook.

use std::path::{Path, PathBuf};

use super::{App, Result};
use crate::scorebook::{Health, Restored, Scorebook};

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

    /// Makes today's backup, unless there is one.
    pub fn daily_backup(&mut self) -> Result<()> {
        Ok(self.book()?.daily_backup()?)
    }

    pub fn restore(&mut self, file: &Path) -> Result<Restored> {
        Ok(Scorebook::restore(&self.path()?, file, self.clock)?)
    }
}
