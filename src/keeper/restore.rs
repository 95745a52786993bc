//! Putting a backup in the scorebook's place.

use std::fs;
use std::path::{Path, PathBuf};

use super::copies::{copy, copy_to_file, in_memory, open_copy, protect, set};
use super::folder::{DAMAGED, Folder, REPLACED};
use super::opening;
use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::{Health, Scorebook, Verb};

pub struct Restored {
    pub health: Health,
    /// Where the scorebook that was replaced is now.
    pub kept: Option<PathBuf>,
}

/// Checks the copy at `from`, and only then puts it in place of the folder's scorebook.
pub fn restore(folder: &Folder, from: &Path) -> Result<Restored> {
    let summary = format!("restored the scorebook from {}", from.display());
    restore_as(folder, from, Verb::Did, &summary)
}

/// Like `restore`, with the log's line given, since undoing a restore is restoring the file that it
/// kept.
pub fn restore_as(folder: &Folder, from: &Path, verb: Verb, summary: &str) -> Result<Restored> {
    let (path, clock) = (&folder.book, folder.clock);
    protect(path, from)?;
    let (health, backup) = open_copy(from, clock)
        .and_then(|backup| in_memory(&backup, clock))
        .and_then(|backup| Ok((backup.check_sound()?, backup)))
        .map_err(|refusal| {
            refusal.remedied(
                Remedy::new("Nothing was restored. Choose another backup.")
                    .offer("An export is brought in", OfferedTask::Import(None)),
            )
        })?;
    let kept = match opening::open(folder) {
        Ok((_, None)) => {
            backup.note_restore(verb, summary, None)?;
            disk::make_folder(disk::folder_of(path))?;
            copy_to_file(&backup, path, true, clock, |_| Ok(()))?;
            None
        }
        Ok((book, Some(_))) => {
            // The lock is held until the end, or a deal made between the two copies would be in
            // neither.
            set(
                &book,
                "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT",
            )?;
            let kept = folder.keep(&book, REPLACED)?;
            let name = kept.file_name().map(|name| name.to_string_lossy());
            backup.note_restore(verb, summary, name.as_deref())?;
            copy(&backup, book)?;
            Some(kept)
        }
        Err(refusal) if refusal.code == Code::Damaged => {
            backup.note_restore(verb, summary, None)?;
            Some(replace_damaged(folder, &backup)?)
        }
        Err(refusal) => return Err(refusal),
    };
    Ok(Restored { health, kept })
}

/// Replaces a damaged scorebook, and returns where it is kept. SQLite cannot copy or overwrite a
/// file that it cannot open, so that is done byte by byte.
fn replace_damaged(folder: &Folder, backup: &Scorebook) -> Result<PathBuf> {
    let (path, kept) = (&folder.book, folder.fresh_name(DAMAGED)?);
    let bytes = fs::read(path).map_err(|error| disk::fault(path, &error))?;
    disk::write_whole(&kept, false, &bytes)?;
    // The damaged file's journal is kept with it, since it may be what mends it.
    let journal = disk::suffixed(path, "-journal");
    if journal.exists() {
        fs::rename(&journal, disk::suffixed(&kept, "-journal"))
            .map_err(|error| disk::fault(&journal, &error))?;
    }
    copy_to_file(backup, path, true, folder.clock, |_| Ok(())).map(|()| kept)
}
