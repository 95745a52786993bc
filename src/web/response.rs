//! Plain HTTP responses.

use http::header::{CONTENT_TYPE, LOCATION};
use http::{HeaderValue, Response, StatusCode};

pub const HTML: &str = "text/html; charset=utf-8";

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
