//! What a request is answered with, and how that is put as HTTP.

use std::sync::Arc;

use http::{Response, StatusCode};
use serde::Serialize;

use super::frame::Rendered;
use super::response::{HTML, redirect, response};
use super::saving::{ChangeReply, Changed};
use crate::games::Sheet;
use crate::view::Page;

pub enum Reply {
    Screen(Arc<Rendered>),
    Change {
        reply: ChangeReply,
        /// The changes that make other screens out of date.
        changed: Vec<Changed>,
        stored: Option<Stored>,
    },
    Html(StatusCode, String),
    Redirect(String),
}

/// What a change has stored, for a terminal to tell.
pub struct Stored {
    pub told: Page,
    pub sheet: Option<Box<Sheet>>,
}

impl Reply {
    /// A screen goes as JSON to a page that `is_open` already, and otherwise as a whole document.
    pub fn into_http(self, path: &str, is_open: bool) -> Response<String> {
        match self {
            Self::Screen(drawn) if is_open => json(StatusCode::OK, &*drawn),
            Self::Screen(drawn) => response(drawn.status, HTML, drawn.document(path)),
            Self::Change { reply, .. } => json(reply.status, &reply),
            Self::Html(status, html) => response(status, HTML, html),
            Self::Redirect(path) => redirect(&path),
        }
    }
}

fn json(status: StatusCode, value: &impl Serialize) -> Response<String> {
    response(
        status,
        "application/json",
        serde_json::to_string(value).unwrap_or_default(),
    )
}
