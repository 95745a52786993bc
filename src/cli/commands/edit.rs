//! The `whist edit` command.

use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::output::Output;
use crate::cli::shell::program;
use crate::games::{Change, NextRound};
use crate::refusal::Code;
use crate::scorebook::Which;
use crate::view;

/// Replace, insert or remove an entry
///
/// Games, the rubber, dealers and balances follow. Honours or a revoke on their own are added to
/// the entry, and the rest of it is kept.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist edit 2 h ew 9",
    "whist edit 2 hon ann 3",
    "whist edit --insert 3 misdeal",
    "whist edit --remove 4 --sheet 12",
))]
pub struct Edit {
    /// The entry's number, as `show` gives it
    #[arg(value_name = "N")]
    pub number: usize,

    /// What it should be
    #[arg(allow_negative_numbers = true)]
    pub entry: Vec<String>,

    /// Put in a new entry, which becomes number N
    #[arg(long)]
    pub insert: bool,

    /// Take the entry out
    #[arg(long, conflicts_with_all = ["insert", "entry"])]
    pub remove: bool,

    /// The sheet; by default the one that `show` shows
    #[arg(long, value_name = "N")]
    pub sheet: Option<u32>,

    /// Go ahead though it changes which entries count, a closed sheet's result, or a drive's seating
    #[arg(long)]
    pub force: bool,

    /// At a progressive drive, correct who won and move nobody, as the next round has been dealt
    #[arg(long)]
    pub keep_seats: bool,
}

impl Edit {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        self.check_has_entry()?;
        let sheet = self.sheet.map_or(Which::Shown, Which::Number);
        let revision = app.change(&ChangeSheet {
            next_round: self.next_round(),
            ..ChangeSheet::unseen(sheet, self.change(), self.force)
        })?;
        Ok(output.reply_with(&revision.after, || view::sheet::revision::done(&revision))?)
    }

    pub fn next_round(&self) -> Option<NextRound> {
        let dealt = self.keep_seats.then_some(NextRound::Dealt);
        dealt.or(self.force.then_some(NextRound::NotDealt))
    }

    pub fn change(&self) -> Change {
        let line = self.entry.join(" ");
        if self.remove {
            Change::Remove(self.number)
        } else if self.insert {
            Change::Insert(self.number, line)
        } else {
            Change::Replace(self.number, line)
        }
    }

    /// Refuses a replacement or an insertion that gives no entry, for when nobody can be asked.
    pub fn check_has_entry(&self) -> Result<()> {
        if self.entry.is_empty() && !self.remove {
            let advice = format!(
                "Give it after the number, as in `{} edit {} h ns 8`.",
                program(),
                self.number
            );
            return Err(Code::Usage
                .refuse("It does not say what the entry should be.", advice)
                .into());
        }
        Ok(())
    }
}
