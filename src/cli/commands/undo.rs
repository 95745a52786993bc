//! The `whist undo` and `whist redo` commands.

use clap::Args;

use crate::app::{App, Result, Retrace};
use crate::cli::output::Output;
use crate::scorebook::Direction;
use crate::view::{self, json};

/// Take back the last action, of any kind; may be repeated
#[derive(Args, Clone)]
#[command(after_help = examples!("whist undo"))]
pub struct Undo {
    /// Go ahead though it was done on a phone
    #[arg(long)]
    pub force: bool,
}

/// Bring back what was last undone
#[derive(Args, Clone)]
#[command(after_help = examples!("whist redo"))]
pub struct Redo;

impl Undo {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        retrace(Direction::Undo, self.force, app, output)
    }
}

impl Redo {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        retrace(Direction::Redo, false, app, output)
    }
}

fn retrace(direction: Direction, consent: bool, app: &mut App, output: Output) -> Result<()> {
    let undone = app.retrace(Retrace {
        direction,
        last_seen: None,
        consent,
    })?;
    let standing = || {
        undone
            .sheet
            .as_ref()
            .map(view::sheet::standing)
            .unwrap_or_default()
    };
    Ok(output.reply(
        || json::log::Undone::of(&undone),
        || view::upkeep::undone(&undone).then(standing()),
    )?)
}
