//! Connections to a scorebook's file, and copies from one to another.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, ffi};

use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::{BookLabel, Clock, FORMAT, SQLITE_HEADER, Scorebook};

/// How long to wait for another process to finish with a file.
pub const PATIENCE: Duration = Duration::from_secs(8);

/// The suffixes of the files that SQLite keeps beside a database.
const JOURNALS: [&str; 3] = ["-journal", "-wal", "-shm"];

/// A copy is made so many pages at a time, and a change waits for only one such step.
const STEP: i32 = 256;
/// Each change restarts a copy, so after this long the rest is copied in one step.
const STEPPING: Duration = Duration::from_secs(2);

pub fn label(path: &Path) -> BookLabel {
    BookLabel {
        name: path.display().to_string(),
        when_damaged: Remedy::new(format!(
            "Any automatic backups are in {}.",
            disk::backups_of(path).display()
        ))
        .offer("Bring one back", OfferedTask::Restore(None)),
    }
}

/// Connects to a file that exists, whatever its format.
pub fn connect(path: &Path, clock: Clock) -> Result<Scorebook> {
    connect_as(path, label(path), clock)
}

fn connect_as(path: &Path, label: BookLabel, clock: Clock) -> Result<Scorebook> {
    // SQLite gives names like `:memory:` and `file:x` meanings of its own, but not whole paths.
    let whole = std::path::absolute(path).map_err(|error| disk::fault(path, &error))?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(whole, flags)
        .and_then(|db| db.busy_timeout(PATIENCE).map(|()| db))
        .map_err(|error| label.refusal(error))?;
    db.set_prepared_statement_cache_capacity(48);
    Ok(Scorebook::over(db, label, clock))
}

pub fn pragma<T: rusqlite::types::FromSql>(book: &Scorebook, name: &str) -> Result<T> {
    let value = book
        .connection()
        .pragma_query_value(None, name, |row| row.get(0));
    value.map_err(|error| book.label().refusal(error))
}

pub fn set(book: &Scorebook, pragmas: &str) -> Result<()> {
    let done = book.connection().execute_batch(pragmas);
    done.map_err(|error| book.label().refusal(error))
}

pub fn has_write_ahead_log(book: &Scorebook) -> bool {
    pragma::<String>(book, "journal_mode").is_ok_and(|mode| mode == "wal")
}

/// The format of a scorebook's file, or 0 if it is empty. Anything else is refused.
pub fn format_of(book: &Scorebook, path: &Path) -> Result<usize> {
    book.snapshot(|| {
        let format = book.format()?;
        // SQLite reads a last page that is cut short as if it ended in zeros.
        let length = fs::metadata(path).map_or(0, |file| file.len());
        if !length.is_multiple_of(pragma::<u32>(book, "page_size")?.into()) {
            return Err(book.label().damaged("its last page is not whole"));
        }
        Ok(format)
    })
}

/// Whether a file begins with SQLite's header. A pipe is not looked at, since what is read from it
/// could not be read again.
pub fn is_database(file: &Path) -> bool {
    let mut start = [0; 16];
    let mut read = || fs::File::open(file)?.read_exact(&mut start);
    file.is_file() && read().is_ok() && start == *SQLITE_HEADER
}

/// A backup or another scorebook, to be read. One of an older format is brought up to date in
/// memory, so that its file is not touched.
pub fn open_copy(file: &Path, clock: Clock) -> Result<Scorebook> {
    if !fs::metadata(file)
        .map_err(|error| disk::fault(file, &error))?
        .is_file()
    {
        return Err(disk::not_a_file(file));
    }
    let copy = connect(file, clock)?;
    match format_of(&copy, file)? {
        0 => Err(copy.label().damaged("it is empty")),
        FORMAT => Ok(copy),
        _ => {
            let copy = in_memory(&copy, clock)?;
            copy.migrate().map(|()| copy)
        }
    }
}

pub fn in_memory(book: &Scorebook, clock: Clock) -> Result<Scorebook> {
    let label = book.label();
    let db = Connection::open_in_memory().map_err(|error| label.refusal(error))?;
    copy(book, Scorebook::over(db, label.clone(), clock))
}

/// Replaces the contents of `to` with one consistent state of `from`, and returns `to`.
pub fn copy(from: &Scorebook, mut to: Scorebook) -> Result<Scorebook> {
    let started = Instant::now();
    let copied = Backup::new(from.connection(), to.connection_mut()).and_then(|backup| {
        loop {
            match backup.step(if started.elapsed() < STEPPING {
                STEP
            } else {
                -1
            })? {
                StepResult::Done => return Ok(()),
                StepResult::More => {}
                _ => {
                    return Err(rusqlite::Error::SqliteFailure(
                        ffi::Error::new(ffi::SQLITE_BUSY),
                        None,
                    ));
                }
            }
        }
    });
    match copied {
        Ok(()) => Ok(to),
        Err(error) => Err(to.label().refusal(error)),
    }
}

/// `prepare` is given the copy before it replaces anything, and may refuse.
pub fn copy_to_file(
    book: &Scorebook,
    file: &Path,
    overwrite: bool,
    clock: Clock,
    prepare: impl FnOnce(Scorebook) -> Result<()>,
) -> Result<()> {
    disk::make_whole(file, overwrite, |draft| {
        // A draft is synced once it is whole, and is of no use until then.
        let unjournalled = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";
        let empty = connect_as(draft, label(file), clock)?;
        set(&empty, unjournalled)?;
        let copied = copy(book, empty)?;
        // The pragmas are set again, since the write-ahead log's flag is copied with the rest.
        pragma::<i64>(&copied, "schema_version")?;
        set(&copied, unjournalled)?;
        prepare(copied.labelled(book.label().clone()))?;
        clear_journals(&disk::resolved(file), clock)
    })
}

/// Removes an old file's journals, which SQLite would apply to the file that takes its name.
fn clear_journals(file: &Path, clock: Clock) -> Result<()> {
    let journals = JOURNALS.map(|suffix| disk::suffixed(file, suffix));
    if journals.iter().any(|journal| journal.exists()) {
        // Reading the old file applies its journals, so that it stays whole until it is replaced.
        let _ = connect(file, clock).and_then(|old| old.format());
    }
    for journal in journals.iter().filter(|journal| journal.exists()) {
        fs::remove_file(journal).map_err(|error| disk::fault(journal, &error))?;
    }
    Ok(())
}

/// Refuses to write a file over a scorebook or its journal.
pub fn protect(book: &Path, file: &Path) -> Result<()> {
    let (book, target) = (disk::resolved(book), disk::resolved(file));
    if target == book
        || JOURNALS
            .iter()
            .any(|suffix| disk::suffixed(&book, suffix) == target)
    {
        let cause = format!("{} is the scorebook itself.", file.display());
        return Err(Code::BadFile.refuse(cause, "Choose another file."));
    }
    Ok(())
}
