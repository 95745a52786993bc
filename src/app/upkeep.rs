//! Checking, copying and restoring the scorebook.

use std::path::{Path, PathBuf};

use super::{App, Result};
use crate::keeper::{self, Backups, Folder, Keeper, Loss, Notice, Restored};
use crate::scorebook::Health;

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
        let keeper = self.keeper()?;
        let health = keeper.book().check_sound()?;
        keeper.refuse_loss(|_| true)?;
        let name = |file: &PathBuf| Some(file.file_name()?.to_string_lossy().into_owned());
        let folder = keeper.folder();
        Ok(Checked {
            path: folder.book.clone(),
            exists: keeper.exists(),
            health,
            backup_folder: folder.path.clone(),
            backups: folder.files().iter().filter_map(name).collect(),
        })
    }

    /// What a backup has that the scorebook lacks.
    pub fn loss(&mut self) -> Result<Option<Loss>> {
        Ok(self.keeper()?.loss()?)
    }

    /// Gives up what a backup has. Tells where it is kept.
    pub fn dismiss(&mut self, backup: &Path) -> Result<PathBuf> {
        Ok(self.keeper()?.dismiss(backup)?)
    }

    /// With no file named, the copy goes in the backups' folder. Tells where it went.
    pub fn backup(&mut self, file: Option<&Path>, replace: bool) -> Result<PathBuf> {
        Ok(self.keeper()?.back_up(file, replace)?)
    }

    /// From now on every change is backed up. What this gives can do so from another thread.
    pub fn begin_evening(&mut self) -> Result<Backups> {
        Ok(self.keeper()?.begin_evening()?)
    }

    /// Brings tonight's backup up to date at once.
    pub fn end_evening(&mut self) -> Result<()> {
        self.keeper()?.end_evening();
        Ok(())
    }

    /// For when a request has been answered. Makes any backup that it calls for, and gives what has
    /// come to light since the last call.
    pub fn finish_request(&mut self) -> Vec<Notice> {
        self.keeper
            .as_mut()
            .map(Keeper::finish_request)
            .unwrap_or_default()
    }

    pub fn restore(&mut self, file: &Path) -> Result<Restored> {
        let restored = keeper::restore(&Folder::of(&self.path()?, self.clock), file)?;
        // A later backup may have more, which is then told.
        self.keeper()?;
        Ok(restored)
    }
}
