//! What a phone is told of a change: that it is saved, a question, or why it is not.

use http::StatusCode;
use maud::{Markup, html};
use serde::Serialize;

use super::{paths, remedy};
use crate::app::Error;
use crate::games::{Fingerprint, Revision, Sheet};
use crate::refusal::Refusal;
use crate::scorebook::Receipt;
use crate::view::html::{blocks, suited};
use crate::view::{self, Page};

/// What a change comes to.
pub type ChangeResult = Result<Saved, NotSaved>;

/// What has just been changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Changed {
    /// An open sheet, which is still open.
    Play(u32),
    /// Any other change, with the number of its sheet if that is known.
    More(Option<u32>),
    /// Another group is being served.
    Group,
}

pub struct Saved {
    pub told: Page,
    /// Further text that is shown only on the terminal.
    pub for_terminal: Page,
    /// The changed sheet, as it now stands.
    pub sheet: Option<Sheet>,
    /// The path that the phone goes to next, which is usually the changed sheet's.
    pub go: Option<String>,
    /// `None` if what was asked for had been done by somebody else.
    pub changed: Option<Changed>,
    /// Controls shown with the reply, to reverse the change or to follow it up.
    pub offer: Markup,
    /// Whether it is kept apart from the score, and so is not to be shown as Saved.
    pub is_aside: bool,
}

impl Saved {
    pub fn revision(revision: &Revision) -> Self {
        let Revision { before, after, .. } = revision;
        let is_play = before.is_open() && after.is_open() && before.players == after.players;
        Self {
            changed: Some(if is_play {
                Changed::Play(after.number)
            } else {
                Changed::More(Some(after.number))
            }),
            ..Self::of(
                view::sheet::revision::in_words(revision),
                Some(after.clone()),
            )
        }
    }

    pub fn line(told: impl Into<String>) -> Self {
        Self::of(Page::new().line(told), None)
    }

    /// For a request that needed no change to the scorebook.
    pub fn nothing(told: Page) -> Self {
        Self {
            changed: None,
            ..Self::of(told, None)
        }
    }

    /// With `None`, the phone stays on its screen.
    pub fn going_to(self, go: Option<String>) -> Self {
        Self { go, ..self }
    }

    pub fn of(told: Page, sheet: Option<Sheet>) -> Self {
        Self {
            told,
            for_terminal: Page::new(),
            go: sheet.as_ref().map(|sheet| paths::sheet(sheet.number)),
            sheet,
            changed: Some(Changed::More(None)),
            offer: Markup::default(),
            is_aside: false,
        }
    }
}

/// Why a change was not saved. In every case, nothing has been stored.
pub enum NotSaved {
    Failed(Error),
    Ask(Ask),
    /// Refused, with more to show than an `Error` has.
    Refused(Markup),
}

impl From<Error> for NotSaved {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Refusal> for NotSaved {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.into())
    }
}

impl From<Ask> for NotSaved {
    fn from(ask: Ask) -> Self {
        Self::Ask(ask)
    }
}

/// A question about a change. An answer sends it again, under the same id, with some fields set.
pub struct Ask {
    question: String,
    shown: Markup,
    answers: Vec<(String, String)>,
    /// Further controls, under the answers.
    extras: Markup,
    doubt: Staleness,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Staleness {
    None,
    /// The change was meant for another position, and only its sender can tell if it still holds.
    Moved,
    /// The change has most likely been made already.
    Repeated,
}

impl Ask {
    pub fn new(question: impl Into<String>, shown: Markup) -> Self {
        Self {
            question: question.into(),
            shown,
            answers: Vec::new(),
            extras: Markup::default(),
            doubt: Staleness::None,
        }
    }

    pub fn consent(question: &str, shown: Markup, agreeing: &str) -> Self {
        Self::new(question, shown).answer(agreeing, [("consent", "yes")])
    }

    /// Asks whether to go on with a change although the position has changed since it was sent. Any
    /// consent is cleared, since it was given to the old position.
    pub fn despite(question: &str, shown: Markup, going_on: &str, now: Fingerprint) -> Self {
        let ask = Self {
            doubt: Staleness::Moved,
            ..Self::new(question, shown)
        };
        ask.answer(
            going_on,
            [("seen", now.to_string().as_str()), ("consent", "")],
        )
    }

