//! Who may read a file. What is made from a private scorebook is private too.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io;
use std::path::Path;

/// The most that a new file may allow, as a Unix mode. On Windows its folder decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Access(u32);

impl Access {
    pub const USUAL: Self = Self(0o666);

    pub fn like(path: &Path) -> Self {
        fs::metadata(path).map_or(Self::USUAL, |file| Self::of(&file))
    }

    /// A copy of a read-only file is still its owner's to write.
    #[cfg(unix)]
    pub fn of(file: &Metadata) -> Self {
        Self(std::os::unix::fs::MetadataExt::mode(file) & 0o066 | 0o600)
    }

    #[cfg(not(unix))]
    pub fn of(_: &Metadata) -> Self {
        Self::USUAL
    }

    /// Only what both allow.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn create(self, path: &Path) -> io::Result<File> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, self.0);
        options.write(true).create_new(true).open(path)
    }
}
