use clap::Args;

use crate::app::{App, ChangeSheet, Result};
use crate::cli::output::Output;
use crate::games::{Change, Sheet, Status};
use crate::scorebook::Which;
use crate::view::Page;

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
        let ended = app
            .change(&ChangeSheet {
                sheet,
                change: self.change(),
                last_seen: None,
                consent: false,
            })?
            .after;
        Ok(output.reply_with(&ended, || told(&ended))?)
    }

    pub fn change(&self) -> Change {
        if self.void { Change::Void } else { Change::End }
    }
}

pub fn told(ended: &Sheet) -> Page {
    let Sheet { number, status, .. } = ended;
    let way_back = if *status == Status::Void {
        "brings it back"
    } else {
        "takes it up again"
    };
    Page::new().line(format!(
        "Sheet {number} is {status}. `whist resume {number}` {way_back}."
    ))
}
