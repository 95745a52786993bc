//! SQLite's errors, in plain words.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use rusqlite::{ErrorCode, ffi};

use crate::disk;
use crate::refusal::{Code, Refusal};
use crate::remedy::Remedy;

/// How long to wait for another process to finish with the file.
pub const PATIENCE: Duration = Duration::from_secs(8);

pub type Db<T> = Result<T, Fault>;

/// Kept apart from `Refusal` so that no type of rusqlite's shows in the library.
#[derive(Debug)]
pub enum Fault {
    Sql(rusqlite::Error),
    /// The file holds something that this program would never have written.
    Damage(String),
    Refused(Refusal),
}

impl Fault {
    pub fn damage(what: impl Display) -> Self {
        Self::Damage(what.to_string())
    }

    /// Whatever is wrong with a stored sheet is damage.
    pub fn in_sheet(self, number: u32) -> Self {
        match self {
            Self::Damage(what) => Self::damage(format!("sheet {number}: {what}")),
            Self::Refused(refusal) => Self::damage(format!("sheet {number}: {refusal}")),
            sql @ Self::Sql(_) => sql,
        }
    }

    pub fn at(self, path: &Path) -> Refusal {
        let book = path.display();
        let error = match self {
            Self::Refused(refusal) => return refusal,
            Self::Damage(what) => return damaged(path, what),
            Self::Sql(error) => error,
        };
        if error.sqlite_extended_error_code() == Some(ffi::SQLITE_READONLY_DBMOVED) {
            let cause = format!("{book} was moved or replaced at that very moment.");
            return Code::Io.refuse(cause, "Nothing was changed. Try again.");
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Code::Locked.refuse(
                format!(
                    "Another program has kept {book} locked for {} seconds.",
                    PATIENCE.as_secs()
                ),
                "Nothing was changed. Close that program or let it finish, and try again.",
            ),
            Some(ErrorCode::DiskFull) => Code::DiskFull.refuse(
                format!("The disk that holds {book} is full."),
                "Nothing was changed. Free some space, and try again.",
            ),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Code::ReadOnly.refuse(
                    format!("{book}, or its folder, is read-only or protected."),
                    Remedy::CheckPermissions,
                )
            }
            Some(ErrorCode::SystemIoFailure) => Code::Io.refuse(
                format!("The disk failed while {book} was being read or written. It may be full."),
                "Nothing was changed. Check the disk, and try again.",
            ),
            Some(ErrorCode::NotADatabase) => Code::Damaged.refuse(
                format!("{book} is not a scorebook, or is badly damaged."),
                Remedy::CheckLocationOrRestore,
            ),
            _ => damaged(path, error),
        }
    }
}

fn damaged(path: &Path, what: impl Display) -> Refusal {
    Code::Damaged.refuse(
        format!(
            "{} is damaged or cut short ({}).",
            path.display(),
            what.to_string().trim_end_matches('.')
        ),
        Remedy::Restore {
            backups: disk::backups_of(path),
        },
    )
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<rusqlite::types::FromSqlError> for Fault {
    fn from(error: rusqlite::types::FromSqlError) -> Self {
        Self::damage(error)
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::damage(error)
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
