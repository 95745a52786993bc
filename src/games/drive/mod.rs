//! Whist drives: a fixed number of deals at any number of tables, with every trick counted.

mod arranging;
mod card_lines;
mod correction_target;
mod disagreements;
mod doubts;
mod draw;
mod entry;
mod miscounts;
mod moving;
mod paper_card;
mod prizes;
mod progressive;
mod queries;
mod redraw;
mod results;
mod rounds;
mod rules;
mod schedule;
mod season;
mod standings;
mod table_lines;
mod total;
mod tournament;

pub use entry::{Count, Entry, Half, Part};
pub use miscounts::Miscount;
pub use paper_card::PaperCard;
pub use prizes::{Award, Prize};
pub use results::Results;
pub use rounds::Drive;
pub use rules::{Movement, Rules, Trumps};
pub use schedule::{Alteration, Chair, Class, Disagreement, Reseating, Round, Schedule};
pub use season::Season;
pub use standings::{Score, Standing};
pub use table_lines::write_result;
pub use total::Total;

use super::common::season::SeasonSheet;
use super::reading::{MOST_REVOKES, Typed};
use super::rules::settings::{Preset, Setting, SettingQuestion};
use super::{
    Description, EntryPosition, Incident, Outcome, Partners, Revoker, Scores, Scoring, SeatChanges,
    Seating,
};
use crate::refusal::{Question, Result};
use crate::table::{Name, Side};

impl Scoring for Drive {
    type Rules = Rules;
    type Entry = Entry;
    type Season = Season;

    const DESCRIPTION: &'static Description = &Description {
        key: "drive",
        title: "Drives",
        noun: "drive",
        seats: 4..=200,
        most_waiting: 0,
        partners: Partners::Drawn,
        has_dealer: false,
        has_stakes: false,
        ends_by_itself: true,
        seats_can_change: true,
        has_signed_figures: false,
        reserved_words: &["ns", "ew", "round", "table", "half", "revoke"],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        vec![Preset::new("drive", Rules::default())]
    }

    fn setup_questions(_: &Rules, players: usize) -> Vec<SettingQuestion> {
        let mut movements = vec![
            (
                "Everyone changes partner each round, as their card says",
                "rotation",
            ),
            ("Couples, as named, stay together", "couples"),
            (
                "We move our own way, and hand in paper cards at the end",
                "cards",
            ),
            (
                "Progressive: the winning lady goes up, and the gent down",
                "progressive",
            ),
            ("Winning couples go up together", "progressive-couples"),
        ];
        movements.retain(|(_, key)| players.is_multiple_of(2) || !key.ends_with("couples"));
        vec![
            SettingQuestion::of(
                "Movement",
                "How do the players move?",
                "movement",
                movements,
            ),
            SettingQuestion::of("Deals", "How many deals?", "deals", []),
            SettingQuestion::of("Prizes", "How many top scores get a prize?", "places", []),
        ]
    }

    fn blank(rules: Rules) -> Self {
        Self {
            rules,
            schedule: Schedule::default(),
            entries: Vec::new(),
        }
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn set_rules(&mut self, rules: Rules, players: usize) -> Result<()> {
        self.redraw_under(rules, players)
    }

    fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn entries_mut(&mut self) -> &mut Vec<Entry> {
        &mut self.entries
    }

    fn read(&self, typed: Typed, _: Seating, entry_position: EntryPosition) -> Result<Entry> {
        if self.rules.movement == Movement::Cards {
            card_lines::read(typed, self, entry_position)
        } else {
            table_lines::read(typed, self, entry_position)
        }
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        table_lines::write(entry, self, players)
    }

    fn is_late_claim(&self, typed: Typed) -> bool {
        self.rules.movement != Movement::Cards && table_lines::is_late_claim(typed)
    }

    fn revokers(&self, typed: Typed, entry_position: EntryPosition) -> Vec<Revoker> {
        table_lines::revokers(typed, self, entry_position).unwrap_or_default()
    }

    fn follow_up(&self, index: usize, seating: Seating) -> Option<Question> {
        let (entry, players) = (&self.entries[index], seating.players);
        let Entry::Deal {
            round,
            table,
            revokes,
            ..
        } = entry
        else {
            return None;
        };
        let sides = self.sides(self.table(*round, *table).ok()?, players);
        let answers =
            Side::BOTH.map(|side| (format!("{} revoked", sides[side]), format!("revoke {side}")));
        let ask = if revokes.is_empty() {
            "A revoke?"
        } else {
            "Another revoke?"
        };
        Some(Question::new(
            ask,
            [("No".to_owned(), String::new())]
                .into_iter()
                .chain(answers),
        ))
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let results = self.results(seating.players);
        Outcome {
            over: results.is_complete(),
            misfits: results.misfits,
            ..Outcome::default()
        }
    }

    /// Empty, because a drive's totals are averages. `Results::standings` gives them.
    fn scores(&self, _: Seating) -> Scores {
        Scores::default()
    }

    fn add_to_season(&self, season: &mut Season, occasion: SeasonSheet) {
        season.add(&self.results(occasion.seating.players), occasion);
    }

    fn is_sound(&self, players: usize) -> bool {
        let fits = |entry: &Entry| match entry {
            Entry::Deal { revokes, .. } => revokes.len() <= MOST_REVOKES,
            Entry::Card { player, .. }
            | Entry::Halves { player, .. }
            | Entry::Whole { player, .. } => {
                *player < players && self.schedule.holder(*player) == *player
            }
        };
        let disagreements = &self.schedule.disagreements;
        self.schedule.fits(&self.rules, players)
            && self.entries.iter().all(fits)
            && disagreements.len() <= disagreements::MOST_DISAGREEMENTS
            && disagreements
                .iter()
                .all(|one| one.from < players && fits(&one.version))
    }

    fn draw(&mut self, players: usize, seed: u32) -> Result<()> {
        self.schedule.seed = seed;
        self.draw_the_rest(players)
    }

    fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        serde_json::to_string(&self.schedule).map(Some)
    }

    fn put_back_schedule(&mut self, json: &str) -> serde_json::Result<()> {
        self.schedule = serde_json::from_str(json)?;
        Ok(())
    }

    fn come_and_go(&mut self, seat_changes: SeatChanges) -> Result<()> {
        self.redraw_for(seat_changes)
    }

    /// Couples stay side by side.
    fn chairs(&self, seating: Seating) -> Vec<usize> {
        let players = seating.players.len();
        let holders = self
            .company(players)
            .unwrap_or_else(|_| self.schedule.present(players));
        holders
            .into_iter()
            .flat_map(|holder| self.schedule.sitters(holder))
            .collect()
    }

    fn has(&self, entry: &Entry, incident: Incident) -> bool {
        match (entry, incident) {
            (Entry::Deal { revokes, .. }, Incident::Revoke) => !revokes.is_empty(),
            (Entry::Deal { ns_tricks, .. }, Incident::Slam) => ns_tricks.majority().1.get() == 13,
            _ => false,
        }
    }

    fn has_left(&self, seat: usize) -> bool {
        self.schedule.gone.contains(&seat)
    }
}

#[cfg(test)]
mod tests;
