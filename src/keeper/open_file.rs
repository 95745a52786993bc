//! One scorebook's file, for as long as it is open.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::changes::Changes;
use super::opening::OpenFile;
use super::{Backups, Folder, Loss, Notice, copies, loss, opening, restore};
use crate::refusal::{Code, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::{Clock, Direction, Lacking, Scorebook};
use crate::storage::OpenScorebook;

/// Even after its deadline, a request waits this long, so that another program's action can end.
const LEAST_WAIT: Duration = Duration::from_millis(50);

pub struct Keeper {
    pub(super) book: Scorebook,
    /// `None` until the file has been made; `book` is then an empty scorebook in memory.
    pub(super) file: Option<OpenFile>,
    pub(super) folder: Folder,
    pub(super) changes: Arc<Changes>,
    /// Whether the backups have yet to be compared with the scorebook as it now is.
    pub(super) may_lack_something: bool,
    /// SQLite's `data_version` when `changed_elsewhere` was last called.
    pub(super) watched: Option<i64>,
    /// When to stop waiting for another program's lock, if sooner than usual.
    deadline: Option<Instant>,
}

impl Keeper {
    pub fn open(path: &Path, clock: Clock) -> Result<Self> {
        let folder = Folder::of(path, clock);
        let changes = Arc::new(Changes::new(Backups::new(folder.clone())));
        let (book, file) = opening::open(&folder)?;
        if copies::has_write_ahead_log(&book) {
            changes.tell(Notice::HeldWithLog);
        }
        Ok(Self {
            book: book.observed_by(changes.clone()),
            file,
            folder,
            changes,
            may_lack_something: true,
            watched: None,
            deadline: None,
        })
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub(super) fn open_again(&mut self) -> Result<()> {
        let (book, file) = opening::open(&self.folder)?;
        self.changes.saw(book.log_position()?);
        (self.book, self.file) = (book.observed_by(self.changes.clone()), file);
        // No `data_version` is below zero, so `changed_elsewhere` will report the new file.
        self.watched = Some(-1);
        Ok(())
    }

    /// From now on, a request is refused if another program's lock lasts beyond the deadline.
    pub fn wait_until(&mut self, deadline: Instant) {
        self.deadline = Some(deadline);
    }

    /// Whether another connection has changed anything since the last call.
    pub fn changed_elsewhere(&mut self) -> Result<bool> {
        let version = copies::pragma(&self.book, "data_version")?;
        Ok(self
            .watched
            .replace(version)
            .is_some_and(|watched| watched != version))
    }

    /// Makes tonight's backup unless there is one, and from now on keeps it up to date.
    pub fn begin_evening(&mut self) -> Result<Backups> {
        let backups = &self.changes.backups;
        if self.exists() && !self.folder.tonights().exists() {
            self.changes
                .report_backup_failure(backups.make_tonights(&self.book));
        }
        self.changes.saw(self.book.log_position()?);
        self.changes.start_background();
        Ok(backups.clone())
    }

    /// Brings tonight's backup up to date at once, if an evening was begun.
    pub fn end_evening(&self) {
        self.changes.stop_background();
    }

    /// Call after each request. Makes any backup that is due, and returns the notices that have
    /// arisen since the last call.
    pub fn finish_request(&mut self) -> Vec<Notice> {
        self.changes.back_up_if_due(&self.book);
        let mut notices = self.changes.take_notices();
        if self.may_lack_something
            && let Ok(loss) = self.loss()
        {
            self.may_lack_something = false;
            notices.extend(loss.map(Notice::Lost));
        }
        notices
    }

    /// What a backup has that the scorebook lacks, and nobody has given up.
    pub fn loss(&self) -> Result<Option<Loss>> {
        loss::find(&self.folder, &self.book)
    }

    /// Refuses if there is a loss for which `is_refused`.
    pub fn refuse_loss(&mut self, is_refused: fn(&Loss) -> bool) -> Result<()> {
        match self.loss()?.filter(is_refused) {
            Some(loss) => {
                // The refusal reports the loss, so no notice is needed.
                self.may_lack_something = false;
                Err(loss.refusal())
            }
            None => Ok(()),
        }
    }

    /// Stops reporting what a backup has and the scorebook lacks. Returns the backup's new path.
    pub fn dismiss(&mut self, backup: &Path) -> Result<PathBuf> {
        self.may_lack_something = true;
        loss::dismiss(&self.folder, &self.book, backup)
    }

    /// Copies the scorebook to `file`, or else into the backups' folder. Returns the copy's path.
    pub fn back_up(&mut self, file: Option<&Path>, replace: bool) -> Result<PathBuf> {
        self.refuse_loss(|loss| loss.is_total)?;
        if !self.exists() {
            let cause = format!(
                "There is no scorebook at {} yet.",
                self.folder.book.display()
            );
            return Err(Code::NothingToDo
                .refuse(cause, Remedy::offering("Score a rubber", OfferedTask::Play)));
        }
        self.changes.backups.copy_to(&self.book, file, replace)
    }

    /// The summary of the restore that an undo or redo would reverse, and the copy that it kept.
    /// `None` unless the last thing done is such a restore.
    pub(super) fn restore_to_reverse(
        &self,
        direction: Direction,
    ) -> Result<Option<(String, PathBuf)>> {
        let restore = self.book.restore_to_reverse(direction)?;
        let restore = restore.map(|(summary, kept)| (summary, self.folder.path.join(kept)));
        Ok(restore.filter(|(_, kept)| kept.is_file()))
    }
}

impl OpenScorebook for Keeper {
    fn refresh(&mut self) -> Result<()> {
        if let Some(deadline) = self.deadline {
            let wait = deadline
                .saturating_duration_since(Instant::now())
                .max(LEAST_WAIT);
            let set = self.book.connection().busy_timeout(wait);
            set.map_err(|error| self.book.label().refusal(error))?;
        }
        self.notice_replacement()
    }

    fn book(&self) -> &Scorebook {
        &self.book
    }

    fn book_mut(&mut self) -> &mut Scorebook {
        &mut self.book
    }

    fn exists(&self) -> bool {
        self.file.is_some()
    }

    fn create(&mut self) -> Result<()> {
        if !self.exists() {
            opening::create(&self.folder)?;
            self.open_again()?;
            self.changed_elsewhere()?;
        }
        Ok(())
    }

    fn lacking(&self) -> Result<Option<Lacking>> {
        Ok(self.loss()?.map(|loss| loss.lacking))
    }

    fn fuller_backup(&self) -> Result<Option<Scorebook>> {
        let open = |loss: Loss| copies::open_copy(&loss.backup, self.folder.clock);
        self.loss()?.map(open).transpose()
    }

    fn would_reverse_restore(&self, direction: Direction) -> Result<bool> {
        Ok(self.restore_to_reverse(direction)?.is_some())
    }

    fn reverse_restore(&self, direction: Direction) -> Result<String> {
        let Some((summary, kept)) = self.restore_to_reverse(direction)? else {
            return Err(Code::Stale.refuse("The scorebook was changed meanwhile.", "Try again."));
        };
        restore::restore_as(&self.folder, &kept, direction.verb(), &summary)?;
        Ok(summary)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.changes.back_up_if_due(&self.book);
        self.end_evening();
    }
}
