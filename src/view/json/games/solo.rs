//! The JSON fields of Solo Whist.

use serde::Serialize;

use super::Fields;
use crate::games::Sheet;
use crate::games::solo::{CallName, Season, Solo};
use crate::table::Name;
use crate::view::json::common::{ByPlayer, Players, Share};

#[derive(Serialize)]
struct Entry<'a> {
    dealer: &'a Name,
    /// Each player's points for this deal alone.
    points: ByPlayer<'a, i64>,
}

#[derive(Serialize)]
struct Record<'a> {
    player: &'a Name,
    sittings: u32,
    deals: usize,
    calls: u32,
    revokes: u32,
    points: i64,
    /// The share of calls won.
    #[serde(flatten)]
    share: Share,
    by_call: Vec<OfCall>,
}

#[derive(Serialize)]
struct OfCall {
    call: CallName,
    calls: u32,
    won: u32,
}

impl Fields for Solo {
    fn of_sheet(&self, _: &Sheet) -> impl Serialize {}

    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize> {
        Vec::from_iter((0..self.entries.len()).map(|index| {
            Entry {
                dealer: &sheet.players[self.dealer(sheet.seating(), index)],
                points: sheet
                    .players
                    .iter()
                    .zip(self.paid_for(sheet.seating(), index))
                    .collect(),
            }
        }))
    }

    fn of_season(season: &Season, subject: Option<&Name>) -> impl Serialize {
        Players::of(season.table(), subject, |player, record| Record {
            player,
            sittings: record.sittings,
            deals: record.deals,
            calls: record.calls.decided(),
            revokes: record.revokes,
            points: record.points,
            share: record.calls.into(),
            by_call: Vec::from_iter(record.by_call.iter().map(|(call, its)| OfCall {
                call: call.clone(),
                calls: its.decided(),
                won: its.won,
            })),
        })
    }
}
