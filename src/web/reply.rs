//! What a request is answered with, and how that is put as HTTP.

use std::sync::Arc;

use http::header::CONTENT_DISPOSITION;
use http::{HeaderValue, StatusCode};
use serde::Serialize;

use super::document::Rendered;
use super::mount;
use super::response::{HTML, HttpResponse, redirect, response};
use super::saving::{ChangeReply, Changed};
use crate::games::Sheet;
use crate::view::Page;

pub enum Reply {
    Screen(Arc<Rendered>),
    Change {
        reply: ChangeReply,
        /// The change, which makes other screens out of date.
        changed: Option<Changed>,
        stored: Option<Stored>,
    },
    Html(StatusCode, String),
    Redirect(String),
    /// A file to save. Its name has only letters, figures, hyphens and a dot.
    File {
        name: String,
        bytes: Vec<u8>,
    },
}

/// What a change has stored, for a terminal to tell.
pub struct Stored {
    pub told: Page,
    pub sheet: Option<Box<Sheet>>,
}

impl Reply {
    /// A screen goes as JSON to a page that `is_open` already, and otherwise as a whole document.
    pub fn into_http(self, path: &str, is_open: bool) -> HttpResponse {
        self.into_http_under("", path, is_open)
    }

    /// The same, for pages that are served from the folder `root`.
    pub fn into_http_under(self, root: &str, path: &str, is_open: bool) -> HttpResponse {
        match self {
            Self::Screen(drawn) if is_open && root.is_empty() => json(StatusCode::OK, &*drawn),
            Self::Screen(drawn) if is_open => json(StatusCode::OK, &drawn.under(root)),
            Self::Screen(drawn) => match &drawn.go {
                Some(other) => redirect(&format!("{root}{other}")),
                None => response(drawn.status, HTML, mount::under(root, drawn.document(path))),
            },
            Self::File { name, bytes } => {
                let mut response = response(StatusCode::OK, "application/octet-stream", bytes);
                let saving = HeaderValue::from_str(&format!("attachment; filename=\"{name}\""));
                response
                    .headers_mut()
                    .extend(saving.map(|saving| (CONTENT_DISPOSITION, saving)));
                response
            }
            Self::Change { reply, .. } => json(reply.status, &reply.under(root)),
            Self::Html(status, html) => response(status, HTML, mount::under(root, html)),
            Self::Redirect(path) => redirect(&format!("{root}{path}")),
        }
    }
}

fn json(status: StatusCode, value: &impl Serialize) -> HttpResponse {
    response(
        status,
        "application/json",
        serde_json::to_string(value).unwrap_or_default(),
    )
}
