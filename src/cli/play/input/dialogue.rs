//! Asking and being answered: on a terminal, on a dumb one, or from a pipe.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Instant;

use console::{Term, style};

use super::answers::{are_counts, meant};
use super::line_editor::LineEditor;
use super::lines::{Lines, is_blank_or_comment};
use super::list::List;
use crate::app::Error;
use crate::cli::error_text::ErrorText;
use crate::cli::output::{Output, look, print};
use crate::cli::play::stop::{Interruption, Result};
use crate::cli::remedy::Place;
use crate::disk;
use crate::refusal::{Code, Refusal};
use crate::table::{Name, fold};
use crate::view::Page;
use crate::words::{excerpt, harmless, one_of};

/// What a question was answered with.
pub enum Answered<T> {
    /// One of the listed answers, by index.
    Listed(usize),
    Other(T),
}

/// The reading of text that is none of the listed answers, or `None` if it means nothing.
pub type Otherwise<T> = Option<Result<T, Error>>;

/// Prints from another thread, without spoiling a line that is being typed.
pub type Interjection = Box<dyn FnMut(String) + Send>;

pub struct Dialogue {
    source: InputSource,
    /// How many more times to show the short form of a guided entry.
    lessons: u8,
    /// What was typed to choose the last answer.
    pub last_answer: String,
}

enum InputSource {
    Terminal(Box<LineEditor>),
    /// A person is there, but the cursor cannot be moved.
    Dumb(Lines),
    Pipe(Lines),
}

/// Whether the terminal cannot move its cursor.
fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| ["dumb", "cons25", "emacs"].contains(&term.as_str()))
}

impl Dialogue {
    pub fn new(may_ask: bool) -> Self {
        let source = if !(may_ask && io::stdin().is_terminal()) {
            InputSource::Pipe(Lines::of_input())
        } else {
            let editor = (io::stdout().is_terminal() && !is_dumb())
                .then(LineEditor::new)
                .flatten();
            editor.map_or_else(
                || InputSource::Dumb(Lines::of_input()),
                |editor| InputSource::Terminal(Box::new(editor)),
            )
        };
        Self {
            source,
            lessons: 3,
            last_answer: String::new(),
        }
    }

    pub fn with_file(path: &Path) -> Result<Self, Refusal> {
        if path.is_dir() {
            return Err(disk::not_a_file(path));
        }
        let file = File::open(path).map_err(|error| disk::fault(path, &error))?;
        Ok(Self {
            source: InputSource::Pipe(Lines::decoded(file)),
            lessons: 0,
            last_answer: String::new(),
        })
    }

    pub fn can_ask(&self) -> bool {
        !matches!(self.source, InputSource::Pipe(_))
    }

    pub fn teaches(&mut self) -> bool {
        let teaches = self.lessons > 0;
        self.lessons = self.lessons.saturating_sub(1);
        teaches
    }

