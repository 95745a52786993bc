//! Contract Whist: each player bids the exact tricks that they will take. It is also called
//! Nomination Whist, Oh Hell and Romanian Whist.

mod chairs;
mod entry;
mod hands;
mod phrases;
mod reading;
mod replay;
mod rules;
mod scoring;
mod season;
mod seating;

pub use entry::{Counts, Deal, Entry, total};
pub use hands::Hands;
pub use replay::{Contract, Hand, Line, Position};
pub use rules::{Made, Missed, Rules, Zero};
pub use scoring::{STREAK, Scored};
pub use season::Season;

use super::common::pays::leaders;
use super::common::season::SeasonSheet;
use super::reading::Typed;
use super::rules::settings::{Preset, Setting, SettingQuestion};
use super::{
    AfterSwap, Description, EntryPosition, Outcome, Partners, Scores, Scoring, SeatChanges,
    Seating, Swap,
};
use crate::refusal::Result;
use crate::table::Name;

impl Contract {
    /// An example of a valid next line.
    pub fn example(&self, seating: Seating) -> String {
        let position = self.position(seating);
        let entry_position = position.in_hand.map_or(
            EntryPosition::Before(self.entries.len()),
            EntryPosition::Onto,
        );
        reading::example(self, &position, entry_position, seating.players)
    }
}

impl Scoring for Contract {
    type Rules = Rules;
    type Entry = Entry;
    type Season = Season;

    const DESCRIPTION: &'static Description = &Description {
        key: "contract",
        title: "Contract Whist",
        noun: "Contract Whist game",
        seats: 2..=7,
        most_waiting: 0,
        partners: Partners::Alone,
        has_dealer: true,
        has_stakes: true,
        ends_by_itself: true,
        seats_can_change: true,
        has_signed_figures: true,
        reserved_words: &["misdeal"],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        let contract = Preset {
            name: "contract",
            aliases: &["oh-hell", "ohhell", "nomination"],
            rules: Rules::default(),
        };
        vec![contract, Preset::new("romanian", Rules::romanian())]
    }

    fn setup_questions(_: &Rules, players: usize) -> Vec<SettingQuestion> {
        rules::questions(players)
    }

    fn suits(rules: &Rules, players: usize) -> bool {
        rules.hands.suit(players)
    }

    fn blank(rules: Rules) -> Self {
        Self {
            rules,
            schedule: Default::default(),
            entries: Vec::new(),
        }
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn set_rules(&mut self, rules: Rules, _: usize) -> Result<()> {
        self.check_hands(&rules)?;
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
        reading::read(self, typed, seating, entry_position)
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        entry.written(players)
    }

    fn as_whole(&self, _: usize, line: &str) -> String {
        format!("{line} nothing else")
    }

    fn entry_in_hand(&self, typed: Typed) -> Option<usize> {
        let players = typed.players;
        let in_hand = self.position(Seating { players, dealer: 0 }).in_hand?;
        (!reading::is_adjustment(typed)).then_some(in_hand)
    }

    fn earlier_stage(entry: &Entry) -> Option<Entry> {
        let played = entry.deal().filter(|deal| deal.tricks.is_some())?;
        Some(Entry::Deal(Deal {
            tricks: None,
            ..played.clone()
        }))
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let (lines, position) = self.replay(seating, self.entries.len());
        let misfits = lines
            .into_iter()
            .enumerate()
            .filter_map(|(index, line)| Some((index, line.err()?)));
        Outcome {
            winnings: self.rules.pays.winnings(&position.standings),
            misfits: misfits.collect(),
            over: position.is_over(),
            next_dealer: Some(position.chairs.dealer()),
        }
    }

    fn scores(&self, seating: Seating) -> Scores {
        let (mut scores, mut before) =
            (Scores::of(seating.players), vec![0; seating.players.len()]);
        for (index, line) in self.lines(seating).into_iter().enumerate() {
            let Ok(Line {
                hand,
                scored,
                totals,
            }) = line
            else {
                continue;
            };
            if hand.is_none() || !scored.is_empty() {
                scores.add(
                    index,
                    totals
                        .iter()
                        .zip(&before)
                        .map(|(total, before)| total - before),
                );
                before = totals;
            }
        }
        scores
    }

    fn add_to_season(&self, season: &mut Season, SeasonSheet { seating, .. }: SeasonSheet) {
        let (lines, Position { standings, .. }) = self.replay(seating, self.entries.len());
        let (winners, winnings) = (leaders(&standings), self.rules.pays.winnings(&standings));
        for (seat, standing) in standings
            .iter()
            .enumerate()
            .filter(|(_, one)| one.has_played)
        {
            let record = season.of(&seating.players[seat]);
            record.games.count(winners.contains(&seat));
            record.score += standing.score;
            record.points += winnings.by_seat()[seat];
            for scored in lines
                .iter()
                .flatten()
                .filter_map(|line| line.scored.get(&seat))
            {
                record.bids.count(scored.is_made());
                record.overbid += u32::from(scored.bid > scored.took);
                record.underbid += u32::from(scored.bid < scored.took);
            }
        }
    }

    fn is_sound(&self, players: usize) -> bool {
        self.schedule.is_sound(players) && self.entries.iter().all(|entry| entry.is_sound(players))
    }

    fn chairs(&self, seating: Seating) -> Vec<usize> {
        self.position(seating)
            .chairs_at_last(&self.schedule.moves)
            .round_the_table()
    }

    fn next_first_dealer(&self, seating: Seating) -> usize {
        let chairs = self.position(seating).chairs_at_last(&self.schedule.moves);
        chairs
            .round_the_table()
            .iter()
            .position(|seat| *seat == chairs.dealer())
            .unwrap_or(0)
    }

    fn draw(&mut self, players: usize, _: u32) -> Result<()> {
        self.schedule.starters = players;
        self.check_hands(&self.rules)
    }

    fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        serde_json::to_string(&self.schedule).map(Some)
    }

    fn put_back_schedule(&mut self, json: &str) -> serde_json::Result<()> {
        self.schedule = serde_json::from_str(json)?;
        Ok(())
    }

    fn come_and_go(&mut self, seat_changes: SeatChanges) -> Result<()> {
        self.seat_and_unseat(seat_changes)
    }

    fn after_removal(&mut self, before: &Self, players: &[Name]) {
        self.deal_again(before, players);
    }

    fn swap(&mut self, seats: [usize; 2], seating: Seating) -> AfterSwap {
        let after = self.deals_before_move(seating.players);
        let swap = chairs::Move::Swap(Swap { after, seats });
        self.schedule.moves.push(swap);
        AfterSwap::SeatsKept
    }

    fn has_left(&self, seat: usize) -> bool {
        !self.schedule.at_last().has(seat)
    }
}

#[cfg(test)]
mod tests;
