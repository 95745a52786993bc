//! The pocket app: the pages, answered inside a phone's browser by its service worker.
//!
//! `site/` has the worker and the files that start it. It hands each request to [`Pocket`], stores
//! the blocks that have changed, and only then passes the response on.

#[cfg(target_family = "wasm")]
mod bindings;
mod blocks;
mod storage;

use std::sync::Arc;

use http::StatusCode;

use crate::app::{App, Error, Role};
use crate::refusal::{Code, Refusal};
use crate::scorebook::Clock;
use crate::web::{self, HttpResponse, LARGEST_FILE, Reply, Request, SharedState, Upload};
use blocks::Files;
use storage::BrowserStorage;

/// The file that waits to be imported. It is stored, since the worker may be stopped meanwhile.
const UPLOAD: &str = "upload";

/// A request from one of the app's own pages.
pub struct Asked<'a> {
    pub is_post: bool,
    /// From the app's folder, and so starting with `/`.
    pub path: &'a str,
    pub query: &'a str,
    /// The tag of the screen that an open page is showing. `None` for a page that is being loaded.
    pub showing: Option<&'a str>,
    pub body: &'a [u8],
}

pub struct Pocket {
    app: App,
    storage: Arc<BrowserStorage>,
    shared: Arc<SharedState>,
    /// The path of the app's folder, with no `/` at its end.
    root: String,
}

impl Pocket {
    pub fn new(root: &str, files: Files, clock: Clock) -> Self {
        let shared = Arc::new(SharedState::default());
        shared.put_upload(files.get(UPLOAD).and_then(Upload::from_bytes));
        let storage = Arc::new(BrowserStorage::of(files));
        Self {
            app: App::new(storage.clone(), clock),
            storage,
            shared,
            root: root.trim_end_matches('/').into(),
        }
    }

    pub fn answer(&mut self, asked: &Asked) -> HttpResponse {
        web::safeguarded(web::asset(asked.path).unwrap_or_else(|| self.page(asked)))
    }

    fn page(&mut self, asked: &Asked) -> HttpResponse {
        if let Err(error) = self.app.use_group(None) {
            return failure(&self.root, asked, &error);
        }
        let mut request = Request {
            role: Role::Organise,
            is_owner: true,
            // Two of these apps may be in folders of one host.
            scorebook: format!(
                "group {} of {}/",
                self.app.group_number().unwrap_or_default(),
                self.root
            ),
            is_post: asked.is_post,
            path: asked.path.into(),
            fields: Request::fields_of(asked.query.as_bytes()),
            file: None,
            shared: self.shared.clone(),
        };
        if web::takes_file(&request) {
            if asked.body.len() > LARGEST_FILE {
                return web::too_much(true).into_http_under(&self.root, asked.path, true);
            }
            request.file = Some(asked.body.into());
        } else if asked.is_post {
            request.fields = Request::fields_of(asked.body);
        }
        let unchanged = || web::response(StatusCode::NO_CONTENT, "text/plain", "");
        let tag = asked.showing.filter(|tag| !tag.is_empty());
        if tag.is_some() && !web::can_go_out_of_date(&request) {
            return unchanged();
        }
        let reply = web::respond(&mut self.app, &request);
        self.app.flush();
        if asked.is_post {
            let upload = self.shared.any_upload();
            self.storage.files().put(
                UPLOAD,
                &upload.map(|upload| upload.to_bytes()).unwrap_or_default(),
            );
        }
        match reply {
            Reply::Screen(drawn) if Some(&*drawn.tag) == tag => unchanged(),
            reply => reply.into_http_under(&self.root, asked.path, asked.showing.is_some()),
        }
    }

    /// Whether any group is playing a sheet this evening. A new version waits until none is.
    pub fn is_playing(&mut self) -> bool {
        self.app.is_any_group_playing()
    }
}

/// The response to a request that came to nothing, given the name of the browser's error.
pub fn not_done(root: &str, asked: &Asked, error: &str) -> HttpResponse {
    let refusal: Refusal = match error {
        "QuotaExceededError" => Code::DiskFull.refuse(
            "This phone's storage is full, so nothing more can be saved.",
            "Make room on it. What was saved before is safe.",
        ),
        "RuntimeError" => Code::Io.refuse(
            "Whist has met a fault of its own, and nothing was changed.",
            "Try it again.",
        ),
        _ => Code::Io.refuse(
            format!("This browser will not store the score ({error})."),
            "Leave private browsing, and let this site keep data.",
        ),
    };
    web::safeguarded(failure(root.trim_end_matches('/'), asked, &refusal.into()))
}

fn failure(root: &str, asked: &Asked, error: &Error) -> HttpResponse {
    web::failed(error, asked.is_post).into_http_under(root, asked.path, asked.showing.is_some())
}

#[cfg(test)]
mod tests;
