//! The `whist end` command.

use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::output::Output;
use crate::cli::remedy::Place;
use crate::games::{Change, Revision, Sheet, Status};
use crate::scorebook::Which;
use crate::view::{self, Page};

/// Close a sheet, or strike it out
///
/// A rubber that is ended early has no winner and no bonus, and its finished games count.
#[derive(Args, Clone)]
#[command(after_help = examples!("whist end", "whist end 12 --void"))]
pub struct End {
    /// The sheet; by default the current one
    pub sheet: Option<u32>,

    /// Make it count for nothing
    #[arg(long)]
    pub void: bool,
}

impl End {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let sheet = self.sheet.map_or(Which::Current, Which::Number);
        let ending = app.change(&ChangeSheet::unseen(sheet, self.change(), false))?;
        let Revision { after, .. } = &ending;
        let offer = (!self.void && after.is_barely_begun()).then(|| {
            format!(
                "Little was played on it. To strike it out: {}end {} --void",
                Place::Shell.program(),
                after.number
            )
        });
        Ok(output.reply_with(after, || told(&ending, Place::Shell).lines(offer))?)
    }

    pub fn change(&self) -> Change {
        if self.void { Change::Void } else { Change::End }
    }
}

pub fn told(ending: &Revision, place: Place) -> Page {
    let Sheet { number, status, .. } = &ending.after;
    let moves_balances = ending.before.status.counts() && ending.moves_points();
    let struck = view::sheet::winnings(&ending.before).filter(|_| moves_balances);
    let way_back = if *status == Status::Void {
        "brings it back"
    } else {
        "takes it up again"
    };
    let why = if *status == Status::Unfinished {
        ", since it was ended early"
    } else {
        ""
    };
    let whist = place.program();
    Page::new()
        .line(format!(
            "Sheet {number} is {status}{why}. `{whist}resume {number}` {way_back}."
        ))
        .lines(struck.map(|winnings| format!("Taken out of the balances: {winnings}.")))
}
