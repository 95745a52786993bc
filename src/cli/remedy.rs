//! Remedies as commands to type.

use std::path::Path;

use super::shell::{again_instead, is_plain, offering, on_file, program, quoted, word};
use crate::app::{Consent, NearName, OtherGroup};
use crate::remedy::{Listing, NextAction, Offer, OfferedTask, Remedy, go_on};
use crate::words::one_of;

/// The command that closes a sheet, for the note on an open sheet left out of the balances.
pub fn closing() -> String {
    offering("`whist end`")
}

/// Where commands are being typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Shell,
    /// The prompt of `play`, where a command needs no `whist` before it.
    Prompt,
}

impl Place {
    /// The text before a command: `whist` and any group option in a shell, and none at the prompt.
    pub fn program(self) -> String {
        match self {
            Self::Shell => program() + " ",
            Self::Prompt => String::new(),
        }
    }
}

/// The hint that says how to give `consent`.
pub fn consenting(consent: &Consent, place: Place) -> String {
    match consent {
        Consent::Correction(_) => {
            "Nothing was changed. Add --force to go ahead. Payments stay as they are.".into()
        }
        Consent::LeftOpen(open) => {
            let (whist, sheet) = (place.program(), open.number);
            let keeping_date = match place {
                Place::Shell => format!("add --sheet {sheet}"),
                Place::Prompt => format!("resume {sheet}"),
            };
            format!(
                "Nothing was stored. Say what becomes of it:\n  \
                 to finish it tonight:     {whist}amend {sheet} --date today\n  \
                 to end it as it stands:   {whist}end {sheet}\n  \
                 to strike it out:         {whist}end {sheet} --void\n  \
                 to go on under its date:  {keeping_date}"
            )
        }
        Consent::LeavingOpen(_) => {
            format!(
                "Carry on with `{}`, close it with `{}end`, or add --force.",
                program(),
                place.program()
            )
        }
        Consent::HandingOver(_) => format!(
            "Nothing was changed. {} If the scores were under the wrong names, add --force.",
            swapping(place)
        ),
        Consent::Reseating(_, round) => format!(
            "Nothing was changed. If round {round} has not been dealt, add --force to seat it again. \
             If it has, give `{}edit` the correction with --keep-seats.",
            place.program()
        ),
        Consent::Payment { future: None, .. } => {
            "Check the names and the amount, or add --force.".into()
        }
        Consent::Payment { .. } => "Check the date, or add --force.".into(),
        Consent::Moving(_) => "Nothing was moved. Add --force to go ahead.".into(),
        Consent::OtherGroup(other) => hint(&which_group(other), place),
        Consent::UndoingMove(_) => {
            "Nothing was changed. Move them back instead, or add --force.".into()
        }
        Consent::UndoingPhone { .. } => "Nothing was changed. Add --force to take it back.".into(),
    }
}

fn which_group(OtherGroup { here, own, .. }: &OtherGroup) -> Remedy {
    let mut remedy = Remedy::new("Nothing was imported.");
    if let Some(own) = own {
        remedy = remedy.offer(
            format!("To merge it into {}", own.name),
            NextAction::retry("group", &own.name),
        );
    } else {
        remedy = remedy.offer(
            "To keep it apart, first start a group for it",
            OfferedTask::StartGroup,
        );
    }
    remedy.offer(
        format!("To merge it into {here} all the same"),
        NextAction::retry("force", ""),
    )
}

/// The hint that says how two players change chairs.
pub fn swapping(place: Place) -> String {
    let swap = match place {
        Place::Shell => program() + " amend --swap A,B",
        Place::Prompt => "swap A and B".into(),
    };
    format!("If two have only changed chairs, `{swap}` keeps their scores with them.")
}

/// The note on a new name that is close to a known one, with the command that merges them.
pub fn near_name(NearName { new, known }: &NearName) -> String {
    format!(
        "{new} is a new player, and the name is close to {}. If they are one person: {}",
        one_of(known),
        merging(new.as_str(), known[0].as_str(), Place::Shell)
    )
}

/// The command that merges two players, with their names quoted for a shell.
fn merging(from: &str, into: &str, place: Place) -> String {
    let names = [from, into];
    // After `whist`, the prompt reads single quotes as a shell does.
    let place = if names.into_iter().all(is_plain) {
        place
    } else {
        Place::Shell
    };
    let options_end = if names.iter().any(|name| name.starts_with('-')) {
        "-- "
    } else {
        ""
    };
    format!(
        "{}players merge {options_end}{}",
        place.program(),
        names.map(quoted).join(" ")
    )
}

