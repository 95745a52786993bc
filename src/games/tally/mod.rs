//! A tally, for every other whist and for old records: the table works out the points, and the
//! sheet adds them up and settles them.

mod entry;
mod phrases;
mod reading;
mod rules;
mod season;

pub use entry::Entry;
pub use rules::{Paying, Rules};
pub use season::Season;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::common::pays::{Pays, Standing, leaders};
use super::common::season::SeasonSheet;
use super::reading::Typed;
use super::rules::settings::{self, Preset, Setting, SettingQuestion};
use super::{
    AfterSwap, Description, EntryPosition, Outcome, Partners, Scores, Scoring, SeatChanges,
    Seating, Swap, Winnings, Wins,
};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::table::{BySide, Name, Side};
use entry::SIDES;
use reading::EntryReader;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    pub entries: Vec<Entry>,
    schedule: Schedule,
}

/// The seats of the players who have left. It is stored only if there are any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Schedule {
    gone: BTreeSet<usize>,
}

impl Tally {
    /// Refuses an entry that cannot be paid as it stands.
    pub fn check(&self, entry: &Entry) -> Result<()> {
        if self.rules.partners && (0..SIDES).any(|seat| entry.of(seat) != entry.of(seat + SIDES)) {
            return Err(Code::BadEntry.refuse(
                "Partners have different points.",
                "Give each side's points once.",
            ));
        }
        let sum = entry.sum() / if self.rules.partners { 2 } else { 1 };
        if self.rules.pays != Paying::Points || sum == 0 {
            return Ok(());
        }
        let way = if sum > 0 {
            "won than lost"
        } else {
            "lost than won"
        };
        Err(Code::BadEntry.refuse(
            format!(
                "Those points come to {sum:+}, not to zero: {} more is {way}.",
                sum.abs()
            ),
            Remedy::new("Give everybody's points.").offer(
                "If they need not balance, say so",
                OfferedTask::Set("pays=winner".into()),
            ),
        ))
    }

    /// Each entry, or why it does not count. Nothing counts once a total has reached the target.
    pub fn judged(&self) -> impl Iterator<Item = Result<&Entry>> {
        let (mut totals, mut is_over) = (BTreeMap::<usize, i64>::new(), false);
        self.entries.iter().map(move |entry| {
            if is_over {
                let remedy =
                    Remedy::offering("Change the target", OfferedTask::Set("target=0".into()));
                return Err(Code::SheetClosed.refuse(
                    "A total had reached the target, so the tally was over.",
                    remedy,
                ));
            }
            self.check(entry)?;
            if let Some(target) = self.rules.target() {
                for (seat, points) in &entry.points {
                    *totals.entry(*seat).or_default() += points;
                }
                is_over = totals.values().any(|total| *total >= target);
            }
            Ok(entry)
        })
    }

    /// The entries that count, with their indexes.
    pub fn counted(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.judged()
            .enumerate()
            .filter_map(|(index, entry)| Some((index, entry.ok()?)))
    }

    pub fn standings(&self, seats: usize) -> Vec<Standing> {
        let has_played = self.counted().next().is_some();
        let standing = |seat| Standing {
            score: 0,
            has_played,
            has_left: self.has_left(seat),
            wins: self.rules.wins,
        };
        let mut standings = Vec::from_iter((0..seats).map(standing));
        for (seat, points) in self.counted().flat_map(|(_, entry)| &entry.points) {
            standings[*seat].score += points;
        }
        standings
    }

    pub fn present(&self, seats: usize) -> Vec<usize> {
        (0..seats).filter(|seat| !self.has_left(*seat)).collect()
    }

    fn winnings(&self, standings: &[Standing]) -> Winnings {
        if let Paying::ByTotals(pays) = self.rules.pays {
            return pays.winnings(standings);
        }
        // Seat 0 pays every score. The scores sum to zero, so seat 0 is left with its own.
        let mut winnings = Winnings::square(standings.len());
        for (seat, standing) in standings.iter().enumerate() {
            winnings.pay(0, seat, standing.score);
        }
        winnings
    }
}

impl Scoring for Tally {
    type Rules = Rules;
    type Entry = Entry;
    type Season = Season;

