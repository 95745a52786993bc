//! Error text: an error worded for the command line, with a hint.

use std::io::Write;

use console::{Style, Term};

use super::output::{look, print_json};
use super::remedy::{self, Place, hint};
use crate::app::Error;
use crate::refusal::{Code, Detail, LineFault, Refusal};
use crate::view::{self, Look, json};
use crate::words::capitalised;

/// An error's message and a hint at what to do, ready to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ErrorText {
    pub code: Code,
    pub message: String,
    pub hint: String,
}

impl ErrorText {
    pub fn of(error: &Error, place: Place) -> Self {
        match error {
            Error::Gap { refusal, .. } | Error::Refused(refusal) => {
                Self::of_refusal(refusal, place)
            }
            Error::NeedsConsent(consent) => Self {
                code: Code::NeedsConsent,
                message: Look::PLAIN
                    .render(&view::sheet::consent::page(consent))
                    .trim_end()
                    .into(),
                hint: remedy::consenting(consent, place),
            },
            Error::Stale(_) => Self {
                code: Code::Stale,
                message: "The scorebook was changed from another terminal meanwhile.".into(),
                hint: "Nothing was stored. Look at `show`, and try again.".into(),
            },
        }
    }
    pub fn of_refusal(refusal: &Refusal, place: Place) -> Self {
        let mut message = refusal.message.clone();
        if let Some(Detail::Faults { first, more }) = refusal.detail() {
            for LineFault {
                line,
                excerpt,
                refusal,
            } in first
            {
                message += &format!(
                    "\n\nline {line}: {excerpt}\n  {refusal}\n  {}",
                    hint(&refusal.remedy, place)
                );
            }
            if *more > 0 {
                message += &format!("\n\n… and {more} more.");
            }
        }
        if let Some(Detail::Conflicts { first, more }) = refusal.detail() {
            let look = Look {
                colour: false,
                ..look(&Term::stderr())
            };
            let side_by_side = look.render(&view::importing::conflicts(first, *more));
            message += &format!("\n\n{}", side_by_side.trim_end());
        }
        Self {
            code: refusal.code,
            message,
            hint: hint(&refusal.remedy, place),
        }
    }

    /// Prints the error as the program exits. A failure to print has nowhere to be reported.
    pub fn report(&self, as_json: bool) {
        let Self {
            code,
            message,
            hint,
        } = self;
        if as_json {
            let _ = print_json(&json::error::Failure {
                error: json::error::Error {
                    code: *code,
                    message,
                    hint,
                },
            });
        } else {
            let error = labelled("Error:", Style::new().red(), message);
            let hint = labelled("Hint:", Style::new().cyan(), hint);
            let _ = std::io::stderr().write_all((error + &hint).as_bytes());
        }
    }
}

impl<E: Into<Error>> From<E> for ErrorText {
    fn from(error: E) -> Self {
        Self::of(&error.into(), Place::Shell)
    }
}

fn labelled(label: &str, style: Style, text: &str) -> String {
    let look = look(&Term::stderr());
    let lines = look.wrapped(&format!("{label} {text}")).join("\n");
    let rest = lines.strip_prefix(label).unwrap_or(&lines);
    format!(
        "{}{rest}\n",
        style.bold().force_styling(look.colour).apply_to(label)
    )
}

/// Turns a clap error into a refusal, with the usage line as its advice.
pub fn misuse(error: &clap::Error, code: Code) -> Refusal {
    let text = error.to_string();
    let (cause, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
    let usage = rest
        .lines()
        .find(|line| line.starts_with("Usage:"))
        .unwrap_or("See `whist --help`.");
    code.refuse(
        capitalised(cause.trim_start_matches("error: ").trim()),
        usage,
    )
}
