//! Reading a request that has passed the gate, and getting its reply from the worker.

use std::sync::Arc;
use std::time::Duration;

use http::{Method, Response, StatusCode};
use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use tokio::time::timeout;

use super::live::LiveRequest;
use super::worker::WorkerHandle;
use crate::app::Role;
use crate::web::{self, Reply, Request, SharedState};

/// The header in which a page that is open gives the tag of what it shows.
const SHOWING: &str = "whist-showing";
/// How long such a request is held for a change. The page gives up after nine seconds.
const HOLD: Duration = Duration::from_secs(6);
/// The limit on a request's body, in bytes.
const LARGEST_BODY: usize = 32 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);

pub struct Relay {
    pub worker: WorkerHandle,
    pub shared: Arc<SharedState>,
}

impl Relay {
    pub async fn answer(&self, role: Role, request: http::Request<Incoming>) -> Response<String> {
        let (head, body) = request.into_parts();
        let path = head.uri.path();
        let form = match head.method {
            Method::GET | Method::HEAD => head.uri.query().unwrap_or_default().to_owned().into(),
            Method::POST => {
                match timeout(BODY_TIME, Limited::new(body, LARGEST_BODY).collect()).await {
                    Ok(Ok(body)) => body.to_bytes(),
                    Ok(Err(_)) => return web::too_much().into_http(path, true),
                    Err(_) => return plain(StatusCode::REQUEST_TIMEOUT, ""),
                }
            }
            _ => return plain(StatusCode::METHOD_NOT_ALLOWED, ""),
        };
        let request = Request {
            role,
            is_post: head.method == Method::POST,
            path: path.into(),
            fields: form_urlencoded::parse(&form).into_owned().collect(),
            shared: self.shared.clone(),
        };
        let showing = head
            .headers
            .get(SHOWING)
            .map(|tag| tag.to_str().unwrap_or_default());
        let reply =
            match showing.filter(|tag| !tag.is_empty() && web::depends_on(&request).is_some()) {
                None => self
                    .worker
                    .ask(move |worker| worker.respond(&request))
                    .await
                    .flatten(),
                Some(tag) => match timeout(HOLD, self.redrawn(&request, tag)).await {
                    Ok(reply) => reply,
                    Err(_) => return plain(StatusCode::NO_CONTENT, ""),
                },
            };
        match reply {
            Some(reply) => reply.into_http(path, showing.is_some()),
            None => plain(StatusCode::SERVICE_UNAVAILABLE, ""),
        }
    }

    /// Waits until the screen's tag differs from `tag`. `None` if the server is stopping.
    async fn redrawn(&self, request: &Request, tag: &str) -> Option<Reply> {
        let Some(request) = LiveRequest::of(request) else {
            return std::future::pending().await;
        };
        let mut screen = match self.worker.live.subscribe(&request) {
            Some(screen) => screen,
            None => {
                self.worker
                    .ask(move |worker| worker.live.draw(&mut worker.app, &request))
                    .await??
            }
        };
        let drawn = screen.wait_for(|drawn| drawn.tag != tag).await.ok()?;
        Some(Reply::Screen(drawn.clone()))
    }
}

pub fn plain(status: StatusCode, text: &str) -> Response<String> {
    web::response(status, "text/plain; charset=utf-8", text.into())
}
