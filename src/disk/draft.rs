//! A file that is being written under a hidden name, and those that a killed program has left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::paths::suffixed;
use super::private::open_private;

const PREFIX: &str = ".whist-";
const RANDOM: usize = 6;
const CLAIM: &str = ".lock";

/// Nothing takes so long to write.
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// It is removed when it is dropped.
pub struct Draft {
    pub file: File,
    pub path: TempPath,
    /// It is locked while the draft is in hand. A lock on the draft itself would keep SQLite out.
    pub claim: NamedTempFile,
}

impl Draft {
    pub fn new(folder: &Path) -> io::Result<Self> {
        sweep(folder);
        let mut claim = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM)
            .suffix(CLAIM)
            .tempfile_in(folder)?;
        // An empty claim is one that is not locked yet, or is on a disk that has no locks.
        if claim.as_file().lock().is_ok() {
            claim.write_all(b"\n")?;
        }
        let path = claim.path().with_extension("");
        Ok(Self {
            file: open_private(&path)?,
            path: TempPath::try_from_path(path)?,
            claim,
        })
    }
}

/// One that cannot be removed is no reason not to write another.
fn sweep(folder: &Path) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in files.filter_map(|file| draft_of(&file.path())) {
        if is_abandoned(&suffixed(&draft, CLAIM)) {
            for suffix in ["", "-journal", CLAIM] {
                let _ = fs::remove_file(suffixed(&draft, suffix));
            }
        }
    }
}

/// The draft that a file is, or belongs to.
fn draft_of(file: &Path) -> Option<PathBuf> {
    let name = file.file_name()?.to_str()?.strip_prefix(PREFIX)?;
    let (random, suffix) = name.split_at_checked(RANDOM)?;
    let is_ours = random.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && ["", "-journal", CLAIM].contains(&suffix)
        && file.is_file();
    is_ours.then(|| file.with_file_name(format!("{PREFIX}{random}")))
}

fn is_abandoned(claim: &Path) -> bool {
    let Ok(facts) = fs::metadata(claim) else {
        return true;
    };
    let age = facts.modified().ok().and_then(|time| time.elapsed().ok());
    let is_free = || File::open(claim).is_ok_and(|claim| claim.try_lock().is_ok());
    age > Some(LONGEST) || (facts.len() > 0 && is_free())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abandoned_drafts_are_swept_away_and_nothing_else_is() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        let in_hand = Draft::new(folder.path()).unwrap();
        let abandoned = [
            ".whist-aB3dE6",
            ".whist-aB3dE6.lock",
            ".whist-Zz9Zz9-journal",
        ];
        let others = [".whist-config.toml", ".whist-ab", "whist-aB3dE6"];
        for name in abandoned.iter().chain(&others) {
            fs::write(at(name), "\n").unwrap();
        }
        sweep(folder.path());
        assert_eq!(abandoned.map(|name| at(name).exists()), [false; 3]);
        assert_eq!(others.map(|name| at(name).exists()), [true; 3]);
        assert!(in_hand.path.exists() && in_hand.claim.path().exists());
    }
}
