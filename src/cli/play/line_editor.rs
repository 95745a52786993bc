//! The entry line, with editing keys, recall and names that complete.
//!
//! It is rustyline's, as dialoguer's own has no Ctrl-U, Ctrl-W, Home, Delete or Ctrl-D.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, Editor, Event, EventContext, EventHandler, Helper,
    KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::stop::{Result, Stop};
use crate::cli::output::print;
use crate::table::{Name, fold};
use crate::words::harmless;

pub struct LineEditor {
    editor: Editor<Names, DefaultHistory>,
    escaped: Arc<AtomicBool>,
    /// The lines of a paste that have yet to be taken. rustyline hands it over as one string.
    pub pasted: VecDeque<String>,
}

impl LineEditor {
    pub fn new() -> Option<Self> {
        // In a list, dialoguer raises SIGINT for Ctrl-C. Ignored, it comes back as an error that
        // can be tidied after.
        ctrlc::set_handler(|| {}).ok()?;
        let config = Config::builder().keyseq_timeout(Some(50)).build();
        let mut editor = Editor::with_config(config).ok()?;
        editor.set_helper(Some(Names::default()));
        let escaped = Arc::new(AtomicBool::new(false));
        editor.bind_sequence(
            KeyEvent(KeyCode::Esc, Modifiers::NONE),
            EventHandler::Conditional(Box::new(Escape(escaped.clone()))),
        );
        Some(Self {
            editor,
            escaped,
            pasted: VecDeque::new(),
        })
    }

    pub fn know<'a>(&mut self, names: impl Iterator<Item = &'a Name>) {
        if let Some(Names(known)) = self.editor.helper_mut() {
            known.extend(names.cloned());
        }
    }

    /// A line at the main prompt, which is remembered for recall.
    pub fn entry(&mut self, prompt: &str) -> Result<String> {
        let line = match self.pasted.pop_front() {
            Some(line) => print(&format!("{prompt}{}\n", harmless(&line))).map(|()| line)?,
            None => {
                let typed = self.answer(prompt, "")?;
                self.pasted = typed
                    .split(['\n', '\r'])
                    .filter(|line| !line.trim().is_empty())
                    .map(String::from)
                    .collect();
                self.pasted.pop_front().unwrap_or_default()
            }
        };
        // History in memory cannot fail.
        let _ = self.editor.add_history_entry(&line);
        Ok(line)
    }

    pub fn answer(&mut self, prompt: &str, initial: &str) -> Result<String> {
        loop {
            return match self.editor.readline_with_initial(prompt, (initial, "")) {
                Ok(line) => Ok(line),
                Err(ReadlineError::Eof) => Err(Stop::Quit),
                Err(ReadlineError::Interrupted) if self.escaped.swap(false, Ordering::Relaxed) => {
                    Err(Stop::Back)
                }
                // A key that is not UTF-8 is no reason to end the evening.
                Err(ReadlineError::Io(error))
                    if error.kind() == std::io::ErrorKind::InvalidData =>
                {
                    continue;
                }
                Err(_) => Err(Stop::Interrupted),
            };
        }
    }
}

/// Ends the line as Ctrl-C would, but leaves word that it was Esc.
struct Escape(Arc<AtomicBool>);

impl ConditionalEventHandler for Escape {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        self.0.store(true, Ordering::Relaxed);
        Some(Cmd::Interrupt)
    }
}

#[derive(Default)]
struct Names(BTreeSet<Name>);

impl Completer for Names {
    type Candidate = String;

    /// Completes the longest run of words before the cursor that starts a name, so that "Mary J"
    /// works.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let line = &line[..cursor];
        let starts = [0].into_iter().chain(
            line.match_indices([' ', ',', '&', '+', '"'])
                .map(|(at, _)| at + 1),
        );
        let mut completions = starts.map(|start| {
            let typed = fold(&line[start..]);
            (
                start,
                self.0
                    .iter()
                    .filter(|name| name.key().starts_with(&typed))
                    .map(Name::to_string)
                    .collect::<Vec<_>>(),
            )
        });
        Ok(completions
            .find(|(_, names)| !names.is_empty())
            .unwrap_or_default())
    }
}

impl Hinter for Names {
    type Hint = String;
}

impl Highlighter for Names {}

impl Validator for Names {}

impl Helper for Names {}
