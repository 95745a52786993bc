use clap::{Args, Subcommand};

use crate::app::{App, Result};
use crate::cli::output::Output;
use crate::table::Name;
use crate::view::{Page, json, upkeep};

/// List the players, rename one, or merge two who are one person
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist players",
    "whist players rename Bob Robert",
    "whist players merge Anne Ann",
))]
pub struct Players {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand, Clone)]
enum Action {
    /// Change a player's name on every sheet; the old one still finds them
    #[command(after_help = examples!("whist players rename Bob Robert"))]
    Rename {
        /// The name now
        old: String,
        /// The name to be
        new: String,
    },
    /// Give all of one player's sheets and payments to another
    #[command(after_help = examples!("whist players merge Anne Ann"))]
    Merge {
        /// The name that goes
        from: String,
        /// The name that stays
        into: String,
    },
}

impl Players {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let renamed = match &self.action {
            Some(Action::Merge { from, into }) => app.merge(from, into)?,
            Some(Action::Rename { old, new }) => app.rename(old, Name::new(new)?)?,
            None => return list(app, output),
        };
        Ok(output.reply(
            || json::players::Renamed::of(&renamed),
            || upkeep::renamed(&renamed),
        )?)
    }
}

fn list(app: &mut App, output: Output) -> Result<()> {
    let members = app.members()?;
    let page = || match &members[..] {
        [] => Page::new().line("There are no players yet. Run `whist` to score a rubber."),
        members => upkeep::members(members),
    };
    Ok(output.reply(|| json::players::Players::of(&members), page)?)
}
