//! The entry line, with editing keys, recall and names that complete.
//!
//! The editor is rustyline, as dialoguer's has no Ctrl-U, Ctrl-W, Home, Delete or Ctrl-D, and its
//! lists ignore what is typed. A list of answers is drawn as the line's hint.

use std::borrow::Cow;
use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use console::{Term, measure_text_width, strip_ansi_codes, truncate_str};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, Editor, Event, EventContext, EventHandler,
    ExternalPrinter, Helper, KeyCode, KeyEvent, Modifiers, Movement, RepeatCount,
};

use super::list::List;
use crate::cli::output::print;
use crate::cli::play::stop::{Interruption, Result};
use crate::table::{Name, fold};
use crate::words::harmless;

pub struct LineEditor {
    editor: Editor<EditorHelper, DefaultHistory>,
    keys: Keys,
    /// The lines of a paste that have yet to be taken. rustyline gives a paste as one string.
    pasted: VecDeque<String>,
    /// Whether to drop the rest of a paste that arrives as keystrokes, as on Windows.
    is_dropping: bool,
}

impl LineEditor {
    pub fn new() -> Option<Self> {
        let config = Config::builder().keyseq_timeout(Some(50)).build();
        let mut editor = Editor::with_config(config).ok()?;
        let keys = Keys::default();
        editor.set_helper(Some(EditorHelper {
            names: BTreeSet::new(),
            keys: keys.clone(),
        }));
        for key in [ESC, CTRL_D, UP, DOWN] {
            editor.bind_sequence(key, EventHandler::Conditional(Box::new(keys.clone())));
        }
        Some(Self {
            editor,
            keys,
            pasted: VecDeque::new(),
            is_dropping: false,
        })
    }

