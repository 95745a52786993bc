//! Saying plainly why a file could not be used.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::paths::folder_of;
use crate::refusal::{Code, Refusal};

/// Windows' codes for a file that another program has open, and for a part that it has locked.
const IN_USE: [i32; 2] = [32, 33];

pub fn fault(path: &Path, error: &io::Error) -> Refusal {
    let shown = path.display();
    if cfg!(windows)
        && error
            .raw_os_error()
            .is_some_and(|code| IN_USE.contains(&code))
    {
        return in_use(path);
    }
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

pub fn in_use(path: &Path) -> Refusal {
    Code::Locked.refuse(
        format!(
            "{} is open in another program, such as Excel.",
            path.display()
        ),
        "Nothing was changed. Close it there, and try again.",
    )
}
