use clap::{Args, Subcommand};
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::refusal::Result;
use crate::table::Name;
use crate::view::{self, Page};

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
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let book = &*context.book()?;
        let (old, new) = match &self.action {
            Some(Action::Merge { from, into }) => book.merge(from, into)?,
            Some(Action::Rename { old, new }) => {
                let new = Name::new(new)?;
                (book.rename(old, &new)?, new)
            }
            None => return list(context),
        };
        context.reply(
            || json!({"player": new, "was": old}),
            || Page::new().line(format!("{old} is now {new}, on every sheet and payment.")),
        )
    }
}

fn list(context: &mut Context) -> Result<()> {
    let book = &*context.book()?;
    let people = book.snapshot(|| {
        book.roster()?
            .people()
            .into_iter()
            .map(|person| book.appearances(&person.name).map(|seen| (person, seen)))
            .collect::<Result<Vec<_>>>()
    })?;
    let json = people.iter().map(|(person, (sheets, last))| {
        json!({
            "player": person.name,
            "aliases": person.aliases,
            "sheets": sheets,
            "last_played": last,
        })
    });
    context.reply(
        || json!({"players": Value::from_iter(json)}),
        || {
            if people.is_empty() {
                Page::new().line("There are no players yet. Run `whist` to score a rubber.")
            } else {
                view::upkeep::players(&people)
            }
        },
    )
}