    pub fn know<'a>(&mut self, names: impl Iterator<Item = &'a Name>) {
        if let Some(helps) = self.editor.helper_mut() {
            helps.names.extend(names.cloned());
        }
    }

    pub fn printer(&mut self) -> Option<impl FnMut(String) + Send + use<>> {
        let mut printer = self.editor.create_external_printer().ok()?;
        // If the terminal has gone, the next line that is read says so.
        Some(move |text| drop(printer.print(text)))
    }

    /// When the first key of the last line was typed. An empty line had only its Enter.
    pub fn begun(&self) -> Instant {
        self.keys.state().begun.unwrap_or_else(Instant::now)
    }

    /// Drops the rest of a paste, and returns whether any of its lines were waiting.
    pub fn drop_pasted(&mut self) -> bool {
        self.is_dropping = true;
        !std::mem::take(&mut self.pasted).is_empty()
    }

    /// A line at the main prompt, which is remembered for recall.
    pub fn entry(&mut self, prompt: &str) -> Result<String> {
        let line = match self.pasted.pop_front() {
            Some(line) => print(&format!("{prompt}{}\n", harmless(&line))).map(|()| line)?,
            None => {
                let typed = self.wanted_line(prompt)?;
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

    fn wanted_line(&mut self, prompt: &str) -> Result<String> {
        loop {
            let (line, is_pasted) = self.timed_line(prompt, "")?;
            self.is_dropping &= is_pasted;
            if !self.is_dropping {
                return Ok(line);
            }
            print("  That was pasted behind a bad line, and is dropped.\n")?;
        }
    }

    /// Reads the answer to a question. A pasted line is no answer, and waits for the main prompt.
    pub fn answer(&mut self, prompt: &str, initial: &str) -> Result<String> {
        loop {
            match self.timed_line(prompt, initial)? {
                (line, true) if line.trim().is_empty() => {}
                (line, true) => self
                    .pasted
                    .push_back(line.strip_prefix(initial).unwrap_or(&line).into()),
                (line, false) => return Ok(line),
            }
        }
    }

    /// Reads a line, and whether it was pasted as keystrokes. Windows does not mark a paste, so
    /// only its speed tells.
    fn timed_line(&mut self, prompt: &str, initial: &str) -> Result<(String, bool)> {
        let prompted = Instant::now();
        let line = self.line(prompt, initial)?;
        let keys = line.chars().count().saturating_sub(initial.chars().count());
        Ok((
            line,
            cfg!(windows) && is_too_quick_for_fingers(keys, prompted.elapsed()),
        ))
    }

    fn line(&mut self, prompt: &str, initial: &str) -> Result<String> {
        loop {
            return match self.editor.readline_with_initial(prompt, (initial, "")) {
                Ok(line) => Ok(line),
                Err(ReadlineError::Eof) => Err(Interruption::Quit),

                // A key that is not UTF-8 is no reason to end the evening.
                Err(ReadlineError::Io(error))
                    if error.kind() == std::io::ErrorKind::InvalidData =>
                {
                    continue;
                }
                Err(_) => Err(self
                    .keys
                    .state()
                    .stop
                    .take()
                    .unwrap_or(Interruption::Interrupted)),
            };
        }
    }

    /// Reads a line with `list` drawn below it. The highlight stays where the arrow keys moved it.
    pub fn answer_over(&mut self, prompt: &str, list: &mut List) -> Result<String> {
        self.keys.state().list = Some(list.clone());
        let typed = self.answer(prompt, "");
        list.highlighted = self
            .keys
            .state()
            .list
            .take()
            .and_then(|moved| moved.highlighted);
        // When a line is interrupted, rustyline leaves its hint, and the cursor below it.
        if let (Err(_), Some(drawn)) = (&typed, list.drawn("")) {
            clear_above(drawn.matches('\n').count());
        }
        typed
    }

    /// Rewrites the line just entered, so that it shows what was chosen.
    pub fn rewrite(&self, entered: &str, line: &str) -> Result<()> {
        let columns = usize::from(Term::stdout().size().1).max(1);
        let rows = measure_text_width(entered) / columns + 1;
        let line = truncate_str(line, columns.saturating_sub(1), "…");
        clear_above(rows);
        Ok(print(&format!("{line}\n"))?)
    }
}

/// A quick typist takes 200 ms to see a prompt, and 60 for each key.
fn is_too_quick_for_fingers(keys: usize, taken: Duration) -> bool {
    taken.as_millis() < 100 + 15 * keys as u128
}

/// Moves the cursor up some rows, and clears the screen from there.
fn clear_above(rows: usize) {
    let term = Term::stdout();
    // If the terminal has gone, there is nothing to clear.
    let _ = term
        .move_cursor_up(rows)
        .and_then(|()| term.clear_to_end_of_screen());
}

const ESC: KeyEvent = KeyEvent(KeyCode::Esc, Modifiers::NONE);
const CTRL_D: KeyEvent = KeyEvent(KeyCode::Char('D'), Modifiers::CTRL);
const UP: KeyEvent = KeyEvent(KeyCode::Up, Modifiers::NONE);
const DOWN: KeyEvent = KeyEvent(KeyCode::Down, Modifiers::NONE);

/// The keys that mean more here than they do to rustyline.
#[derive(Clone, Default)]
struct Keys(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    list: Option<List>,
    /// The list as it was last drawn, with its colours.
    hint: String,
    /// Why the line was ended, if it was not by Ctrl-C.
    stop: Option<Interruption>,
    begun: Option<Instant>,
}

impl Keys {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, line: &EventContext) -> Option<Cmd> {
        let mut state = self.state();
        match *event.get(0)? {
            key @ (UP | DOWN) => {
                state.list.as_mut()?.step(key == DOWN);
                // Clear the line, or the typed text would be taken as the answer.
                return Some(match line.line() {
                    "" => Cmd::Repaint,
                    _ => Cmd::Kill(Movement::WholeBuffer),
                });
            }
            ESC => state.stop = Some(Interruption::Back),
            // Within a line, Ctrl-D deletes.
            _ if line.pos() < line.line().len() => return None,
            _ => state.stop = Some(Interruption::Quit),
        }
        Some(Cmd::Interrupt)
    }
}

struct EditorHelper {
    names: BTreeSet<Name>,
    keys: Keys,
}

impl Completer for EditorHelper {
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
                self.names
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

/// A list drawn as rustyline's hint. It is only shown, and never completes the line.
struct Drawn(String);

impl Hint for Drawn {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for EditorHelper {
    type Hint = Drawn;

    fn hint(&self, line: &str, _: usize, _: &rustyline::Context<'_>) -> Option<Drawn> {
        // rustyline calls this whenever the line changes, so the first key is timed here.
        let mut state = self.keys.state();
        state.begun = (!line.is_empty()).then(|| state.begun.unwrap_or_else(Instant::now));
        state.hint = state.list.as_ref()?.drawn(line)?;
        // On Windows, rustyline would count the colours' escapes as text.
        Some(Drawn(strip_ansi_codes(&state.hint).into()))
    }
}

impl Highlighter for EditorHelper {
    fn highlight_hint<'h>(&self, _: &'h str) -> Cow<'h, str> {
        self.keys.state().hint.clone().into()
    }
}

impl Validator for EditorHelper {}

impl Helper for EditorHelper {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_measured_without_its_colours_and_shown_with_them() {
        console::set_colors_enabled(true);
        let helps = EditorHelper {
            names: BTreeSet::new(),
            keys: Keys::default(),
        };
        helps.keys.state().list = Some(List::of(&["Hearts", "Spades"], 0));
        let history = DefaultHistory::new();
        let hint = helps
            .hint("", 0, &rustyline::Context::new(&history))
            .unwrap();
        assert_eq!(hint.display(), "\n❯ 1. Hearts\n  2. Spades");
        let shown = helps.highlight_hint(hint.display());
        assert!(shown.contains('\u{1b}'));
        assert_eq!(strip_ansi_codes(&shown), hint.display());
    }

    #[test]
    fn a_paste_is_told_from_typing_by_its_speed() {
        let is_paste = |millis| is_too_quick_for_fingers(7, Duration::from_millis(millis));
        assert!(is_paste(20));
        assert!(!is_paste(200 + 7 * 60));
    }
}
