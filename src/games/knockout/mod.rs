//! Knock-Out Whist: a card fewer each deal, and whoever takes no trick is out.

mod entry;
mod reading;
mod rules;
mod scoring;
mod season;

pub use entry::Entry;
pub use rules::{FIRST_HAND, Rules};
pub use scoring::{Position, Round};
pub use season::Season;

use super::common::season::SeasonSheet;
use super::reading::Typed;
use super::rules::settings::{Preset, Setting, SettingQuestion};
use super::{
    AfterSwap, Description, EntryPosition, Outcome, Partners, Scores, Scoring, Seating, Status,
    Swaps, Winnings,
};
use crate::refusal::Result;
use crate::table::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knockout {
    pub rules: Rules,
    pub entries: Vec<Entry>,
    swaps: Swaps,
}

impl Knockout {
    /// What each of the first `entries` entries did, and the position after them.
    fn replay(&self, seating: Seating, entries: usize) -> (Vec<Result<Round>>, Position) {
        let mut position = Position::start(self.rules, seating);
        let mut rounds = Vec::new();
        for (entry, played) in self.entries.iter().take(entries).zip(1..) {
            let chairs = self.swaps.chairs(seating.players.len(), played);
            rounds.push(position.advance(entry, seating.players, chairs));
        }
        (rounds, position)
    }

    pub fn rounds(&self, seating: Seating) -> Vec<Result<Round>> {
        self.replay(seating, self.entries.len()).0
    }

    pub fn position(&self, seating: Seating) -> Position {
        self.position_before(seating, self.entries.len())
    }

    pub fn position_before(&self, seating: Seating, index: usize) -> Position {
        self.replay(seating, index).1
    }
}

impl Scoring for Knockout {
    type Rules = Rules;
    type Entry = Entry;
    type Season = Season;

    const DESCRIPTION: &'static Description = &Description {
        key: "knockout",
        title: "Knock-Out",
        noun: "Knock-Out game",
        seats: 2..=FIRST_HAND as usize,
        most_waiting: 0,
        partners: Partners::Alone,
        has_dealer: true,
        has_stakes: true,
        ends_by_itself: true,
        seats_can_change: false,
        has_signed_figures: false,
        reserved_words: &["misdeal"],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        vec![Preset {
            name: "knockout",
            aliases: &["knock-out"],
            rules: Rules::default(),
        }]
    }

    fn setup_questions(_: &Rules, _: usize) -> Vec<SettingQuestion> {
        vec![SettingQuestion {
            ask: "Do the first to take no trick get a second chance, the dog's life?",
            key: "dogs_life",
            topic: "Dog's life",
            answers: vec![
                (
                    "Yes, a second chance for the first to be knocked out".into(),
                    "true",
                ),
                ("No, whoever takes none is out".into(), "false"),
            ],
        }]
    }

    fn blank(rules: Rules) -> Self {
        Self {
            rules,
            entries: Vec::new(),
            swaps: Swaps::default(),
        }
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn set_rules(&mut self, rules: Rules, _: usize) -> Result<()> {
        self.rules = rules;
        Ok(())
    }

    fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn entries_mut(&mut self) -> &mut Vec<Entry> {
        &mut self.entries
    }

    fn read(&self, typed: Typed, seating: Seating, entry_position: EntryPosition) -> Result<Entry> {
        let position = self.position_before(seating, entry_position.index());
        reading::read(typed, &position, entry_position.replaced(&self.entries))
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        entry.written(players)
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let (rounds, position) = self.replay(seating, self.entries.len());
        let mut winnings = Winnings::square(seating.players.len());
        if let Some(winner) = position.winner() {
            for seat in 0..seating.players.len() {
                winnings.pay(seat, winner, 1);
            }
        }
        let misfits = rounds
            .into_iter()
            .enumerate()
            .filter_map(|(index, round)| Some((index, round.err()?)));
        Outcome {
            winnings,
            misfits: misfits.collect(),
            over: position.winner().is_some(),
            next_dealer: Some(position.dealer),
        }
    }

    /// A seat's score for a deal is the tricks that it took.
    fn scores(&self, seating: Seating) -> Scores {
        let mut scores = Scores::of(seating.players);
        for (index, round) in self.rounds(seating).iter().enumerate() {
            if round.is_ok() {
                scores.add(index, self.entries[index].tricks.iter().copied());
            }
        }
        scores
    }

    fn add_to_season(
        &self,
        season: &mut Season,
        SeasonSheet {
            status, seating, ..
        }: SeasonSheet,
    ) {
        if status != Status::Finished {
            return;
        }
        let rounds = self.rounds(seating);
        for (seat, points) in self.outcome(seating).winnings.into_iter().enumerate() {
            let record = season.of(&seating.players[seat]);
            record.games.count(points > 0);
            record.points += points;
            for (entry, round) in self.entries.iter().zip(&rounds) {
                let Ok(round) = round else { continue };
                record.tricks += u32::from(entry.tricks[seat]);
                record.dogs_lives += u32::from(round.new_dogs.contains(&seat));
            }
        }
    }

    fn is_sound(&self, players: usize) -> bool {
        self.entries
            .iter()
            .all(|entry| entry.tricks.len() == players)
            && self.swaps.is_sound(players)
    }

    fn swap(&mut self, seats: [usize; 2], _: Seating) -> AfterSwap {
        self.swaps.add(seats, self.entries.len());
        AfterSwap::SeatsKept
    }

    fn chairs(&self, seating: Seating) -> Vec<usize> {
        self.swaps.chairs(seating.players.len(), usize::MAX)
    }

    fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        self.swaps.json()
    }

    fn put_back_schedule(&mut self, json: &str) -> serde_json::Result<()> {
        self.swaps = serde_json::from_str(json)?;
        Ok(())
    }

    /// A game ends with the deal at its winner, so the first deal moves on one seat each game
    /// instead.
    fn next_first_dealer(&self, seating: Seating) -> usize {
        (seating.dealer + 1) % seating.players.len()
    }
}

#[cfg(test)]
mod tests;
