//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::{PathPersistError, TempPath};

use super::faults::{fault, in_use, not_a_file};
use super::paths::{folder_of, resolved};
use super::sync::{is_unsupported, sync, sync_folder};
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, Remedy};

/// Has `fill` write a draft beside `path`, and then renames the draft to `path`. Only its owner may
/// read the file.
pub fn make_whole(
    path: &Path,
    overwrite: bool,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let target = resolved(path);
    let failed = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => Code::NeedsConsent.refuse(
            format!("{} exists, and would be replaced.", path.display()),
            Remedy::offering(
                "Choose another name, or replace it",
                NextAction::supply("force"),
            ),
        ),
        _ => fault(path, &error),
    };
    match fs::metadata(&target) {
        Ok(old) if !old.is_file() => return Err(not_a_file(path)),
        Ok(_) if !overwrite => return Err(failed(ErrorKind::AlreadyExists.into())),
        Ok(old) if old.permissions().readonly() => {
            return Err(failed(ErrorKind::PermissionDenied.into()));
        }
        _ => {}
    }
    let draft = tempfile::Builder::new()
        .prefix(".whist-")
        .tempfile_in(folder_of(&target));
    let (file, draft) = draft.map_err(failed)?.into_parts();
    fill(&draft)?;
    sync(&file).map_err(failed)?;
    drop(file);
    let placed = if overwrite {
        draft.persist(&target).map_err(io::Error::from)
    } else {
        place_new(draft, &target, |draft| draft.persist_noclobber(&target))
    };
    match placed {
        // The draft was just written to this folder, so it is the old file that Windows has locked.
        Err(error) if cfg!(windows) && error.kind() == ErrorKind::PermissionDenied => {
            Err(in_use(path))
        }
        placed => placed
            .and_then(|()| sync_folder(folder_of(&target)))
            .map_err(failed),
    }
}

/// Renames the draft to `target` without replacing a file. FAT has no such rename, and no hard
/// links, so there the name is first taken with an empty file.
fn place_new(
    draft: TempPath,
    target: &Path,
    at_one_stroke: impl FnOnce(TempPath) -> std::result::Result<(), PathPersistError>,
) -> io::Result<()> {
    match at_one_stroke(draft) {
        Err(PathPersistError { error, path: draft })
            if is_unsupported(&error) || error.kind() == ErrorKind::PermissionDenied =>
        {
            File::create_new(target)?;
            draft.persist(target).map_err(|failure| {
                let _ = fs::remove_file(target);
                failure.error
            })
        }
        placed => Ok(placed?),
    }
}

pub fn write_whole(path: &Path, overwrite: bool, bytes: &[u8]) -> Result<()> {
    make_whole(path, overwrite, |draft| {
        File::create(draft)
            .and_then(|mut file| file.write_all(bytes))
            .map_err(|error| fault(path, &error))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_rename_that_refuses_a_new_file_is_still_placed_and_none_replaced() {
        for kind in [ErrorKind::Unsupported, ErrorKind::PermissionDenied] {
            let folder = tempfile::tempdir().unwrap();
            let target = folder.path().join("copy");
            let place = |content: &str| {
                let draft = tempfile::NamedTempFile::new_in(&folder)
                    .unwrap()
                    .into_temp_path();
                fs::write(&draft, content).unwrap();
                let error = kind.into();
                place_new(draft, &target, |path| Err(PathPersistError { error, path }))
            };
            place("first").unwrap();
            assert_eq!(
                place("second").unwrap_err().kind(),
                ErrorKind::AlreadyExists
            );
            assert_eq!(fs::read_to_string(&target).unwrap(), "first");
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}
