//! A sheet in brief, for lists.

use chrono::NaiveDate;

use crate::games::drive::Drive;
use crate::games::rubber::{Position, Rules};
use crate::games::{Game, Kind, Sheet, Status};
use crate::money::{Amount, Stake};
use crate::refusal::Result;
use crate::table::Name;

pub struct Summary {
    pub number: u32,
    pub kind: Kind,
    pub date: NaiveDate,
    pub status: Status,
    pub stake: Option<Stake>,
    pub players: Vec<Name>,
    pub company: String,
    /// Each seat's net, and what that comes to. Empty for a drive.
    pub points: Vec<(i64, Amount)>,
    pub entries: usize,
    /// For a rubber: how it stands, and the rules that name its games' values.
    pub rubber: Option<(Position, Rules)>,
    /// For a drive: who is top, and with what.
    pub leaders: Option<(Vec<Name>, String)>,
}

impl Summary {
    pub fn of(sheet: &Sheet) -> Result<Self> {
        let leaders = |drive: &Drive| {
            let top = drive.results(&sheet.players).prizes().into_iter().next()?;
            Some((top.winners.iter().map(|player| sheet.players[*player].clone()).collect(), top.total.to_string()))
        };
        Ok(Self {
            number: sheet.number,
            kind: sheet.kind(),
            date: sheet.date,
            status: sheet.status,
            stake: sheet.stake.clone(),
            players: sheet.players.clone(),
            company: sheet.company(),
            points: sheet.winnings().map(|(_, points)| Ok((points, sheet.worth(points)?))).collect::<Result<_>>()?,
            entries: sheet.game.entry_count(),
            rubber: if let Game::Rubber(rubber) = &sheet.game {
                Some((rubber.position(), *rubber.rules()))
            } else {
                None
            },
            leaders: if let Game::Drive(drive) = &sheet.game { leaders(drive) } else { None },
        })
    }
}
