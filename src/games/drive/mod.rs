//! Whist drives: a fixed number of deals at any number of tables, with every trick counted.

mod draw;
mod entry;
mod notation;
mod plain;
mod results;
mod rounds;
mod rules;
mod schedule;
mod season;
mod standings;

pub use entry::{Entry, Half};
pub use notation::write_result;
pub use results::{Miscount, Results};
pub use rounds::Drive;
pub use rules::{Movement, Rules, Trumps};
pub use schedule::{Round, Schedule, partnerships};
pub use season::Season;
pub use standings::{Award, Standing, Total};

use super::notation::MOST_REVOKES;
use super::season::Occasion;
use super::settings::{Preset, Setting, SettingQuestion};
use super::{Comings, Description, Outcome, Partners, Scores, Scoring, Seating, Slot, Status};
use crate::refusal::{Question, Result};
use crate::table::{Lineup, Name, Side};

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
        seats_those_waiting: true,
        partners: Partners::Drawn,
        has_dealer: false,
        has_stakes: false,
        ends_by_itself: true,
        many_tables: true,
        seats_can_change: true,
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        vec![Preset::new("drive", Rules::default())]
    }

    fn setup_questions(_: &Rules, players: usize) -> Vec<SettingQuestion> {
        let mut movements = vec![("Everyone changes partner each round".into(), "rotation")];
        if players.is_multiple_of(2) {
            movements.push(("Couples, as named, stay together".into(), "couples"));
        }
        movements.push(("By our own custom, with paper cards".into(), "cards"));
        vec![
            SettingQuestion {
                topic: "Movement",
                ask: "How do the players move?",
                key: "movement",
                answers: movements,
            },
            SettingQuestion {
                topic: "Deals",
                ask: "How many deals?",
                key: "deals",
                answers: Vec::new(),
            },
        ]
    }

    fn seat(rules: &Rules, lineup: Lineup) -> Vec<Name> {
        match rules.movement {
            Movement::Couples => lineup.in_couples(),
            Movement::Rotation | Movement::Cards => lineup.players,
        }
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

    fn read(&self, line: &str, seating: Seating, slot: Slot) -> Result<Entry> {
        plain::read(line, self, seating.players, slot)
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        notation::write(entry, players)
    }

    fn is_late_claim(&self, line: &str, players: &[Name]) -> bool {
        plain::is_late_claim(line, self, players)
    }

    fn spelt_out(&self, line: &str, players: &[Name]) -> Option<Vec<String>> {
        notation::bare_totals(line, self, players)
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
        let sides = partnerships(self.table(*round, *table).ok()?, players);
        let line = notation::write(entry, players);
        let answers = Side::BOTH.map(|side| {
            (
                format!("{} revoked", sides[side]),
                format!("{line} revoke {side}"),
            )
        });
        let ask = if revokes.is_empty() {
            "A revoke?"
        } else {
            "Another revoke?"
        };
        Some(Question::new(
            ask,
            [("No".to_owned(), line)].into_iter().chain(answers),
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

    /// None: a total is an average, which `Results::standings` gives.
    fn scores(&self, _: Seating) -> Scores {
        Scores::default()
    }

    fn add_to_season(
        &self,
        season: &mut Season,
        Occasion {
            status, seating, ..
        }: Occasion,
    ) {
        let standings = self.results(seating.players).standings();
        for standing in standings.iter().filter(|standing| standing.played > 0) {
            let record = season.of(&seating.players[standing.player]);
            record.drives += 1;
            record.deals += standing.played;
            record.tricks += standing.taken;
            record.best_card = record.best_card.max(Some(standing.total));
            record.wins += u32::from(status == Status::Finished && standing.place == 1);
        }
    }

    fn is_sound(&self, players: usize) -> bool {
        let fits = |entry: &Entry| match entry {
            Entry::Deal { revokes, .. } => revokes.len() <= MOST_REVOKES,
            Entry::Card { player, .. } => *player < players,
        };
        self.schedule.fits(&self.rules, players) && self.entries.iter().all(fits)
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

    fn come_and_go(&mut self, comings: Comings) -> Result<()> {
        self.redraw_for(comings)
    }

    fn round_perhaps_dealt(&self, players: &[Name]) -> Option<usize> {
        let next = self.rounds_begun() + 1;
        (self.results(players).current_round() == Some(next)).then_some(next)
    }

    fn own_table(&self, entry: &Entry, players: &[Name]) -> Option<String> {
        let seats = match *entry {
            Entry::Deal { round, table, .. } => self.table(round, table).ok()?.to_vec(),
            Entry::Card { player, .. } => vec![player],
        };
        let names: Vec<&Name> = seats.iter().map(|seat| &players[*seat]).collect();
        let is_theirs = |other: &&Entry| other.subject() == entry.subject();
        let results: Vec<&Entry> = self.entries.iter().filter(is_theirs).collect();
        serde_json::to_string(&(entry.subject(), names, results)).ok()
    }

    fn has_left(&self, seat: usize) -> bool {
        self.schedule.gone.contains(&seat)
    }
}

#[cfg(test)]
mod draw_tests;
#[cfg(test)]
mod tests;
