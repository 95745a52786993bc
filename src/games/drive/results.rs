//! A drive's entries, sorted into their rounds and tables or onto the players' cards.

use std::fmt;

use super::{Drive, Entry, Half, Movement};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;
use crate::table::{Name, Tricks};
use crate::words::count;

/// A half whose cards do not make the tricks that were played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Miscount {
    half: Half,
    entered: u32,
    due: u32,
}

impl Miscount {
    pub fn warning(self) -> String {
        format!("Warning: {self}.")
    }
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { half, entered, due } = *self;
        let (by, way) = (
            entered.abs_diff(due),
            if entered > due { "too many" } else { "too few" },
        );
        write!(
            f,
            "the cards for the {half} make {entered} and should make {due}, which is {by} {way}"
        )
    }
}

pub struct Results<'a> {
    pub(super) drive: &'a Drive,
    /// North-South's tricks after penalties, by round and table.
    pub tables: Vec<Vec<Option<Tricks>>>,
    /// Each player's two totals, under `cards`.
    pub cards: Vec<[Option<u32>; 2]>,
    pub misfits: Vec<(usize, Refusal)>,
}

impl Drive {
    pub fn results(&self, players: &[Name]) -> Results<'_> {
        self.results_of(players, self.entries.iter())
    }

    pub(super) fn results_of<'a>(
        &self,
        players: &[Name],
        entries: impl Iterator<Item = &'a Entry>,
    ) -> Results<'_> {
        let tables = self
            .rounds()
            .iter()
            .map(|round| vec![None; round.tables.len()])
            .collect();
        let mut results = Results {
            drive: self,
            tables,
            cards: vec![[None; 2]; players.len()],
            misfits: Vec::new(),
        };
        let entries: Vec<&Entry> = entries.collect();
        for (index, entry) in entries.iter().enumerate() {
            if let Err(why) = results.enter(entry, &entries, players) {
                results.misfits.push((index, why));
            }
        }
        results
    }
}

impl Results<'_> {
    fn enter(&mut self, entry: &Entry, all: &[&Entry], players: &[Name]) -> Result<()> {
        let rules = &self.drive.rules;
        let twice = |what: String| {
            let number = all
                .iter()
                .take_while(|earlier| earlier.subject() != entry.subject())
                .count()
                + 1;
            Err(Code::BadEntry.refuse(
                format!("{what} is in already."),
                Remedy::CorrectEntry { number },
            ))
        };
        match *entry {
            Entry::Deal {
                round,
                table,
                ns_tricks,
                ref revokes,
            } => {
                self.drive.table(round, table)?;
                let result = &mut self.tables[round - 1][table - 1];
                if result.is_some() {
                    return twice(format!("The result of table {table} in round {round}"));
                }
                *result = Some(rules.after_revokes(ns_tricks, revokes));
            }
            Entry::Card { .. } if rules.movement != Movement::Cards => {
                return Err(Code::BadEntry.refuse(
                    "This drive takes each table's result, not players' totals.",
                    "A whole entry is like `t1 ns 8`.",
                ));
            }
            Entry::Card { half, tricks, .. } if tricks > half.most_tricks(rules) => {
                return Err(Code::BadEntry.refuse(
                    format!(
                        "The {half} has {}, so nobody can take {tricks} tricks in it.",
                        count(half.rounds(rules).len(), "deal")
                    ),
                    format!("Give a total up to {}.", half.most_tricks(rules)),
                ));
            }
            Entry::Card {
                player,
                half,
                tricks,
            } => {
                let total = &mut self.cards[player][half as usize];
                if total.is_some() {
                    return twice(format!("{}'s {half}", players[player]));
                }
                *total = Some(tricks);
            }
        }
        Ok(())
    }

    /// The first round not yet complete, numbered from 1.
    pub fn current_round(&self) -> Option<usize> {
        self.tables
            .iter()
            .position(|round| round.contains(&None))
            .map(|index| index + 1)
    }

    /// The tables of a round that have no result, all numbered from 1.
    pub fn missing_tables(&self, round: usize) -> Vec<usize> {
        self.tables[round - 1]
            .iter()
            .zip(1..)
            .filter(|(result, _)| result.is_none())
            .map(|(_, table)| table)
            .collect()
    }

    /// Under `cards`, the players still in the room whose total for a half is awaited.
    pub fn missing_cards(&self, half: Half) -> Vec<usize> {
        if self.drive.rules.movement != Movement::Cards {
            return Vec::new();
        }
        let awaited = |player: &usize| {
            self.cards[*player][half as usize].is_none()
                && !self.drive.schedule.gone.contains(player)
        };
        (0..self.cards.len()).filter(awaited).collect()
    }

    /// The total that comes next in walking down the list of players.
    pub fn next_card(&self) -> Option<(usize, Half)> {
        Half::BOTH
            .into_iter()
            .find_map(|half| Some((*self.missing_cards(half).first()?, half)))
    }

    pub fn has_all_of(&self, half: Half) -> bool {
        let rounds = self
            .tables
            .get(half.rounds(&self.drive.rules))
            .unwrap_or_default();
        self.missing_cards(half).is_empty() && rounds.iter().flatten().all(Option::is_some)
    }

    pub fn is_complete(&self) -> bool {
        Half::BOTH.into_iter().all(|half| self.has_all_of(half))
    }

    /// Under `cards`, once a half is all in and if its tables were full: what the cards make, and
    /// what they should.
    pub fn room_total(&self, half: Half) -> Option<(u32, u32)> {
        let (rules, schedule) = (&self.drive.rules, &self.drive.schedule);
        let full = self.cards.len().is_multiple_of(4)
            && schedule.late.is_empty()
            && schedule.gone.is_empty();
        if !full {
            return None;
        }
        let entered = self
            .cards
            .iter()
            .map(|card| card[half as usize])
            .sum::<Option<u32>>()?;
        let due = 26 * (self.cards.len() / 4 * half.rounds(rules).len()) as u32;
        Some((entered, due))
    }

    pub fn miscounts(&self) -> Vec<Miscount> {
        let miscount = |half: Half| {
            let (entered, due) = self.room_total(half)?;
            (entered != due).then_some(Miscount { half, entered, due })
        };
        Half::BOTH.into_iter().filter_map(miscount).collect()
    }
}
