//! Getting what has been written onto the disk, as far as its file system can.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Syncs a file fully, or else plainly. On macOS the full sync is a separate call, which USB sticks
/// and network shares may not support.
pub fn sync(file: &File) -> io::Result<()> {
    first_supported(|| file.sync_all(), || plain_sync(file))
}

/// Syncs a folder, so that a rename in it survives a power cut. Does nothing except on Unix, or if
/// the folder cannot be listed.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder) {
        Ok(folder) if cfg!(unix) => sync(&folder),
        _ => Ok(()),
    }
}

fn first_supported(
    full: impl FnOnce() -> io::Result<()>,
    plain: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    match full() {
        Err(error) if is_unsupported(&error) => match plain() {
            Err(error) if is_unsupported(&error) => Ok(()),
            done => done,
        },
        done => done,
    }
}

#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// Whether an error means "not supported", which file systems say in several ways.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        let ways = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY];
        if Errno::from_io_error(error).is_some_and(|code| ways.contains(&code)) {
            return true;
        }
    }
    [ErrorKind::Unsupported, ErrorKind::InvalidInput].contains(&error.kind())
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_sync_that_is_not_supported_is_no_fault_and_any_other_failure_is() {
        let fails = |code: Errno| move || Err(code.into());
        for code in [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS] {
            assert!(first_supported(fails(code), || Ok(())).is_ok());
            assert!(first_supported(fails(code), fails(code)).is_ok());
            assert!(first_supported(fails(code), fails(Errno::IO)).is_err());
        }
        assert!(first_supported(fails(Errno::NOSPC), || Ok(())).is_err());
    }
}
