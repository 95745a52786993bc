//! The JSON fields of Contract Whist.

use serde::Serialize;

use super::Fields;
use crate::games::Sheet;
use crate::games::common::trumps::Trump;
use crate::games::contract::{Contract, Counts, Season};
use crate::table::Name;
use crate::view::json::common::{ByPlayer, Players, Share, Totals, rounded};

/// `cards`, `trumps`, `bidders` and `bids` describe the current deal, and are null once the game is
/// over.
#[derive(Serialize)]
struct Position<'a> {
    #[serde(flatten)]
    totals: Totals<'a>,
    /// The number of cards each, for every deal of the game.
    hands: Vec<u8>,
    cards: Option<u8>,
    trumps: Option<Trump>,
    /// The players in bidding order, from the dealer's left.
    bidders: Option<Vec<&'a Name>>,
    bids: Option<ByPlayer<'a, u8>>,
}

/// Fields that an entry lacks are null: an adjustment has only `totals`, and an entry that does not
/// count has no `totals`.
#[derive(Serialize)]
struct Entry<'a> {
    dealer: Option<&'a Name>,
    cards: Option<u8>,
    trumps: Option<Trump>,
    bids: Option<ByPlayer<'a, u8>>,
    tricks: Option<ByPlayer<'a, u8>>,
    totals: Option<ByPlayer<'a, i64>>,
}

#[derive(Serialize)]
struct Record<'a> {
    player: &'a Name,
    games: u32,
    /// The share of games won.
    #[serde(flatten)]
    share: Share,
    average: f64,
    bids: u32,
    made: u32,
    made_share: Option<f64>,
    /// Bids missed by taking too few tricks. `underbid` counts those missed by taking too many.
    overbid: u32,
    underbid: u32,
    points: i64,
}

fn by_player<'a>(sheet: &'a Sheet, counts: &Counts) -> ByPlayer<'a, u8> {
    counts
        .iter()
        .map(|(seat, count)| (&sheet.players[*seat], *count))
        .collect()
}

impl Fields for Contract {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize {
        let position = self.position(sheet.seating());
        let hand = position.hand(&self.rules);
        let deal = position
            .in_hand
            .and_then(|index| self.entries[index].deal());
        Position {
            totals: Totals::of(sheet, &position.standings),
            cards: hand.as_ref().map(|hand| hand.cards),
            trumps: deal
                .and_then(|deal| deal.trump)
                .or(hand.as_ref().and_then(|hand| hand.trump)),
            bidders: hand.map(|hand| sheet.named(&hand.bidders)),
            bids: deal.map(|deal| by_player(sheet, &deal.bids)),
            hands: position.hands,
        }
    }

    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize> {
        let entries = self.entries.iter().zip(self.lines(sheet.seating()));
        Vec::from_iter(entries.map(|(entry, line)| {
            let (deal, line) = (entry.deal(), line.ok());
            let hand = line.as_ref().and_then(|line| line.hand.as_ref());
            Entry {
                dealer: hand.map(|hand| &sheet.players[hand.dealer]),
                cards: hand.map(|hand| hand.cards),
                trumps: deal
                    .and_then(|deal| deal.trump)
                    .or(hand.and_then(|hand| hand.trump)),
                bids: deal.map(|deal| by_player(sheet, &deal.bids)),
                tricks: deal
                    .and_then(|deal| deal.tricks.as_ref())
                    .map(|tricks| by_player(sheet, tricks)),
                totals: line.map(|line| sheet.players.iter().zip(line.totals).collect()),
            }
        }))
    }

    fn of_season(season: &Season, subject: Option<&Name>) -> impl Serialize {
        Players::of(season.table(), subject, |player, record| Record {
            player,
            games: record.games.decided(),
            share: record.games.into(),
            average: rounded(record.average()),
            bids: record.bids.decided(),
            made: record.bids.won,
            made_share: record.bids.fraction().map(rounded),
            overbid: record.overbid,
            underbid: record.underbid,
            points: record.points,
        })
    }
}
