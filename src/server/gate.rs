//! Who gets in. Every request passes through here before it reaches a route.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use http::{HeaderMap, HeaderName, HeaderValue, Method, Request, StatusCode, header};
use hyper::body::Incoming;

use super::connections::Ends;
use super::events::{EventSender, ServerEvent};
use super::relay::{Admitted, Relay, plain};
use super::site::{COOKIE, JOIN};
use crate::app::Role;
use crate::web::{self, HttpResponse, Reply};

pub struct Gate {
    relay: Relay,
    events: EventSender,
    has_seen_phone: AtomicBool,
}

impl Gate {
    pub fn new(events: EventSender, relay: Relay) -> Self {
        Self {
            relay,
            events,
            has_seen_phone: false.into(),
        }
    }

    pub async fn await_first_phone(self: Arc<Self>, patience: Duration) {
        tokio::time::sleep(patience).await;
        if !self.has_seen_phone.load(Ordering::Relaxed) {
            self.events.send(ServerEvent::NoPhoneYet);
        }
    }

    pub async fn answer(
        self: Arc<Self>,
        request: Request<Incoming>,
        ends: Arc<Ends>,
    ) -> HttpResponse {
        web::safeguarded(self.admit(request, &ends).await)
    }

    async fn admit(&self, request: Request<Incoming>, ends: &Ends) -> HttpResponse {
        let host = only(request.headers(), header::HOST);
        let Some(host) = host.filter(|host| self.relay.site.is_called(host, ends.ours)) else {
            return plain(
                StatusCode::FORBIDDEN,
                "That is not a name of this server.\n",
            );
        };
        let is_get = [Method::GET, Method::HEAD].contains(request.method());
        let is_ours = |origin: &str| origin.eq_ignore_ascii_case(&format!("http://{host}"));
        if !is_get && !only(request.headers(), header::ORIGIN).is_some_and(is_ours) {
            return plain(
                StatusCode::FORBIDDEN,
                "A change must come from one of our own pages.\n",
            );
        }
        let path = request.uri().path();
        if is_get && let Some(asset) = web::asset(path) {
            return asset;
        }

        // Read before the role, so that a change of group in between cannot lend this one to the next.
        let scorebook = self.relay.site.scorebook();
        let held = self.role_in_cookies(request.headers());
        let offered = path.strip_prefix(JOIN).filter(|_| is_get);
        let linked = offered.and_then(|secret| self.relay.site.role_of(secret));
        let Some(role) = held.max(linked) else {
            return Reply::Html(StatusCode::UNAUTHORIZED, web::no_access_page())
                .into_http(path, false);
        };
        self.note_admitted(ends);
        if offered.is_some() {
            let to_print = request
                .uri()
                .query()
                .and_then(|query| query.strip_prefix("print=")?.parse().ok());
            return self.swap_for_cookie(role, linked, to_print);
        }
        self.relay
            .answer(
                Admitted {
                    role,
                    is_owner: ends.is_local(),
                    scorebook,
                },
                request,
            )
            .await
    }

    fn role_in_cookies(&self, headers: &HeaderMap) -> Option<Role> {
        // Another program on this machine may have set a cookie that is not ASCII.
        let role_in = |line: &HeaderValue| {
            let line = String::from_utf8_lossy(line.as_bytes());
            let secrets = line
                .split(';')
                .filter_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.split_once('='));
            secrets
                .filter_map(|(_, secret)| self.relay.site.role_of(secret))
                .max()
        };
        headers
            .get_all(header::COOKIE)
            .iter()
            .filter_map(role_in)
            .max()
    }

    /// Sets the cookie and redirects. `role` is the stronger of the link's and the cookie's, so
    /// that scanning a weaker link never lowers a phone's role.
    fn swap_for_cookie(
        &self,
        role: Role,
        linked: Option<Role>,
        to_print: Option<u32>,
    ) -> HttpResponse {
        let mut response = web::redirect(&match to_print {
            Some(sheet) => web::within(sheet, "print"),
            None if linked == Some(Role::Watch) => web::WATCH.into(),
            None => web::START.into(),
        });
        response.headers_mut().extend(
            self.relay
                .site
                .cookie(role)
                .map(|cookie| (header::SET_COOKIE, cookie)),
        );
        response
    }

    fn note_admitted(&self, ends: &Ends) {
        ends.trust();
        // This machine's own browser does not show that a phone can get through.
        let is_phone = !ends.is_local()
            || self
                .relay
                .site
                .address_for_phones()
                .is_some_and(|address| address.is_loopback());
        if is_phone && !self.has_seen_phone.swap(true, Ordering::Relaxed) {
            self.events.send(ServerEvent::FirstPhone(ends.theirs));
        }
    }
}

/// A header's text, unless it is missing or repeated.
fn only(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    match Vec::from_iter(headers.get_all(name))[..] {
        [value] => value.to_str().ok(),
        _ => None,
    }
}
