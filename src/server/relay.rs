//! Reading a request that has passed the gate, and getting its reply from the worker.

use std::sync::Arc;
use std::time::Duration;

use http::{Method, StatusCode, header};
use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use tokio::time::timeout;

use super::live::LiveRequest;
use super::site::Site;
use super::worker::WorkerHandle;
use crate::app::Role;
use crate::web::{self, Changed, HttpResponse, LARGEST_FILE, Reply, Request, SharedState};

/// The header in which a page that is open gives the tag of what it shows.
const SHOWING: &str = "whist-showing";
/// How long such a request is held for a change. The page gives up after nine seconds.
const HOLD: Duration = Duration::from_secs(6);
/// The limit on a form, in bytes.
const LARGEST_BODY: usize = 32 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);
const FILE_TIME: Duration = Duration::from_secs(60);

/// What the gate has found out about a request.
pub struct Admitted {
    pub role: Role,
    pub is_owner: bool,
    pub scorebook: String,
}

pub struct Relay {
    pub site: Arc<Site>,
    pub worker: WorkerHandle,
    pub shared: Arc<SharedState>,
}

impl Relay {
    pub async fn answer(
        &self,
        admitted: Admitted,
        request: http::Request<Incoming>,
    ) -> HttpResponse {
        let (head, body) = request.into_parts();
        if ![Method::GET, Method::HEAD, Method::POST].contains(&head.method) {
            return plain(StatusCode::METHOD_NOT_ALLOWED, "");
        }
        let (path, query) = (head.uri.path(), head.uri.query().unwrap_or_default());
        let mut request = Request {
            role: admitted.role,
            is_owner: admitted.is_owner,
            scorebook: admitted.scorebook,
            is_post: head.method == Method::POST,
            path: path.into(),
            fields: Request::fields_of(query.as_bytes()),
            file: None,
            shared: self.shared.clone(),
        };
        if request.is_post {
            let is_file = web::takes_file(&request);
            let (time, largest) = if is_file {
                (FILE_TIME, LARGEST_FILE)
            } else {
                (BODY_TIME, LARGEST_BODY)
            };
            match timeout(time, Limited::new(body, largest).collect()).await {
                Ok(Ok(body)) if is_file => request.file = Some(Arc::from(&*body.to_bytes())),
                Ok(Ok(body)) => request.fields = Request::fields_of(&body.to_bytes()),
                Ok(Err(_)) => return web::too_much(is_file).into_http(path, true),
                Err(_) => return plain(StatusCode::REQUEST_TIMEOUT, ""),
            }
        }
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
        let Some(reply) = reply else {
            return plain(StatusCode::SERVICE_UNAVAILABLE, "");
        };
        // Whoever changed the group goes on as its organiser.
        let is_regrouped =
            matches!(&reply, Reply::Change { changed, .. } if *changed == Some(Changed::Group));
        let cookie = is_regrouped
            .then(|| self.site.cookie(Role::Organise))
            .flatten();
        let mut response = reply.into_http(path, showing.is_some());
        response
            .headers_mut()
            .extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
        response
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
                    .ask(move |worker| worker.draw(&request))
                    .await??
            }
        };
        let drawn = screen.wait_for(|drawn| drawn.tag != tag).await.ok()?;
        Some(Reply::Screen(drawn.clone()))
    }
}

pub fn plain(status: StatusCode, text: &str) -> HttpResponse {
    web::response(status, "text/plain; charset=utf-8", text)
}
