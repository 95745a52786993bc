//! Printing replies, for a person or for a script.

use std::env;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use console::Term;
use serde::Serialize;

use crate::games::Sheet;
use crate::refusal::{Code, Refusal, Result};
use crate::view::{self, Look, Page, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Text,
    Json,
    /// For the lines of `play --json`, whose one object comes at the end.
    Nothing,
}

impl Output {
    /// Only the form that is wanted is made.
    pub fn reply<J: Serialize>(
        self,
        json: impl FnOnce() -> J,
        page: impl FnOnce() -> Page,
    ) -> Result<()> {
        match self {
            Self::Text => self.say(&page()),
            Self::Json => print_json(&json()),
            Self::Nothing => Ok(()),
        }
    }

    /// Says what was done to a sheet, and how it now stands.
    pub fn reply_with(self, sheet: &Sheet, done: impl FnOnce() -> Page) -> Result<()> {
        self.reply(
            || json::sheet::Whole(sheet),
            || done().then(view::sheet::standing(sheet)),
        )
    }

    /// Text for another program, or to be pasted.
    pub fn reply_verbatim(self, text: &str) -> Result<()> {
        match self {
            Self::Text => print(text),
            Self::Json => print_json(&json::files::Text { text }),
            Self::Nothing => Ok(()),
        }
    }

    pub fn say(self, page: &Page) -> Result<()> {
        if self == Self::Text {
            print(&look(&Term::stdout()).render(page))
        } else {
            Ok(())
        }
    }

    pub fn blank_line(self) -> Result<()> {
        if self == Self::Text {
            print("\n")
        } else {
            Ok(())
        }
    }
}

/// Something worth knowing that is not the answer, so it goes to standard error.
pub fn note(text: &str) {
    let note = look(&Term::stderr()).render(&Page::new().line(format!("Note: {text}")));
    // A note that cannot be shown is no reason to fail.
    let _ = io::stderr().write_all(note.as_bytes());
}

pub fn print_json(object: &impl Serialize) -> Result<()> {
    write(|out| {
        let mut out = BufWriter::new(out);
        serde_json::to_writer(&mut out, object)?;
        out.write_all(b"\n")?;
        out.flush()
    })
}

pub fn print(text: &str) -> Result<()> {
    write(|out| out.write_all(text.as_bytes()))
}

/// A reader that has gone away, as `head` does, is no fault.
fn write(fill: impl FnOnce(&mut StdoutLock) -> io::Result<()>) -> Result<()> {
    let mut out = io::stdout().lock();
    match fill(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unwritten(error)),
        _ => Ok(()),
    }
}

fn unwritten(error: impl std::error::Error) -> Refusal {
    Code::Io.refuse(
        format!("The output could not be written: {error}."),
        "Whatever was to be stored has been. `whist log` shows it.",
    )
}

pub fn look(term: &Term) -> Look {
    let from_env = env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let width = term
        .size_checked()
        .map(|(_, columns)| usize::from(columns))
        .or(from_env)
        .filter(|width| *width > 0);
    let colour = term.features().colors_supported();
    Look {
        width: width.unwrap_or(80).clamp(20, 120),
        wrap: term.is_term(),
        colour,
    }
}
