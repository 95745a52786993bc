//! Files and folders which only their owner may read. On Windows the folder above decides.

use std::fs::{DirBuilder, File, OpenOptions};
use std::io;
use std::path::Path;

use super::faults::fault;
use crate::refusal::Result;

/// Makes a folder, and any that are missing above it.
pub fn make_folder(path: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
        .recursive(true)
        .create(path)
        .map_err(|error| fault(path, &error))
}

/// Opens a file to read and write, making it if it is not there.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

/// Makes a scorebook and its backups private, unless others may write to it and so are meant to
/// share it. A disk that has no permissions, such as a FAT stick, stays as it is.
#[cfg(unix)]
pub fn make_private_unless_shared(scorebook: &Path) {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    if fs::metadata(scorebook).is_ok_and(|file| file.permissions().mode() & 0o022 == 0) {
        let _ = fs::set_permissions(scorebook, Permissions::from_mode(0o600));
        let _ = fs::set_permissions(super::backups_of(scorebook), Permissions::from_mode(0o700));
    }
}

#[cfg(not(unix))]
pub fn make_private_unless_shared(_: &Path) {}
