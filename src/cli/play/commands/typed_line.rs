//! Telling a command from an entry, and reading it.

use clap::Parser;

use super::sayings::Saying;
use crate::cli::arguments::{Arguments, Command};
use crate::cli::commands::Task;
use crate::cli::commands::serve::Serve;
use crate::cli::error_text::misuse;
use crate::cli::people::says_the_rest;
use crate::games::{Change, Sheet};
use crate::refusal::{Code, Refusal, Result};
use crate::table::{Closeness, Lineup, Matcher, Name, Words, fold};
use crate::words::{joined, nearest};

/// The commands of the prompt. Of two that are equally near a typo, the first is suggested.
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
    ("note", Intent::ChangeSheet),
    ("sub", Intent::ChangeSheet),
    ("standings", Intent::Look),
    ("share", Intent::Look),
    ("owe", Intent::ChangeScorebook),
    ("season", Intent::ChangeScorebook),
    ("swap", Intent::ChangeSheet),
    ("chair", Intent::ChangeSheet),
    ("class", Intent::ChangeSheet),
    ("tie", Intent::ChangeSheet),
    ("group", Intent::ChangeScorebook),
    ("move", Intent::ChangeScorebook),
    ("phones", Intent::Phones),
    ("serve", Intent::Phones),
    ("browser", Intent::Browser),
    ("print", Intent::Print),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Quit,
    Help,
    /// The score, and who deals.
    Position,
    Phones,
    Browser,
    Print,
    Look,
    ChangeSheet,
    ChangeScorebook,
    /// Other players, or another game.
    OtherTable,
    /// Who deals first. The line's other words are their name.
    Dealer,
    Entry,
}

/// A line typed at the prompt, split into words.
#[derive(Clone)]
pub struct TypedLine {
    /// The first word in lower case, or empty if the line begins with a player's name.
    pub verb: String,
    pub rest: Vec<String>,
    saying: Option<Saying>,
}

impl TypedLine {
    pub fn read(line: &str, sheet: Option<&Sheet>) -> Self {
        let typed = Self::as_typed(line, sheet);
        let is_command = VERBS.iter().any(|(verb, _)| *verb == typed.verb);
        let is_drive = sheet.is_some_and(|sheet| sheet.is_drive());
        let is_other = |saying: &Saying| *saying == Saying::OtherTable;
        match Saying::in_line(line).filter(|saying| !is_command || is_other(saying)) {
            Some(Saying::Dealer(name)) if sheet.is_some_and(|sheet| may_deal(sheet, &name)) => {
                Self {
                    verb: String::new(),
                    rest: vec![name.clone()],
                    saying: Some(Saying::Dealer(name)),
                }
            }
            Some(Saying::Dealer(_)) => typed,
            // A player may be called Wait, or Sorry.
            Some(Saying::Correction(_)) if sheet.is_some_and(|sheet| takes(sheet, line)) => typed,
            Some(Saying::Command(command)) => Self::as_typed(&command, None),
            Some(Saying::Leader) if is_drive => Self::as_typed("standings", None),
            Some(Saying::Correction(correction)) => {
                let part = correction.part.clone();
                let last_meant = |sheet: &Sheet| sheet.game.number_meant(sheet.typed(&part));
                let meant = correction.number.or(sheet.map(last_meant)).unwrap_or(1);
                Self {
                    verb: "edit".into(),
                    rest: vec![meant.to_string(), part],
                    saying: Some(Saying::Correction(correction)),
                }
            }
            // A player's name wins over any other saying.
            saying if !typed.verb.is_empty() => Self { saying, ..typed },
            _ => typed,
        }
    }

    fn as_typed(line: &str, sheet: Option<&Sheet>) -> Self {
        let mut words = match line.strip_prefix("whist ") {
            Some(command) if command.contains(" '") => {
                shlex::split(command).unwrap_or_else(|| words(command))
            }
            // A note's quotation marks are part of it.
            None if line.starts_with("note ") => {
                line.split_whitespace().map(String::from).collect()
            }
            command => words(command.unwrap_or(line)),
        }
        .into_iter();
        let mut verb = words.next().unwrap_or_default().to_lowercase();
        if sheet.is_some_and(|sheet| begins_with_name(line, sheet)) {
            verb.clear();
        }
        Self {
            verb,
            rest: words.collect(),
            saying: None,
        }
    }

