//! Giving sheets their entries. In a long scan that is half the work, and a second thread does it.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rusqlite::{CachedStatement, Connection, OpenFlags, TransactionState};

use super::Scorebook;
use super::connection::{Opened, connect};
use super::fault::{Db, Fault};
use super::format::has_log;
use super::runs::{Batch, each_row, select_in_run};
use crate::games::ParsedEntries;

/// How many batches the second thread may have in hand.
const AHEAD: usize = 6;

pub struct Entries<'a> {
    rows: CachedStatement<'a>,
    parsed: ParsedEntries,
}

impl<'a> Entries<'a> {
    pub fn new(db: &'a Connection) -> Db<Self> {
        Ok(Self {
            rows: select_in_run(db, "value", "entry")?,
            parsed: ParsedEntries::default(),
        })
    }

    /// Completes and checks sheets that have their headings and seats.
    pub fn fill(&mut self, mut batch: Batch) -> Db<Batch> {
        each_row(&mut self.rows, &mut batch, |sheet, row| {
            let json = row.get_ref(1)?.as_str()?;
            let pushed = sheet.game.push_json(json, &mut self.parsed);
            pushed.map_err(|error| Fault::from(error).in_sheet(sheet.number))
        })?;
        for sheet in &batch {
            let checked = sheet.check();
            checked.map_err(|refusal| Fault::from(refusal).in_sheet(sheet.number))?;
        }
        Ok(batch)
    }
}

impl Scorebook {
    /// A second connection that sees just what this one does, if there can be one. This one must be
    /// reading, since it is that lock which keeps the file still.
    pub(super) fn twin(&self) -> Option<Connection> {
        let is_reading = self.db.transaction_state(None::<&str>).ok()? == TransactionState::Read;
        if !is_reading || self.db.path()?.is_empty() || has_log(&self.db) {
            return None;
        }
        let twin = connect(&self.path, OpenFlags::empty()).ok()?;
        if Opened::at(&self.path)?.identity != self.opened?.identity {
            return None;
        }
        // A writer who is waiting for this reading to end keeps new readers out.
        twin.busy_timeout(Duration::ZERO).ok()?;
        twin.execute_batch("BEGIN; PRAGMA schema_version").ok()?;
        Some(twin)
    }
}

/// Has `twin` fill the batches while later ones are read and earlier ones visited. `visit` says
/// whether to go on. `None` is that no thread could be started, and nothing has been done.
pub fn fill_alongside(
    twin: Connection,
    batches: impl Iterator<Item = Db<Batch>>,
    visit: impl FnMut(Batch) -> Db<bool>,
) -> Option<Db<()>> {
    let (to_fill, unfilled) = mpsc::channel();
    let (to_visit, filled) = mpsc::channel();
    let fill = move || {
        let mut entries = Entries::new(&twin)?;
        for batch in unfilled {
            // Nobody is listening once the scan has been stopped.
            to_visit.send(entries.fill(batch)?).ok();
        }
        Ok(())
    };
    thread::scope(|scope| {
        let filler = thread::Builder::new().spawn_scoped(scope, fill).ok()?;
        let visited = keep_ahead(batches, to_fill, filled, visit);
        let filled = filler.join().unwrap_or_else(|panic| resume_unwind(panic));
        Some(visited.and(filled))
    })
}

fn keep_ahead(
    mut batches: impl Iterator<Item = Db<Batch>>,
    to_fill: Sender<Batch>,
    filled: Receiver<Batch>,
    mut visit: impl FnMut(Batch) -> Db<bool>,
) -> Db<()> {
    let mut in_hand = 0;
    loop {
        for batch in batches.by_ref().take(AHEAD - in_hand) {
            to_fill.send(batch?).ok();
            in_hand += 1;
        }
        // If the other thread has stopped, joining it tells why.
        if in_hand == 0 || !filled.recv().map_or(Ok(false), &mut visit)? {
            return Ok(());
        }
        in_hand -= 1;
    }
}
