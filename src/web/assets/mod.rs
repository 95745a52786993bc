//! The style and the scripts, which are compiled in. They hold nothing of a scorebook's.

use std::sync::LazyLock;

use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::games::Mark;

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!($name))),+] };
}

const FILES: &[(&str, &str)] = files![
    "phone.css",
    "watch.css",
    "icon.svg",
    "main.js",
    "copy.js",
    "drive.js",
    "keys.js",
    "live.js",
    "morph.js",
    "outbox.js",
    "pad.js",
    "pager.js",
    "request.js",
    "sender.js",
    "setup.js",
    "status.js",
    "taps.js",
];

/// It is named for what is in it, so a browser can keep the files for ever.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let contents: String = FILES.iter().map(|(_, text)| *text).collect();
    format!("/assets/{:.8}/", Mark::of(&contents).to_string())
});

pub fn path(name: &str) -> String {
    format!("{}{name}", *FOLDER)
}

pub fn at(path: &str) -> Option<Response> {
    let name = path.strip_prefix(FOLDER.as_str())?;
    let (_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "max-age=31536000, immutable"),
    ];
    Some((headers, lean(text)).into_response())
}

/// Without indents or lines of comment, which are a third of what a phone would fetch. So no code
/// may follow a comment that starts its line.
fn lean(text: &str) -> String {
    let mut is_in_block = false;
    let mut lean = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let is_dropped = is_in_block || line.starts_with("//") || line.starts_with("/*");
        is_in_block = (is_in_block || line.starts_with("/*")) && !line.ends_with("*/");
        if !is_dropped {
            lean.extend([line, "\n"]);
        }
    }
    lean
}