    /// Makes discarding the change the main button.
    pub fn most_likely_done(self) -> Self {
        Self {
            doubt: Staleness::Repeated,
            ..self
        }
    }

    pub fn answer<'a>(
        mut self,
        label: &str,
        fields: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        self.answers.push((label.into(), paths::encoded(fields)));
        self
    }

    pub fn with_extras(self, extras: Markup) -> Self {
        Self { extras, ..self }
    }

    fn markup(&self) -> Markup {
        let are_short = self
            .answers
            .iter()
            .all(|(label, _)| label.chars().count() <= 2);
        html! {
            div.page {
                div.bar { h1 #asked tabindex="-1" { (self.question) } }
                div.content.doubtful[self.doubt != Staleness::None] {
                    (self.shown)
                    @if self.doubt == Staleness::Repeated {
                        div.stack { button.main data-discard { "Leave it as it is" } }
                    }
                    div.keys[are_short].stack[!are_short] {
                        @for (label, fields) in &self.answers {
                            button data-answer=(fields) { (suited(label)) }
                        }
                    }
                    (self.extras)
                    @match self.doubt {
                        Staleness::None => div.stack { button.plain data-discard { "Cancel" } },
                        Staleness::Moved => div.stack { button.plain data-discard { "Discard mine" } },
                        Staleness::Repeated => {}
                    }
                }
            }
        }
    }
}

/// What a page is sent, as JSON.
#[derive(Serialize)]
pub struct ChangeReply {
    #[serde(skip)]
    pub status: StatusCode,
    /// `saved`, `asked`, `refused`, or `later` for what is to be sent again.
    outcome: &'static str,
    html: String,
    /// Where the phone goes next.
    go: Option<String>,
    /// The sheet's fingerprint after the change, for the next entry that is waiting to be sent.
    seen: Option<String>,
}

impl ChangeReply {
    fn new(status: StatusCode, outcome: &'static str, html: Markup) -> Self {
        Self {
            status,
            outcome,
            html: html.into_string(),
            go: None,
            seen: None,
        }
    }

    /// The same reply, served from the folder `root`.
    pub(super) fn under(self, root: &str) -> Self {
        Self {
            html: super::mount::under(root, self.html),
            go: self.go.map(|path| format!("{root}{path}")),
            ..self
        }
    }

    pub fn saved(saved: &Saved) -> Self {
        let html = html! {
            @if saved.is_aside { strong.aside { "Noted." } " " }
            @else if saved.changed.is_some() { strong.tick { "Saved" } " " }
            (blocks(&saved.told))
            (saved.offer)
        };
        Self {
            go: saved.go.clone(),
            seen: saved
                .sheet
                .as_ref()
                .map(|sheet| sheet.fingerprint().to_string()),
            ..Self::new(StatusCode::OK, "saved", html)
        }
    }

    pub fn saved_before(receipt: Receipt) -> Self {
        let (html, sheet) = match receipt {
            Receipt::Stands(sheet) => (
                html! { strong.tick { "Saved" } " " p { "It had been stored already." } },
                sheet,
            ),
            Receipt::Undone => (
                html! { p { "That was stored, and has since been undone." } },
                None,
            ),
        };
        Self {
            go: sheet.map(paths::sheet),
            ..Self::new(StatusCode::OK, "saved", html)
        }
    }

    pub fn not_saved(not_saved: &NotSaved) -> Self {
        match not_saved {
            NotSaved::Ask(ask) => Self::new(StatusCode::CONFLICT, "asked", ask.markup()),
            NotSaved::Refused(why) => Self::refused(StatusCode::UNPROCESSABLE_ENTITY, why.clone()),
            NotSaved::Failed(error) => match remedy::status(error) {
                status @ StatusCode::SERVICE_UNAVAILABLE => {
                    Self::new(status, "later", remedy::told(error))
                }
                status => Self::refused(status, remedy::told(error)),
            },
        }
    }

    /// The phone keeps the change until its own scorebook is served again.
    pub fn of_another_scorebook() -> Self {
        let why = html! { p { "Another group's scorebook is open." } };
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "later", why)
    }

    pub fn refused(status: StatusCode, why: Markup) -> Self {
        Self::new(status, "refused", why)
    }
}
