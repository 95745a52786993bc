//! The style sheets and scripts, which are compiled in. They hold no scorebook data.

use std::sync::LazyLock;

use http::header::CACHE_CONTROL;
use http::{HeaderValue, StatusCode};

use super::response::{HttpResponse, response};
use crate::games::Fingerprint;
use crate::view::html::PAPER_STYLE;

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!($name))),+, ("paper.css", PAPER_STYLE), ("pages.css", PAGES_STYLE)] };
}

/// One file, since each request costs a phone as much as its bytes do.
const PAGES_STYLE: &str = concat!(
    include_str!("base.css"),
    include_str!("pad.css"),
    include_str!("screens.css")
);

const FILES: &[(&str, &str)] = files![
    "printing.css",
    "watch.css",
    "icon.svg",
    "main.js",
    "copy.js",
    "device.js",
    "drive.js",
    "keys.js",
    "live.js",
    "morph.js",
    "outbox.js",
    "pad.js",
    "pager.js",
    "printing.js",
    "redraw.js",
    "request.js",
    "sender.js",
    "session.js",
    "status.js",
    "taps.js",
    "upload.js",
];

/// The assets' URL folder. Its name is a fingerprint of the files, so browsers can cache for ever.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let contents: String = FILES.iter().map(|(_, text)| *text).collect();
    format!("/assets/{:.8}/", Fingerprint::of(&contents).to_string())
});

pub fn path(name: &str) -> String {
    format!("{}{name}", *FOLDER)
}

/// The scripts that every screen imports. Asking for them all at once saves waiting for each in turn.
pub fn imported() -> impl Iterator<Item = String> {
    let is_imported = |name: &&str| {
        name.ends_with(".js") && !["main.js", "device.js", "printing.js"].contains(name)
    };
    FILES
        .iter()
        .map(|(name, _)| *name)
        .filter(is_imported)
        .map(path)
}

pub fn asset(path: &str) -> Option<HttpResponse> {
    let name = path.strip_prefix(FOLDER.as_str())?;
    let (_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let mut response = response(StatusCode::OK, kind, *text);
    response.headers_mut().insert(
        CACHE_CONTROL,
        HeaderValue::from_static("max-age=31536000, immutable"),
    );
    Some(response)
}
