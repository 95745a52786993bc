//! The seasons' tables of drives, Solo and Knock-Out.

use std::collections::BTreeMap;

use super::Share;
use super::league::by_points;
use crate::games::drive::Total;
use crate::games::solo::{Verdict, reckon};
use crate::games::{Game, Sheet, Status};
use crate::table::Name;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct AtDrives {
    pub drives: u32,
    pub deals: usize,
    pub tricks: u32,
    pub best_card: Option<Total>,
    /// Top scores in finished drives, shared ones too.
    pub wins: u32,
}

impl AtDrives {
    pub fn tricks_a_deal(&self) -> f64 {
        f64::from(self.tricks) / self.deals.max(1) as f64
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct AtSolo {
    pub sittings: u32,
    pub deals: usize,
    /// Calls won and lost, as caller or as partner.
    pub calls: Share,
    pub revokes: u32,
    pub points: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct AtKnockout {
    pub games: Share,
    pub tricks: u32,
    pub dogs_lives: u32,
    pub points: i64,
}

#[derive(Debug, Default)]
pub struct Seasons {
    drives: BTreeMap<Name, AtDrives>,
    solo: BTreeMap<Name, AtSolo>,
    knockout: BTreeMap<Name, AtKnockout>,
}

impl Seasons {
    pub fn add(&mut self, sheet: &Sheet) {
        let finished = sheet.status == Status::Finished;
        match &sheet.game {
            Game::Drive(drive) if sheet.status.counts() => {
                for standing in drive.results(&sheet.players).standings().iter().filter(|standing| standing.played > 0)
                {
                    let season = self.drives.entry(sheet.players[standing.player].clone()).or_default();
                    season.drives += 1;
                    season.deals += standing.played;
                    season.tricks += standing.taken;
                    season.best_card = season.best_card.max(Some(standing.total));
                    season.wins += u32::from(finished && standing.place == 1);
                }
            }
            Game::Solo(solo) if finished => {
                for (seat, (player, points)) in sheet.points().enumerate() {
                    let season = self.solo.entry(player.clone()).or_default();
                    season.sittings += 1;
                    season.deals += solo.entries.len();
                    season.points += points;
                    for hand in solo.entries.iter().filter_map(|entry| entry.hand()) {
                        season.revokes += hand.revokes.iter().filter(|offender| **offender == seat).count() as u32;
                        let verdict = reckon(&solo.rules, hand).verdict;
                        if hand.is_caller(seat) && verdict != Verdict::BothRevoked {
                            season.calls.count(verdict.callers_win());
                        }
                    }
                }
            }
            Game::Knockout(game) if finished => {
                let rounds = game.rounds(sheet.seating());
                for (seat, (player, points)) in sheet.points().enumerate() {
                    let season = self.knockout.entry(player.clone()).or_default();
                    season.games.count(points > 0);
                    season.points += points;
                    for (entry, round) in game
                        .entries
                        .iter()
                        .zip(&rounds)
                        .filter_map(|(entry, round)| Some((entry, round.as_ref().ok()?)))
                    {
                        season.tricks += u32::from(entry.tricks[seat]);
                        season.dogs_lives += u32::from(round.new_dogs.contains(&seat));
                    }
                }
            }
            _ => {}
        }
    }

    /// Most tricks a deal first.
    pub fn drives(&self) -> Vec<(&Name, &AtDrives)> {
        by_points(self.drives.iter(), AtDrives::tricks_a_deal)
    }

    pub fn solo(&self) -> Vec<(&Name, &AtSolo)> {
        by_points(self.solo.iter(), |season| season.points)
    }

    pub fn knockout(&self) -> Vec<(&Name, &AtKnockout)> {
        by_points(self.knockout.iter(), |season| season.points)
    }
}
