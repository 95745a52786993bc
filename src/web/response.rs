//! Plain HTTP responses.

use http::header::{self, CONTENT_TYPE, HeaderName, LOCATION};
use http::{HeaderValue, Response, StatusCode};

pub const HTML: &str = "text/html; charset=utf-8";

const SAFEGUARDS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; manifest-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    // With `no-referrer`, a form's `Origin` would be `null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

pub type HttpResponse = Response<Vec<u8>>;

pub fn response(status: StatusCode, kind: &'static str, body: impl Into<Vec<u8>>) -> HttpResponse {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}

pub fn redirect(path: &str) -> HttpResponse {
    let mut response = response(StatusCode::SEE_OTHER, HTML, "");
    response
        .headers_mut()
        .extend(HeaderValue::from_str(path).map(|path| (LOCATION, path)));
    response
}

/// The response with the headers that keep it to its own pages, unless it has its own of that name.
pub fn safeguarded(mut response: HttpResponse) -> HttpResponse {
    for (name, value) in SAFEGUARDS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}
