//! What a file comes to for each player, to compare by eye.

use std::collections::BTreeMap;

use crate::games::{Game, Sheet};
use crate::money::{Amount, Unit};
use crate::refusal::Result;
use crate::reports::Balances;
use crate::table::Name;
use crate::words::signed;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Totals {
    pub won: Balances,
    /// Each player's tricks at drives.
    pub tricks: BTreeMap<Name, i64>,
    /// Each player's score on sheets of points alone, whose scores are not what changes hands.
    pub scores: BTreeMap<Name, i64>,
}

impl Totals {
    /// What is counted and not won, each under the name of its unit.
    pub fn counts(&self) -> [(&'static str, &BTreeMap<Name, i64>); 2] {
        [("tricks", &self.tricks), ("scores", &self.scores)]
    }

    /// Like "Ann +£4.00", or "Ann 156", for each player.
    pub fn each_told(&self) -> Vec<String> {
        let counts = self.counts().into_iter().flat_map(|(_, counts)| counts);
        let counted = Vec::from_iter(counts.map(|(player, count)| format!("{player} {count}")));
        if !counted.is_empty() {
            return counted;
        }
        let mut each = Vec::new();
        for (unit, accounts) in &self.won.units {
            let mut ranked = accounts.ranked(|account| account.won);
            ranked.sort_by_key(|(player, _)| *player);
            each.extend(ranked.into_iter().map(|(player, account)| {
                match *unit == Unit::points() {
                    true => format!("{player} {}", signed(account.won)),
                    false => format!("{player} {}", Amount::new(account.won, unit).signed()),
                }
            }));
        }
        each
    }

    pub fn add(&mut self, sheet: &Sheet) -> Result<()> {
        if let (Game::Drive(drive), true) = (&sheet.game, sheet.status.counts()) {
            for standing in drive.results(&sheet.players).standings() {
                for player in sheet.named(&standing.players) {
                    *self.tricks.entry(player.clone()).or_default() +=
                        i64::from(standing.whole.taken.tricks);
                }
            }
        }
        if let Some(scores) = scores_apart_from_winnings(sheet) {
            for (player, score) in sheet.players.iter().zip(scores) {
                *self.scores.entry(player.clone()).or_default() += score;
            }
            if sheet.winnings().all(|(_, points)| points == 0) {
                return Ok(());
            }
        }
        self.won.add_sheet(sheet)
    }
}

/// Each seat's score, in a game that only adds up points until it is ended. `None` if the scores
/// are the same as the winnings.
fn scores_apart_from_winnings(sheet: &Sheet) -> Option<Vec<i64>> {
    if sheet.description().ends_by_itself || !sheet.status.counts() {
        return None;
    }
    let mut totals = vec![0; sheet.players.len()];
    for (_, gains) in sheet.game.scores(sheet.seating()).deals {
        for (seats, gain) in sheet.scorers().into_iter().zip(gains) {
            seats.into_iter().for_each(|seat| totals[seat] += gain);
        }
    }
    (totals != sheet.outcome().winnings.by_seat()).then_some(totals)
}
