//! Remedies as commands to type.

use super::import_hints::{which_group, which_reading, whose_payments, whose_version};
use super::shell::{again_with, is_plain, offering, on_file, program, quoted};
use crate::app::{Consent, NearName};
use crate::games::Kind;
use crate::remedy::Remedy;
use crate::words::one_of;
use crate::words::spelt;

/// How a sheet is closed, for the note on one that is left out of the balances.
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
    /// What stands before a command.
    pub fn program(self) -> String {
        match self {
            Self::Shell => program() + " ",
            Self::Prompt => String::new(),
        }
    }
}

/// How to give consent.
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
        Consent::Payment { future: None, .. } => {
            "Check the names and the amount, or add --force.".into()
        }
        Consent::Payment { .. } => "Check the date, or add --force.".into(),
        Consent::Moving(_) => "Nothing was moved. Add --force to go ahead.".into(),
        Consent::OtherGroup(other) => which_group(other),
        Consent::UndoingMove(_) => {
            "Nothing was changed. Move them back instead, or add --force.".into()
        }
        Consent::UndoingPhone { .. } => "Nothing was changed. Add --force to take it back.".into(),
    }
}

/// How two change chairs.
pub fn swapping(place: Place) -> String {
    let swap = match place {
        Place::Shell => program() + " amend --swap A,B",
        Place::Prompt => "swap A and B".into(),
    };
    format!("If two have only changed chairs, `{swap}` keeps their scores with them.")
}

/// A note on a name, with the way to mend a slip.
pub fn near_name(NearName { new, known }: &NearName) -> String {
    format!(
        "{new} is a new player, and the name is close to {}. If they are one person: {}",
        one_of(known),
        merging(new.as_str(), known[0].as_str(), Place::Shell)
    )
}

/// The command that merges two players, with their names kept as text.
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

