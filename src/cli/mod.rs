//! The command line: one file for each command, and the one place where refusals are printed.

/// The end of a command's help.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  ", $line),+) };
}

mod commands;
pub(crate) mod complaint;
mod context;
mod options;
mod play;
pub(crate) mod remedy;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use serde_json::json;

use crate::refusal::{Code, Refusal, Result};
use crate::words::capitalised;
use commands::Command;
use complaint::Complaint;
use context::Context;
use remedy::Place;

/// Keep the score of Whist played with real cards.
///
/// Run `whist` alone to set up a rubber or to go on with the open one. Every deal is stored as it
/// is entered, and everything can be corrected or undone.
#[derive(Parser)]
#[command(
    name = "whist",
    version,
    max_term_width = 100,
    after_help = examples!("whist", "whist history", "whist settle")
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// The scorebook to use, instead of the one in your data folder [env: WHIST_DB]
    #[arg(long, global = true, value_name = "PATH", help_heading = "For every command")]
    db: Option<PathBuf>,

    /// Print one JSON object, and nothing else
    #[arg(long, global = true, help_heading = "For every command")]
    json: bool,
}

/// Runs the `whist` program on this process's arguments.
///
/// The exit status is 0 if it was done, 1 if it was refused, and 2 for bad usage.
pub fn run() -> ExitCode {
    let (json, outcome) = match Cli::try_parse() {
        Ok(cli) => (cli.json, cli.run()),
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--json") => {
            (true, Err(usage(&error)))
        }
        Err(error) => {
            // There is nowhere left to report a failure to print.
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let Err(refusal) = outcome else { return ExitCode::SUCCESS };
    let refusal = Complaint::of_refusal(&refusal, Place::Shell);
    let _ = if json {
        writeln!(
            std::io::stdout(),
            "{}",
            json!({"error": {"code": refusal.code, "message": refusal.message, "hint": refusal.hint}})
        )
    } else {
        std::io::stderr().write_all(worded(&refusal).as_bytes())
    };
    ExitCode::from(if refusal.code == Code::Usage { 2 } else { 1 })
}

impl Cli {
    fn run(self) -> Result<()> {
        self.command.unwrap_or_default().run(&mut Context::new(self.db, self.json)?)
    }
}

fn worded(refusal: &Complaint) -> String {
    let look = context::look(&console::Term::stderr());
    let part = |label: &str, style: console::Style, text: &str| {
        let lines = look.wrapped(&format!("{label} {text}")).join("\n");
        format!("{}{}\n", style.force_styling(look.colour).apply_to(label), lines.strip_prefix(label).unwrap_or(&lines))
    };
    part("Error:", console::Style::new().red().bold(), &refusal.message)
        + &part("Hint:", console::Style::new().cyan().bold(), &refusal.hint)
}

/// Clap's complaint as a refusal.
fn usage(error: &clap::Error) -> Refusal {
    let text = error.to_string();
    let (cause, rest) = text.split_once("\n\n").unwrap_or((&text, ""));
    let usage = rest.lines().find(|line| line.starts_with("Usage:")).unwrap_or("See `whist --help`.");
    Code::Usage.refuse(capitalised(cause.trim_start_matches("error: ").trim()), usage)
}

#[cfg(test)]
mod tests;
