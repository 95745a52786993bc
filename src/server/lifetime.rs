//! Starting and stopping.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;

use super::address::{self, Adapter, HostName};
use super::connections;
use super::events::{EventSender, ServerEvent};
use super::gate::Gate;
use super::links::LinksFile;
use super::relay::Relay;
use super::site::Site;
use super::worker::WorkerHandle;
use crate::app::{App, Result, Role};
use crate::refusal::{Code, Refusal};
use crate::remedy::{NextAction, Remedy};
use crate::web::SharedState;

const USUAL_PORT: u16 = 8052;

#[derive(Debug, Clone)]
pub struct ServerOptions {
    /// `None` tries the last port used, then the usual ports, then any free one. `Some(0)` skips
    /// the usual ports.
    pub port: Option<u16>,
    /// The only address to listen on. `None` listens on all.
    pub address: Option<IpAddr>,
    pub name: Option<HostName>,
    pub new_links: bool,
    /// False when a prompt runs beside the server, since the prompt has its own use for Ctrl-C.
    pub stops_on_ctrl_c: bool,
    /// How long to wait for the first phone before saying that none has come.
    pub patience: Duration,
}

/// A server that runs on threads of its own, and stops when it is dropped.
pub struct Server {
    site: Arc<Site>,
    /// The machine's addresses that are not in the links.
    pub other_addresses: Vec<Ipv4Addr>,
    /// False if the machine is on no network, and so serves only itself.
    pub has_network: bool,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// The server is listening when this returns. The channel of events closes when it has stopped.
    pub fn start(app: App, options: &ServerOptions) -> Result<(Self, Receiver<ServerEvent>)> {
        let mut file = LinksFile::open(&app.path()?, options.new_links)?;
        let only = options.address.filter(|address| !address.is_unspecified());
        let mut addresses = match only {
            Some(_) => Vec::new(),
            None => address::for_phones(&Adapter::all()),
        };
        let has_network = only.is_some() || !addresses.is_empty();
        let (listening, shown) = match only {
            Some(address) => (address, address),
            None if has_network => (Ipv4Addr::UNSPECIFIED.into(), addresses.remove(0).into()),
            None => (Ipv4Addr::LOCALHOST.into(), Ipv4Addr::LOCALHOST.into()),
        };
        let listener = listen(listening, options.port, file.links.port)?;
        let port = listener.local_addr().map_err(unserved)?.port();
        file.links.port = Some(port);
        file.save()?;
        let site = Arc::new(Site {
            address: SocketAddr::new(shown, port),
            name: options.name.clone(),
            links: file.links.clone(),
        });

        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let runtime = runtime.map_err(unserved)?;
        let (listener, interruption) = {
            let _within = runtime.enter();
            listener.set_nonblocking(true).map_err(unserved)?;
            let interruption = options.stops_on_ctrl_c.then(interruption).transpose();
            (
                tokio::net::TcpListener::from_std(listener).map_err(unserved)?,
                interruption.map_err(unserved)?,
            )
        };
        let (events, receiver) = EventSender::new();
        let (worker, worker_thread) = WorkerHandle::start(app, events.clone()).map_err(unserved)?;
        let shared = Arc::new(SharedState::with_links(
            Role::ALL.map(|role| (role, site.link(role))).into(),
        ));
        let gate = Arc::new(Gate::new(site.clone(), events, Relay { worker, shared }));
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
                () = connections::serve(listener, move |request, ends| gate.clone().answer(request, ends)) => {}
                _ = stopped => {}
                () = interrupted => {}
            }
        };
        let thread = thread::Builder::new().spawn(move || {
            runtime.block_on(serving);
            // With the connections gone, the worker finishes its current change and exits.
            drop(runtime);
            let _ = worker_thread.join();
            drop(file);
        });
        let server = Self {
            site,
            other_addresses: addresses,
            has_network,
            stop: Some(stop),
            thread: Some(thread.map_err(unserved)?),
        };
        Ok((server, receiver))
    }

    pub fn link(&self, role: Role) -> String {
        self.site.link(role)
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

fn listen(address: IpAddr, asked: Option<u16>, last: Option<u16>) -> Result<TcpListener, Refusal> {
    let ports = match asked {
        Some(0) => Vec::from_iter(last.into_iter().chain([0])),
        Some(port) => vec![port],
        None => Vec::from_iter(
            last.into_iter()
                .chain(USUAL_PORT..USUAL_PORT + 10)
                .chain([0]),
        ),
    };
    let mut fault = io::Error::from(ErrorKind::AddrInUse);
    for port in ports {
        match TcpListener::bind((address, port)) {
            Ok(listener) => return Ok(listener),
            Err(error) => fault = error,
        }
    }
    let port = asked.unwrap_or(USUAL_PORT);
    Err(match fault.kind() {
        ErrorKind::AddrInUse => Code::Io.refuse(
            format!("Another program is using port {port}."),
            Remedy::offering("Give another", NextAction::supply("port"))
                .offer("To have a free one found", NextAction::Omit("port")),
        ),
        ErrorKind::PermissionDenied => Code::Io.refuse(
            format!("The system does not allow port {port}."),
            Remedy::offering("Give another", NextAction::supply("port"))
                .offer("To have a free one found", NextAction::Omit("port")),
        ),
        _ => Code::Io.refuse(
            format!("This computer cannot listen at {address}: {fault}."),
            Remedy::offering(
                "Give one of this computer's own addresses",
                NextAction::supply("address"),
            ),
        ),
    })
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
            port: Some(0),
            address: Some(Ipv4Addr::LOCALHOST.into()),
            name: None,
            new_links: false,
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