    const DESCRIPTION: &'static Description = &Description {
        key: "tally",
        title: "Tally",
        noun: "tally",
        seats: 2..=200,
        most_waiting: 0,
        partners: Partners::Alone,
        has_dealer: false,
        has_stakes: true,
        ends_by_itself: false,
        seats_can_change: true,
        has_signed_figures: true,
        reserved_words: &[],
    };
    const SETTINGS: &'static [Setting] = rules::SETTINGS;

    fn presets() -> Vec<Preset<Rules>> {
        vec![Preset::new("tally", Rules::default())]
    }

    fn setup_questions(_: &Rules, _: usize) -> Vec<SettingQuestion> {
        let points = (
            "The points themselves, which must balance on each deal",
            "points",
        );
        let wins = [
            ("The highest total", "highest"),
            ("The lowest total", "lowest"),
        ];
        vec![
            SettingQuestion::of(
                "Paying",
                "Who pays whom?",
                "pays",
                [points].into_iter().chain(Pays::ANSWERS),
            ),
            SettingQuestion::of("Winner", "Which total wins?", "wins", wins),
            SettingQuestion::of(
                "Target",
                "At what total does it end? 0 is none",
                "target",
                [("none", "0"), ("100", "100"), ("500", "500")],
            ),
        ]
    }

    fn suits(rules: &Rules, players: usize) -> bool {
        !rules.partners || players == 2 * SIDES
    }

    /// Points that are paid as they stand would go from the winner to the loser, if the lowest wins.
    fn with_setting(before: &Rules, key: &str, value: &str) -> Result<Rules> {
        let mut rules = settings::with(before, Self::SETTINGS, key, value)?;
        if (rules.wins, rules.pays) == (Wins::Lowest, Paying::Points) {
            if before.pays != Paying::Points {
                let cause = "Where the lowest total wins, the points cannot be paid as they stand.";
                return Err(
                    Code::BadRules.refuse(cause, "Pay the winner, the difference or nothing.")
                );
            }
            rules.pays = Paying::ByTotals(Pays::Winner);
        }
        Ok(rules)
    }

    fn has_sides(rules: &Rules) -> bool {
        rules.partners
    }

    fn keep_sides(rules: &mut Rules) {
        rules.partners = true;
    }

    fn ends_by_itself(&self) -> bool {
        self.rules.target().is_some()
    }

    fn check_players(&self, players: &[Name]) -> Result<()> {
        if Self::suits(&self.rules, players.len()) {
            return Ok(());
        }
        Err(Code::BadName.refuse(
            format!(
                "A tally in partnerships is for four players, not {}.",
                players.len()
            ),
            "Name two pairs, as in `Ann & Cal v Bob & Dee`, or have each play alone.",
        ))
    }

    fn blank(rules: Rules) -> Self {
        Self {
            rules,
            entries: Vec::new(),
            schedule: Schedule::default(),
        }
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn set_rules(&mut self, rules: Rules, _: usize) -> Result<()> {
        if rules.partners && !self.schedule.gone.is_empty() {
            return Err(Code::BadRules.refuse(
                "Partners play the whole of a tally, and somebody has left.",
                "Have them join again first.",
            ));
        }
        self.rules = rules;
        Ok(())
    }

    fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn entries_mut(&mut self) -> &mut Vec<Entry> {
        &mut self.entries
    }

    fn read(
        &self,
        typed: Typed,
        Seating { players, .. }: Seating,
        entry_position: EntryPosition,
    ) -> Result<Entry> {
        let is_next = entry_position == EntryPosition::Before(self.entries.len());
        let reading = EntryReader {
            players,
            // Whoever has left may have had a part in an earlier deal.
            present: if self.rules.partners {
                (0..SIDES).collect()
            } else if is_next {
                self.present(players.len())
            } else {
                (0..players.len()).collect()
            },
            pays: self.rules.pays,
            has_sides: self.rules.partners,
            replaced: entry_position.replaced(&self.entries),
        };
        if self.rules.partners {
            return reading.read_of_sides(typed);
        }
        let entry = reading.read(typed)?;
        match entry
            .points
            .keys()
            .find(|seat| !reading.present.contains(seat))
        {
            Some(seat) => Err(Code::BadEntry.refuse(
                format!("{} has left.", players[*seat]),
                "If they are back, have them join again first.",
            )),
            None => Ok(entry),
        }
    }

    fn write(&self, entry: &Entry, players: &[Name]) -> String {
        entry.written(players)
    }

    fn as_whole(&self, _: usize, line: &str) -> String {
        format!("{line} nothing else")
    }

    fn outcome(&self, seating: Seating) -> Outcome {
        let misfits = self
            .judged()
            .enumerate()
            .filter_map(|(index, entry)| Some((index, entry.err()?)));
        let standings = self.standings(seating.players.len());
        let is_reached = |target| standings.iter().any(|one| one.score >= target);
        Outcome {
            winnings: self.winnings(&standings),
            misfits: misfits.collect(),
            over: self.rules.target().is_some_and(is_reached),
            ..Outcome::default()
        }
    }

    fn scores(&self, seating: Seating) -> Scores {
        let mut scores = if self.rules.partners {
            let sides = BySide::partnerships(seating.players);
            Scores::of(Side::BOTH.map(|side| &sides[side]))
        } else {
            Scores::of(seating.players)
        };
        scores.wins = self.rules.wins;
        for (index, entry) in self.counted() {
            scores.add(index, (0..scores.scorers.len()).map(|seat| entry.of(seat)));
        }
        scores
    }

    fn add_to_season(&self, season: &mut Season, SeasonSheet { seating, .. }: SeasonSheet) {
        let standings = self.standings(seating.players.len());
        let (winners, winnings) = (leaders(&standings), self.winnings(&standings));
        for (seat, standing) in standings
            .iter()
            .enumerate()
            .filter(|(_, one)| one.has_played)
        {
            let record = season.of(&seating.players[seat]);
            record.tallies += 1;
            record.won += u32::from(winners.contains(&seat));
            record.score += standing.score;
            record.merit += standing.merit();
            record.points += winnings.by_seat()[seat];
        }
    }

    fn is_sound(&self, players: usize) -> bool {
        Self::suits(&self.rules, players)
            && self.schedule.gone.iter().all(|seat| *seat < players)
            && self.present(players).len() >= 2
            && self.entries.iter().all(|entry| entry.is_sound(players))
    }

    fn schedule_json(&self) -> serde_json::Result<Option<String>> {
        (!self.schedule.gone.is_empty())
            .then(|| serde_json::to_string(&self.schedule))
            .transpose()
    }

    fn put_back_schedule(&mut self, json: &str) -> serde_json::Result<()> {
        self.schedule = serde_json::from_str(json)?;
        Ok(())
    }

    fn come_and_go(&mut self, seat_changes: SeatChanges) -> Result<()> {
        if self.rules.partners {
            let cause = "Partners play the whole of a tally.";
            return Err(Code::BadName.refuse(
                cause,
                Remedy::offering("Close it, and start another", OfferedTask::End),
            ));
        }
        let already = |seat: usize, what: &str| {
            let cause = format!("{} {what} already.", seat_changes.players[seat]);
            Err(Code::NothingToDo.refuse(
                cause,
                Remedy::offering("See who is playing", Listing::Sheet(None)),
            ))
        };
        for &seat in seat_changes.joining {
            if !self.schedule.gone.remove(&seat) && seat < seat_changes.known {
                return already(seat, "is playing");
            }
        }
        for &seat in seat_changes.leaving {
            if !self.schedule.gone.insert(seat) {
                return already(seat, "has left");
            }
        }
        if self.present(seat_changes.players.len()).len() < 2 {
            let cause = "That would leave nobody to play against.";
            return Err(
                Code::BadName.refuse(cause, Remedy::offering("Close the tally", OfferedTask::End))
            );
        }
        Ok(())
    }

    /// With no dealer, only the order of the columns tells who sits where.
    fn swap(&mut self, seats: [usize; 2], seating: Seating) -> AfterSwap {
        let mut moved_to = Vec::from_iter(0..seating.players.len());
        Swap { after: 0, seats }.make(&mut moved_to);
        for entry in &mut self.entries {
            let moved = |(seat, points): (&usize, &i64)| (moved_to[*seat], *points);
            entry.points = entry.points.iter().map(moved).collect();
        }
        AfterSwap::SeatsChanged
    }

    fn has_left(&self, seat: usize) -> bool {
        self.schedule.gone.contains(&seat)
    }
}

#[cfg(test)]
mod tests;
