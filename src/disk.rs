//! Writing a file whole or not at all, and saying plainly why a file could not be used.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;

pub fn fault(path: &Path, error: &io::Error) -> Refusal {
    let shown = path.display();
    match error.kind() {
        ErrorKind::NotFound if !folder_of(path).exists() => no_folder(path),
        ErrorKind::NotFound => {
            Code::NotFound.refuse(format!("There is no file {shown}."), "Check its name.")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Code::DiskFull.refuse(
                format!("There is no room on the disk for {shown}."),
                "Nothing was changed. Free some space, and try again.",
            )
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Code::ReadOnly.refuse(
            format!("{shown}, or its folder, is protected."),
            "Check its permissions, or use another place.",
        ),
        ErrorKind::IsADirectory => not_a_file(path),
        _ => Code::Io.refuse(
            format!("{shown} cannot be used: {error}."),
            "Check the path and the disk, and try again.",
        ),
    }
}

pub fn no_folder(path: &Path) -> Refusal {
    Code::NotFound.refuse(
        format!("There is no folder {}.", folder_of(path).display()),
        "Check the path, or make the folder first.",
    )
}

pub fn not_a_file(path: &Path) -> Refusal {
    Code::BadFile.refuse(
        format!("{} is not an ordinary file.", path.display()),
        "Give the path of a file, not of a folder or a device.",
    )
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A path with links followed, whether or not the file exists yet.
pub fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize()
        .ok()
        .or_else(in_folder)
        .unwrap_or_else(|| path.into())
}

/// A path with more on the end of its name: `book.db` and `.backups`.
pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The folder of a scorebook's backups.
pub fn backups_of(book: &Path) -> PathBuf {
    suffixed(book, ".backups")
}

/// Has `fill` write a file beside `path`, and then puts that in its place.
pub fn make_whole(
    path: &Path,
    overwrite: bool,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let target = resolved(path);
    let failed = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => Code::NeedsConsent.refuse(
            format!("{} exists, and would be replaced.", path.display()),
            Remedy::ReplaceFile,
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
    // Made by hand so that it has the usual permissions, not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".whist-")
        .make_in(folder_of(&target), |draft| File::create_new(draft))
        .map_err(failed)?;
    fill(draft.path())?;
    draft.as_file().sync_all().map_err(failed)?;
    let placed = if overwrite {
        draft.persist(&target)
    } else {
        draft.persist_noclobber(&target)
    };
    placed.map(drop).map_err(|error| failed(error.error))
}

pub fn write_whole(path: &Path, overwrite: bool, bytes: &[u8]) -> Result<()> {
    make_whole(path, overwrite, |draft| {
        File::create(draft)
            .and_then(|mut file| file.write_all(bytes))
            .map_err(|error| fault(path, &error))
    })
}
