//! Finding losses. A backup with anything that the scorebook lacks, and that no undo or restore
//! removed, is kept and reported until it is merged or dismissed.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::copies::{connect, open_copy};
use super::folder::{DAMAGED, DISMISSED, Folder, REPLACED, UNDONE, is_of_kind};
use super::notice::Loss;
use crate::disk;
use crate::refusal::{Code, Result};
use crate::scorebook::{Clock, Lacking, LogPosition, Scorebook};

/// A scorebook, to compare backups with.
pub struct Comparison<'a> {
    book: &'a Scorebook,
    clock: Clock,
    /// Copies whose contents are accounted for, since they were given up or have been merged.
    accounted_for: Vec<PathBuf>,
}

impl<'a> Comparison<'a> {
    pub fn new(folder: &Folder, book: &'a Scorebook) -> Result<Self> {
        let mut accounted_for = folder.files();
        accounted_for.retain(|file| is_of_kind(file, DISMISSED));
        // What a restore replaced has the log of any restores before it.
        let mut names = book.replaced_copies()?;
        while let Some(name) = names.pop() {
            let file = folder.path.join(name);
            if !accounted_for.contains(&file) {
                let earlier = connect(&file, folder.clock).and_then(|copy| copy.replaced_copies());
                names.extend(earlier.unwrap_or_default());
                accounted_for.push(file);
            }
        }
        Ok(Self {
            book,
            clock: folder.clock,
            accounted_for,
        })
    }

    /// What a backup has that the scorebook lacks. The logs usually tell, and are quick to compare;
    /// otherwise the revisions do.
    pub fn lacking(&self, backup: &Path) -> Result<Option<Lacking>> {
        let log_position = connect(backup, self.clock)?.log_position()?;
        let has_passed = |file: &PathBuf| connect(file, self.clock)?.has_passed(&log_position);
        if self.book.has_passed(&log_position)?
            || self
                .accounted_for
                .iter()
                .any(|file| has_passed(file) == Ok(true))
        {
            return Ok(None);
        }
        let backup = open_copy(backup, self.clock)?;
        let lacks_of = |file: &PathBuf| open_copy(file, self.clock)?.lacks_of(&backup);
        let lacking = self.book.lacks_of(&backup)?;
        Ok(lacking.filter(|_| {
            !self
                .accounted_for
                .iter()
                .any(|file| lacks_of(file) == Ok(None))
        }))
    }

    /// Whether a backup has anything that the scorebook lacks. One that cannot be read just now, or
    /// is from a newer release, must be kept too.
    pub fn must_keep(&self, backup: &Path) -> bool {
        match self.lacking(backup) {
            Ok(lacking) => lacking.is_some(),
            Err(refusal) => backup.exists() && refusal.code != Code::Damaged,
        }
    }
}

/// The backups as they were when the scorebook, at log position `moment`, was found to lack
/// nothing. The memo saves every command from opening them all.
#[derive(Serialize, Deserialize)]
struct Memo {
    files: Vec<(String, u64, Option<SystemTime>)>,
    log_position: LogPosition,
}

impl Memo {
    fn now(files: &[PathBuf], book: &Scorebook) -> Result<Self> {
        let described = files.iter().filter_map(|file| {
            let facts = file.metadata().ok()?;
            Some((
                file.file_name()?.to_string_lossy().into(),
                facts.len(),
                facts.modified().ok(),
            ))
        });
        Ok(Self {
            files: described.collect(),
            log_position: book.log_position()?,
        })
    }

    /// Whether the memo is still true. After an undo it is not, since that may have taken back the
    /// merging of a backup.
    fn still_holds(&self, now: &Self, book: &Scorebook) -> Result<bool> {
        Ok(self.files == now.files
            && book.has_passed(&self.log_position)?
            && !book.has_undone_since(&self.log_position)?)
    }

    fn read(folder: &Folder) -> Option<Self> {
        serde_json::from_slice(&fs::read(folder.memo()).ok()?).ok()
    }

    fn write(&self, folder: &Folder) -> std::io::Result<()> {
        let mut file = disk::open_private(&folder.memo())?;
        file.set_len(0)?;
        file.write_all(&serde_json::to_vec(self)?)
    }
}

/// The loss shown by the latest sound backup that has anything which the scorebook lacks.
pub fn find(folder: &Folder, book: &Scorebook) -> Result<Option<Loss>> {
    let files = folder.files();
    if files.is_empty() {
        return Ok(None);
    }
    let (now, is_as_compared) = book.snapshot(|| {
        let now = Memo::now(&files, book)?;
        let holds = Memo::read(folder).map_or(Ok(false), |memo| memo.still_holds(&now, book))?;
        Ok((now, holds))
    })?;
    if is_as_compared {
        return Ok(None);
    }

    let is_given_up = |file: &PathBuf| {
        [DAMAGED, DISMISSED, REPLACED, UNDONE]
            .iter()
            .any(|kind| is_of_kind(file, kind))
    };
    let dated = |file: PathBuf| {
        Some((
            connect(&file, folder.clock).ok()?.log_position().ok()?,
            file,
        ))
    };
    let mut backups = Vec::from_iter(
        files
            .into_iter()
            .filter(|file| !is_given_up(file))
            .filter_map(dated),
    );
    backups.sort();
    let (mut comparison, mut are_all_read) = (Comparison::new(folder, book)?, true);
    for (log_position, backup) in backups.into_iter().rev() {
        match comparison.lacking(&backup) {
            // The earlier states of a copy that has been merged are no loss.
            Ok(None) if !book.has_passed(&log_position)? => comparison.accounted_for.push(backup),
            Ok(None) => {}
            Ok(Some(lacking)) => {
                if open_copy(&backup, folder.clock)
                    .and_then(|copy| copy.check_pages())
                    .is_ok()
                {
                    let (book, is_total) = (folder.book.clone(), now.log_position.is_start());
                    return Ok(Some(Loss {
                        book,
                        backup,
                        lacking,
                        is_total,
                    }));
                }
            }
            Err(refusal) => are_all_read &= refusal.code != Code::Locked,
        }
    }
    if are_all_read {
        // Without the memo, the next command only takes longer.
        let _ = now.write(folder);
    }
    Ok(None)
}

/// Renames a backup as dismissed, and returns its new path. `backup` is a path, or a name in the
/// folder.
pub fn dismiss(folder: &Folder, book: &Scorebook, backup: &Path) -> Result<PathBuf> {
    let is_meant = |file: &PathBuf| {
        file.file_name() == Some(backup.as_os_str())
            || disk::resolved(file) == disk::resolved(backup)
    };
    let Some(file) = folder.files().into_iter().find(is_meant) else {
        let cause = format!("{} is none of this scorebook's backups.", backup.display());
        return Err(Code::NotFound.refuse(cause, format!("They are in {}.", folder.path.display())));
    };
    let _lock = folder.lock()?;
    if Comparison::new(folder, book)?.lacking(&file)?.is_none() {
        let cause = format!("{} has nothing that the scorebook lacks.", file.display());
        return Err(Code::NothingToDo.refuse(cause, "It can stay as it is."));
    }
    folder.rename(&file, DISMISSED)
}
