//! What every screen has round it, and the parts that several share.

use std::hash::{DefaultHasher, Hash, Hasher};

use http::StatusCode;
use maud::{DOCTYPE, Markup, html};
use serde::Serialize;

use super::{assets, paths, remedy};
use crate::app::{Error, Result};
use crate::games::Fingerprint;
use crate::scorebook::Lacking;
use crate::table::{Name, Text};
use crate::view::html::{blocks, suited};
use crate::view::review::share;
use crate::view::{Page, Score, Scoreboard};
use crate::words::capitalised;

pub struct Screen {
    pub title: String,
    pub body: Markup,
}

impl Screen {
    /// Puts the group's name above the screen. `group` is `None` unless there are several groups.
    pub fn of_group(self, group: Option<&Text>) -> Self {
        match group {
            None => self,
            Some(group) => Self {
                title: format!("{} · {group}", self.title),
                body: html! { p.group { (group) } (self.body) },
            },
        }
    }

    /// Puts a warning above the screen, if a backup has something that the scorebook lacks.
    pub fn with_loss(self, lacking: Option<Lacking>) -> Self {
        let Some(lacking) = lacking else { return self };
        let body = html! {
            p.lost role="alert" {
                strong { "The scorebook lacks all or part of " (lacking.told()) " that a backup has." }
                " The backup is kept. The laptop's window says how to bring it back."
            }
            (self.body)
        };
        Self { body, ..self }
    }

    /// A screen with a title. `back` is the label and path of the link that leads back.
    pub fn titled(title: impl Into<String>, back: Option<(&str, &str)>, content: Markup) -> Self {
        let title = title.into();
        let body = html! {
            div.page {
                header.bar {
                    @if let Some((label, path)) = back { a.back href=(path) { (label) } }
                    h1 { (title) }
                }
                (status())
                div.content { (content) }
            }
        };
        Self { title, body }
    }
}

/// A screen ready to send: as JSON to a page that is already open, and otherwise as a document.
#[derive(Serialize)]
pub struct Rendered {
    /// A hash of the HTML, so the same tag means the same screen.
    pub tag: String,
    title: String,
    html: String,
    #[serde(skip)]
    pub status: StatusCode,
    #[serde(skip)]
    pub is_passing_fault: bool,
}

impl Rendered {
    pub fn of(screen: Result<Screen>) -> Self {
        let (screen, status) = match screen {
            Ok(screen) => (screen, StatusCode::OK),
            Err(error) => {
                let cause = html! { section.card { (remedy::told(&error)) } };
                let screen = Screen::titled("Not available", Some(("Back", paths::START)), cause);
                (screen, remedy::status(&error))
            }
        };
        let html = screen.body.into_string();
        let mut hasher = DefaultHasher::new();
        html.hash(&mut hasher);
        Self {
            tag: format!("{:x}", hasher.finish()),
            title: format!("{} · Whist", screen.title),
            html,
            status,
            is_passing_fault: status == StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn document(&self, path: &str) -> String {
        let head = html! {
            @if path == paths::WATCH { link rel="stylesheet" href=(assets::path("watch.css")); }
            script type="module" src=(assets::path("main.js")) {}
        };
        let body = html! {
            div #link role="alert" {}
            main #screen data-tag=(self.tag) { (maud::PreEscaped(&self.html)) }
            div #ask role="alertdialog" aria-modal="true" aria-labelledby="asked" hidden {}
            noscript {
                p.card { "These pages need JavaScript, which this browser has turned off." }
            }
        };
        document(&self.title, &head, &body)
    }

    /// The screen as a document with no script, for a page that needs no live updates.
    pub fn still_document(&self) -> String {
        document(
            &self.title,
            &Markup::default(),
            &html! { main { (maud::PreEscaped(&self.html)) } },
        )
    }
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
                link rel="stylesheet" href=(assets::path("phone.css"));
                (head)
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// The page for someone with no link, or a revoked one. It reveals nothing of the scorebook.
pub fn no_access_page() -> String {
    let content = html! {
        section.card {
            p.strong { "Scan the code on the laptop to come in." }
            p { "If you have been here before, the links have been changed since." }
        }
    };
    Rendered::of(Ok(Screen::titled("Come in", None, content))).still_document()
}

/// Where the script says what is unsent, saved or refused.
pub fn status() -> Markup {
    html! { div #status role="status" data-kept {} }
}

pub fn card(page: &Page) -> Markup {
    html! { @if !page.is_empty() { section.card { (blocks(page)) } } }
}

/// A result as plain text, with a button that copies it.
pub fn to_copy(message: &Page) -> Markup {
    let text = share::text(message);
    html! {
        section.card {
            details {
                summary { "To paste into a chat" }
                div.stack { button type="button" data-copy { "Copy" } }
                @let rows = text.lines().count().min(20) + 1;
                textarea.message readonly rows=(rows) aria-label="The text to copy" { (text) }
            }
        }
    }
}

/// Why what was typed in a form cannot be shown.
pub fn refused(error: &Error) -> Markup {
    html! { div.refused role="alert" { (remedy::told(error)) } }
}

/// The number at the start of a row, as a link that the whole row follows.
pub fn lead(number: usize, label: &str, path: &str) -> Markup {
    html! { a.lead href=(path) aria-label={ (label) " " (number) } { (number) } }
}

/// A form that sends a change. `says` names the change while it is unsent; with `None`, the
/// button's label does.
pub fn change(path: &str, seen: Fingerprint, says: Option<&str>, controls: Markup) -> Markup {
    html! { form method="post" action=(path) data-seen=(seen) data-says=[says] { (controls) } }
}

/// "Ann & Cal", of which each name is cut short by itself.
pub fn names(who: &[Name]) -> Markup {
    html! {
        span.names {
            @for (index, name) in who.iter().enumerate() {
                span { bdi { (name) } @if index + 1 < who.len() { " & " } }
            }
        }
    }
}

pub fn scoreboard(board: &Scoreboard) -> Markup {
    let has_sides = board.scores.iter().any(|score| score.who.len() > 1);
    html! {
        div.board.sides[has_sides] {
            @if !board.scores.is_empty() {
                ul {
                    @for Score { who, figure, aside } in &board.scores {
                        @let who = names(who);
                        @if has_sides {
                            li { div { (who) " " small { (aside) } } " " b { (figure) } }
                        } @else {
                            li { (who) " " b { (figure) } " " small { (aside) } }
                        }
                    }
                }
            }
            p { (suited(&capitalised(&board.notes.join(" · ")))) }
        }
    }
}

pub const MOST_ROWS: usize = 200;

/// Cuts each of a page's tables to a length that suits a phone.
pub fn short(page: Page) -> Page {
    page.cut_to(MOST_ROWS, "The laptop has the rest.")
}
