//! Copies of the scorebook: those that are asked for, and one for each evening.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;

use super::Scorebook;
use super::connection::{connect, copy_to_file, fresh_name, made_folder};
use super::contents::Contents;
use super::fault::Db;
use super::rotation::{self, Automatic, Due, KeptAs};
use crate::disk::{self, Access};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

impl Scorebook {
    pub fn backup_folder(&self) -> PathBuf {
        disk::backups_of(&self.path)
    }

    /// The files in the backups' folder, in the order of their names.
    pub fn backups(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.backup_folder()).into_iter().flatten();
        let mut files = Vec::from_iter(files.flatten().map(|file| file.path()));
        files.retain(|file| file.extension().is_some_and(|ending| ending == "db"));
        files.sort();
        files
    }

    pub fn backup(&self, file: Option<&Path>, overwrite: bool) -> Result<PathBuf> {
        self.check_not_lost()?;
        if !self.on_disk {
            return Err(Code::NothingToDo.refuse(
                format!("There is no scorebook at {} yet.", self.path.display()),
                Remedy::ScoreFirstRubber,
            ));
        }
        let file = match file {
            Some(folder) if folder.is_dir() => {
                folder.join(format!("whist-{}.db", self.clock.tonight()))
            }
            Some(file) => file.into(),
            None => fresh_name(&self.path, "saved", self.clock)?,
        };
        Self::protect(&self.path, &file)?;
        self.copy_checked(&file, overwrite, || Ok(()))?;
        Ok(file)
    }

    /// A copy that could not be restored must not take the place of one that can. `make_way` is
    /// called once it is known to be sound.
    fn copy_checked(
        &self,
        file: &Path,
        overwrite: bool,
        make_way: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        copy_to_file(
            &self.db,
            file,
            overwrite,
            Access::like(&self.path),
            |copy| {
                let health = Self::over(copy, &self.path, self.clock).check();
                health
                    .and_then(|health| health.sound(&self.path))
                    .map_err(|refusal| refusal.within("Nothing was copied"))?;
                make_way()
            },
        )
    }

    fn tonights(&self, kept_as: KeptAs) -> PathBuf {
        let evening = self.clock.tonight();
        self.backup_folder()
            .join(Automatic { evening, kept_as }.name())
    }

    /// Makes tonight's backup, unless there is one.
    pub fn back_up_once(&self) -> Result<()> {
        if self.tonights(KeptAs::Daily).exists() {
            return Ok(());
        }
        self.back_up_evening()
    }

    /// Makes tonight's backup again, if what has been done calls for that.
    pub fn back_up_if_due(&self) -> Result<()> {
        let is_due = match self.backup_due.take() {
            Due::No => false,
            Due::IfFirst => !self.backup_has_result().unwrap_or(false),
            Due::IfSmall => self.is_small(),
        };
        if is_due {
            self.back_up_evening()
        } else {
            Ok(())
        }
    }

    fn backup_has_result(&self) -> Db<bool> {
        let sql = "SELECT 1 FROM action a CROSS JOIN heading was CROSS JOIN heading now
            WHERE a.evening = ? AND a.id <= (SELECT action FROM head)
            AND was.sheet BETWEEN a.first_sheet AND a.last_sheet AND was.died = a.id
            AND now.sheet = was.sheet AND now.born = a.id
            AND was.status = 'open' AND now.status != 'open' ORDER BY a.id DESC";
        let backup = connect(&self.tonights(KeptAs::Daily), OpenFlags::empty())?;
        Ok(backup
            .prepare(sql)?
            .exists([self.clock.tonight().to_string()])?)
    }

    /// Makes tonight's backup afresh, and drops those that are no longer wanted.
    pub fn back_up_evening(&self) -> Result<()> {
        if !self.on_disk {
            return Ok(());
        }
        made_folder(&self.path)?;
        let [daily, fullest] = [KeptAs::Daily, KeptAs::Fullest].map(|kept| self.tonights(kept));
        self.copy_checked(&daily, true, || {
            let records = self.read(|| Contents::of(&self.db))?.records;
            if records_in(&daily) > records.max(records_in(&fullest)) {
                fs::rename(&daily, &fullest).map_err(|error| disk::fault(&daily, &error))?;
            }
            Ok(())
        })?;
        self.rotate()
    }

    fn rotate(&self) -> Result<()> {
        let path = |backup: Automatic| self.backup_folder().join(backup.name());
        let named = |file: &PathBuf| Automatic::named(file.file_name()?.to_str()?);
        let all = Vec::from_iter(self.backups().iter().filter_map(named));
        let records = |backup| records_in(&path(backup));
        for (backup, fate) in rotation::changes(all, self.clock.tonight(), records) {
            let done = match fate {
                Some(kept_as) => fs::rename(path(backup), path(Automatic { kept_as, ..backup })),
                None => fs::remove_file(path(backup)),
            };
            // Another terminal may have been quicker.
            if let (Err(error), true) = (done, path(backup).exists()) {
                return Err(disk::fault(&path(backup), &error));
            }
        }
        Ok(())
    }
}

fn records_in(backup: &Path) -> i64 {
    Contents::of_file(backup).map_or(0, |contents| contents.records)
}
