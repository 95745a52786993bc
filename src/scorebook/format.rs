//! Recognising a scorebook, making one, and bringing an old one up to date.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use super::Clock;
use super::connection::{connect, copy, keep};
use super::fault::{Db, Fault};
use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

/// "WHST".
const APPLICATION_ID: i32 = 0x5748_5354;

/// The `died` of a row that still stands.
pub const NEVER: i64 = 2_147_483_647;

/// Format N is what the first N of these make. One that has been released is never edited.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_scorebook.sql"),
    include_str!("../../migrations/0002_additions.sql"),
    include_str!("../../migrations/0003_moves_and_stopped_files.sql"),
];

/// Opens the scorebook at `path`, or gives `None` if nothing has been stored there yet.
pub fn open_existing(path: &Path, clock: Clock, migrations: &[&str]) -> Result<Option<Connection>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(disk::fault(path, &error)),
        Ok(file) if !file.is_file() => return Err(disk::not_a_file(path)),
        Ok(_) => {}
    }
    let open = || {
        let db = connect(path, OpenFlags::empty())?;
        let format = {
            let _snapshot = db.unchecked_transaction()?;
            format_of(&db, path, migrations)?
        };
        if format == 0 {
            return Ok(None);
        }
        make_durable(&db)?;
        if format == migrations.len() {
            return Ok(Some(db));
        }
        if db.is_readonly(MAIN_DB)? {
            return migrated_in_memory(&db, path, migrations).map(Some);
        }
        let migrated = keep(&db, path, &format!("format-{format}"), clock)
            .and_then(|_| migrate(&db, path, migrations).map_err(|fault| fault.at(path)));
        match migrated {
            Err(refusal) if refusal.code == Code::ReadOnly => {
                migrated_in_memory(&db, path, migrations).map(Some)
            }
            migrated => Ok(migrated.map(|()| Some(db))?),
        }
    };
    open().map_err(|fault: Fault| fault.at(path))
}

/// An old scorebook that cannot be written can still be read. Changes to the copy are refused.
fn migrated_in_memory(file: &Connection, path: &Path, migrations: &[&str]) -> Db<Connection> {
    let mut db = Connection::open_in_memory()?;
    copy(file, &mut db)?;
    migrate(&db, path, migrations)?;
    db.pragma_update(None, "query_only", true)?;
    Ok(db)
}

pub fn create(path: &Path) -> Db<Connection> {
    let db = connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    make_durable(&db)?;
    migrate(&db, path, MIGRATIONS)?;
    Ok(db)
}

pub fn blank() -> Db<Connection> {
    let db = Connection::open_in_memory()?;
    migrate(&db, Path::new(""), MIGRATIONS)?;
    Ok(db)
}

/// People copy the one file, and with a write-ahead log such a copy would lack the latest deals.
/// The log cannot be given up while another program is using it, and is as safe meanwhile.
fn make_durable(db: &Connection) -> Db<()> {
    match db.execute_batch("PRAGMA journal_mode = DELETE") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && has_log(db) => {
        }
        done => done?,
    }
    Ok(db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?)
}

pub fn has_log(db: &Connection) -> bool {
    let mode = db.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0));
    mode.is_ok_and(|mode| mode == "wal")
}

/// The format of a scorebook, or 0 for an empty file. Anything else is refused.
pub fn format_of(db: &Connection, path: &Path, migrations: &[&str]) -> Db<usize> {
    let pragma = |name: &str| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (application, format) = (pragma("application_id")?, pragma("user_version")?);
    // SQLite reads a last page that is cut short as if it ended in zeros.
    let length = fs::metadata(path).map_or(0, |file| file.len());
    if !length.is_multiple_of(pragma("page_size")?.unsigned_abs().into()) {
        return Err(Fault::damage("its last page is not whole"));
    }
    if (application, format) == (0, 0) && pragma("schema_version")? == 0 {
        return Ok(0);
    }
    let format = usize::try_from(format)
        .ok()
        .filter(|format| *format > 0 && application == APPLICATION_ID)
        .ok_or_else(|| {
            Code::Foreign.refuse(
                format!("{} is another program's database.", path.display()),
                Remedy::CheckLocation,
            )
        })?;
    if format > migrations.len() {
        let message = format!(
            "{} is in format {format}, from a newer whist; this one reads up to {}.",
            path.display(),
            migrations.len()
        );
        return Err(Code::NewerFormat
            .refuse(message, "It was left untouched. Update whist.")
            .into());
    }
    Ok(format)
}

pub fn migrate(db: &Connection, path: &Path, migrations: &[&str]) -> Db<()> {
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    // Read under the lock, since another process may have got here first.
    for migration in &migrations[format_of(db, path, migrations)?..] {
        db.execute_batch(migration)?;
    }
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}
