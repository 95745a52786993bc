//! Who gets in. Every request passes through here before it reaches a route.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::connections::Ends;
use super::news::{News, Teller};
use super::site::Site;
use super::{assets, frame, paths};
use crate::app::Role;

const JOIN: &str = "/join/";
/// In seconds: the 400 days for which a browser will keep one.
const COOKIE_LIFE: u32 = 400 * 24 * 60 * 60;

const SAFEGUARDS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    // With `no-referrer`, a form's `Origin` would be `null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

pub struct Gate {
    pub site: Arc<Site>,
    teller: Teller,
    has_seen_phone: AtomicBool,
}

impl Gate {
    pub fn new(site: Arc<Site>, teller: Teller) -> Self {
        Self {
            site,
            teller,
            has_seen_phone: false.into(),
        }
    }

    pub async fn await_first_phone(self: Arc<Self>, patience: Duration) {
        tokio::time::sleep(patience).await;
        if !self.has_seen_phone.load(Ordering::Relaxed) {
            self.teller.tell(News::NoPhoneYet);
        }
    }

    async fn answer(&self, mut request: Request, next: Next) -> Response {
        let ends = request.extensions().get::<Arc<Ends>>().cloned();
        let host = only(request.headers(), header::HOST);
        let Some((ends, host)) = ends
            .zip(host)
            .filter(|(ends, host)| self.site.is_called(host, ends.ours))
        else {
            return (
                StatusCode::FORBIDDEN,
                "That is not a name of this server.\n",
            )
                .into_response();
        };
        let is_look = [Method::GET, Method::HEAD].contains(request.method());
        let is_ours = |origin: &str| origin.eq_ignore_ascii_case(&format!("http://{host}"));
        if !is_look && !only(request.headers(), header::ORIGIN).is_some_and(is_ours) {
            return (
                StatusCode::FORBIDDEN,
                "A change must come from one of our own pages.\n",
            )
                .into_response();
        }
        let path = request.uri().path();
        if is_look && let Some(asset) = assets::at(path) {
            return asset;
        }

        let held = self.role_in_cookies(request.headers());
        let offered = path.strip_prefix(JOIN).filter(|_| is_look);
        let linked = offered.and_then(|secret| self.site.role_of(secret));
        let Some(role) = held.max(linked) else {
            return (StatusCode::UNAUTHORIZED, Html(frame::shut_out())).into_response();
        };
        self.welcome(&ends);
        if offered.is_some() {
            return self.swap_for_cookie(role, linked);
        }
        request.extensions_mut().insert(role);
        next.run(request).await
    }

    fn role_in_cookies(&self, headers: &HeaderMap) -> Option<Role> {
        let start = self.site.cookie_name() + "=";
        // Another program on this machine may have set a cookie that is not ASCII.
        let role_in = |line: &HeaderValue| {
            let line = String::from_utf8_lossy(line.as_bytes());
            let secrets = line
                .split(';')
                .filter_map(|cookie| cookie.trim().strip_prefix(&start));
            secrets.filter_map(|secret| self.site.role_of(secret)).max()
        };
        headers
            .get_all(header::COOKIE)
            .iter()
            .filter_map(role_in)
            .max()
    }

    /// `role` is the stronger of the link's and the cookie's, so that scanning costs nobody theirs.
    fn swap_for_cookie(&self, role: Role, linked: Option<Role>) -> Response {
        let cookie = format!(
            "{}={}; Path=/; Max-Age={COOKIE_LIFE}; HttpOnly; SameSite=Lax",
            self.site.cookie_name(),
            self.site.secret(role).revealed()
        );
        let first = if linked == Some(Role::Watch) {
            paths::WATCH
        } else {
            paths::START
        };
        ([(header::SET_COOKIE, cookie)], Redirect::to(first)).into_response()
    }

    fn welcome(&self, ends: &Ends) {
        ends.trust();
        // This machine's own browser does not show that a phone can get through.
        let is_phone = ends.theirs != ends.ours || self.site.address.ip().is_loopback();
        if is_phone && !self.has_seen_phone.swap(true, Ordering::Relaxed) {
            self.teller.tell(News::FirstPhone(ends.theirs));
        }
    }
}

pub async fn guard(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response = gate.answer(request, next).await;
    for (name, value) in SAFEGUARDS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A header's text, unless it is missing or repeated.
fn only(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    match Vec::from_iter(headers.get_all(name))[..] {
        [value] => value.to_str().ok(),
        _ => None,
    }
}
