//! The `whist note` command.

use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::output::Output;
use crate::games::{self, Change};
use crate::scorebook::Which;
use crate::table::Text;
use crate::view;

/// Write a note on a sheet, or on one of its entries
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist note Played by candlelight",
    "whist note All thirteen trumps --entry 3 --sheet 12",
    "whist note --remove 1",
))]
pub struct Note {
    /// The note
    #[arg(required_unless_present = "remove", allow_negative_numbers = true)]
    text: Vec<String>,

    /// The sheet; by default the one that `show` shows
    #[arg(long, value_name = "N")]
    pub sheet: Option<u32>,

    /// The entry that it is about
    #[arg(long, value_name = "N")]
    entry: Option<usize>,

    /// Take out the note that `show` gives this number
    #[arg(long, value_name = "N", conflicts_with_all = ["text", "entry"])]
    remove: Option<usize>,
}

impl Note {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let revision = app.change(&ChangeSheet::unseen(
            self.sheet.map_or(Which::Shown, Which::Number),
            self.change()?,
            false,
        ))?;
        Ok(output.reply_with(&revision.after, || view::sheet::revision::done(&revision))?)
    }

    pub fn change(&self) -> Result<Change> {
        Ok(match self.remove {
            Some(number) => Change::RemoveNote(number),
            None => Change::Note(games::Note {
                entry: self.entry,
                text: Text::new(&self.text.join(" "))?,
            }),
        })
    }
}
