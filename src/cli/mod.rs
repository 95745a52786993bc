//! The command line. It reads arguments and keys, sends requests to `app`, and draws the replies.

/// The "Examples:" section that ends a command's help.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  ", $line),+) };
}

mod arguments;
mod commands;
pub(crate) mod error_text;
mod notices;
mod options;
mod output;
mod people;
mod play;
pub(crate) mod remedy;
mod shell;
mod signals;
mod window;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::app::App;
use crate::refusal::{Code, Refusal};
use crate::scorebook::Clock;
use crate::table::Text;
use arguments::{Arguments, Command};
use commands::Task;
use error_text::{ErrorText, misuse};
use output::Output;
use signals::Interrupt;

/// Runs the `whist` program on this process's arguments.
///
/// The exit status is 0 if it was done, 1 if it was refused, and 2 for bad usage.
pub fn run() -> ExitCode {
    output::choose_colour();
    let status = answer();
    if status != ExitCode::SUCCESS {
        window::hold_open();
    }
    status
}

fn answer() -> ExitCode {
    let (json, outcome) = match Arguments::try_parse() {
        Ok(arguments) => (arguments.json, obey(arguments)),
        Err(error) if error.use_stderr() && env::args_os().any(|word| word == "--json") => {
            (true, Err(misuse(&error, Code::Usage).into()))
        }
        Err(error) => {
            // There is nowhere left to report a failure to print.
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let Err(error_text) = outcome else {
        return ExitCode::SUCCESS;
    };
    error_text.report(json);
    ExitCode::from(if error_text.code == Code::Usage { 2 } else { 1 })
}

fn obey(arguments: Arguments) -> Result<(), ErrorText> {
    let from_env = || {
        env::var_os("WHIST_DB")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from)
    };
    let mut app = App::on_computer(arguments.db.or_else(from_env), clock()?);
    app.use_group(arguments.group.as_deref())?;
    let group = app.group_name().cloned();
    shell::offer_commands_for(
        group
            .as_ref()
            .filter(|_| !app.is_in_current_group())
            .map(Text::as_str),
    );
    let output = if arguments.json {
        Output::Json
    } else {
        Output::Text(None)
    };
    let is_one_task = matches!(arguments.command, Some(Command::Task(_)));
    let done = carry_out(arguments.command, &mut app, output.of_group(group.as_ref()));
    notices::tell(&mut app);
    // A task has committed and been backed up by now. Freeing SQLite's schema would only delay the exit.
    if is_one_task {
        std::mem::forget(app);
    }
    done
}

fn carry_out(command: Option<Command>, app: &mut App, output: Output) -> Result<(), ErrorText> {
    match command {
        None if window::is_double_clicked() => {
            carry_out(Some(Command::Open(Default::default())), app, output)
        }
        None => play::run(&Default::default(), app, output),
        Some(Command::Play(command)) => play::run(&command, app, output),
        Some(Command::Open(command)) => {
            signals::begin_evening(app, Interrupt::IsHandled)?;
            notices::tell(app);
            Ok(command.run(app, output.without_group())?)
        }
        Some(Command::Serve(command)) => {
            signals::begin_evening(app, Interrupt::IsHandled)?;
            notices::tell(app);
            Ok(command.run(app, output)?)
        }
        Some(Command::Task(Task::Import(command))) => play::import(&command, app, output),
        Some(Command::Task(task)) => Ok(task.run(app, output)?),
        Some(Command::Completions(command)) => {
            Ok(command.run(Arguments::command(), app, output)?)
        }
        Some(Command::Man(command)) => Ok(command.run(Arguments::command(), app, output)?),
    }
}

fn clock() -> Result<Clock, Refusal> {
    let now = env::var("WHIST_NOW").unwrap_or_default();
    if now.is_empty() {
        return Ok(Clock(None));
    }
    let Ok(now) = now.parse() else {
        let advice = "Unset it, or write it like 2026-03-07T20:00:00.";
        return Err(Code::BadDate.refuse("WHIST_NOW is not a date and time.", advice));
    };
    Ok(Clock(Some(now)))
}

#[cfg(test)]
mod tests;
