//! Running points, for a chart.

use std::collections::BTreeMap;

use crate::games::solo::reckon;
use crate::games::{Game, Sheet};
use crate::table::{BySide, Side, date};

/// Each line's total after each step at which it moved.
#[derive(Debug, Default)]
pub struct Running {
    pub lines: BTreeMap<String, Vec<(usize, i64)>>,
    pub steps: usize,
    /// What the first and the last steps are called.
    pub ends: Option<[String; 2]>,
}

impl Running {
    fn step<N: ToString>(&mut self, label: String, gains: impl IntoIterator<Item = (N, i64)>) {
        self.steps += 1;
        for (name, gain) in gains {
            let line = self.lines.entry(name.to_string()).or_default();
            line.push((self.steps, line.last().map_or(0, |(_, total)| *total) + gain));
        }
        let first = self.ends.take().map_or_else(|| label.clone(), |[first, _]| first);
        self.ends = Some([first, label]);
    }

    /// One step for a whole sheet.
    pub fn add(&mut self, sheet: &Sheet) {
        if sheet.status.counts() && sheet.game.schedule().is_none() {
            self.step(date::spoken(sheet.date), sheet.points());
        }
    }

    /// One step for each deal: points towards game in a rubber, points in Solo, tricks in Knock-Out.
    pub fn of_deals(sheet: &Sheet) -> Self {
        let mut running = Self::default();
        let label = |index: usize| format!("Deal {}", index + 1);
        match &sheet.game {
            Game::Rubber(rubber) => {
                let sides = BySide::partnerships(&sheet.players);
                for (index, scored) in
                    rubber.lines().into_iter().enumerate().filter_map(|(index, line)| Some((index, line.scored.ok()?)))
                {
                    let gain = |side: Side| i64::from(scored.after()[side]) - i64::from(scored.before()[side]);
                    running.step(label(index), Side::BOTH.map(|side| (&sides[side], gain(side))));
                }
            }
            Game::Solo(solo) => {
                for (index, entry) in solo.entries.iter().enumerate() {
                    let points = entry.hand().map(|hand| reckon(&solo.rules, hand).points).unwrap_or_default();
                    running.step(label(index), sheet.players.iter().zip(points));
                }
            }
            Game::Knockout(game) => {
                for (index, (entry, _)) in game
                    .entries
                    .iter()
                    .zip(game.rounds(sheet.seating()))
                    .enumerate()
                    .filter(|(_, (_, round))| round.is_ok())
                {
                    running.step(
                        label(index),
                        sheet.players.iter().zip(entry.tricks.iter().map(|tricks| i64::from(*tricks))),
                    );
                }
            }
            Game::Drive(_) => {}
        }
        running
    }
}