pub fn hint(remedy: &Remedy, place: Place) -> String {
    let whist = place.program();
    match remedy {
        Remedy::Advice(advice) => advice.clone(),

        Remedy::ScoreFirstRubber => offering("Run `whist` to score a rubber."),
        Remedy::ScoreOrImport if place == Place::Prompt => "Start a sheet with `new`.".into(),
        Remedy::ScoreOrImport => {
            format!(
                "Run `{}` to score a rubber, or `{whist}import FILE` to bring in old scores.",
                program()
            )
        }

        Remedy::NameSheet { one, other } => format!("Add `--sheet {one}` or `--sheet {other}`."),
        Remedy::ListSheets => format!("`{whist}history` lists them."),
        Remedy::OpenOrResumeSheet => {
            format!(
                "Start one with `{whist}new Ann Bob Cal Dee`, \
                 or take one up with `{whist}resume N`."
            )
        }
        Remedy::ResumeOrOpenAnother { sheet } => {
            format!(
                "Take it up again with `{whist}resume {sheet}`, or start another with `{whist}new`."
            )
        }
        Remedy::OpenNextOrCorrect => {
            format!("Start the next with `{whist}new`, or correct this one with `{whist}edit`.")
        }

        Remedy::NumberEntries { sheet } => format!("`{whist}show {sheet}` numbers them."),
        Remedy::CorrectEntry { number } => format!("To correct it, use `edit {number}`."),
        Remedy::CorrectSomeEntry => "To correct a result, use `edit` with its number.".into(),
        Remedy::RemoveMistakenResult => {
            "If a result for it was entered by mistake, take that out with `edit --remove`.".into()
        }
        Remedy::ClaimOnEarlierSheet => {
            "Type it after the deal's tricks. For a deal of an earlier sheet, use `edit` with \
             `--sheet`."
                .into()
        }
        Remedy::GiveAmendment => {
            "Give a new --stake, --date, --rules, --set, --dealer or --players.".into()
        }
        Remedy::RaiseSetting { key, to } => {
            format!("To play more, use `{whist}amend --set {key}={to}`.")
        }
        Remedy::OrChangeSetting {
            first,
            when,
            setting,
        } => {
            format!("{first} {when}, use `{whist}amend --set {setting}`.")
        }
        Remedy::Close { game } => format!("Close the {game} with `{whist}end`."),
        Remedy::CloseAndOpenAnother { game } => {
            format!("End this {game} with `{whist}end`, and open another.")
        }
        Remedy::VoidAndOpenAnother => {
            format!(
                "Strike this sheet out with `{whist}end --void`, \
                 and open another with `{whist}new`."
            )
        }
        Remedy::ReadLog => format!("`{whist}log` shows what has been done."),

        Remedy::NameFourOrChooseGame => {
            let small = Kind::for_fewest();
            let [fewest, most] =
                [*small.players().start(), *small.players().end()].map(|seats| spelt(seats as u8));
            let cutting_in = match place {
                Place::Shell => "`whist play` takes five or six, who cut in",
                Place::Prompt => "Five or six cut in",
            };
            format!(
                "Name four, as in `Ann, Bob, Cal, Dee`. {cutting_in}; `--rules {}` suits {fewest} \
                 to {most}.",
                small.key()
            )
        }
        Remedy::ShowSheetsPlayers => format!("`{whist}show` lists the players."),
        Remedy::CorrectPlayers => "To correct who played, use `--players`.".into(),
        Remedy::NameOneSideOrMendSeats => format!(
            "Name one side. If the seats are wrong, give them clockwise to `{whist}amend --players`."
        ),
        Remedy::CorrectSeat => {
            format!("If a seat is wrong, correct it with `{whist}amend N --players`.")
        }
        Remedy::EndOrSubstitute => {
            let sub = match place {
                Place::Shell => program() + " amend --sub NEW=OLD",
                Place::Prompt => "sub NEW for OLD".into(),
            };
            format!("Play it out or close it with `{whist}end`, or name a substitute with `{sub}`.")
        }
        Remedy::KeepSeatsOrNameOthers => "Type `same` or `other`.".into(),
        Remedy::NameWhoCuts => "Name the players, as in `whist cut Ann Bob Cal Dee`.".into(),
        Remedy::NameAllWhoCut => "Name them all, as in `whist cut Ann Bob Cal Dee`.".into(),
        Remedy::FindPlayer => format!("`{whist}players` lists them."),
        Remedy::ListEveryone => format!("`{whist}players` lists everyone."),
        Remedy::RenamePlayer => {
            format!(
                "Give one of them an initial instead, or change it with `{whist}players rename`."
            )
        }
        Remedy::MergePlayers { from, into } => {
            format!(
                "If they are one person, use `{}`.",
                merging(from, into, place)
            )
        }

        Remedy::ListPayments => format!("`{whist}payments` lists them."),
        Remedy::PayAgain => format!("To have it back, record it again with `{whist}pay`."),
        Remedy::OweAgain => format!("To have it back, record it again with `{whist}owe`."),
        Remedy::SettleAll => format!(
            "Settle everything with `{whist}settle --record`, or record each payment with \
             `{whist}pay` and its --date."
        ),
        Remedy::ListSeasons => format!("`{whist}season` lists them."),
        Remedy::GiveSeasonDates => "Add --since, --until or both.".into(),
        Remedy::FindMistakenAmount => {
            format!(
                "Look for a mistaken stake in `{whist}history`, or payment in `{whist}payments`."
            )
        }

        Remedy::ReplaceFile => "Choose another name, or add --force.".into(),
        Remedy::PutLineBack => offering(
            "Nothing was stored. Put that line back, and correct its deal afterwards \
            with `whist edit`. Or take the stored lines back with `whist undo`, and run the file again. \
            If it is all new play, add --again.",
        ),
        Remedy::SaveAsText => "Save a spreadsheet as .xlsx, .ods or CSV, with no password.".into(),
        Remedy::UseExportAsWritten => format!("Use a file as `{whist}export` wrote it."),
        Remedy::ChooseTab(tabs) => {
            let commands = tabs
                .iter()
                .map(|tab| again_with(&[&format!("--tab={tab}")]));
            let advice = "Bring in one at a time, but none that only sums up the others:";
            format!("{advice}\n  {}", Vec::from_iter(commands).join("\n  "))
        }
        Remedy::ChooseReading(readings) => which_reading(readings),
        Remedy::MendOrLeaveOutRow(row) => format!(
            "Nothing was stored. Mend the file, and try again. A row that is no score can be left out, as in `--row {row}=ignore`."
        ),
        Remedy::NameColumns => "If it has no headings, name a player for each column of numbers, as in \
            `--players Ann,Bob`. Otherwise say what its columns are, as in `--column B=points`. At a \
            terminal it asks."
            .into(),
        Remedy::SayUnit => {
            "If the numbers are money, give their currency, as in `--unit GBP`.".into()
        }
        Remedy::SayStake => "Give the stake, as in `--stake 10p`.".into(),
        Remedy::SayRules => "Correct the row, or give the rules with `--rules`.".into(),
        Remedy::SayPaidOrOwing => format!(
            "If they are still owed, or if they were paid, which records the payments too:\n  {}\n  {}",
            again_with(&["--owing"]),
            again_with(&["--settled"])
        ),
        Remedy::LeaveOutPaidOrOwing => {
            "Leave out --settled and --owing, which are for a CSV.".into()
        }
        Remedy::ChooseWhoseVersionStays {
            first,
            is_spreadsheet,
        } => whose_version(first, *is_spreadsheet),
        Remedy::SayIfAlikeAreSame => format!(
            "Nothing was imported. If each was written down twice, or if each really happened \
             twice:\n  {}\n  {}",
            again_with(&["--alike", "same"]),
            again_with(&["--alike", "both"])
        ),
        Remedy::ChooseWhosePayments(leaves) => whose_payments(leaves),

        Remedy::RenewLinks => {
            "Add --new-links to make others. Every phone must then scan again.".into()
        }
        Remedy::ChoosePort => {
            "Give another --port, or leave it out to have a free one found.".into()
        }
        Remedy::ChooseAddress => {
            "Give one of this computer's own addresses, or leave --address out.".into()
        }

        Remedy::ListGroups => {
            format!("`{whist}group` lists them, and `{whist}group NAME --new` starts one.")
        }
        Remedy::NameGroup([theirs, here]) => format!(
            "Nothing was stored. Add --group {} to keep their score there, or --group {} to keep it here.",
            quoted(theirs),
            quoted(here)
        ),
        Remedy::NameGroupOfSheets => match place {
            Place::Shell => "Add --group with the name of the one that they are in now.".into(),
            Place::Prompt => "First go to the one that they are in now, with `group NAME`.".into(),
        },
        Remedy::LeaveOutLocation => "Leave out --db, and unset WHIST_DB.".into(),
        Remedy::NameLocation => "Name a file with --db or WHIST_DB.".into(),
        Remedy::CheckLocation => "It was left untouched. Check --db and WHIST_DB.".into(),
        Remedy::CheckLocationOrRestore => format!(
            "It was left untouched. Check --db and WHIST_DB, \
             or bring back a backup with `{whist}restore FILE`."
        ),
        Remedy::CheckPermissions => "Nothing was changed. Check the permissions of both, \
                                     or name another scorebook with --db."
            .into(),
        Remedy::Restore { backups } => {
            format!(
                "Bring back a backup with `{whist}restore FILE`. Any automatic ones are in {}.",
                backups.display()
            )
        }
        Remedy::RestoreLost(backup) => format!(
            "Bring it back, or dismiss it if you meant to start afresh:\n  {}\n  {}",
            on_file("restore", backup),
            on_file("backup --dismiss", backup)
        ),
        Remedy::MergeOrDismiss(backup) => format!(
            "Merge the backup with what is here, or dismiss it if it is not wanted:\n  {}\n  {}",
            on_file("import", backup),
            on_file("backup --dismiss", backup)
        ),
        Remedy::MergeOrChooseAnotherFile(backup) => format!(
            "It was not replaced. Choose another file, or first merge that one:\n  {}",
            on_file("import", backup)
        ),
        Remedy::ChooseAnotherBackup => format!(
            "Nothing was restored. Choose another backup. \
             An export is brought in with `{whist}import`."
        ),
    }
}
