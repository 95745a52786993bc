//! SQLite's errors, in plain words.

use std::fmt::Display;

use rusqlite::{ErrorCode, ffi};
use uuid::Uuid;

use crate::refusal::{Code, Refusal};
use crate::remedy::{NextAction, OfferedTask, Remedy};

/// How errors speak of a scorebook.
#[derive(Debug, Clone)]
pub struct BookLabel {
    pub name: String,
    pub when_damaged: Remedy,
}

impl BookLabel {
    pub fn refusal(&self, error: rusqlite::Error) -> Refusal {
        DbError::Sql(error).at(self)
    }

    pub fn damaged(&self, what: impl Display) -> Refusal {
        let what = what.to_string();
        let cause = format!(
            "{} is damaged or cut short ({}).",
            self.name,
            what.trim_end_matches('.')
        );
        Code::Damaged.refuse(cause, self.when_damaged.clone())
    }
}

pub type Db<T> = Result<T, DbError>;

/// Kept apart from `Refusal` so that no type of rusqlite's shows in the library.
#[derive(Debug)]
pub enum DbError {
    Sql(rusqlite::Error),
    /// The file holds something that this program would never have written.
    Damage(String),
    Refused(Refusal),
}

impl DbError {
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

    pub fn at(self, label: &BookLabel) -> Refusal {
        let book = &label.name;
        let error = match self {
            Self::Refused(refusal) => return refusal,
            Self::Damage(what) => return label.damaged(what),
            Self::Sql(error) => error,
        };
        if error.sqlite_extended_error_code() == Some(ffi::SQLITE_READONLY_DBMOVED) {
            let cause = format!("{book} was moved or replaced at that very moment.");
            return Code::Io.refuse(cause, "Nothing was changed. Try again.");
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Code::Locked.refuse(
                format!("Another program is keeping {book} locked."),
                "Nothing was changed. Close that program or let it finish, and try again.",
            ),
            Some(ErrorCode::DiskFull) => Code::DiskFull.refuse(
                format!("The disk that holds {book} is full."),
                "Nothing was changed. Free some space, and try again.",
            ),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Code::ReadOnly.refuse(
                    format!("{book}, or its folder, is read-only or protected."),
                    Remedy::new("Nothing was changed. Check the permissions of both.")
                        .offer("Or name another scorebook", NextAction::supply("db")),
                )
            }
            Some(ErrorCode::SystemIoFailure) => Code::Io.refuse(
                format!("The disk failed while {book} was being read or written. It may be full."),
                "Nothing was changed. Check the disk, and try again.",
            ),
            Some(ErrorCode::NotADatabase) => Code::Damaged.refuse(
                format!("{book} is not a scorebook, or is badly damaged."),
                Remedy::new("It was left untouched.")
                    .offer("Name another file", NextAction::supply("db"))
                    .offer("or bring back a backup", OfferedTask::Restore(None)),
            ),
            _ => label.damaged(error),
        }
    }
}

pub fn stored_id(text: &str) -> Db<Uuid> {
    text.parse().map_err(DbError::damage)
}

impl From<rusqlite::Error> for DbError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<rusqlite::types::FromSqlError> for DbError {
    fn from(error: rusqlite::types::FromSqlError) -> Self {
        Self::damage(error)
    }
}

impl From<serde_json::Error> for DbError {
    fn from(error: serde_json::Error) -> Self {
        Self::damage(error)
    }
}

impl From<Refusal> for DbError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
