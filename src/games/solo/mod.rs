//! Solo Whist: four players, each for themselves, and every deal paid for on its own.

mod entry;
mod notation;
mod plain;
mod rules;
mod scoring;
mod season;

pub use entry::{Call, Entry, Hand, PLAYERS, Play};
pub use rules::Rules;
pub use scoring::{Reckoning, Verdict, reckon};
pub use season::Season;

use super::season::Occasion;
use super::settings::{Preset, Setting};
use super::{Description, Outcome, Partners, Scores, Scoring, Seating, Slot, Status, Winnings};
use crate::refusal::{Question, Result};
use crate::table::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solo {
    pub rules: Rules,
    pub entries: Vec<Entry>,
}

impl Solo {
    /// What changed hands for one entry.
    pub fn paid_for(&self, entry: &Entry) -> Winnings {
        match entry {
            Entry::Pass => Winnings::square(PLAYERS),
            Entry::Hand(hand) => reckon(&self.rules, hand).winnings,
        }
    }
}

impl Scoring for Solo {
    type Rules = Rules;
    type Entry = Entry;
    type Season = Season;

    const DESCRIPTION: &'static Description = &Description {
        key: "solo",
        title: "Solo",
        noun: "Solo sitting",
        seats: PLAYERS..=PLAYERS,
        most_waiting: 0,
        partners: Partners::Alone,
        has_dealer: true,
        has_stakes: true,
        ends_by_itself: false,
        many_tables: false,
        seats_can_change: false,
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        vec![Preset::new("solo", Rules::default())]
    }

    fn blank(rules: Rules) -> Self {
        Self {
            rules,
            entries: Vec::new(),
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

    fn read(&self, line: &str, seating: Seating, slot: Slot) -> Result<Entry> {
        plain::read(line, seating.players, slot.replaced(&self.entries))
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        notation::write(entry, players)
    }

    fn is_late_claim(&self, line: &str, players: &[Name]) -> bool {
        plain::is_late_claim(line, players)
    }

    fn follow_up(&self, entry: &Entry, players: &[Name]) -> Option<Question> {
        let hand = entry.hand()?;
        let line = notation::write(entry, players);
        let mut answers = vec![("No".to_owned(), line.clone())];
        for (seat, player) in players.iter().enumerate() {
            if hand.is_caller(seat)
                || hand
                    .revoking_defender()
                    .is_none_or(|defender| defender == seat)
            {
                answers.push((
                    format!("{player} revoked"),
                    format!("{line} revoke {}", player.typed()),
                ));
            }
        }
        let ask = if hand.revokes.is_empty() {
            "A revoke?"
        } else {
            "Another revoke?"
        };
        Some(Question::new(ask, answers))
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let mut winnings = Winnings::square(PLAYERS);
        for entry in &self.entries {
            winnings.add(&self.paid_for(entry));
        }
        let next_dealer = (seating.dealer + self.entries.len()) % PLAYERS;
        Outcome {
            winnings,
            next_dealer: Some(next_dealer),
            ..Outcome::default()
        }
    }

    /// Each deal is paid for as it is played, so here they are the winnings.
    fn scores(&self, seating: Seating) -> Scores {
        let mut scores = Scores::of(seating.players);
        for (index, entry) in self.entries.iter().enumerate() {
            scores.add(index, self.paid_for(entry));
        }
        scores
    }

    fn add_to_season(
        &self,
        season: &mut Season,
        Occasion {
            status, seating, ..
        }: Occasion,
    ) {
        if status != Status::Finished {
            return;
        }
        for (seat, points) in self.outcome(seating).winnings.into_iter().enumerate() {
            let record = season.of(&seating.players[seat]);
            record.sittings += 1;
            record.deals += self.entries.len();
            record.points += points;
            for hand in self.entries.iter().filter_map(Entry::hand) {
                record.revokes += hand
                    .revokes
                    .iter()
                    .filter(|offender| **offender == seat)
                    .count() as u32;
                let verdict = reckon(&self.rules, hand).verdict;
                if hand.is_caller(seat) && verdict != Verdict::BothRevoked {
                    record.calls.count(verdict.callers_win());
                }
            }
        }
    }

    fn is_sound(&self, _: usize) -> bool {
        self.entries
            .iter()
            .filter_map(Entry::hand)
            .all(Hand::is_sound)
    }
}

#[cfg(test)]
mod tests;
