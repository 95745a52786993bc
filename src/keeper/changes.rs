//! Observing each change to the scorebook, and making the backups that it calls for.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::background::Background;
use super::backups::Backups;
use super::copies::{connect, copy_to_file, in_memory};
use super::folder::UNDONE;
use super::notice::Notice;
use crate::refusal::Result;
use crate::scorebook::{Importance, LogPosition, Observer, Scorebook};

/// How many recent changes are remembered. No more are made between two backups.
const MOST_RECENT: usize = 500;

pub struct Changes {
    pub backups: Backups,
    notifier: Sender<Notice>,
    state: Mutex<State>,
}

struct State {
    notices: Receiver<Notice>,
    /// The greatest importance of any change since `back_up_if_due` last ran.
    importance: Importance,
    /// The copy of undone work that the action in hand is discarding.
    undone: Option<PathBuf>,
    /// The backup thread, which runs for the length of an evening.
    background: Option<Background>,
    /// How far the log is known to have got.
    last_seen: LogPosition,
    /// The log positions of the latest changes that this keeper has made this evening.
    recent: VecDeque<LogPosition>,
}

impl Changes {
    pub fn new(backups: Backups) -> Self {
        let (notifier, notices) = mpsc::channel();
        let state = State {
            notices,
            importance: Importance::Usual,
            undone: None,
            background: None,
            last_seen: LogPosition::default(),
            recent: VecDeque::new(),
        };
        Self {
            backups,
            notifier,
            state: Mutex::new(state),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tell(&self, notice: Notice) {
        // The receiver is ours, so this cannot fail.
        let _ = self.notifier.send(notice);
    }

    /// Turns a failed backup into a notice, so that the evening goes ahead without it.
    pub fn report_backup_failure(&self, backed_up: Result<()>) {
        if let Err(refusal) = backed_up {
            self.tell(Notice::NoBackup(refusal));
        }
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.state().notices.try_iter().collect()
    }

    pub fn saw(&self, log_position: LogPosition) {
        self.state().last_seen = log_position;
    }

    pub fn last_seen(&self) -> LogPosition {
        self.state().last_seen.clone()
    }

    pub fn take_recent(&self) -> Vec<LogPosition> {
        self.state().recent.drain(..).collect()
    }

    pub fn start_background(&self) {
        match Background::start(self.backups.clone(), self.notifier.clone()) {
            Ok(background) => self.state().background = Some(background),
            Err(refusal) => self.tell(Notice::NoBackup(refusal)),
        }
    }

    /// Stops the backup thread. Returns whether one was running.
    pub fn stop_background(&self) -> bool {
        let background = self.state().background.take();
        background.is_some()
    }

    /// Waits until whatever the backup thread has pending is in tonight's backup.
    pub fn back_up_pending(&self) {
        if self.stop_background() {
            self.start_background();
        }
    }

    /// Outside an evening, tonight's backup is made when its first sheet is closed, and while the
    /// scorebook is small, after any bookkeeping.
    pub fn back_up_if_due(&self, book: &Scorebook) {
        let is_due = match std::mem::take(&mut self.state().importance) {
            Importance::Usual => false,
            Importance::SheetClosed => self.backups.has_closed_sheet_of(book) != Ok(true),
            Importance::Bookkeeping => self.backups.is_small(),
        };
        if is_due {
            self.report_backup_failure(self.backups.make_tonights(book));
        }
    }
}

impl Observer for Changes {
    /// Keeps a copy of the scorebook in which all the undone work is redone.
    fn discarding_undone(&self) -> Result<()> {
        let folder = &self.backups.folder;
        let keep = || {
            // The connection that holds the write lock cannot be copied from.
            let (reader, file) = (
                connect(&folder.book, folder.clock)?,
                folder.fresh_name(UNDONE)?,
            );
            copy_to_file(&reader, &file, false, folder.clock, |copy| copy.redo_all()).map(|()| file)
        };
        let why = "What was undone would be lost for good, and no copy of it can be kept";
        self.state().undone = Some(keep().map_err(|refusal| refusal.within(why))?);
        Ok(())
    }

    fn committed(&self, book: &Scorebook, importance: Importance) {
        let state = &mut *self.state();
        if let Some(copy) = state.undone.take() {
            self.tell(Notice::UndoneKept(copy));
        }
        let Some(background) = &state.background else {
            state.importance = state.importance.max(importance);
            return;
        };
        // A small scorebook is copied at once, in case its file is overwritten the next moment.
        let copy = self
            .backups
            .is_small()
            .then(|| in_memory(book, self.backups.folder.clock));
        background.changed(copy.and_then(Result::ok));
        if let Ok(log_position) = book.log_position() {
            if state.recent.len() == MOST_RECENT {
                state.recent.pop_front();
            }
            state.recent.push_back(log_position.clone());
            state.last_seen = log_position;
        }
    }

    fn rolled_back(&self) {
        if let Some(copy) = self.state().undone.take() {
            // One copy too many does no harm.
            let _ = fs::remove_file(copy);
        }
    }
}
