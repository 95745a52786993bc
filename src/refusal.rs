//! The one error type: what was refused, why, and the way forward.

use std::fmt;

use serde::Serialize;

use crate::remedy::Remedy;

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
    pub(crate) fn refuse(self, message: impl Into<String>, remedy: impl Into<Remedy>) -> Refusal {
        Refusal {
            code: self,
            message: message.into(),
            remedy: remedy.into(),
            detail: None,
        }
    }
}

/// Why something was not done, in words for the person who asked for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) code: Code,
    pub(crate) message: String,
    pub(crate) remedy: Remedy,
    detail: Option<Box<Detail>>,
}

/// What a front end may want to know beyond the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Detail {
    /// What can be asked instead of refusing.
    Question(Question),
    /// The words of a line that were not understood, folded, and the line without them if that is
    /// worth going on from.
    NotUnderstood {
        words: Vec<String>,
        understood: Option<String>,
    },
    /// A name as it was typed, and the whole names of the players whom it could mean.
    WhichPlayer {
        typed: String,
        names: Vec<String>,
    },
    /// The first few faults of a file, and how many more it has.
    Faults {
        first: Vec<LineFault>,
        more: usize,
    },
    /// The first few conflicts between a file and the scorebook, and how many more there are.
    Conflicts {
        first: Vec<Conflict>,
        more: usize,
    },
    LookAlikes(Vec<LookAlike>),
}

/// A sheet, payment or debt that a file and the scorebook may each have written down.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LookAlike {
    /// The key by which the user names this look-alike when answering.
    pub key: String,
    pub told: String,
    pub is_payment: bool,
}

/// Two versions of a sheet, a payment or the like.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Conflict {
    /// The key by which the user settles the conflict: `3` for a sheet, or `payment-2`.
    pub key: String,
    pub title: String,
    /// For each difference: what differs, the scorebook's version and the file's.
    pub differences: Vec<[String; 3]>,
}

/// What is wrong on one line of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LineFault {
    /// The line's number, from 1.
    pub line: usize,
    pub excerpt: String,
    pub refusal: Refusal,
}

impl Refusal {
    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A way forward, often a line that would work.
    pub fn hint(&self) -> &str {
        &self.remedy.advice
    }

    pub(crate) fn with(mut self, detail: Detail) -> Self {
        self.detail = Some(Box::new(detail));
        self
    }

    /// The same cause, with another way forward.
    pub(crate) fn remedied(mut self, remedy: impl Into<Remedy>) -> Self {
        self.remedy = remedy.into();
        self
    }

    pub(crate) fn detail(&self) -> Option<&Detail> {
        self.detail.as_deref()
    }

    /// The first few faults of a file, and how many more it has.
    pub(crate) fn faults(&self) -> Option<(&[LineFault], usize)> {
        match self.detail() {
            Some(Detail::Faults { first, more }) => Some((first, *more)),
            _ => None,
        }
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        if let Some(Detail::Question(question)) = self.detail() {
            Some(question)
        } else {
            None
        }
    }

    /// The folded words for which a line was refused, because they were not understood.
    pub(crate) fn words_not_understood(&self) -> &[String] {
        match self.detail() {
            Some(Detail::NotUnderstood { words, .. }) => words,
            _ => &[],
        }
    }

    /// The refused line without the words that were not understood, if it is worth going on from.
    pub(crate) fn understood(&self) -> Option<&str> {
        match self.detail() {
            Some(Detail::NotUnderstood { understood, .. }) => understood.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn forget_understood(&mut self) {
        if let Some(Detail::NotUnderstood { understood, .. }) = self.detail.as_deref_mut() {
            *understood = None;
        }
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
    /// The key of a setting that the question mentions, which a newcomer may need explained.
    pub setting: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Answer {
    pub label: String,
    pub line: String,
}

impl Question {
    /// A question whose answers are `(label, line)` pairs.
    pub fn new<L: ToString>(
        ask: impl Into<String>,
        answers: impl IntoIterator<Item = (L, String)>,
    ) -> Self {
        let answers = answers.into_iter().map(|(label, line)| Answer {
            label: label.to_string(),
            line,
        });
        Self {
            ask: ask.into(),
            answers: answers.collect(),
            setting: None,
        }
    }

    pub fn about(mut self, setting: &'static str) -> Self {
        self.setting = Some(setting);
        self
    }

    /// Refuses an entry that can be read in several ways, naming each.
    pub fn ambiguity(self, message: impl Into<String>) -> Refusal {
        let readings: Vec<String> = self
            .answers
            .iter()
            .map(|a| format!("\n  `{}`: {}", a.line, a.label))
            .collect();
        Code::Ambiguous
            .refuse(message, format!("Say which:{}", readings.concat()))
            .with(Detail::Question(self))
    }

    /// Refuses an entry that stops short, showing a whole one.
    pub fn gap(self, message: impl Into<String>, example: &str) -> Refusal {
        Code::Incomplete
            .refuse(message, format!("A whole entry is like `{example}`."))
            .with(Detail::Question(self))
    }
}
