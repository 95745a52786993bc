//! What the user should be told about the scorebook, beside the reply to any request.

use std::path::PathBuf;

use crate::refusal::{Code, Refusal};
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::Lacking;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Lost(Loss),
    /// A new action has discarded work that was undone, which this copy has.
    UndoneKept(PathBuf),
    /// Another file has taken the scorebook's place.
    Replaced,
    /// These lines of the log were in no backup yet when the scorebook's file was replaced.
    NotBackedUp(Vec<String>),
    /// The file was moved, deleted or emptied while it was open, and has been written back here.
    WrittenBack(PathBuf),
    /// Another program has the scorebook open with a write-ahead log.
    HeldWithLog,
    NoBackup(Refusal),
}

/// What a backup has and the scorebook lacks, though nobody took it back or restored it away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loss {
    pub book: PathBuf,
    pub backup: PathBuf,
    pub lacking: Lacking,
    /// Whether the scorebook has nothing at all, so that a restore would replace nothing.
    pub is_total: bool,
}

impl Loss {
    pub fn refusal(&self) -> Refusal {
        let (book, lacking, backup) = (
            self.book.display(),
            self.lacking.told(),
            self.backup.display().to_string(),
        );
        if self.is_total {
            let cause =
                format!("{book} has been emptied or deleted. A backup from before has {lacking}.");
            return Code::Damaged.refuse(
                cause,
                Remedy::offering("Bring it back", OfferedTask::Restore(Some(backup.clone())))
                    .offer(
                        "Or dismiss it, if you meant to start afresh",
                        OfferedTask::Dismiss(backup),
                    ),
            );
        }
        let cause = format!(
            "{book} lacks all or part of {lacking} that a backup has. It may have been emptied or \
             deleted, or another copy put in its place."
        );
        Code::Damaged.refuse(
            cause,
            Remedy::offering(
                "Merge the backup with what is here",
                OfferedTask::Import(Some(backup.clone())),
            )
            .offer(
                "Or dismiss it, if it is not wanted",
                OfferedTask::Dismiss(backup),
            ),
        )
    }
}
