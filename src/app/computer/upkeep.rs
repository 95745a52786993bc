//! The scorebook's file: finding it, checking it, copying it and restoring it.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use crate::app::{App, Result};
use crate::keeper::{self, Backups, Folder, Keeper, Location, Notice, Restored};
use crate::refusal::{self, Code, Refusal};
use crate::scorebook::{Clock, Health};
use crate::storage::OpenScorebook;

/// A scorebook in which no damage was found.
pub struct Checked {
    pub path: PathBuf,
    pub exists: bool,
    pub health: Health,
    pub backup_folder: PathBuf,
    /// The names of the files in `backup_folder`.
    pub backups: Vec<String>,
}

impl App {
    /// An `App` for the scorebook in `file`, or with `None` for the groups in the user's data
    /// folder.
    pub fn on_computer(file: Option<PathBuf>, clock: Clock) -> Self {
        Self::new(
            Arc::new(file.map_or(Location::DataFolder, Location::File)),
            clock,
        )
    }

    /// A second `App` of the same scorebook, with a connection and an evening of its own. It does
    /// not repeat this one's notices.
    pub fn another(&self) -> Result<Self> {
        let mut other = Self::new(self.storage.clone(), self.clock);
        other.group.clone_from(&self.group);
        other.keeper()?.finish_request();
        other.begin_evening()?;
        Ok(other)
    }

    /// The file of the scorebook in use, which need not exist.
    pub fn path(&self) -> refusal::Result<PathBuf> {
        self.path_of(self.group_number())
    }

    /// The file of a group's scorebook, or for `None` of the current group's.
    pub fn path_of(&self, group: Option<u32>) -> refusal::Result<PathBuf> {
        let storage: &dyn Any = &*self.storage;
        storage
            .downcast_ref::<Location>()
            .ok_or_else(no_files)?
            .path(group)
    }

    fn keeper(&mut self) -> refusal::Result<&mut Keeper> {
        self.opened()?;
        self.open_keeper().ok_or_else(no_files)
    }

    fn open_keeper(&mut self) -> Option<&mut Keeper> {
        let open: &mut dyn Any = self.open.as_deref_mut()?;
        open.downcast_mut()
    }

    /// From now on, a request is refused if another program's lock lasts beyond the deadline.
    pub fn wait_until(&mut self, deadline: Instant) {
        if let Some(keeper) = self.open_keeper() {
            keeper.wait_until(deadline);
        }
    }

    /// Whether another `App`, in any process, has changed anything since the last call.
    pub fn changed_elsewhere(&mut self) -> Result<bool> {
        Ok(self.keeper()?.changed_elsewhere()?)
    }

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

    /// Stops reporting what a backup has and the scorebook lacks. Returns the backup's new path.
    pub fn dismiss(&mut self, backup: &Path) -> Result<PathBuf> {
        Ok(self.keeper()?.dismiss(backup)?)
    }

    /// Copies the scorebook to `file`, or else into the backups' folder. Returns the copy's path.
    pub fn backup(&mut self, file: Option<&Path>, replace: bool) -> Result<PathBuf> {
        Ok(self.keeper()?.back_up(file, replace)?)
    }

    /// From now on every change is backed up. The `Backups` returned can make a backup from another
    /// thread.
    pub fn begin_evening(&mut self) -> Result<Backups> {
        Ok(self.keeper()?.begin_evening()?)
    }

    /// Brings tonight's backup up to date at once.
    pub fn end_evening(&mut self) -> Result<()> {
        self.keeper()?.end_evening();
        Ok(())
    }

    /// Call after each request. Makes any backup that is due, and returns the notices that have
    /// arisen since the last call.
    pub fn finish_request(&mut self) -> Vec<Notice> {
        self.open_keeper()
            .map(Keeper::finish_request)
            .unwrap_or_default()
    }

    pub fn restore(&mut self, file: &Path) -> Result<Restored> {
        let restored = keeper::restore(&Folder::of(&self.path()?, self.clock), file)?;
        // Opening the restored file compares it with the backups, of which a later one may have
        // more.
        self.keeper()?;
        Ok(restored)
    }
}

fn no_files() -> Refusal {
    Code::Usage.refuse(
        "This scorebook is not kept in a file.",
        "Use an export instead.",
    )
}
