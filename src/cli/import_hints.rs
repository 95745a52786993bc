//! The choices that an import offers, each with its command.

use super::shell::{again_in_group, again_instead, again_with, was_typed};
use crate::app::OtherGroup;
use crate::files::spreadsheet::Key;
use crate::remedy::SheetReading;

/// An option's words. A value that starts with a dash would be taken for another option.
pub fn option_words(name: &str, value: &str) -> Vec<String> {
    match value {
        "" => vec![format!("--{name}")],
        _ if value.starts_with('-') => vec![format!("--{name}={value}")],
        _ => vec![format!("--{name}"), value.into()],
    }
}

pub fn which_reading(readings: &[SheetReading]) -> String {
    let mut hint = String::from(match readings {
        [_] => "If these totals are right, take it so. Otherwise correct the file.",
        _ => "Choose the one whose totals are right.",
    });
    let has_said_if_paid = ["--owing", "--settled", "--dry-run"]
        .into_iter()
        .any(was_typed);
    let must_say_if_paid = |reading: &SheetReading| reading.has_stakes && !has_said_if_paid;
    if readings.iter().any(must_say_if_paid) {
        hint += " --owing is for money that is still owed, and --settled for money that was paid.";
    }
    for reading in readings {
        hint += &format!("\n\n{}", reading.what);
        let words = reading
            .options
            .iter()
            .flat_map(|(name, value)| option_words(name, value));
        let words = Vec::from_iter(words);
        let endings: &[&[&str]] = match must_say_if_paid(reading) {
            true => &[&["--owing"], &["--settled"]],
            false => &[&[]],
        };
        for ending in endings {
            let options = words
                .iter()
                .map(String::as_str)
                .chain(ending.iter().copied());
            hint += &format!(
                "\n  {}",
                again_instead(is_of_layout, &Vec::from_iter(options))
            );
        }
    }
    hint
}

/// For an option that says how a spreadsheet is read, whether it has a value.
fn is_of_layout(name: &str) -> Option<bool> {
    Key::named(name).map(Key::has_value)
}

pub fn whose_version(first: &str, is_spreadsheet: bool) -> String {
    let both = if is_spreadsheet {
        " If the rows are other games altogether, add `--keep both`."
    } else {
        " The other copy takes the answer when it merges this one."
    };
    format!(
        "Nothing was imported. `--keep ours` or `--keep theirs` settles them all.{both} To settle \
         only the first, as it is here or as it is in the file:\n  {}\n  {}",
        again_with(&["--ours", first]),
        again_with(&["--theirs", first])
    )
}

/// Each of `leaves` is the balances that an answer would leave.
pub fn whose_payments(leaves: &[String; 3]) -> String {
    let mut hint = String::from("Nothing was imported. Choose which of those payments stand.");
    let answers = [
        ("ours", "Leave out the file's"),
        ("theirs", "Strike out those here"),
        ("both", "Take them all"),
    ];
    for ((whose, what), left) in answers.into_iter().zip(leaves) {
        hint += &format!(
            "\n\n{what}, which leaves {left}:\n  {}",
            again_with(&["--payments", whose])
        );
    }
    hint
}

pub fn which_group(OtherGroup { here, own, .. }: &OtherGroup) -> String {
    let to_own = own.as_ref().map(|own| {
        format!(
            " To merge it into {}:\n  {}\n",
            own.name,
            again_in_group(own.name.as_str())
        )
    });
    format!(
        "Nothing was imported.{}To merge it into {here} all the same:\n  {}",
        to_own.unwrap_or(" ".into()),
        again_with(&["--force"])
    )
}
