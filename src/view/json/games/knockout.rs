//! The JSON fields of Knock-Out Whist.

use serde::Serialize;

use super::Fields;
use crate::games::Sheet;
use crate::games::knockout::{Knockout, Season};
use crate::table::{Name, Suit};
use crate::view::json::common::{ByPlayer, Players, Share};

#[derive(Serialize)]
struct Position<'a> {
    #[serde(rename = "in")]
    still_in: Vec<&'a Name>,
    dogs: Vec<&'a Name>,
    winner: Option<&'a Name>,
    /// The cards each in the next deal. Once the game is won this is null, and `choosers` is empty.
    cards: Option<u8>,
    choosers: Vec<&'a Name>,
}

#[derive(Serialize)]
struct Entry<'a> {
    /// Null if the entry does not count.
    dealer: Option<&'a Name>,
    trump: Suit,
    tricks: ByPlayer<'a, u8>,
}

#[derive(Serialize)]
struct Record<'a> {
    player: &'a Name,
    games: u32,
    tricks: u32,
    dogs_lives: u32,
    points: i64,
    #[serde(flatten)]
    share: Share,
}

impl Fields for Knockout {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize {
        let position = self.position(sheet.seating());
        let winner = position.winner().map(|seat| &sheet.players[seat]);
        let (cards, choosers) = match winner {
            Some(_) => (None, Vec::new()),
            None => (Some(position.cards), sheet.named(&position.choosers)),
        };
        Position {
            still_in: sheet.named(&position.still_in),
            dogs: sheet.named(&position.dogs),
            winner,
            cards,
            choosers,
        }
    }

    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize> {
        let deals = self.entries.iter().zip(self.rounds(sheet.seating()));
        Vec::from_iter(deals.map(|(entry, round)| {
            Entry {
                dealer: round.ok().map(|round| &sheet.players[round.before.dealer]),
                trump: entry.trump,
                tricks: sheet
                    .players
                    .iter()
                    .zip(entry.tricks.iter().copied())
                    .collect(),
            }
        }))
    }

    fn of_season(season: &Season, subject: Option<&Name>) -> impl Serialize {
        Players::of(season.table(), subject, |player, record| Record {
            player,
            games: record.games.decided(),
            tricks: record.tricks,
            dogs_lives: record.dogs_lives,
            points: record.points,
            share: record.games.into(),
        })
    }
}