/// The advice, and each offer with its command.
pub fn hint(remedy: &Remedy, place: Place) -> String {
    // A file cannot be brought in from the prompt.
    let is_possible =
        |offer: &&Offer| place == Place::Shell || offer.action != OfferedTask::Import(None).into();
    let (mut hint, mut last_purpose) = (remedy.advice.clone(), None);
    for Offer { purpose, action } in remedy.offers.iter().filter(is_possible) {
        let is_repeated = last_purpose.replace(purpose) == Some(purpose);
        match how(action, place) {
            How::Line(command) if is_repeated || purpose.is_empty() => {
                hint += &format!("\n  {command}")
            }
            How::Line(command) if purpose.ends_with('.') => {
                hint += &format!("\n\n{purpose}\n  {command}")
            }
            How::Line(command) => {
                let gap = if hint.contains('\n') { "\n" } else { " " };
                hint += &format!("{gap}{purpose}:\n  {command}");
            }
            How::Words(words) => go_on(&mut hint, purpose, &words),
        }
    }
    hint.trim_start().into()
}

/// How an offer is taken up.
enum How {
    /// Words that end the offer's sentence.
    Words(String),
    /// A whole command, on a line of its own so that it can be copied.
    Line(String),
}

fn how(action: &NextAction, place: Place) -> How {
    let with = |command: &str| How::Words(format!(" with `{}{command}`", place.program()));
    match action {
        NextAction::Show(Listing::Sheets) => with("history"),
        NextAction::Show(Listing::Sheet(None)) => with("show"),
        NextAction::Show(Listing::Sheet(Some(sheet))) => with(&format!("show {sheet}")),
        NextAction::Show(Listing::Players) => with("players"),
        NextAction::Show(Listing::Payments) => with("payments"),
        NextAction::Show(Listing::Seasons) => with("season"),
        NextAction::Show(Listing::Groups) => with("group"),
        NextAction::Show(Listing::Log) => with("log"),
        NextAction::Do(task) => how_to(task, place),
        NextAction::Retry(options) => How::Line(again_instead(options)),
        NextAction::Supply(option, example) if example.is_empty() => {
            How::Words(format!(" with --{option}"))
        }
        NextAction::Supply(option, example) => {
            How::Words(format!(" with `--{option} {}`", word(example)))
        }
        NextAction::Omit(option) => How::Words(format!(", leave out --{option}")),
    }
}

fn how_to(task: &OfferedTask, place: Place) -> How {
    let whole = |command: &str| How::Words(format!(" with `{command}`"));
    let with = |command: &str| whole(&(place.program() + command));
    let on = |command: &str, file: &str| How::Line(on_file(command, Path::new(file)));
    match (task, place) {
        (OfferedTask::Play, Place::Shell) => with("play"),
        (OfferedTask::Play, Place::Prompt)
        | (
            OfferedTask::Open {
                names_players: false,
            },
            _,
        ) => with("new"),
        (
            OfferedTask::Open {
                names_players: true,
            },
            _,
        ) => with("new Ann Bob Cal Dee"),
        (OfferedTask::Resume(None), _) => with("resume N"),
        (OfferedTask::Resume(Some(sheet)), _) => with(&format!("resume {sheet}")),
        (OfferedTask::End, _) => with("end"),
        (OfferedTask::Void, _) => with("end --void"),
        (OfferedTask::Correct(None), _) => with("edit"),
        (OfferedTask::Correct(Some(entry)), _) => with(&format!("edit {entry}")),
        (OfferedTask::RemoveEntry, _) => with("edit --remove"),
        (OfferedTask::Set(setting), _) => with(&format!("amend --set {setting}")),
        (OfferedTask::Reseat, _) => with("amend --players"),
        (OfferedTask::Substitute, Place::Shell) => with("amend --sub NEW=OLD"),
        (OfferedTask::Substitute, Place::Prompt) => with("sub NEW for OLD"),
        (OfferedTask::Cut, _) => whole(&format!("{} cut Ann Bob Cal Dee", program())),
        (OfferedTask::Undo, _) => with("undo"),
        (OfferedTask::Rename, _) => with("players rename"),
        (OfferedTask::Merge { from, into }, _) => whole(&merging(from, into, place)),
        (OfferedTask::Pay, _) => with("pay"),
        (OfferedTask::Owe, _) => with("owe"),
        (OfferedTask::Settle, _) => with("settle --record"),
        (OfferedTask::StartGroup, _) => with("group NAME --new"),
        (OfferedTask::UseGroup(name), Place::Shell) => whole(&format!("--group {}", word(name))),
        (OfferedTask::UseGroup(name), Place::Prompt) => with(&format!("group {name}")),
        (OfferedTask::Import(None), _) => with("import FILE"),
        (OfferedTask::Import(Some(file)), _) => on("import", file),
        (OfferedTask::Restore(None), _) => with("restore FILE"),
        (OfferedTask::Restore(Some(file)), _) => on("restore", file),
        (OfferedTask::Dismiss(file), _) => on("backup --dismiss", file),
    }
}
