//! Asking and being answered: on a terminal, on a dumb one, or from a pipe.

use std::io::{self, IsTerminal};

use console::{Style, Term, style};
use dialoguer::Select;
use dialoguer::theme::ColorfulTheme;

use super::line_editor::LineEditor;
use super::lines::Lines;
use super::stop::{Result, Stop};
use crate::app::Error;
use crate::cli::complaint::Complaint;
use crate::cli::output::{Output, look, print};
use crate::cli::remedy::Place;
use crate::refusal::{Code, Question, Refusal};
use crate::table::{Name, fold};
use crate::view::Page;
use crate::words::harmless;

pub struct Dialogue {
    source: Source,
    /// How many more times to show the short form of a guided entry.
    lessons: u8,
}

enum Source {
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
            Source::Pipe(Lines::new(!io::stdin().is_terminal()))
        } else {
            let editor = (io::stdout().is_terminal() && !is_dumb())
                .then(LineEditor::new)
                .flatten();
            editor.map_or_else(
                || Source::Dumb(Lines::new(false)),
                |editor| Source::Terminal(Box::new(editor)),
            )
        };
        Self { source, lessons: 3 }
    }

    pub fn can_ask(&self) -> bool {
        !matches!(self.source, Source::Pipe(_))
    }

    pub fn teaches(&mut self) -> bool {
        let teaches = self.lessons > 0;
        self.lessons = self.lessons.saturating_sub(1);
        teaches
    }

    /// Names to complete.
    pub fn know<'a>(&mut self, names: impl Iterator<Item = &'a Name>) {
        if let Source::Terminal(editor) = &mut self.source {
            editor.know(names);
        }
    }

    pub fn lines_read(&self) -> usize {
        if let Source::Pipe(lines) = &self.source {
            lines.read
        } else {
            0
        }
    }

    /// After a bad line, what was pasted behind it would be scored against the wrong position.
    pub fn drop_pasted(&mut self) -> bool {
        let Source::Terminal(editor) = &mut self.source else {
            return false;
        };
        !std::mem::take(&mut editor.pasted).is_empty()
    }

    /// The next line at the main prompt. A pipe's is echoed, so that its output reads as a
    /// transcript.
    pub fn entry_line(&mut self, output: Output) -> Result<String> {
        loop {
            let line = match &mut self.source {
                Source::Terminal(editor) => editor.entry("> ")?,
                Source::Dumb(lines) => lines.prompted("> ")?,
                Source::Pipe(lines) => lines.next()?,
            };
            let line = line.trim();
            if line.starts_with('#') || (line.is_empty() && !self.can_ask()) {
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
            Source::Terminal(editor) => editor.answer(&prompt, initial)?,
            Source::Dumb(lines) | Source::Pipe(lines) => lines.prompted(&prompt)?,
        };
        match fold(line.trim()).as_str() {
            "quit" => Err(Stop::Quit),
            "\u{1b}" | "undo" => Err(Stop::Back),
            _ => Ok(line.trim().into()),
        }
    }

    /// Offers a line to be changed.
    pub fn revise(&mut self, prompt: &str, old: &str) -> Result<String> {
        if matches!(self.source, Source::Terminal(_)) {
            self.typed(prompt, old)
        } else {
            self.ask(prompt, old, |line| Ok(line.into()))
        }
    }

    /// Asks until `read` takes the answer. An empty one is `default`.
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
                Err(refusal) => self.complain(&refusal.into())?,
            }
        }
    }

    pub fn complain(&self, error: &Error) -> Result<()> {
        let Complaint { message, hint, .. } = Complaint::of(error, Place::Prompt);
        let page = Page::new()
            .line(format!("✗ {message}"))
            .quiet(format!("  {hint}"));
        Ok(print(&look(&Term::stdout()).render(&page))?)
    }

    /// Gives the index of the answer. A count is typed, since in a list "8" and Enter would choose
    /// the first.
    pub fn answer(&mut self, question: &Question) -> Result<usize> {
        let labels: Vec<&String> = question
            .answers
            .iter()
            .map(|answer| &answer.label)
            .collect();
        let ([first, .., last], true) = (
            &labels[..],
            labels.iter().all(|label| label.parse::<u32>().is_ok()),
        ) else {
            return self.choose(&question.ask, &labels, 0);
        };
        let back = if matches!(self.source, Source::Terminal(_)) {
            "press Esc"
        } else {
            "`undo`"
        };
        let listable = matches!(self.source, Source::Terminal(_)) && labels.len() <= 14;
        let typed = self.ask(
            &format!("{} ({first} to {last})", question.ask),
            "",
            |typed| match labels.iter().position(|label| *label == typed) {
                None if !(typed.is_empty() && listable) => Err(Code::BadEntry.refuse(
                    "That is not one of the answers.",
                    format!("Type a number from {first} to {last}, or {back} to back out."),
                )),
                found => Ok(found),
            },
        )?;
        typed.map_or_else(|| self.choose(&question.ask, &labels, 0), Ok)
    }

    /// Typed, since in a list "no" and Enter would choose the first answer, whatever that was.
    pub fn yes_or_no(&mut self, ask: &str, default: bool) -> Result<bool> {
        self.ask(
            ask,
            if default { "yes" } else { "no" },
            |typed| match fold(typed).as_str() {
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                _ => {
                    Err(Code::BadEntry.refuse("That is not one of the answers.", "Type yes or no."))
                }
            },
        )
    }

    /// Backs out unless the answer is yes.
    pub fn confirm(&mut self, ask: &str) -> Result<()> {
        if self.yes_or_no(ask, false)? {
            Ok(())
        } else {
            Err(Stop::Back)
        }
    }

    pub fn choose(
        &mut self,
        ask: &str,
        labels: &[impl AsRef<str>],
        default: usize,
    ) -> Result<usize> {
        if matches!(self.source, Source::Terminal(_)) {
            return select(ask, labels, default);
        }
        let listed: String = labels
            .iter()
            .zip(1..)
            .map(|(label, number)| format!("  {number}. {}\n", label.as_ref()))
            .collect();
        print(&harmless(&format!("? {ask}\n{listed}")))?;
        self.ask("Which?", &(default + 1).to_string(), |typed| {
            let by_word: Vec<usize> = (0..labels.len())
                .filter(|index| {
                    fold(labels[*index].as_ref())
                        .trim_start_matches(['♥', '♦', '♠', '♣', ' '])
                        .starts_with(&fold(typed))
                })
                .collect();
            let by_number = typed
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|index| *index < labels.len());
            let chosen = by_number.or(if let [only] = by_word[..] {
                Some(only)
            } else {
                None
            });
            chosen.ok_or_else(|| {
                Code::BadEntry.refuse(
                    "That is not one of the answers.",
                    format!(
                        "Type a number from 1 to {}, or `undo` to back out.",
                        labels.len()
                    ),
                )
            })
        })
    }
}

fn select(ask: &str, labels: &[impl AsRef<str>], default: usize) -> Result<usize> {
    let term = Term::stdout();
    let mark = |text: &str| style(text.to_owned());
    let theme = ColorfulTheme {
        prompt_style: Style::new(),
        prompt_prefix: mark("?"),
        prompt_suffix: mark("(↑ ↓, Enter)").dim(),
        success_prefix: mark("?"),
        success_suffix: mark("›").dim(),
        active_item_prefix: mark("❯").green(),
        active_item_style: Style::new().green().bold(),
        values_style: Style::new().green(),
        ..ColorfulTheme::default()
    };
    let chosen = Select::with_theme(&theme)
        .with_prompt(ask)
        .items(labels.iter().map(AsRef::as_ref))
        .default(default)
        .interact_on_opt(&term);
    chosen
        .map_err(|_| {
            // dialoguer leaves the cursor hidden after Ctrl-C. If the terminal has gone, there is
            // nothing to mend.
            let _ = term.show_cursor();
            Stop::Interrupted
        })?
        .ok_or(Stop::Back)
}
