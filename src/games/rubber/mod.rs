//! Rubber whist, by the English club code of 1864 and its variants.

mod deal;
mod draft;
pub mod league;
mod phrases;
mod reading;
mod replay;
mod rules;
mod scoring;

pub use super::common::trumps::{Trump, Trumps};
pub use deal::{Deal, Entry, Held, Honours, Penalty, Revoke};
pub use reading::EntryReader;
pub use replay::{Position, Rubber};
pub use rules::{GameValue, Rules};
pub use scoring::{GameWon, Points, Scored, Step, score};

use serde::{Deserialize, Serialize};

use super::common::season::SeasonSheet;
use super::reading::{MOST_REVOKES, Typed};
use super::rules::settings::{Preset, Setting, SettingQuestion};
use super::{
    Description, EntryPosition, Incident, Outcome, Partners, Revoker, Scores, Scoring, Seating,
    Winnings,
};
use crate::refusal::{Question, Result};
use crate::table::{BySide, Name, Side};
use crate::words::capitalised;
use league::League;

/// A rubber's schedule, which is stored only if the order of trumps does not begin at its start.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Schedule {
    first_trumps: u8,
}

impl Rubber {
    /// Reads the next entry, with `ns` and `ew` for the sides.
    ///
    /// # Errors
    /// If the line is incomplete or impossible, or can be read in two ways.
    pub fn parse(&self, line: &str) -> Result<Entry> {
        let (typed, next) = (
            Typed::among(line, &[]),
            EntryPosition::Before(self.entries.len()),
        );
        self.read(
            typed,
            Seating {
                players: &[],
                dealer: 0,
            },
            next,
        )
    }
}

impl Scoring for Rubber {
    type Rules = Rules;
    type Entry = Entry;
    type Season = League;

