//! Taking connections, within limits, so that no phone can hold the others up.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use http::Request;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{self, Sender, UnboundedReceiver};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::web::HttpResponse;

const MOST_CONNECTIONS: u64 = 600;
/// File descriptors kept back for the scorebook, its journal and the like.
const OTHER_FILES: u64 = 40;
/// The request's line and headers together, in bytes.
const LARGEST_HEAD: usize = 32 * 1024;
/// How long a request's head may take to arrive, and how long a connection may stay idle.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// After this a connection takes no more requests.
const LIFETIME: Duration = Duration::from_secs(120);
/// How long after `LIFETIME` a connection stays open for its last reply to be read.
const GRACE: Duration = Duration::from_secs(20);

/// The two ends of a connection.
pub struct Ends {
    pub theirs: IpAddr,
    pub ours: IpAddr,
    has_link: AtomicBool,
}

impl Ends {
    /// Whether the connection is from this machine itself.
    pub fn is_local(&self) -> bool {
        self.theirs == self.ours || self.theirs.to_canonical().is_loopback()
    }

    /// Notes that a request on this connection had a valid secret.
    pub fn trust(&self) {
        self.has_link.store(true, Ordering::Relaxed);
    }
}

/// Has `answer` reply to each request of each connection, for ever.
pub async fn serve<F>(
    listeners: UnboundedReceiver<std::net::TcpListener>,
    answer: impl Fn(Request<Incoming>, Arc<Ends>) -> F + Clone + Send + 'static,
) where
    F: Future<Output = HttpResponse> + Send + 'static,
{
    // macOS allows 256 files unless it is asked for more.
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + OTHER_FILES).unwrap_or(256);
    let most = files.saturating_sub(OTHER_FILES).clamp(1, MOST_CONNECTIONS) as usize;
    let mut open: Vec<(Arc<Ends>, JoinHandle<()>)> = Vec::new();
    let (sender, mut accepted) = mpsc::channel(1);
    tokio::spawn(accept_from_each(listeners, sender));
    while let Some(stream) = accepted.recv().await {
        let (Ok(theirs), Ok(ours)) = (stream.peer_addr(), stream.local_addr()) else {
            continue;
        };
        open.retain(|(_, task)| !task.is_finished());
        if open.len() >= most {
            let (_, task) = open.remove(first_to_go(&Vec::from_iter(
                open.iter().map(|(ends, _)| &**ends),
            )));
            task.abort();
            let _ = task.await;
        }
        let ends = Arc::new(Ends {
            theirs: theirs.ip(),
            ours: ours.ip(),
            has_link: false.into(),
        });
        open.push((
            ends.clone(),
            tokio::spawn(serve_connection(stream, ends, answer.clone())),
        ));
    }
}

async fn accept_from_each(
    mut listeners: UnboundedReceiver<std::net::TcpListener>,
    accepted: Sender<TcpStream>,
) {
    while let Some(listener) = listeners.recv().await {
        if let Ok(listener) = TcpListener::from_std(listener) {
            tokio::spawn(accept(listener, accepted.clone()));
        }
    }
}

async fn accept(listener: TcpListener, accepted: Sender<TcpStream>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(accepted.send(stream).await),
            // The system may be short of files, or the phone may have given up.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

/// The connection to drop for a new one: the oldest from the address with the most, preferring one
/// that has shown no secret. A page whose connection is dropped just asks again.
fn first_to_go(open: &[&Ends]) -> usize {
    let mut held: HashMap<IpAddr, usize> = HashMap::new();
    for ends in open {
        *held.entry(ends.theirs).or_default() += 1;
    }
    let claim = |at: &usize| {
        let ends = open[*at];
        (
            std::cmp::Reverse(held[&ends.theirs]),
            ends.has_link.load(Ordering::Relaxed),
        )
    };
    (0..open.len()).min_by_key(claim).unwrap_or(0)
}

async fn serve_connection<F>(
    stream: TcpStream,
    ends: Arc<Ends>,
    answer: impl Fn(Request<Incoming>, Arc<Ends>) -> F,
) where
    F: Future<Output = HttpResponse>,
{
    // A reply is small, and should not wait for more to be sent with it.
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |request| {
        let response = answer(request, ends.clone());
        async { Ok::<_, Infallible>(response.await.map(Full::<Bytes>::from)) }
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_header_size(LARGEST_HEAD)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
    );
    // Phones go to sleep and out of range all evening, so a broken connection is not reported.
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(GRACE, connection).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_busiest_address_makes_room_with_a_strangers_connection_first() {
        let gone = |open: &[(u8, bool)]| {
            let ends = |&(host, has_link): &(u8, bool)| Ends {
                theirs: [10, 0, 0, host].into(),
                ours: [10, 0, 0, 1].into(),
                has_link: has_link.into(),
            };
            let open = Vec::from_iter(open.iter().map(ends));
            first_to_go(&Vec::from_iter(&open))
        };
        assert_eq!(gone(&[(2, true), (3, true), (3, true)]), 1);
        assert_eq!(gone(&[(2, false), (3, true), (3, false), (3, false)]), 2);
        assert_eq!(gone(&[(2, true), (3, false), (4, false)]), 1);
    }
}