    /// Adds names for the line editor to complete.
    pub fn know<'a>(&mut self, names: impl Iterator<Item = &'a Name>) {
        if let InputSource::Terminal(editor) = &mut self.source {
            editor.know(names);
        }
    }

    pub fn interjection(&mut self) -> Interjection {
        if let InputSource::Terminal(editor) = &mut self.source
            && let Some(above_line) = editor.printer()
        {
            return Box::new(above_line);
        }
        Box::new(|text| drop(print(&text)))
    }

    /// When the first key of the last line was typed, if the terminal can tell.
    pub fn line_begun(&self) -> Option<Instant> {
        match &self.source {
            InputSource::Terminal(editor) => Some(editor.begun()),
            InputSource::Dumb(_) | InputSource::Pipe(_) => None,
        }
    }

    pub fn lines_read(&self) -> usize {
        if let InputSource::Pipe(lines) = &self.source {
            lines.read
        } else {
            0
        }
    }

    /// Up to `most` of a file's next entry lines, without consuming them.
    pub fn peek(&mut self, most: usize) -> Vec<String> {
        match &mut self.source {
            InputSource::Pipe(lines) => lines.peek(most),
            InputSource::Terminal(_) | InputSource::Dumb(_) => Vec::new(),
        }
    }

    pub fn pass_over(&mut self, lines: usize) -> Result<()> {
        (0..lines).try_for_each(|_| self.entry_line(Output::Nothing).map(drop))
    }

    /// Drops the lines pasted after a bad one, which would be scored against the wrong position.
    /// Returns whether any were waiting.
    pub fn drop_pasted(&mut self) -> bool {
        let InputSource::Terminal(editor) = &mut self.source else {
            return false;
        };
        editor.drop_pasted()
    }

    /// The next line at the main prompt. A piped line is echoed, so that the output reads as a
    /// transcript.
    pub fn entry_line(&mut self, output: Output) -> Result<String> {
        loop {
            let line = match &mut self.source {
                InputSource::Terminal(editor) => editor.entry("> ")?,
                InputSource::Dumb(lines) => lines.prompted("> ")?,
                InputSource::Pipe(lines) => lines.next()?,
            };
            let line = line.trim();
            if is_blank_or_comment(line) && !(line.is_empty() && self.can_ask()) {
                continue;
            }
            if !self.can_ask() {
                output.say(&Page::new().line(format!("> {}", line.replace('\t', " "))))?;
            }
            return Ok(line.into());
        }
    }

    fn typed(&mut self, prompt: &str, initial: &str) -> Result<String> {
        let prompt = harmless(prompt) + " ";
        let line = match &mut self.source {
            InputSource::Terminal(editor) => editor.answer(&prompt, initial)?,
            InputSource::Dumb(lines) | InputSource::Pipe(lines) => lines.prompted(&prompt)?,
        };
        unless_leaving(&line)
    }

    /// Offers a line to be changed.
    pub fn revise(&mut self, prompt: &str, old: &str) -> Result<String> {
        if matches!(self.source, InputSource::Terminal(_)) {
            self.typed(prompt, old)
        } else {
            self.ask(prompt, old, |line| Ok(line.into()))
        }
    }

    /// Asks until `read` accepts the answer. An empty answer stands for `default`.
    pub fn ask<T>(
        &mut self,
        ask: &str,
        default: &str,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<T> {
        let prompt = if default.is_empty() {
            format!("? {ask}")
        } else {
            format!("? {ask} [{default}]")
        };
        loop {
            let line = self.typed(&prompt, "")?;
            match read(if line.is_empty() { default } else { &line }) {
                Ok(value) => return Ok(value),
                Err(refusal) => self.show_error(&refusal.into())?,
            }
        }
    }

    pub fn show_error(&self, error: &Error) -> Result<()> {
        let ErrorText { message, hint, .. } = ErrorText::of(error, Place::Prompt);
        let page = Page::new()
            .line(format!("✗ {message}"))
            .quiet(format!("  {hint}"));
        Ok(print(&look(&Term::stdout()).render(&page))?)
    }

    /// With no default, yes or no must be typed.
    pub fn yes_or_no(&mut self, ask: &str, default: impl Into<Option<bool>>) -> Result<bool> {
        self.ask(
            ask,
            default
                .into()
                .map_or("", |yes| if yes { "yes" } else { "no" }),
            |typed| match meant(typed, &["yes".into(), "no".into()])[..] {
                [chosen] if !typed.starts_with(char::is_numeric) => Ok(chosen == 0),
                _ => {
                    Err(Code::BadEntry.refuse("That is not one of the answers.", "Type yes or no."))
                }
            },
        )
    }

    /// Fails with `Interruption::Back` unless the answer is yes.
    pub fn confirm(&mut self, ask: &str) -> Result<()> {
        if self.yes_or_no(ask, false)? {
            Ok(())
        } else {
            Err(Interruption::Back)
        }
    }

    pub fn choose(&mut self, ask: &str, labels: &[impl ToString], usual: usize) -> Result<usize> {
        let Answered::Listed(chosen) =
            self.choose_from::<Infallible>(ask, List::of(labels, usual), |_| None)?;
        Ok(chosen)
    }

    /// Asks until an answer is chosen, or `otherwise` makes something of what is typed.
    pub fn choose_from<T>(
        &mut self,
        ask: &str,
        mut list: List,
        mut otherwise: impl FnMut(&str) -> Otherwise<T>,
    ) -> Result<Answered<T>> {
        let prompt = harmless(&format!("? {ask} {}", range(&list.labels)));
        loop {
            let typed = self.typed_over(&prompt, &mut list)?;
            let meant = list.meant(&typed);
            let refusal = match meant[..] {
                [chosen] => {
                    self.show_chosen(&prompt, &typed, &list.keys[chosen])?;
                    self.last_answer = typed;
                    return Ok(Answered::Listed(chosen));
                }
                [] if typed.is_empty() && matches!(self.source, InputSource::Terminal(_)) => {
                    list.step(true);
                    continue;
                }
                [] => match Some(&typed)
                    .filter(|typed| !typed.is_empty())
                    .and_then(|typed| otherwise(typed))
                {
                    Some(Ok(other)) => return Ok(Answered::Other(other)),
                    Some(Err(error)) => error,
                    None => self.not_an_answer(&list).into(),
                },
                _ => unclear(&typed, &meant, &list).into(),
            };
            self.show_error(&refusal)?;
        }
    }

    fn typed_over(&mut self, prompt: &str, list: &mut List) -> Result<String> {
        let line = match (&mut self.source, list.highlighted) {
            (InputSource::Terminal(editor), _) => editor.answer_over(prompt, list)?,
            (InputSource::Dumb(lines) | InputSource::Pipe(lines), None) => {
                lines.prompted(prompt)?
            }
            (InputSource::Dumb(lines) | InputSource::Pipe(lines), Some(usual)) => {
                let listed: String = list
                    .numbered()
                    .map(|label| format!("  {label}\n"))
                    .collect();
                let ask = prompt.trim_end();
                lines.prompted(&format!("{ask}\n{listed}? Which? [{}] ", usual + 1))?
            }
        };
        unless_leaving(&line)
    }

    fn show_chosen(&self, prompt: &str, typed: &str, label: &str) -> Result<()> {
        let InputSource::Terminal(editor) = &self.source else {
            return Ok(());
        };
        let line = format!("{prompt}{}", style(harmless(label)).green());
        editor.rewrite(&format!("{prompt}{typed}"), &line)
    }

    fn not_an_answer(&self, list: &List) -> Refusal {
        let back = match self.source {
            InputSource::Terminal(_) => "Esc",
            InputSource::Dumb(_) | InputSource::Pipe(_) => "`back`",
        };
        let how = if are_counts(&list.labels) {
            "Type one of those numbers"
        } else {
            "Type an answer's words or its number"
        };
        Code::BadEntry.refuse(
            "That is not one of the answers.",
            format!("{how}. {back} goes back."),
        )
    }
}

/// The text, unless it is a word for leaving the question.
fn unless_leaving(line: &str) -> Result<String> {
    match fold(line.trim()).as_str() {
        "quit" | "stop" | "bye" => Err(Interruption::Quit),
        "\u{1b}" | "undo" | "back" | "oops" => Err(Interruption::Back),
        _ => Ok(line.trim().into()),
    }
}

/// "(0 to 13) ", if the answers are counts.
fn range(labels: &[String]) -> String {
    let counts = || labels.iter().filter_map(|label| label.parse::<u32>().ok());
    match counts().min().zip(counts().max()) {
        Some((least, most)) if least == most => format!("({least}) "),
        Some((least, most)) if are_counts(labels) => format!("({least} to {most}) "),
        _ => String::new(),
    }
}

fn unclear(typed: &str, meant: &[usize], list: &List) -> Refusal {
    let labels = meant
        .iter()
        .map(|index| format!("“{}”", list.labels[*index]));
    Code::Ambiguous.refuse(
        format!("`{}` could be {}.", excerpt(typed), one_of(labels)),
        "Type more of the answer's words.",
    )
}
