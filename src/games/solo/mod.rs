//! Solo Whist, and Belgian whist: four or five players, each for themselves, and every deal paid for on its own.

mod call;
mod draft;
mod entry;
mod phrases;
mod presets;
mod reading;
mod rules;
mod scoring;
mod season;

pub use call::{Call, CallName, Doubles, PARTS};
pub use entry::{Company, Entry, Hand, PLAYERS, Play};
pub use reading::examples;
pub use rules::{DROPPED, Rules};
pub use scoring::{Reckoning, Verdict, reckon};
pub use season::Season;

use super::common::season::SeasonSheet;
use super::reading::{Typed, may_be_taken_for};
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

    /// Whether a deal at `index` counts double, since all passed after the last that was played.
    pub fn is_doubled(&self, index: usize) -> bool {
        let mut since = self.entries[..index]
            .iter()
            .rev()
            .take_while(|entry| entry.hand().is_none());
        self.rules.pass_doubles && since.any(|entry| *entry == Entry::Pass)
    }

    /// Each call of the entry at `index`, reckoned. The entry does not count if it names the player
    /// who sat out, or if the table of calls cannot price it.
    pub fn reckoned(&self, seating: Seating, index: usize) -> Result<Vec<Reckoning>> {
        let (Some(hand), company) = (self.entries[index].hand(), self.company(seating, index))
        else {
            return Ok(Vec::new());
        };
        if let Some(dealer) = hand.seats().find(|seat| Some(*seat) == company.sitting_out) {
            let cause = format!(
                "{} deals this one, and so sits out.",
                seating.players[dealer]
            );
            return Err(Code::BadEntry.refuse(cause, "Name one of the four who played it."));
        }
        let refuse = |why: &str| {
            Code::BadEntry.refuse(
                format!("The call {} {why}.", hand.call),
                "Correct the deal, or the rules.",
            )
        };
        let call = self
            .rules
            .call(&hand.call)
            .ok_or_else(|| refuse("is not in these rules"))?;
        if let Some(why) = hand.misfit(call) {
            return Err(refuse(why));
        }
        Ok(hand
            .apart()
            .map(|one| reckon(&self.rules, call, one, company, self.is_doubled(index)))
            .collect())
    }

    /// What changed hands for the entry at `index`.
    pub fn paid_for(&self, seating: Seating, index: usize) -> Winnings {
        let mut paid = Winnings::square(seating.players.len());
        for reckoning in self.reckoned(seating, index).unwrap_or_default() {
            paid.add(&reckoning.winnings);
        }
        paid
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
        reserved_words: &["pass", "made", "lost", "over", "under", "revoke", "misdeal"],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        let wiezen = Preset {
            aliases: &["belgian"],
            ..Preset::new("wiezen", Rules::wiezen())
        };
        vec![Preset::new("solo", Rules::default()), wiezen]
    }

    fn setting_keys(rules: &Rules) -> Vec<String> {
        rules.keys()
    }

    fn with_setting(rules: &Rules, key: &str, value: &str) -> Result<Rules> {
        rules.with(key, value)
    }

    fn changes(preset: &Rules, rules: &Rules) -> Vec<(String, String)> {
        rules.changes_from(preset)
    }

    /// Refuses a table with no call, or with one that entries would take for a player.
    fn check_players(&self, players: &[Name]) -> Result<()> {
        if self.rules.calls().is_empty() {
            return Err(
                Code::BadRules.refuse("These rules have no call left.", "Keep at least one.")
            );
        }
        for call in self.rules.calls() {
            if let Some(player) = players
                .iter()
                .find(|player| may_be_taken_for(call.name.as_str(), player))
            {
                let cause = format!(
                    "Entries could not tell the call {} from the player {player}.",
                    call.name
                );
                return Err(
                    Code::BadName.refuse(cause, "Give the call or the player another name.")
                );
            }
        }
        Ok(())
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
        reading::read(
            typed,
            &self.rules,
            company,
            entry_position.replaced(&self.entries),
        )
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        reading::write(entry, players)
    }

    fn is_late_claim(&self, typed: Typed) -> bool {
        reading::is_late_claim(typed, &self.rules)
    }

    fn follow_up(&self, index: usize, seating: Seating) -> Option<Question> {
        let (entry, players) = (&self.entries[index], seating.players);
        let hand = entry.hand()?;
        let mut answers = vec![("No".to_owned(), String::new())];
        let playing = self.company(seating, index).playing();
        let may_be_more = hand.revokes.is_empty() && self.rules.call(&hand.call)?.several;
        for seat in playing
            .clone()
            .filter(|seat| may_be_more && hand.callers().all(|caller| caller != *seat))
        {
            let player = &players[seat];
            answers.push((
                format!("{player} called it too"),
                format!("{} {}", player.typed(), hand.call),
            ));
        }
        for seat in playing {
            let (player, revokes) = (&players[seat], [&hand.revokes[..], &[seat]].concat());
            if (Hand {
                revokes,
                ..hand.clone()
            })
            .blames_one_defender()
            {
                answers.push((
                    format!("{player} revoked"),
                    format!("revoke {}", player.typed()),
                ));
            }
        }
        let ask = match (may_be_more, hand.revokes.is_empty()) {
            (true, _) => "Another caller, or a revoke?",
            (false, true) => "A revoke?",
            (false, false) => "Another revoke?",
        };
        Some(Question::new(ask, answers))
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let seats = seating.players.len();
        let (mut winnings, mut misfits) = (Winnings::square(seats), Vec::new());
        for index in 0..self.entries.len() {
            match self.reckoned(seating, index) {
                Ok(each) => each.iter().for_each(|one| winnings.add(&one.winnings)),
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
                let each = self.reckoned(seating, index).unwrap_or_default();
                let revokes = each.first().into_iter().flat_map(|one| &one.hand.revokes);
                record.revokes += revokes.filter(|offender| **offender == seat).count() as u32;
                for Reckoning { hand, verdict, .. } in each {
                    if hand.is_caller(seat) && verdict != Verdict::BothRevoked {
                        record.count(hand.call, verdict.callers_win());
                    }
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

    fn has(&self, entry: &Entry, incident: Incident) -> bool {
        match (entry.hand(), incident) {
            (Some(hand), Incident::Revoke) => !hand.revokes.is_empty(),
            (Some(hand), Incident::Slam) => match hand.play {
                Play::Took(tricks) => tricks.get() == 13,
                Play::Made => self
                    .rules
                    .call(&hand.call)
                    .is_some_and(|call| call.needs() == 13),
                Play::Lost => false,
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
