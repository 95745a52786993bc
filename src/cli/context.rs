//! What every command works with: the scorebook, the clock and the output.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use console::Term;
use etcetera::BaseStrategy;
use serde_json::json;

use crate::disk;
use crate::games::{Change, Revision, Sheet};
use crate::refusal::{Code, Result};
use crate::scorebook::{Clock, Scorebook, Which};
use crate::view::{self, Look, Page};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Text,
    Json,
    /// For `play --json`, until its one object is due.
    Nothing,
}

pub struct Context {
    given_path: Option<PathBuf>,
    book: Option<Scorebook>,
    pub clock: Clock,
    pub output: Output,
    /// Set by `play`: the sheet on the table, if there is one.
    pub prompt: Option<Option<u32>>,
    /// Set by `play` when it has asked, in place of `--force`.
    pub consented: bool,
}

impl Context {
    pub fn new(db: Option<PathBuf>, json: bool) -> Result<Self> {
        let now = env::var("WHIST_NOW").ok().filter(|now| !now.is_empty()).map(|now| now.parse()).transpose();
        let now = now.map_err(|_| {
            Code::BadDate.refuse("WHIST_NOW is not a date and time.", "Unset it, or write it like 2026-03-07T20:00:00.")
        })?;
        Ok(Self {
            given_path: db.or_else(|| env::var_os("WHIST_DB").filter(|path| !path.is_empty()).map(PathBuf::from)),
            book: None,
            clock: Clock(now),
            output: if json { Output::Json } else { Output::Text },
            prompt: None,
            consented: false,
        })
    }

    pub fn path(&self) -> Result<PathBuf> {
        match &self.given_path {
            // A folder that is not there is more likely a slip or an unplugged disk than a wish for a new one.
            Some(path) if matches!(disk::folder_of(path).try_exists(), Ok(false)) => Err(disk::no_folder(path)),
            Some(path) => Ok(path.clone()),
            None => match etcetera::base_strategy::choose_native_strategy() {
                Ok(folders) => Ok(folders.data_dir().join("whist").join("scorebook.db")),
                Err(_) => Err(Code::NotFound
                    .refuse("There is no home folder to keep the scorebook in.", "Name a file with --db or WHIST_DB.")),
            },
        }
    }

    pub fn book(&mut self) -> Result<&mut Scorebook> {
        let book = match self.book.take() {
            Some(book) => book,
            None => Scorebook::open(&self.path()?, self.clock)?,
        };
        Ok(self.book.insert(book))
    }

    pub fn today(&self) -> NaiveDate {
        self.clock.tonight()
    }

    /// The sheet that was named, else the one on the table at the prompt, else the usual one.
    pub fn which(&self, named: Option<u32>, usual: Which) -> Which {
        named.or(self.prompt.flatten()).map_or(usual, Which::Number)
    }

    /// Changes a sheet, or refuses if that needs consent and there is none.
    pub fn change(&mut self, which: Which, change: &Change, force: bool) -> Result<Revision> {
        let consent = force || self.consented;
        self.book()?.change(which, change, |revision| {
            if revision.needs_consent() && !consent { Err(view::revision::unconsented(revision)) } else { Ok(()) }
        })
    }

    pub fn reply<J: serde::Serialize>(&self, json: impl FnOnce() -> J, page: impl FnOnce() -> Page) -> Result<()> {
        match self.output {
            Output::Json => print(&format!("{}\n", json!(json()))),
            _ => self.say(&page()),
        }
    }

    /// Says what was done to a sheet and how it now stands, which at the prompt `play` does itself.
    pub fn reply_with(&self, sheet: &Sheet, done: impl FnOnce() -> Page) -> Result<()> {
        self.reply(
            || view::json::sheet::Whole(sheet),
            || if self.prompt.is_some() { done() } else { done().then(view::sheet::standing(sheet)) },
        )
    }

    /// Text for another program, which JSON can only wrap.
    pub fn reply_verbatim(&self, text: &str) -> Result<()> {
        if self.output == Output::Json { print(&format!("{}\n", json!({"text": text}))) } else { print(text) }
    }

    pub fn say(&self, page: &Page) -> Result<()> {
        if self.output == Output::Text { print(&look(&Term::stdout()).render(page)) } else { Ok(()) }
    }

    /// Something worth knowing that is not the answer, so it goes to standard error.
    pub fn note(&self, text: &str) {
        // A note that cannot be shown is no reason to fail.
        let _ =
            io::stderr().write_all(look(&Term::stderr()).render(&Page::new().line(format!("Note: {text}"))).as_bytes());
    }

    /// Writes a file whole, never over the scorebook.
    pub fn write_file(&self, file: &Path, force: bool, text: &str) -> Result<()> {
        if let Ok(book) = self.path() {
            Scorebook::protect(&book, file)?;
        }
        disk::write_whole(file, force, text.as_bytes())
    }
}

/// A reader that has gone away, as `head` does, is no fault.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Code::Io.refuse(
            format!("The output could not be written: {error}."),
            "Whatever was to be stored has been. `whist log` shows it.",
        )),
        _ => Ok(()),
    }
}

pub fn look(term: &Term) -> Look {
    let from_env = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let width = term.size_checked().map(|(_, columns)| usize::from(columns)).or(from_env).filter(|width| *width > 0);
    let colour = term.features().colors_supported();
    Look { width: width.unwrap_or(80).clamp(20, 120), wrap: term.is_term(), colour }
}

/// Whether the terminal cannot move its cursor.
pub fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|term| ["dumb", "cons25", "emacs"].contains(&term.as_str()))
}
