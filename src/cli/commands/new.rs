//! The `whist new` command.

use clap::Args;

use crate::app::{App, OpenSheet, Result};
use crate::cli::options::{TableOptions, check_people};
use crate::cli::output::Output;
use crate::table::Lineup;
use crate::view;

/// Open a new sheet
///
/// Rules and a stake that are not given follow the people: they come from this evening's last
/// sheet that most of them were on, or else from their last of this game. With no
/// players, the last sheet is repeated and the deal passes on.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist new Ann Bob Cal Dee --stake 10p",
    "whist new \"Ann & Cal v Bob & Dee\" --rules american",
    "whist new --rules drive --players-file members.txt",
))]
pub struct New {
    #[command(flatten)]
    pub table: TableOptions,
}

impl New {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let mut table = self.table.read(app.tonight())?;
        if let Some(people) = self.table.people() {
            table.lineup = Some(Lineup::only(app.lineups(&table, &people)?)?);
        }
        if let Some(lineup) = &table.lineup {
            check_people(app, &lineup.everyone())?;
        }
        let sheet = app.propose(&table)?;
        let followed = app.followed(&table, &sheet)?;
        let sheet = app.open(&OpenSheet {
            sheet,
            follows: None,
            consent: self.table.force,
        })?;
        Ok(output.reply_with(&sheet, || view::sheet::opening(&sheet, followed.as_ref()))?)
    }
}
