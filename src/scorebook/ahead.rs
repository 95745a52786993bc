//! Reading seats and entries ahead on a second thread, since in a long scan that is half the work.

use std::collections::VecDeque;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionState};

use super::Scorebook;
use super::connection::{Opened, connect};
use super::fault::Db;
use super::format::has_log;
use super::rows::{RowReader, StoredRows, numbers};
use crate::games::Sheet;

/// How many batches may be waiting for their rows.
const AHEAD: usize = 3;

impl Scorebook {
    /// A second connection that sees just what this one does, if there can be one. This one must be
    /// reading, since it is that lock which keeps the file still.
    pub(super) fn twin(&self) -> Option<Connection> {
        let is_reading = self.db.transaction_state(None::<&str>).ok()? == TransactionState::Read;
        let has_cores = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        if !is_reading || !has_cores || self.db.path()?.is_empty() || has_log(&self.db) {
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

/// Has `twin` read each batch's rows while earlier ones are visited. `visit` says whether to go on.
/// `None` is that no thread could be started, and nothing has been done.
pub fn read_ahead(
    twin: Connection,
    batches: impl Iterator<Item = Db<Vec<Sheet>>>,
    visit: impl FnMut(Vec<Sheet>, StoredRows) -> Db<bool>,
) -> Option<Db<()>> {
    let (ask, asked) = mpsc::channel::<Vec<u32>>();
    let (answer, answers) = mpsc::channel();
    let read = move || {
        let mut reader = RowReader::new(&twin)?;
        for numbers in asked {
            // Nobody is listening once the scan has been stopped.
            answer.send(reader.read(&numbers)?).ok();
        }
        Ok(())
    };
    thread::scope(|scope| {
        let reader = thread::Builder::new().spawn_scoped(scope, read).ok()?;
        let visited = keep_ahead(batches, ask, answers, visit);
        let read = reader.join().unwrap_or_else(|panic| resume_unwind(panic));
        Some(visited.and(read))
    })
}

fn keep_ahead(
    mut batches: impl Iterator<Item = Db<Vec<Sheet>>>,
    ask: Sender<Vec<u32>>,
    answers: Receiver<StoredRows>,
    mut visit: impl FnMut(Vec<Sheet>, StoredRows) -> Db<bool>,
) -> Db<()> {
    let mut waiting = VecDeque::new();
    loop {
        for batch in batches.by_ref().take(AHEAD - waiting.len()) {
            let batch = batch?;
            ask.send(numbers(&batch)).ok();
            waiting.push_back(batch);
        }
        let Some(batch) = waiting.pop_front() else {
            return Ok(());
        };
        // If the other thread has stopped, joining it tells why.
        let Ok(stored) = answers.recv() else {
            return Ok(());
        };
        if !visit(batch, stored)? {
            return Ok(());
        }
    }
}
