//! The choices that an import offers, each with its command.

use super::shell::{again_in_group, again_with};
use crate::app::OtherGroup;
use crate::remedy::SheetReading;

pub fn offer(reading: &SheetReading) -> String {
    let mut options = Vec::new();
    if let Some(game) = reading.game {
        let plural = match game {
            "rubber" => "rubbers",
            "drive" => "drives",
            other => other,
        };
        options.extend(["--as", plural]);
    }
    if let Some(is_running) = reading.is_running {
        options.extend(["--rows", if is_running { "running" } else { "points" }]);
    }
    format!("\n\n{}\n  {}", reading.what, again_with(&options))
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
