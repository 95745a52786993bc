//! Bringing tonight's backup up to date when the program is stopped, or its window is closed.

use std::sync::{Mutex, Once, PoisonError};
use std::thread;

use crate::app::{App, Result};
use crate::keeper::Backups;

/// The backups of each scorebook that has been in use, for the signal thread to bring up to date.
static BACKUPS: Mutex<Vec<Backups>> = Mutex::new(Vec::new());

/// What Ctrl-C does to the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interrupt {
    EndsIt,
    /// The server stops by itself.
    IsHandled,
}

/// Begins the evening, and backs up on a signal. Call it before any other thread is started, since
/// that thread would take the signals.
pub fn begin_evening(app: &mut App, interrupt: Interrupt) -> Result<()> {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| watch(interrupt));
    back_up_on_signal(app.begin_evening()?);
    Ok(())
}

pub fn back_up_on_signal(backups: Backups) {
    BACKUPS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(backups);
}

fn back_up() {
    let each = BACKUPS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .clone();
    for backups in each.iter().rev() {
        // There may be no terminal left to tell of a failure.
        let _ = backups.make_now();
    }
}

/// Each signal is held back until the backup is made, and then does what it would have done. So one
/// that `nohup` ignores is still ignored. If anything here fails, signals are simply not held back.
#[cfg(unix)]
fn watch(_: Interrupt) {
    use nix::sys::signal::Signal::*;
    use nix::sys::signal::{SigSet, raise};

    let held = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2]);
    let wait = move || -> nix::Result<()> {
        loop {
            let signal = held.wait()?;
            back_up();
            held.thread_unblock()?;
            raise(signal)?;
            held.thread_block()?;
        }
    };
    if held.thread_block().is_ok() && thread::Builder::new().spawn(wait).is_err() {
        let _ = held.thread_unblock();
    }
}

/// Windows gives a program five seconds once its console is closed.
#[cfg(windows)]
fn watch(interrupt: Interrupt) {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    /// The status with which Windows itself ends an interrupted program.
    const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

    let stopped = async move {
        let (mut c, mut pause, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
        let (mut logoff, mut shutdown) = (ctrl_logoff()?, ctrl_shutdown()?);
        tokio::select! {
            _ = c.recv(), if interrupt == Interrupt::EndsIt => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = logoff.recv() => {}
            _ = shutdown.recv() => {}
        }
        back_up();
        std::process::exit(INTERRUPTED)
    };
    // Without the thread, the backup is still at most a few seconds behind.
    let _ = thread::Builder::new().spawn(|| -> std::io::Result<()> {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(stopped)
    });
}
