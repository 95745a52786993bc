//! Telling a command from an entry, and reading it.

use clap::Parser;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::commands::Task;
use crate::cli::complaint::misuse;
use crate::games::{Sheet, begins_with_name};
use crate::refusal::{Code, Result};
use crate::words::nearest;

/// The commands of the prompt. Of two that a slip is as near to, the first is suggested.
const VERBS: &[(&str, Intent)] = &[
    ("quit", Intent::Quit),
    ("help", Intent::Help),
    ("show", Intent::Look),
    ("balance", Intent::Look),
    ("history", Intent::Look),
    ("stats", Intent::Look),
    ("log", Intent::Look),
    ("rules", Intent::Look),
    ("report", Intent::Look),
    ("undo", Intent::ChangeScorebook),
    ("redo", Intent::ChangeScorebook),
    ("edit", Intent::ChangeSheet),
    ("end", Intent::ChangeSheet),
    ("settle", Intent::ChangeScorebook),
    ("pay", Intent::ChangeScorebook),
    ("payments", Intent::ChangeScorebook),
    ("players", Intent::ChangeScorebook),
    ("amend", Intent::ChangeSheet),
    ("resume", Intent::ChangeScorebook),
    ("new", Intent::ChangeScorebook),
    ("join", Intent::ChangeSheet),
    ("leave", Intent::ChangeSheet),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Quit,
    Help,
    Look,
    ChangeSheet,
    ChangeScorebook,
    Entry,
}

/// A line at the prompt, in words.
pub struct TypedLine {
    /// The first word in lower case, unless it is a player's name.
    pub verb: String,
    rest: Vec<String>,
}

impl TypedLine {
    pub fn read(line: &str, sheet: Option<&Sheet>) -> Self {
        let mut words = words(line.strip_prefix("whist ").unwrap_or(line)).into_iter();
        let mut verb = words.next().unwrap_or_default().to_lowercase();
        if sheet.is_some_and(|sheet| begins_with_name(line, &sheet.players)) {
            verb.clear();
        }
        Self {
            verb,
            rest: words.collect(),
        }
    }

    pub fn intent(&self) -> Intent {
        let verb = match self.verb.as_str() {
            "exit" | "q" => "quit",
            "?" => "help",
            verb => verb,
        };
        match VERBS.iter().find(|(known, _)| *known == verb) {
            Some((_, Intent::Quit)) if !self.rest.is_empty() => Intent::Entry,
            Some((_, intent)) => *intent,
            None => Intent::Entry,
        }
    }

    /// The command that the first word may be a slip for.
    pub fn likely_verb(&self) -> Option<&'static str> {
        if self.verb.len() <= 2 {
            return None;
        }
        nearest(&self.verb, VERBS.iter().map(|(verb, _)| *verb))
    }

    /// Reads it as the command line would, with the prompt's own short forms spelt out.
    pub fn task(&self, sheet: Option<&Sheet>) -> Result<Task> {
        let words = match self.verb.as_str() {
            verb @ ("join" | "leave") => {
                vec!["amend".into(), format!("--{verb}"), self.rest.join(" ")]
            }
            "edit" => self.edit_in_full(sheet),
            verb => [&[verb.to_owned()], &self.rest[..]].concat(),
        };
        let parsed = Arguments::try_parse_from(["whist".into()].into_iter().chain(words));
        match parsed.map_err(|error| misuse(&error, Code::BadEntry))? {
            Arguments {
                command: Some(Command::Task(task)),
                db: None,
                json: false,
            } => Ok(task),
            _ => Err(Code::BadEntry.refuse(
                "--db and --json cannot be used at the prompt.",
                "Give them when starting `whist`.",
            )),
        }
    }

    /// `insert` and `remove` need no dashes, and with no number it is the last entry.
    fn edit_in_full(&self, sheet: Option<&Sheet>) -> Vec<String> {
        let mut words = self.rest.clone();
        if let Some(first) = words.first_mut()
            && ["insert", "remove"].contains(&first.as_str())
        {
            first.insert_str(0, "--");
        }
        let first_plain = words.iter().find(|word| !word.starts_with("--"));
        if first_plain.is_none_or(|word| word.parse::<usize>().is_err()) {
            let last = sheet.map_or(0, |sheet| sheet.game.entry_count()).max(1);
            words.insert(0, last.to_string());
        }
        words.insert(0, "edit".into());
        words
    }
}

/// Splits at spaces, except between double quotes. Single ones are left alone, for O'Neil's sake.
fn words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (index, part) in line.split('"').enumerate() {
        if index % 2 == 1 {
            words.push(part.to_owned());
        } else {
            words.extend(part.split_whitespace().map(String::from));
        }
    }
    words
}
