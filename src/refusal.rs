//! The one error type: what was refused, why, and the way forward.

use std::fmt;

use serde::Serialize;

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

/// The kind of a refusal. Scripts see it as `error.code`, so a name never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    Ambiguous,
    BadAmount,
    BadDate,
    BadEntry,
    BadFile,
    BadName,
    BadRules,
    Conflict,
    Damaged,
    DiskFull,
    Foreign,
    Incomplete,
    Io,
    Locked,
    NeedsConsent,
    NewerFormat,
    NoOpenSheet,
    NotFound,
    NothingToDo,
    ReadOnly,
    SheetClosed,
    Stale,
    TooLarge,
    Usage,
}

impl Code {
    pub(crate) fn refuse(self, message: impl Into<String>, hint: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into(), hint: hint.into(), question: None }
    }
}

/// Why something was not done, in words for the person who asked for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) code: Code,
    pub(crate) message: String,
    pub(crate) hint: String,
    /// What a prompt can ask instead of refusing.
    pub(crate) question: Option<Box<Question>>,
}

impl Refusal {
    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A way forward, often a line that would work.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    pub(crate) fn asking(mut self, question: Question) -> Self {
        self.question = Some(Box::new(question));
        self
    }

    /// Whether what an entry was refused for is this word of it.
    pub(crate) fn is_about(&self, word: &str) -> bool {
        self.code == Code::BadEntry && self.message.starts_with(&format!("`{word}`"))
    }

    /// Says where the fault lies: in which file, sheet or column.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// A gap in an entry. Each answer is the entry again, with that gap filled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Question {
    pub ask: String,
    pub answers: Vec<Answer>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Answer {
    pub label: String,
    pub line: String,
}

impl Question {
    /// A question whose answers are `(label, line)` pairs.
    pub fn new<L: ToString>(ask: impl Into<String>, answers: impl IntoIterator<Item = (L, String)>) -> Self {
        let answers = answers.into_iter().map(|(label, line)| Answer { label: label.to_string(), line });
        Self { ask: ask.into(), answers: answers.collect() }
    }

    /// Refuses an entry that can be read in several ways, naming each.
    pub fn ambiguity(self, message: impl Into<String>) -> Refusal {
        let readings: Vec<String> = self.answers.iter().map(|a| format!("\n  `{}`: {}", a.line, a.label)).collect();
        Code::Ambiguous.refuse(message, format!("Say which:{}", readings.concat())).asking(self)
    }

    /// Refuses an entry that stops short, showing a whole one.
    pub fn gap(self, message: impl Into<String>, example: &str) -> Refusal {
        Code::Incomplete.refuse(message, format!("A whole entry is like `{example}`.")).asking(self)
    }
}
