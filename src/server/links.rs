//! The secrets of the phones' links, and their port, in a private file beside the scorebook.

use std::fmt;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use uuid::Uuid;

use crate::disk;
use crate::files::decode;
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, Remedy};

/// In bytes. The file has six short lines.
const LARGEST: u64 = 4096;

/// 128 bits, in hexadecimal. It has no `Display`, so that it is not printed by mistake.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Secret(String);

impl Secret {
    const DIGITS: usize = 32;

    pub fn draw() -> Result<Self> {
        let mut bits = [0; 16];
        getrandom::fill(&mut bits).map_err(|error| {
            let cause = format!("The system gave no random numbers for the links: {error}.");
            Code::Io.refuse(cause, "Try again.")
        })?;
        Ok(Self(format!("{:032x}", u128::from_be_bytes(bits))))
    }

    /// Compares `guess` with the secret in constant time.
    pub fn is(&self, guess: &str) -> bool {
        self.0.as_bytes().ct_eq(guess.as_bytes()).into()
    }

    pub fn revealed(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() == Self::DIGITS && text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            Ok(Self(text))
        } else {
            Err("not a secret")
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Links {
    /// What phones know the scorebook by. It is no secret, and outlasts the links.
    #[serde(default = "Uuid::new_v4")]
    pub id: Uuid,
    /// The port on which the links were last served.
    pub port: Option<u16>,
    pub watch: Secret,
    pub score: Secret,
    pub organise: Secret,
}

/// The links' file. It stays locked, so that no other server keeps using secrets that were renewed.
pub struct LinksFile {
    pub links: Links,
    path: PathBuf,
    file: File,
}

impl LinksFile {
    /// With `renew`, or if there are none yet, new secrets are drawn. `save` stores them.
    pub fn open(book: &Path, renew: bool) -> Result<Self> {
        let path = disk::suffixed(&disk::resolved(book), ".links");
        let failed = |error: io::Error| disk::fault(&path, &error);
        disk::make_folder(disk::folder_of(&path))?;
        let file = open_private(&path).map_err(failed)?;
        // A disk that has no locks is no reason not to serve.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let cause = "This scorebook is being served to phones already.";
            let advice = "The links are in the window where that was started. Stop it there first.";
            return Err(Code::Locked.refuse(cause, advice));
        }
        let mut bytes = Vec::new();
        (&file)
            .take(LARGEST)
            .read_to_end(&mut bytes)
            .map_err(failed)?;
        let stored: Option<Links> = decode(&bytes)
            .ok()
            .and_then(|text| toml::from_str(&text).ok());
        let links = match stored {
            Some(links) if !renew => links,
            None if !renew && !bytes.is_empty() => {
                let cause = format!("{} does not hold the phones' links.", path.display());
                return Err(Code::BadFile.refuse(
                    cause,
                    Remedy::offering(
                        "Have every phone scan again, after making others",
                        NextAction::supply("new-links"),
                    ),
                ));
            }
            old => Links {
                id: old.as_ref().map_or_else(Uuid::new_v4, |old| old.id),
                port: old.and_then(|old| old.port),
                watch: Secret::draw()?,
                score: Secret::draw()?,
                organise: Secret::draw()?,
            },
        };
        Ok(Self { links, path, file })
    }

    /// Writes the file in place, to keep the lock. One write of so few bytes is not torn.
    pub fn save(&mut self) -> Result<()> {
        let mut write = || {
            let fields = toml::to_string(&self.links).map_err(io::Error::other)?;
            let text =
                format!("# Whoever has one of these has that link. Keep them private.\n{fields}");
            self.file.rewind()?;
            self.file.write_all(text.as_bytes())?;
            self.file.set_len(text.len() as u64)?;
            disk::sync(&self.file)
        };
        write().map_err(|error| disk::fault(&self.path, &error))
    }
}

fn open_private(path: &Path) -> io::Result<File> {
    let file = disk::open_private(path)?;
    // A copy may have lost its mode. A memory stick has none to set.
    #[cfg(unix)]
    let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    Ok(file)
}
