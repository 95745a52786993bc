//! Printing replies, for a person or for a script.

use std::env;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use console::{Term, TermTarget};
use serde::Serialize;

use crate::games::Sheet;
use crate::refusal::{Code, Refusal, Result};
use crate::table::Text;
use crate::view::{self, Look, Page, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Output<'a> {
    /// Text for a person, with the group's name if there are several groups.
    Text(Option<&'a str>),
    Json,
    /// No output: for the lines of `play --json`, whose one object comes at the end.
    Nothing,
}

impl Output<'_> {
    /// Prints a reply as text or as JSON. Only the closure for that form is called.
    pub fn reply<J: Serialize>(
        self,
        json: impl FnOnce() -> J,
        page: impl FnOnce() -> Page,
    ) -> Result<()> {
        match self {
            Self::Text(group) => match page() {
                page if page.has_heading() => self.say(&page),
                page => self.say(&Page::new().lines(group).then(page)),
            },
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

    /// Prints text unwrapped and unstyled, for another program or to be pasted.
    pub fn reply_verbatim(self, text: &str) -> Result<()> {
        match self {
            Self::Text(_) => print(text),
            Self::Json => print_json(&json::files::Text { text }),
            Self::Nothing => Ok(()),
        }
    }

    pub fn say(self, page: &Page) -> Result<()> {
        let render = |page: &Page| look(&Term::stdout()).render(page);
        match self {
            Self::Text(None) => print(&render(page)),
            Self::Text(Some(group)) => print(&render(&page.clone().of_group(group))),
            Self::Json | Self::Nothing => Ok(()),
        }
    }

    /// This output without a group's name, for a reply that is not about one group.
    pub fn without_group(self) -> Output<'static> {
        match self {
            Self::Text(_) => Output::Text(None),
            Self::Json => Output::Json,
            Self::Nothing => Output::Nothing,
        }
    }

    /// This output with `group`'s name, which is then shown on its pages.
    pub fn of_group(self, group: Option<&Text>) -> Output<'_> {
        match self.without_group() {
            Output::Text(_) => Output::Text(group.map(Text::as_str)),
            other => other,
        }
    }

    pub fn blank_line(self) -> Result<()> {
        if matches!(self, Self::Text(_)) {
            print("\n")
        } else {
            Ok(())
        }
    }
}

/// Prints a remark that is not part of the reply, on standard error.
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

/// Writes to standard output. A broken pipe, as when `head` has finished, is not an error.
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

/// Turns colour on or off for standard output and error, by the same rule as clap's help.
pub fn choose_colour() {
    // anstream, which clap also asks, would colour a dumb terminal if `CI` or `CLICOLOR` were set.
    if env::var_os("TERM").is_some_and(|term| term == "dumb") && !anstyle_query::clicolor_force() {
        ColorChoice::Never.write_global();
    }
    // Windows' older console shows escapes as text until it is told not to.
    let can_show = |is_terminal: bool| {
        !is_terminal || anstyle_query::windows::enable_ansi_colors() != Some(false)
    };
    let (out, errors) = (io::stdout(), io::stderr());
    let is_wanted = [AutoStream::choice(&out), AutoStream::choice(&errors)]
        .map(|choice| choice != ColorChoice::Never);
    console::set_colors_enabled(can_show(out.is_terminal()) && is_wanted[0]);
    console::set_colors_enabled_stderr(can_show(errors.is_terminal()) && is_wanted[1]);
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
    let colour = match term.target() {
        TermTarget::Stderr => console::colors_enabled_stderr(),
        _ => console::colors_enabled(),
    };
    Look {
        width: width.unwrap_or(80).clamp(20, 120),
        wrap: term.is_term(),
        colour,
    }
}
