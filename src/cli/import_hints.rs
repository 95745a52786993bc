//! The choices that an import offers, each with its command.

use super::shell::{again_with, offering};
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
        " Only one can stay, and the other laptop will need the opposite answer."
    };
    format!(
        "Nothing was imported. `--keep ours` or `--keep theirs` settles them all.{both} To settle \
         only the first, as it is here or as it is in the file:\n  {}\n  {}",
        again_with(&["--ours", first]),
        again_with(&["--theirs", first])
    )
}

pub fn whose_payments(ours: bool, theirs: bool) -> String {
    let mut hint = String::from("Nothing was imported. Choose which payments stand.");
    for (is_offered, whose, what) in [
        (
            ours,
            "ours",
            "Leave out the file's, which leaves that square",
        ),
        (
            theirs,
            "theirs",
            "Strike out those that only this scorebook has, which leaves that square",
        ),
        (
            true,
            "both",
            "Take them all, and then strike out any that were not made with `whist payments \
             void`, or pay the rest with `whist settle`",
        ),
    ] {
        if is_offered {
            hint += &format!(
                "\n\n{}:\n  {}",
                offering(what),
                again_with(&["--payments", whose])
            );
        }
    }
    hint
}
