//! Solo Whist: four or five players, each for themselves, and every deal paid for on its own.

mod entry;
mod phrases;
mod reading;
mod rules;
mod scoring;
mod season;

pub use entry::{Call, Company, Entry, Hand, PLAYERS, Play};
pub use rules::Rules;
pub use scoring::{Reckoning, Verdict, reckon};
pub use season::Season;

use super::common::season::SeasonSheet;
use super::reading::Typed;
use super::rules::settings::{Preset, Setting};
use super::{
    AfterSwap, Description, EntryPosition, Incident, Outcome, Partners, Scores, Scoring, Seating,
    Status, Swaps, Winnings,
};
use crate::refusal::{Code, Question, Result};
use crate::table::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solo {
    pub rules: Rules,
    pub entries: Vec<Entry>,
    swaps: Swaps,
}

impl Solo {
    /// The seat that deals the entry at `index`. Every entry passes the deal.
    pub fn dealer(&self, seating: Seating, index: usize) -> usize {
        let seats = seating.players.len();
        self.swaps.chairs(seats, index)[(seating.dealer + index) % seats]
    }

    pub fn company(&self, seating: Seating, index: usize) -> Company {
        Company::dealt_by(self.dealer(seating, index), seating.players.len())
    }

    /// The entry at `index`, reckoned if a call was played. It does not count if it names the
    /// player who sat out.
    pub fn reckoned(&self, seating: Seating, index: usize) -> Result<Option<Reckoning>> {
        let (Some(hand), company) = (self.entries[index].hand(), self.company(seating, index))
        else {
            return Ok(None);
        };
        if let Some(dealer) = hand.seats().find(|seat| Some(*seat) == company.sitting_out) {
            let cause = format!(
                "{} deals this one, and so sits out.",
                seating.players[dealer]
            );
            return Err(Code::BadEntry.refuse(cause, "Name one of the four who played it."));
        }
        Ok(Some(reckon(&self.rules, hand, company)))
    }

    /// What changed hands for the entry at `index`.
    pub fn paid_for(&self, seating: Seating, index: usize) -> Winnings {
        match self.reckoned(seating, index) {
            Ok(Some(reckoning)) => reckoning.winnings,
            Ok(None) | Err(_) => Winnings::square(seating.players.len()),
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
        seats: PLAYERS..=PLAYERS + 1,
        most_waiting: 0,
        partners: Partners::Alone,
        has_dealer: true,
        has_stakes: true,
        ends_by_itself: false,
        seats_can_change: false,
        has_signed_figures: false,
        reserved_words: &[
            "prop",
            "solo",
            "misere",
            "abundance",
            "open-misere",
            "declared",
            "pass",
            "made",
            "lost",
            "over",
            "under",
            "revoke",
            "misdeal",
        ],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        vec![Preset::new("solo", Rules::default())]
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
        let company = self.company(seating, entry_position.index());
        reading::read(typed, company, entry_position.replaced(&self.entries))
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        reading::write(entry, players)
    }

    fn is_late_claim(&self, typed: Typed) -> bool {
        reading::is_late_claim(typed)
    }

    fn follow_up(&self, index: usize, seating: Seating) -> Option<Question> {
        let (entry, players) = (&self.entries[index], seating.players);
        let hand = entry.hand()?;
        let mut answers = vec![("No".to_owned(), String::new())];
        for seat in self.company(seating, index).playing() {
            let player = &players[seat];
            if hand.is_caller(seat)
                || hand
                    .revoking_defender()
                    .is_none_or(|defender| defender == seat)
            {
                answers.push((
                    format!("{player} revoked"),
                    format!("revoke {}", player.typed()),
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
        let seats = seating.players.len();
        let (mut winnings, mut misfits) = (Winnings::square(seats), Vec::new());
        for index in 0..self.entries.len() {
            match self.reckoned(seating, index) {
                Ok(Some(reckoning)) => winnings.add(&reckoning.winnings),
                Ok(None) => {}
                Err(why) => misfits.push((index, why)),
            }
        }
        let next_dealer = self.dealer(seating, self.entries.len());
        Outcome {
            winnings,
            misfits,
            next_dealer: Some(next_dealer),
            ..Outcome::default()
        }
    }

    /// Each deal is paid for as it is played, so the scores are the winnings.
    fn scores(&self, seating: Seating) -> Scores {
        let mut scores = Scores::of(seating.players);
        for index in 0..self.entries.len() {
            scores.add(index, self.paid_for(seating, index));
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
        for (seat, points) in self.outcome(seating).winnings.into_iter().enumerate() {
            let record = season.of(&seating.players[seat]);
            record.sittings += 1;
            record.points += points;
            for (index, entry) in self.entries.iter().enumerate() {
                let has_played = self.company(seating, index).sitting_out != Some(seat);
                record.deals += usize::from(has_played && *entry != Entry::Misdeal);
                let (Some(hand), Ok(Some(Reckoning { verdict, .. }))) =
                    (entry.hand(), self.reckoned(seating, index))
                else {
                    continue;
                };
                record.revokes += hand
                    .revokes
                    .iter()
                    .filter(|offender| **offender == seat)
                    .count() as u32;

                if hand.is_caller(seat) && verdict != Verdict::BothRevoked {
                    record.calls.count(verdict.callers_win());
                }
            }
        }
    }

    fn is_sound(&self, players: usize) -> bool {
        self.entries
            .iter()
            .filter_map(Entry::hand)
            .all(|hand| hand.is_sound(players))
            && self.swaps.is_sound(players)
    }

    fn has(entry: &Entry, incident: Incident) -> bool {
        match (entry.hand(), incident) {
            (Some(hand), Incident::Revoke) => !hand.revokes.is_empty(),
            (Some(hand), Incident::Slam) => match hand.play {
                Play::Took(tricks) => tricks.get() == 13,
                made_or_lost => hand.call == Call::Declared && made_or_lost != Play::Lost,
            },
            _ => false,
        }
    }

    fn next_first_dealer(&self, seating: Seating) -> usize {
        (seating.dealer + self.entries.len()) % seating.players.len()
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
}

#[cfg(test)]
mod tests;
