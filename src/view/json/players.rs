//! The players, and a change of name.

use serde::Serialize;

use crate::app::{self, Member};
use crate::money;
use crate::table::Name;

#[derive(Serialize)]
pub struct Players<'a> {
    players: Vec<Player<'a>>,
    #[serde(flatten)]
    purses: Purses<'a>,
}

#[derive(Serialize)]
pub struct Purses<'a> {
    /// The members of each shared purse, with its keeper first.
    purses: Vec<&'a [Name]>,
}

impl<'a> Purses<'a> {
    pub fn of(purses: &'a money::Purses) -> Self {
        Self {
            purses: purses.shared().collect(),
        }
    }
}

#[derive(Serialize)]
struct Player<'a> {
    player: &'a Name,
    aliases: &'a [Name],
    sheets: u32,
    last_played: Option<&'a str>,
}

/// The result of a rename or a merge.
#[derive(Serialize)]
pub struct Renamed<'a> {
    player: &'a Name,
    was: &'a Name,
}

impl<'a> Players<'a> {
    pub fn of(members: &'a [Member], purses: &'a money::Purses) -> Self {
        let players = members.iter().map(|member| Player {
            player: &member.person.name,
            aliases: &member.person.aliases,
            sheets: member.sheets,
            last_played: member.last_played.as_deref(),
        });
        Self {
            players: players.collect(),
            purses: Purses::of(purses),
        }
    }
}

impl<'a> Renamed<'a> {
    pub fn of(renamed: &'a app::Renamed) -> Self {
        Self {
            player: &renamed.player,
            was: &renamed.was,
        }
    }
}
