//! The `whist players` command.

use clap::{Args, Subcommand};

use crate::app::{App, Result};
use crate::cli::options::TableLimit;
use crate::cli::output::Output;
use crate::cli::shell::offering;
use crate::table::Name;
use crate::view::money::ledger;
use crate::view::{Page, json, upkeep};

/// List the players, rename one, merge two who are one person, or let some share a purse
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist players",
    "whist players rename Bob Robert",
    "whist players merge Anne Ann",
    "whist players purse Ann Bob",
))]
pub struct Players {
    #[command(subcommand)]
    action: Option<Action>,

    #[command(flatten)]
    limit: TableLimit,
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
    /// These share a purse, and never pay each other; one name alone leaves it
    #[command(after_help = examples!("whist players purse Ann Bob", "whist players purse Bob"))]
    Purse {
        /// The first pays and is paid for them all
        #[arg(required = true, value_name = "NAME")]
        members: Vec<String>,
    },
}

impl Players {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        let renamed = match &self.action {
            Some(Action::Merge { from, into }) => app.merge(from, into)?,
            Some(Action::Rename { old, new }) => app.rename(old, Name::new(new)?)?,
            Some(Action::Purse { members }) => return share_purse(app, members, output),
            None => return list(app, &self.limit, output),
        };
        Ok(output.reply(
            || json::players::Renamed::of(&renamed),
            || upkeep::renamed(&renamed),
        )?)
    }
}

fn share_purse(app: &mut App, members: &[String], output: Output) -> Result<()> {
    let purses = app.share_purse(members)?;
    let page = || match ledger::purses(&purses) {
        none if none.is_empty() => Page::new().line("Everybody now pays for themselves."),
        shared => shared,
    };
    Ok(output.reply(|| json::players::Purses::of(&purses), page)?)
}

fn list(app: &mut App, limit: &TableLimit, output: Output) -> Result<()> {
    let (members, purses) = (app.members()?, app.purses()?);
    let page = || match &members[..] {
        [] => Page::new().line(offering(
            "There are no players yet. Run `whist` to score a rubber.",
        )),
        members => limit
            .cut(upkeep::members(members))
            .then(ledger::purses(&purses)),
    };
    Ok(output.reply(|| json::players::Players::of(&members, &purses), page)?)
}
