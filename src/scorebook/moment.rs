//! A point in a scorebook's log, and a copy of the scorebook as it was then.

use rusqlite::{Connection, OptionalExtension};

use super::connection::copy;
use super::fault::Db;

/// How far the log had got. Anything that is done, undone or redone makes another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment(pub(super) Option<(i64, String)>);

impl Moment {
    pub(super) fn of(db: &Connection) -> Db<Self> {
        // A restore brings another log, whose numbers may be the same.
        let sql = "SELECT id, at || summary FROM log ORDER BY id DESC LIMIT 1";
        Ok(Self(
            db.query_row(sql, [], |row| row.try_into()).optional()?,
        ))
    }
}

/// A copy in memory.
pub(super) struct Shadow {
    pub db: Connection,
    /// Asking the copy for this would have SQLite parse the whole schema after every change.
    pub moment: Moment,
}

impl Shadow {
    /// Of a connection that is in a transaction, so that the two agree.
    pub fn of(source: &Connection) -> Db<Self> {
        let (mut db, moment) = (Connection::open_in_memory()?, Moment::of(source)?);
        copy(source, &mut db)?;
        Ok(Self { db, moment })
    }
}