    pub fn intent(&self) -> Intent {
        match self.saying {
            Some(Saying::Goodbye) => return Intent::Quit,
            Some(Saying::Score | Saying::Leader) => return Intent::Position,
            Some(Saying::Oops) => return Intent::ChangeScorebook,
            Some(Saying::OtherTable) => return Intent::OtherTable,
            Some(Saying::Dealer(_)) => return Intent::Dealer,
            Some(Saying::Command(_) | Saying::Correction(_)) | None => {}
        }
        // With more after it, `?` is often a suit's symbol that a pipe has lost.
        if self.verb == "?" && self.rest.is_empty() {
            return Intent::Help;
        }
        match VERBS.iter().find(|(known, _)| *known == self.verb) {
            Some((_, Intent::Quit)) if !self.rest.is_empty() => Intent::Entry,
            Some((_, intent)) => *intent,
            None => Intent::Entry,
        }
    }

    /// Whether the line only hints at an undo or a correction, as "oops" does.
    pub fn is_hesitant(&self) -> bool {
        matches!(self.saying, Some(Saying::Oops | Saying::Correction(_)))
    }

    /// The line with the full `name` in place of each `part`, or `None` if that changes nothing.
    pub fn with_name(&self, part: &str, name: &str) -> Option<Self> {
        let (mut line, part) = (self.clone(), fold(part));
        for word in &mut line.rest {
            let pieces = word.split_inclusive([',', '=']).map(|piece| {
                let bare = piece.trim_end_matches([',', '=']);
                let meant = if fold(bare) == part { name } else { bare };
                format!("{meant}{}", &piece[bare.len()..])
            });
            *word = pieces.collect();
        }
        (line.rest != self.rest).then_some(line)
    }

    /// The command that the first word may be a typo for.
    pub fn likely_verb(&self) -> Option<&'static str> {
        if self.verb.len() <= 2 {
            return None;
        }
        nearest(&self.verb, VERBS.iter().map(|(verb, _)| *verb))
    }

    /// Parses the line as the command line would, with the prompt's own short forms spelt out.
    pub fn task(&self, sheet: Option<&Sheet>) -> Result<Task> {
        let words = match self.verb.as_str() {
            "join" => amending("join", &self.rest, |words| words.join(" ")),
            verb @ ("sub" | "chair") => {
                let is_for = |word: &String| word.eq_ignore_ascii_case("for");
                amending(verb, &self.rest, |words| {
                    joined(words.split(is_for).map(|name| name.join(" ")), "=")
                })
            }
            verb @ ("swap" | "tie" | "leave") => {
                amending(verb, &self.rest, |words| listed(words, sheet))
            }
            "class" => amending("class", &self.rest, |words| match words {
                [name, members @ ..] if !name.contains('=') && !members.is_empty() => {
                    let members = match members.join(" ") {
                        rest if says_the_rest(&rest) => rest,
                        _ => listed(members, sheet),
                    };
                    format!("{}={members}", name.trim_end_matches(':'))
                }
                _ => words.join(" "),
            }),
            "group" => {
                let options = self.rest.iter().position(|word| word.starts_with("--"));
                let (name, options) = self.rest.split_at(options.unwrap_or(self.rest.len()));
                let (option, value) = options.split_at(options.len().min(1));
                // A name of several words needs no quotation marks.
                let words = [
                    "group".into(),
                    name.join(" "),
                    option.concat(),
                    value.join(" "),
                ];
                words.into_iter().filter(|word| !word.is_empty()).collect()
            }
            "edit" => self.edit_in_full(sheet)?,
            _ if self.is_hesitant() => vec!["undo".into()],
            verb => [&[verb.to_owned()], &self.rest[..]].concat(),
        };
        match command(words)? {
            Command::Task(task) => Ok(task),
            _ => Err(not_at_the_prompt()),
        }
    }

    /// Parses a `phones` line, which has the options of `serve`.
    pub fn serve(&self) -> Result<Serve> {
        match command([&["serve".to_owned()], &self.rest[..]].concat())? {
            Command::Serve(serve) => Ok(serve),
            _ => Err(not_at_the_prompt()),
        }
    }

    /// The arguments of `edit`, from its short forms. `insert` and `remove` need no dashes. No
    /// number means the last entry, or at a drive the entry of the player or table named.
    fn edit_in_full(&self, sheet: Option<&Sheet>) -> Result<Vec<String>> {
        let mut words = self.rest.clone();
        if let Some(first) = words.first_mut()
            && ["insert", "remove"].contains(&first.as_str())
        {
            first.insert_str(0, "--");
        }
        let follows_option = |at: usize| at > 0 && words[at - 1] == "--sheet";
        let first_plain =
            (0..words.len()).find(|at| !words[*at].starts_with("--") && !follows_option(*at));
        if first_plain.is_none_or(|at| words[at].parse::<usize>().is_err()) {
            if words.iter().any(|word| word.starts_with("--sheet")) {
                return Err(Code::BadEntry.refuse(
                    "It does not say which entry of that sheet.",
                    "Give its number first, as in `edit 2 --sheet 1`.",
                ));
            }
            let line = joined(words.iter().filter(|word| !word.starts_with("--")), " ");
            let meant = sheet.map_or(1, |sheet| sheet.game.number_meant(sheet.typed(&line)));
            words.insert(0, meant.to_string());
        }
        words.insert(0, "edit".into());
        Ok(words)
    }
}

