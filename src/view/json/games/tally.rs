//! The JSON fields of a tally.

use serde::Serialize;

use super::Fields;
use crate::games::Sheet;
use crate::games::tally::{Season, Tally};
use crate::table::Name;
use crate::view::json::common::{ByPlayer, Players, Totals};

#[derive(Serialize)]
struct Entry<'a> {
    /// The points of each player who scored, for this deal alone.
    scores: ByPlayer<'a, i64>,
}

#[derive(Serialize)]
struct Record<'a> {
    player: &'a Name,
    tallies: u32,
    won: u32,
    score: i64,
    points: i64,
}

impl Fields for Tally {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize {
        Totals::of(sheet, &self.standings(sheet.players.len()))
    }

    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize> {
        Vec::from_iter(self.entries.iter().map(|entry| {
            Entry {
                scores: entry
                    .points
                    .iter()
                    .map(|(seat, points)| (&sheet.players[*seat], *points))
                    .collect(),
            }
        }))
    }

    fn of_season(season: &Season, subject: Option<&Name>) -> impl Serialize {
        Players::of(season.table(), subject, |player, record| Record {
            player,
            tallies: record.tallies,
            won: record.won,
            score: record.score,
            points: record.points,
        })
    }
}
