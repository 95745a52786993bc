use clap::Args;

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::scorebook::Direction;
use crate::view::{self, json};

/// Take back the last action, of any kind; may be repeated
#[derive(Args, Clone)]
#[command(after_help = examples!("whist undo"))]
pub struct Undo;

/// Bring back what was last undone
#[derive(Args, Clone)]
#[command(after_help = examples!("whist redo"))]
pub struct Redo;

impl Undo {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        retrace(Direction::Undo, app, output)
    }
}

impl Redo {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        retrace(Direction::Redo, app, output)
    }
}

fn retrace(direction: Direction, app: &mut App, output: Output) -> Result<()> {
    let undone = app.retrace(direction, None)?;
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
