//! Where a computer has its scorebooks: in the user's data folder, or in one named file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::Keeper;
use crate::disk;
use crate::files::groups::{FIRST, Groups};
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, Remedy};
use crate::scorebook::Clock;
use crate::storage::{OpenScorebook, Storage};

const LIST: &str = "groups.toml";

pub enum Location {
    DataFolder,
    File(PathBuf),
}

impl Location {
    /// The file of a group's scorebook, or else of the current one.
    pub fn path(&self, group: Option<u32>) -> Result<PathBuf> {
        let number = match (self, group) {
            // A missing folder is likelier a slip or an unplugged disk than a wish for a new one.
            (Self::File(path), _) if matches!(disk::folder_of(path).try_exists(), Ok(false)) => {
                return Err(disk::no_folder(path));
            }
            (Self::File(path), _) => return Ok(path.clone()),
            (Self::DataFolder, Some(number)) => number,
            (Self::DataFolder, None) => self.groups()?.current,
        };
        Ok(data_folder()?.join(match number {
            FIRST => "scorebook.db".into(),
            _ => format!("group-{number}.db"),
        }))
    }
}

impl Storage for Location {
    fn has_groups(&self) -> bool {
        matches!(self, Self::DataFolder) && data_folder().is_ok()
    }

    fn groups(&self) -> Result<Groups> {
        if let Self::File(_) = self {
            let cause = "A scorebook that is named by its file has no groups.";
            return Err(Code::Usage.refuse(
                cause,
                Remedy::offering("Unset WHIST_DB. To use groups", NextAction::Omit("db")),
            ));
        }
        let folder = data_folder()?;
        let list = folder.join(LIST);
        let listed = match fs::read(&list) {
            Err(error) if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) => Groups::default(),
            Err(error) => return Err(disk::fault(&list, &error)),
            Ok(bytes) => Groups::parse(&bytes).map_err(|why| {
                Code::BadFile.refuse(
                    format!("{} does not hold the names of the groups: {why}.", list.display()),
                    "Mend it, or delete it: the scorebooks are found without it, and can be named again.",
                )
            })?,
        };
        listed.including(numbers_of_files(&folder))
    }

    fn save_groups(&self, groups: &Groups) -> Result<()> {
        let folder = data_folder()?;
        let list = folder.join(LIST);
        let text = groups
            .to_text()
            .map_err(|error| disk::fault(&list, &io::Error::other(error)))?;
        disk::make_folder(&folder)?;
        disk::write_whole(&list, true, text.as_bytes())
    }

    fn has_scorebook(&self, group: u32) -> bool {
        self.path(Some(group)).is_ok_and(|path| path.exists())
    }

    fn open(&self, group: Option<u32>, clock: Clock) -> Result<Box<dyn OpenScorebook>> {
        Ok(Box::new(Keeper::open(&self.path(group)?, clock)?))
    }
}

fn data_folder() -> Result<PathBuf> {
    let Ok(folders) = etcetera::base_strategy::choose_native_strategy() else {
        let cause = "There is no home folder to keep the scorebook in.";
        return Err(Code::NotFound.refuse(
            cause,
            Remedy::offering("Set WHIST_DB, or name a file", NextAction::supply("db")),
        ));
    };
    Ok(folders.data_dir().join("whist"))
}

fn numbers_of_files(folder: &Path) -> Vec<u32> {
    let number = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok()?;
        let number: u32 = name
            .strip_prefix("group-")?
            .strip_suffix(".db")?
            .parse()
            .ok()?;
        (number > FIRST && name == format!("group-{number}.db")).then_some(number)
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(number).collect()
}
