//! The scorebook: every action, and all the SQL.
//!
//! It works on a connection, and knows no path. One action is one `BEGIN IMMEDIATE` transaction and
//! one undo.

mod actions;
mod clock;
mod error;
mod import;
mod ledger;
mod people;
mod revisions;
mod schema;
mod seasons;
mod sheets;

pub use actions::action::Lock;
pub use actions::log::{Event, Verb};
pub use actions::log_position::LogPosition;
pub use actions::request::{Receipt, Sender};
pub use actions::request_id::RequestId;
pub use actions::undo::Direction;
pub use clock::Clock;
pub use error::BookLabel;
pub use import::{
    Alike, FileContents, ImportOptions, Imported, IncomingSheets, Keep, KnownBy, LedgerEntryOrigin,
    Misreading, Origin, RememberedLayout, Totals, digest,
};
pub use people::players::{Person, Roster};
pub use revisions::{Lacking, Revisions, Stamp, Thing};
pub use schema::check::Health;
pub use schema::format::{FORMAT, SQLITE_HEADER};
pub use sheets::loading::{SheetOrder, Which};
pub use sheets::stored_lines::StoredLine;
pub use sheets::taking_back::PastChange;

use std::sync::Arc;

use rusqlite::Connection;

use crate::refusal::Result;
use error::Db;

pub struct Scorebook {
    db: Connection,
    label: BookLabel,
    clock: Clock,
    observer: Option<Arc<dyn Observer>>,
    /// The phone's request that is being carried out.
    request: Option<RequestId>,
}

/// Told of each change to the scorebook, so that it can keep backups.
pub trait Observer: Send + Sync {
    /// An action is about to discard more than a deal or two of undone work. The lock is held, and
    /// nothing has been written. A refusal stops the action.
    fn discarding_undone(&self) -> Result<()>;

    fn committed(&self, book: &Scorebook, importance: Importance);

    /// A change was begun, and nothing of it is kept.
    fn rolled_back(&self);
}

/// What a change has done, as far as that bears on backups.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    #[default]
    Usual,
    SheetClosed,
    /// A payment, a debt, an import, or a correction of a name or of a closed sheet.
    Bookkeeping,
}

impl Scorebook {
    /// A scorebook on a connection. Until it is of the present format, only its format and its log
    /// positions can be read.
    pub fn over(db: Connection, label: BookLabel, clock: Clock) -> Self {
        Self {
            db,
            label,
            clock,
            observer: None,
            request: None,
        }
    }

    pub fn observed_by(self, observer: Arc<dyn Observer>) -> Self {
        Self {
            observer: Some(observer),
            ..self
        }
    }

    /// The connection, for copying the scorebook and for SQLite's settings.
    pub fn connection(&self) -> &Connection {
        &self.db
    }

    pub fn connection_mut(&mut self) -> &mut Connection {
        &mut self.db
    }

    pub fn labelled(self, label: BookLabel) -> Self {
        Self { label, ..self }
    }

    pub fn label(&self) -> &BookLabel {
        &self.label
    }

    /// Runs several readings against one state of the scorebook.
    pub fn snapshot<T>(&self, readings: impl FnOnce() -> Result<T>) -> Result<T> {
        self.read(|| Ok(readings()?))
    }

    fn read<T>(&self, reading: impl FnOnce() -> Db<T>) -> Result<T> {
        let run = || {
            let _transaction = self
                .db
                .is_autocommit()
                .then(|| self.db.unchecked_transaction())
                .transpose()?;
            reading()
        };
        run().map_err(|fault| fault.at(&self.label))
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
