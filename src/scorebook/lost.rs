//! A scorebook that has been emptied or deleted must not pass for a new one.
//!
//! If it is begun again, its best backup is copied to a name that no rotation removes. That copy is
//! spoken of until the scorebook has its sheets again.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;

use super::connection::{connect, copy_to_file, fresh_name, unchecked};
use super::contents::Contents;
use super::{Loss, Notice, Scorebook};
use crate::disk::Access;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

const LOST: &str = "lost";

impl Scorebook {
    pub fn loss(&self) -> Result<Option<Loss>> {
        let is_begun_again =
            self.read(|| Ok(self.db.prepare("SELECT 1 FROM log")?.exists([])?))?;
        let (mut lost, others): (Vec<PathBuf>, Vec<PathBuf>) = self
            .backups()
            .into_iter()
            .partition(|file| is_labelled(file, LOST));
        if !is_begun_again {
            lost.extend(self.latest_sound(others));
        }
        let mut missing = Vec::new();
        for (contents, file) in lost.into_iter().filter_map(with_contents) {
            if !self.has_id(contents.first_id.as_deref())? {
                missing.push((contents, file));
            } else if let Ok(saved) = fresh_name(&self.path, "saved", self.clock) {
                // If it cannot be renamed, it is only looked at again.
                let _ = fs::rename(file, saved);
            }
        }
        let fullest = missing
            .into_iter()
            .max_by_key(|(contents, file)| (contents.records, is_labelled(file, LOST)));
        Ok(fullest.map(|(contents, backup)| Loss {
            book: self.path.clone(),
            backup,
            sheets: contents.sheets as usize,
            is_begun_again,
        }))
    }

    fn latest_sound(&self, backups: Vec<PathBuf>) -> Option<PathBuf> {
        let mut all = Vec::from_iter(backups.into_iter().filter_map(with_contents));
        // What was undone or replaced was not wanted, but is better than nothing.
        all.sort_by_key(|(contents, file)| {
            let was_wanted = !is_labelled(file, "undone") && !is_labelled(file, "replaced");
            (was_wanted, contents.changed.clone(), contents.records)
        });
        let is_sound = |file: &PathBuf| {
            let health = Self::in_memory_from(file, self.clock).and_then(|copy| copy.check());
            health.is_ok_and(|health| health.damage.is_empty())
        };
        all.into_iter().rev().map(|(_, file)| file).find(is_sound)
    }

    fn has_id(&self, id: Option<&str>) -> Result<bool> {
        let sql = "SELECT 1 FROM sheet WHERE id = ?1 AND born <= (SELECT action FROM head)
            UNION ALL SELECT 1 FROM origin WHERE id = ?1
            UNION ALL SELECT 1 FROM live_debt WHERE id = ?1
            UNION ALL SELECT 1 FROM live_payment WHERE id = ?1";
        self.read(|| Ok(self.db.prepare(sql)?.exists([id])?))
    }

    /// Refuses if it has been emptied or deleted, and not begun again.
    pub fn check_not_lost(&self) -> Result<()> {
        match self.loss()? {
            Some(loss) if !loss.is_begun_again => {
                // The refusal says it.
                self.notices
                    .borrow_mut()
                    .retain(|notice| !matches!(notice, Notice::Lost(_)));
                Err(Code::Damaged.refuse(loss.cause(), Remedy::RestoreLost(loss.backup)))
            }
            _ => Ok(()),
        }
    }

    /// Before the first thing is stored.
    pub(super) fn set_aside_lost(&self) -> Result<()> {
        let Some(Loss {
            backup,
            is_begun_again: false,
            ..
        }) = self.loss()?
        else {
            return Ok(());
        };
        if is_labelled(&backup, LOST) {
            return Ok(());
        }
        let from = connect(&backup, OpenFlags::empty()).map_err(|fault| fault.at(&backup))?;
        let file = fresh_name(&self.path, LOST, self.clock)?;
        copy_to_file(&from, &file, true, Access::like(&backup), unchecked)
    }
}

fn is_labelled(file: &Path, label: &str) -> bool {
    let name = file
        .file_name()
        .and_then(|name| name.to_str()?.split_once('-'));
    name.is_some_and(|(first, _)| first == label)
}

/// Unless it cannot be read, or holds nothing.
fn with_contents(file: PathBuf) -> Option<(Contents, PathBuf)> {
    let contents = Contents::of_file(&file).filter(|contents| contents.records > 0)?;
    Some((contents, file))
}
