//! Taking a port at some of the machine's addresses.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, TcpListener};

use crate::refusal::{Code, Refusal};
use crate::remedy::{NextAction, Remedy};
use crate::words::joined;

const USUAL_PORT: u16 = 8052;

/// Listens on one port at every address, and returns the port too. If none is `asked` for, it tries
/// the `last` one used, then the usual ports, and then any that is free.
pub fn listen(
    addresses: &[IpAddr],
    asked: Option<u16>,
    last: Option<u16>,
) -> Result<(u16, Vec<TcpListener>), Refusal> {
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
        match bind_all(addresses, port) {
            Ok(bound) => return Ok(bound),
            Err(error) => fault = error,
        }
    }
    let port = asked.unwrap_or(USUAL_PORT);
    let another_port = Remedy::offering("Give another", NextAction::supply("port"))
        .offer("To have a free one found", NextAction::Omit("port"));
    Err(match fault.kind() {
        ErrorKind::AddrInUse => Code::Io.refuse(
            format!("Another program is using port {port}."),
            another_port,
        ),
        ErrorKind::PermissionDenied => Code::Io.refuse(
            format!("The system does not allow port {port}."),
            another_port,
        ),
        _ => Code::Io.refuse(
            format!(
                "This computer cannot listen at {}: {fault}.",
                joined(addresses, " and ")
            ),
            Remedy::offering(
                "Give one of this computer's own addresses",
                NextAction::supply("address"),
            ),
        ),
    })
}

fn bind_all(addresses: &[IpAddr], mut port: u16) -> io::Result<(u16, Vec<TcpListener>)> {
    let mut listeners = Vec::new();
    for address in addresses {
        let listener = TcpListener::bind((*address, port))?;
        listener.set_nonblocking(true)?;
        port = listener.local_addr()?.port();
        listeners.push(listener);
    }
    Ok((port, listeners))
}
