//! The thread that keeps tonight's backup up to date, whichever program changes the scorebook.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backups::Backups;
use super::copies::connect;
use super::notice::Notice;
use crate::refusal::{Code, Result};
use crate::scorebook::{LogPosition, Scorebook};

/// How often to look for what another program has done.
const LOOK: Duration = Duration::from_secs(1);

/// After a backup the thread rests for a second, and one more for each so many bytes of scorebook.
const BYTES_A_SECOND: u64 = 8 << 20;

/// The backup thread's handle. Dropping it brings the backup up to date and stops the thread.
pub struct Background {
    shared: Arc<BackupState>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct BackupState {
    orders: Mutex<Orders>,
    given: Condvar,
}

#[derive(Default)]
struct Orders {
    has_changed: bool,
    /// The scorebook after its latest change, if that was copied at once.
    copy: Option<Scorebook>,
    is_stopping: bool,
}

impl BackupState {
    fn orders(&self) -> MutexGuard<'_, Orders> {
        self.orders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for `time`, or until the thread is to stop or `is_over` is true.
    fn wait(&self, time: Duration, is_over: fn(&Orders) -> bool) {
        let goes_on = |orders: &mut Orders| !orders.is_stopping && !is_over(orders);
        drop(self.given.wait_timeout_while(self.orders(), time, goes_on));
    }
}

impl Background {
    pub fn start(backups: Backups, notifier: Sender<Notice>) -> Result<Self> {
        let shared = Arc::new(BackupState::default());
        let worker = BackupThread {
            shared: shared.clone(),
            backups,
            notifier,
            backed_up: LogPosition::default(),
            has_failed: false,
        };
        let thread = thread::Builder::new()
            .spawn(|| worker.run())
            .map_err(|error| {
                let cause = format!("No thread could be started for it: {error}.");
                Code::Io.refuse(cause, "Close some other programs, and start again.")
            })?;
        Ok(Self {
            shared,
            thread: Some(thread),
        })
    }

    pub fn changed(&self, copy: Option<Scorebook>) {
        let mut orders = self.shared.orders();
        (orders.has_changed, orders.copy) = (true, copy);
        self.shared.given.notify_one();
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.shared.orders().is_stopping = true;
        self.shared.given.notify_one();
        if let Some(thread) = self.thread.take() {
            // A panic in the thread has been printed, and the next backup is made afresh.
            let _ = thread.join();
        }
    }
}

struct BackupThread {
    shared: Arc<BackupState>,
    backups: Backups,
    notifier: Sender<Notice>,
    backed_up: LogPosition,
    /// Whether a failure has been reported. It is reported once, however many backups it stops.
    has_failed: bool,
}

impl BackupThread {
    fn run(mut self) {
        loop {
            let (copy, is_last) = {
                let mut orders = self.shared.orders();
                orders.has_changed = false;
                (orders.copy.take(), orders.is_stopping)
            };
            let from_copy = copy.is_some_and(|copy| self.back_up(&copy));
            let from_file = (is_last || !from_copy) && self.back_up_file();
            if is_last {
                return;
            }
            if from_copy || from_file {
                let rest = 1 + self.backups.size() / BYTES_A_SECOND;
                self.shared.wait(Duration::from_secs(rest), |_| false);
            } else {
                self.shared.wait(LOOK, |orders| orders.has_changed);
            }
        }
    }

    /// Like `back_up`, from the scorebook's file. If that is missing or cannot be read, it is left
    /// to the next request to report.
    fn back_up_file(&mut self) -> bool {
        let folder = &self.backups.folder;
        connect(&folder.book, folder.clock).is_ok_and(|book| self.back_up(&book))
    }

    /// Brings tonight's backup up to date from `book`. Returns whether there was anything to copy.
    fn back_up(&mut self, book: &Scorebook) -> bool {
        if !book
            .log_position()
            .is_ok_and(|log_position| log_position != self.backed_up)
        {
            return false;
        }
        match self.backups.refresh_tonights(book) {
            Ok((log_position, is_made)) => {
                (self.backed_up, self.has_failed) = (log_position, false);
                is_made
            }
            Err(refusal) => {
                if refusal.code != Code::Locked && !std::mem::replace(&mut self.has_failed, true) {
                    // The keeper may have gone.
                    let _ = self.notifier.send(Notice::NoBackup(refusal));
                }
                true
            }
        }
    }
}
