//! Starting and stopping.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;

use super::address::{self, Adapter};
use super::connections;
use super::events::{EventSender, ServerEvent};
use super::gate::Gate;
use super::relay::Relay;
use super::site::{Site, SiteOptions};
use super::worker::WorkerHandle;
use crate::app::{App, Result, Role};
use crate::refusal::{Code, Refusal};
use crate::web::{Host, SharedState};

#[derive(Debug, Clone)]
pub struct ServerOptions {
    pub site: SiteOptions,
    /// False when a prompt runs beside the server, since the prompt has its own use for Ctrl-C.
    pub stops_on_ctrl_c: bool,
    /// How long to wait for the first phone before saying that none has come.
    pub patience: Duration,
}

/// A server that runs on threads of its own, and stops when it is dropped.
pub struct Server {
    site: Arc<Site>,
    is_address_named: bool,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// The server is listening when this returns. The channel of events closes when it has stopped.
    pub fn start(app: App, options: &ServerOptions) -> Result<(Self, Receiver<ServerEvent>)> {
        let (site, listeners) = Site::open(&app, &options.site)?;
        let (has_network, site) = (site.address_for_phones().is_some(), Arc::new(site));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let runtime = runtime.map_err(unserved)?;
        let interruption = {
            let _within = runtime.enter();
            options
                .stops_on_ctrl_c
                .then(interruption)
                .transpose()
                .map_err(unserved)?
        };
        let (events, receiver) = EventSender::new();
        let (worker, worker_thread) =
            WorkerHandle::start(app, site.clone(), events.clone()).map_err(unserved)?;
        let shared = Arc::new(SharedState::of(site.clone()));
        let gate = Arc::new(Gate::new(
            events,
            Relay {
                site: site.clone(),
                worker,
                shared,
            },
        ));
        let (stop, stopped) = oneshot::channel();
        let patience = options.patience;
        let serving = async move {
            if has_network {
                tokio::spawn(gate.clone().await_first_phone(patience));
            }
            let interrupted = async {
                match interruption {
                    Some(signal) => signal.await,
                    None => std::future::pending().await,
                }
            };
            tokio::select! {
                () = connections::serve(listeners, move |request, ends| gate.clone().answer(request, ends)) => {}
                _ = stopped => {}
                () = interrupted => {}
            }
        };
        let thread = thread::Builder::new().spawn(move || {
            runtime.block_on(serving);
            // With the connections gone, the worker finishes its current change and exits.
            drop(runtime);
            let _ = worker_thread.join();
        });
        let server = Self {
            site,
            is_address_named: options
                .site
                .address
                .is_some_and(|address| !address.is_unspecified()),
            stop: Some(stop),
            thread: Some(thread.map_err(unserved)?),
        };
        Ok((server, receiver))
    }

    pub fn link(&self, role: Role) -> String {
        self.site.link(role)
    }

    pub fn link_for_browser(&self) -> Result<String> {
        self.site.link_for_browser()
    }

    /// False if the server has only this machine to serve.
    pub fn has_network(&self) -> bool {
        self.site.address_for_phones().is_some()
    }

    pub fn let_phones_in(&self) -> Result<()> {
        self.site.let_phones_in()
    }

    /// The machine's addresses that are not in the links, unless one was asked for.
    pub fn other_addresses(&self) -> Vec<Ipv4Addr> {
        let mut others = address::for_phones(&Adapter::all());
        others.retain(|other| {
            !self.is_address_named && self.site.address_for_phones() != Some(IpAddr::V4(*other))
        });
        others
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.stop.take());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn unserved(error: io::Error) -> Refusal {
    let cause = format!("The server could not be started: {error}.");
    Code::Io.refuse(cause, "Close some other programs, and try again.")
}

/// The signals are caught from this call on, and not only once it is awaited.
#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut ctrl_c, mut end) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = ctrl_c.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(windows)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    let mut ctrl_c = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        ctrl_c.recv().await;
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scorebook::testing::CLOCK;

    #[test]
    fn the_terminal_is_told_when_no_phone_has_come_and_the_events_end_with_the_server() {
        let folder = tempfile::tempdir().unwrap();
        let options = ServerOptions {
            site: SiteOptions {
                port: Some(0),
                address: Some(Ipv4Addr::LOCALHOST.into()),
                ..SiteOptions::default()
            },
            stops_on_ctrl_c: false,
            patience: Duration::ZERO,
        };
        let app = App::on_computer(Some(folder.path().join("book.db")), CLOCK);
        let (server, receiver) = Server::start(app, &options).unwrap();
        assert!(matches!(receiver.recv(), Ok(ServerEvent::NoPhoneYet)));
        drop(server);
        assert!(receiver.recv().is_err());
    }
}