/// Whether the line is a whole entry that the sheet would accept.
fn takes(sheet: &Sheet, line: &str) -> bool {
    sheet.changed(&Change::Record(line.into()), true).is_ok()
}

/// The arguments of `amend` with one `option`, whose value is made of the words before any other.
fn amending(option: &str, words: &[String], value: impl Fn(&[String]) -> String) -> Vec<String> {
    let options = words.iter().position(|word| word.starts_with("--"));
    let (own, others) = words.split_at(options.unwrap_or(words.len()));
    [
        &["amend".into(), format!("--{option}={}", value(own))],
        others,
    ]
    .concat()
}

/// Names with commas between, from `ann and bob` or `ann smith bob`.
fn listed(words: &[String], sheet: Option<&Sheet>) -> String {
    let people = Vec::from_iter(sheet.into_iter().flat_map(Sheet::everyone).cloned());
    let is_link = |word: &str| ["with", "then", "above"].contains(&word);
    let text = joined(
        words
            .iter()
            .map(|word| if is_link(word) { "," } else { word }),
        " ",
    );
    // A list that cannot be read is left for its option to refuse.
    Lineup::of_some(&text, &people).map_or(text, |lineup| lineup.seats().join(","))
}

fn begins_with_name(line: &str, sheet: &Sheet) -> bool {
    let fits = Matcher::new(&sheet.players).fits(&Words::of(line).each);
    fits.iter().any(|fit| fit.closeness == Closeness::Whole)
}

fn may_deal(sheet: &Sheet, name: &str) -> bool {
    let people = Vec::from_iter(sheet.everyone().cloned());
    let is_here = |name: Name| !name.could_mean(&people).is_empty();
    sheet.description().has_dealer && Name::new(name).is_ok_and(is_here)
}

fn command(words: Vec<String>) -> Result<Command> {
    let parsed = Arguments::try_parse_from(["whist".into()].into_iter().chain(words));
    match parsed.map_err(|error| misuse(&error, Code::BadEntry))? {
        Arguments {
            command: Some(command),
            db: None,
            group: None,
            json: false,
        } => Ok(command),
        _ => Err(not_at_the_prompt()),
    }
}

fn not_at_the_prompt() -> Refusal {
    Code::BadEntry.refuse(
        "--db, --group and --json cannot be used at the prompt.",
        "Give them when starting `whist`. `group NAME` goes on in another group.",
    )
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
