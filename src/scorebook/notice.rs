//! What its owner should know of the scorebook, beside the reply to any request.

use std::path::PathBuf;

use crate::refusal::Refusal;
use crate::words::count;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Lost(Loss),
    /// A new action has discarded work that was undone, which this copy has.
    UndoneKept(PathBuf),
    /// Another file has taken its name. Ours is kept if it had anything that the other lacks.
    Replaced {
        kept: Option<PathBuf>,
    },
    /// It was moved or deleted while it was open.
    WrittenBack(PathBuf),
    /// Another program has it open with a write-ahead log.
    HeldWithLog,
    NoBackup(Refusal),
}

/// A scorebook that has been emptied or deleted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loss {
    pub book: PathBuf,
    /// The one to bring back.
    pub backup: PathBuf,
    pub sheets: usize,
    /// Whether anything has been stored since, which a restore would set aside.
    pub is_begun_again: bool,
}

impl Loss {
    pub fn cause(&self) -> String {
        let state = if self.is_begun_again {
            "was begun afresh after it had been emptied or deleted"
        } else {
            "has been emptied or deleted"
        };
        let sheets = count(self.sheets, "sheet");
        format!(
            "{} {state}. A backup from before has {sheets}.",
            self.book.display()
        )
    }
}