    const DESCRIPTION: &'static Description = &Description {
        key: "rubber",
        title: "Rubbers",
        noun: "rubber",
        seats: 4..=4,
        most_waiting: 2,
        partners: Partners::Fixed,
        has_dealer: true,
        has_stakes: true,
        ends_by_itself: true,
        seats_can_change: false,
        has_signed_figures: false,
        reserved_words: &[
            "ns", "ew", "hon", "revoke", "add", "take", "deduct", "misdeal", "result",
        ],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        Rules::presets()
            .map(|(name, rules)| Preset::new(name, rules))
            .into()
    }

    fn setup_questions(rules: &Rules, _: usize) -> Vec<SettingQuestion> {
        let mut penalties = vec![("The other side chooses the penalty".into(), "choice")];
        for penalty in Penalty::ALL {
            penalties.push((
                capitalised(&rules.penalty_in_words(penalty)),
                penalty.word(),
            ));
        }
        let owned = |(label, value): (&str, &'static str)| (label.to_owned(), value);
        let honours = [
            (
                "Yes, 2 for holding three of A K Q J of trumps, 4 for all",
                "true",
            ),
            ("No, only tricks score", "false"),
        ];
        let trumps = [
            (
                "Turned up as the dealer's last card, and written down",
                "turned",
            ),
            ("Off, and not written down", "off"),
            ("In order: hearts, diamonds, spades, clubs", "h,d,s,c"),
            ("In order, with no trumps: ♥ ♦ ♠ ♣ NT", "h,d,s,c,nt"),
        ];
        vec![
            SettingQuestion {
                topic: "Honours",
                ask: "Do honours score?",
                key: "honours",
                answers: honours.map(owned).into(),
            },
            SettingQuestion {
                topic: "Revoke (failing to follow suit)",
                ask: "The penalty for a revoke?",
                key: "revoke",
                answers: penalties,
            },
            SettingQuestion {
                topic: "Trumps",
                ask: "How are trumps decided?",
                key: "trumps",
                answers: trumps.map(owned).into(),
            },
        ]
    }

    fn blank(rules: Rules) -> Self {
        Self::new(rules)
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn set_rules(&mut self, rules: Rules, _: usize) -> Result<()> {
        if rules.trumps != self.rules.trumps {
            self.first_trumps = 0;
        }
        self.rules = rules;
        Ok(())
    }

    fn run_on_from(&mut self, last: &Self) {
        if let Trumps::InOrder(order) = self.rules.trumps
            && last.rules.trumps == self.rules.trumps
        {
            self.first_trumps = order.place_after(last.trumps_turn(last.entries.len()));
        }
    }

    fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        let first_trumps = self.first_trumps;
        (first_trumps > 0)
            .then(|| serde_json::to_string(&Schedule { first_trumps }))
            .transpose()
    }

    fn put_back_schedule(&mut self, json: &str) -> serde_json::Result<()> {
        self.first_trumps = serde_json::from_str::<Schedule>(json)?.first_trumps;
        Ok(())
    }

    fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn entries_mut(&mut self) -> &mut Vec<Entry> {
        &mut self.entries
    }

    fn read(&self, typed: Typed, _: Seating, entry_position: EntryPosition) -> Result<Entry> {
        let position = self.replay(entry_position.index(), |_, _| {});
        // After the rubber's end there is no score to show a choice from; the entry will be a
        // misfit.
        let score = if position.winner().is_none() {
            position.score()
        } else {
            Points::default()
        };
        let reading = EntryReader {
            rules: &self.rules,
            score,
            due: self
                .rules
                .trumps
                .due(self.trumps_turn(entry_position.index())),
            replaced: entry_position.replaced(&self.entries),
        };
        reading.read(typed)
    }

    fn write(&self, entry: &Entry, _: &[Name]) -> String {
        entry.to_string()
    }

    /// A deal with no trumps on record has no suit to show that its line is whole.
    fn as_whole(&self, index: usize, line: &str) -> String {
        match &self.entries[index] {
            Entry::Deal(deal) if deal.trump().is_none() && !line.contains("misdeal") => {
                format!("{line} nothing else")
            }
            _ => line.into(),
        }
    }

    fn is_late_claim(&self, typed: Typed) -> bool {
        EntryReader::of(&self.rules).is_late_claim(typed)
    }

    fn revokers(&self, typed: Typed, _: EntryPosition) -> Vec<Revoker> {
        EntryReader::of(&self.rules).revokers(typed)
    }

    fn follow_up(&self, index: usize, seating: Seating) -> Option<Question> {
        let Entry::Deal(deal) = &self.entries[index] else {
            return None;
        };
        Some(draft::follow_up(deal, self.rules(), seating.players))
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let mut misfits = Vec::new();
        let position = self.replay(self.entries.len(), |index, why| misfits.push((index, why)));
        let mut winnings = Winnings::square(4);
        for (ew, ns) in Side::EastWest
            .seats()
            .into_iter()
            .zip(Side::NorthSouth.seats())
        {
            winnings.pay(ew, ns, position.net(Side::NorthSouth).into());
        }
        Outcome {
            winnings,
            misfits,
            over: position.winner().is_some(),
            next_dealer: Some((seating.dealer + position.deals()) % 4),
        }
    }

    /// Each side's points towards game.
    fn scores(&self, seating: Seating) -> Scores {
        let sides = BySide::partnerships(seating.players);
        let mut scores = Scores::of(Side::BOTH.map(|side| &sides[side]));
        for (index, line) in self.lines().iter().enumerate() {
            let Ok(scored) = &line.scored else { continue };
            let gain = |side| i64::from(scored.after()[side]) - i64::from(scored.before()[side]);
            scores.add(index, Side::BOTH.map(gain));
        }
        scores
    }

    fn add_to_season(&self, league: &mut League, occasion: SeasonSheet) {
        league.add(self, occasion);
    }

    fn is_sound(&self, _: usize) -> bool {
        self.entries.iter().all(|entry| match entry {
            Entry::Deal(deal) => {
                let may_have_honours = deal.trump() != Some(Trump::NoTrumps);
                deal.revokes().len() <= MOST_REVOKES
                    && (may_have_honours || deal.honours().is_none())
            }
            Entry::Misdeal | Entry::Result { .. } => true,
        })
    }

    /// Leaves out the entries that do not count, and has each deal as the rules count it.
    fn as_counted(&self) -> Self {
        let (mut counted, mut position) = (Self::new(self.rules), Position::default());
        for entry in &self.entries {
            if position.advance(self.rules(), entry, |_| {}).is_err() {
                continue;
            }
            counted.entries.push(match entry {
                Entry::Deal(deal) => Entry::Deal(self.rules().as_counted(deal)),
                Entry::Misdeal | Entry::Result { .. } => entry.clone(),
            });
        }
        counted
    }

    fn has(&self, entry: &Entry, incident: Incident) -> bool {
        match (entry, incident) {
            (Entry::Deal(deal), Incident::Revoke) => !deal.revokes().is_empty(),
            (Entry::Deal(deal), Incident::Honours) => deal.honours().is_some(),
            (Entry::Deal(deal), Incident::Slam) => deal.majority().1.get() == 13,
            _ => false,
        }
    }

    fn is_bare_result(&self) -> bool {
        matches!(self.as_counted().entries[..], [Entry::Result { .. }])
    }
}

#[cfg(test)]
mod tests;
