//! A screen as it is sent: as JSON to a page that is already open, and otherwise as a document.

use std::hash::{DefaultHasher, Hash, Hasher};

use http::StatusCode;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::Serialize;

use super::frame::{Screen, Surroundings};
use super::{assets, mount, paths, remedy};
use crate::app::{Error, Result, Role};

#[derive(Clone, Serialize)]
pub struct Rendered {
    /// A hash of the HTML, so the same tag means the same screen.
    pub tag: String,
    title: String,
    html: String,
    scorebook: String,
    /// Where to go instead, if what the screen was of is no longer there.
    pub(super) go: Option<String>,
    #[serde(skip)]
    is_only_copy: bool,
    #[serde(skip)]
    pub status: StatusCode,
    #[serde(skip)]
    pub is_passing_fault: bool,
}

impl Rendered {
    pub(super) fn of(screen: Result<Screen>, surroundings: &Surroundings, scorebook: &str) -> Self {
        let (screen, status) = match screen {
            Ok(screen) => (screen, StatusCode::OK),
            Err(error) => (fault(&error), remedy::status(&error)),
        };
        let (title, body) = screen.framed(surroundings);
        let html = body.into_string();
        let mut hasher = DefaultHasher::new();
        (&html, scorebook).hash(&mut hasher);
        Self {
            tag: format!("{:x}", hasher.finish()),
            title: format!("{title} · Whist"),
            html,
            scorebook: scorebook.into(),
            go: (status == StatusCode::NOT_FOUND).then(|| paths::GONE.into()),
            is_only_copy: surroundings.is_only_copy,
            status,
            is_passing_fault: status == StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    /// The same screen, served from the folder `root`.
    pub(super) fn under(&self, root: &str) -> Self {
        let mut moved = self.clone();
        moved.html = mount::under(root, moved.html);
        moved.go = moved.go.map(|path| format!("{root}{path}"));
        moved
    }

    pub(super) fn document(&self, path: &str) -> String {
        let head = html! {
            @if path == paths::WATCH { link rel="stylesheet" href=(assets::path("watch.css")); }
            script type="module" src=(assets::path("main.js")) {}
            @for script in assets::imported() { link rel="modulepreload" href=(script); }
            @if self.is_only_copy {
                link rel="manifest" href="/whist.webmanifest";
                link rel="apple-touch-icon" href="/icon-192.png";
                script type="module" src=(assets::path("device.js")) {}
            }
        };
        let body = html! {
            div #link role="alert" {}
            main #screen data-tag=(self.tag) data-scorebook=(self.scorebook) data-root=(paths::START) data-own[self.is_only_copy] { (PreEscaped(&self.html)) }
            div #ask role="alertdialog" aria-modal="true" aria-labelledby="asked" hidden {}
            noscript {
                p.card { "These pages need JavaScript, which this browser has turned off." }
            }
        };
        document(&self.title, &head, &body)
    }

    pub(super) fn fault_document(error: &Error) -> String {
        still_document(fault(error))
    }
}

fn fault(error: &Error) -> Screen {
    let cause = html! { section.card { (remedy::told(error)) } };
    Screen::titled("Not available", Some(("Back", paths::START)), cause)
}

/// A screen with no script, which tells nothing of the scorebook but what is on it.
fn still_document(screen: Screen) -> String {
    let (title, body) = screen.framed(&Surroundings {
        role: Role::Watch,
        group: None,
        lacking: None,
        is_only_copy: false,
    });
    document(
        &format!("{title} · Whist"),
        &Markup::default(),
        &html! { main { (body) } },
    )
}

fn document(title: &str, head: &Markup, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="theme-color" content="#17452f";
                meta name="format-detection" content="telephone=no";
                title { (title) }
                link rel="icon" href=(assets::path("icon.svg"));
                link rel="stylesheet" href=(assets::path("pages.css"));
                (head)
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// The page for someone with no link, or a revoked one.
pub fn no_access_page() -> String {
    let content = html! {
        section.card {
            p.strong { "Scan the code on the laptop to come in." }
            p { "If you have been here before, the laptop has another group open, or new links." }
        }
    };
    still_document(Screen::titled("Come in", None, content))
}
