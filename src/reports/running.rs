//! Running points, for a chart.

use std::collections::BTreeMap;

use crate::games::Wins;
use crate::games::{Scores, Sheet};
use crate::table::date;

/// A chart's lines, by name. Each has its running total after every step in which it took part.
#[derive(Debug, Default)]
pub struct Running {
    pub lines: BTreeMap<String, Vec<(usize, i64)>>,
    pub steps: usize,
    /// The better totals are drawn higher.
    pub wins: Wins,
    /// What the first and the last steps are called.
    pub ends: Option<[String; 2]>,
}

impl Running {
    fn step<N: ToString>(&mut self, label: String, gains: impl IntoIterator<Item = (N, i64)>) {
        self.steps += 1;
        for (name, gain) in gains {
            let line = self.lines.entry(name.to_string()).or_default();
            line.push((
                self.steps,
                line.last().map_or(0, |(_, total)| *total) + gain,
            ));
        }
        let first = self
            .ends
            .take()
            .map_or_else(|| label.clone(), |[first, _]| first);
        self.ends = Some([first, label]);
    }

    /// Adds one step for a whole sheet's winnings.
    pub fn add(&mut self, sheet: &Sheet) {
        if sheet.status.counts() && sheet.description().has_stakes {
            self.step(date::spoken(sheet.date), sheet.winnings());
        }
    }

    /// Adds one step for a drive: each player's tricks above or below an average card.
    pub fn add_form(&mut self, sheet: &Sheet) {
        if let Some(drive) = sheet.drive().filter(|_| sheet.status.counts()) {
            let form = drive.form(sheet.seating()).into_iter();
            self.step(
                date::spoken(sheet.date),
                form.map(|(seat, gain)| (&sheet.players[seat], gain)),
            );
        }
    }

    /// A chart with one step for each deal.
    pub fn of_deals(scores: Scores) -> Self {
        let mut running = Self {
            wins: scores.wins,
            ..Self::default()
        };
        for (index, gains) in scores.deals {
            running.step(
                format!("Deal {}", index + 1),
                scores.scorers.iter().zip(gains),
            );
        }
        running
    }
}
