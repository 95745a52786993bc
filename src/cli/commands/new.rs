use clap::Args;

use crate::app::{App, OpenSheet, Result, Table};
use crate::cli::options::{TableOptions, note_names, note_stake};
use crate::cli::output::Output;
use crate::view;

/// Open a new sheet
///
/// Rules and a stake that are not given come from the last sheet of the same date. With no
/// players, the last sheet is repeated and the deal passes on.
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist new Ann Bob Cal Dee --stake 10p",
    "whist new \"Ann & Cal v Bob & Dee\" --rules american",
    "whist new --rules drive --players-file members.txt",
))]
pub struct New {
    #[command(flatten)]
    table: TableOptions,
}

impl New {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let request = self.request(app, false)?;
        let sheet = app.open(&request)?;
        Ok(output.reply_with(&sheet, || view::sheet::heading(&sheet))?)
    }

    /// With `cut_in`, a fifth and a sixth player wait.
    pub fn request(&self, app: &mut App, cut_in: bool) -> Result<OpenSheet> {
        let table = Table {
            cut_in,
            ..self.table.read(app.tonight())?
        };
        let table = app.as_meant(table);
        if let Some(lineup) = &table.lineup {
            note_names(app, &lineup.players)?;
        }
        let sheet = app.propose(&table)?;
        note_stake(app, &table, &sheet)?;
        Ok(OpenSheet {
            sheet,
            follows: None,
            consent: self.table.force,
        })
    }
}
