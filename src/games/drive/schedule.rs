//! Who sits where in each round. It is stored with the sheet, so nothing later moves anyone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Drive, Entry, Movement, Rules, draw};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::table::{BySide, Name};
use crate::words::count;

/// Players are their places in the sheet's list, counted from 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    pub seed: u32,
    /// There are more than the rules ask for if the drive has been shortened, and none under `cards`.
    pub rounds: Vec<Round>,
    /// Those who came after the start.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub late: BTreeSet<usize>,
    /// Those who have gone home.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub gone: BTreeSet<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// North, East, South and West at each table.
    pub tables: Vec<[usize; 4]>,
    pub out: Vec<usize>,
}

impl Round {
    pub fn everyone(&self) -> impl Iterator<Item = usize> {
        self.tables.iter().flatten().chain(&self.out).copied()
    }

    /// A player's table, numbered from 1, and their seat at it.
    pub fn place_of(&self, player: usize) -> Option<(usize, usize)> {
        self.tables
            .iter()
            .zip(1..)
            .find_map(|(seats, table)| Some((table, seats.iter().position(|seated| *seated == player)?)))
    }
}

/// "Ann & Cal" and "Bob & Dee", for one table.
pub fn partnerships(seats: [usize; 4], players: &[Name]) -> BySide<String> {
    BySide::partnerships(&seats.map(|player| players[player].clone()))
}

impl Schedule {
    /// Whether a schedule from a file covers the drive, and gives nobody two places.
    pub fn fits(&self, rules: &Rules, players: usize) -> bool {
        let round_fits = |round: &Round| {
            let mut seen = BTreeSet::new();
            !round.tables.is_empty() && round.everyone().all(|player| player < players && seen.insert(player))
        };
        let covered = if rules.movement == Movement::Cards {
            self.rounds.is_empty()
        } else {
            (rules.deals()..=99).contains(&self.rounds.len())
        };
        covered
            && self.late.iter().chain(&self.gone).all(|player| *player < players)
            && self.rounds.iter().all(round_fits)
    }
}

impl Drive {
    pub fn drawn(rules: Rules, players: usize, seed: u32) -> Result<Self> {
        let mut drive = Self { rules, schedule: Schedule { seed, ..Schedule::default() }, entries: Vec::new() };
        drive.draw_the_rest(players).map(|()| drive)
    }

    /// The rounds to be played.
    pub fn rounds(&self) -> &[Round] {
        &self.schedule.rounds[..self.rules.deals().min(self.schedule.rounds.len())]
    }

    /// The four at a table. Rounds and tables are numbered from 1.
    pub fn table(&self, round: usize, table: usize) -> Result<[usize; 4]> {
        let tables = &self.round(round)?.tables;
        table.checked_sub(1).and_then(|index| tables.get(index)).copied().ok_or_else(|| {
            Code::BadEntry.refuse(
                format!("Round {round} has {}, so there is no table {table}.", count(tables.len(), "table")),
                "A whole entry is like `t1 ns 8`.",
            )
        })
    }

    pub fn round(&self, round: usize) -> Result<&Round> {
        round.checked_sub(1).and_then(|index| self.rounds().get(index)).ok_or_else(|| {
            Code::BadEntry.refuse(
                format!("This drive has {}, so there is no round {round}.", count(self.rounds().len(), "round")),
                Remedy::RaiseSetting { key: "deals", to: self.rules.deals() + 1 },
            )
        })
    }

    /// The rounds up to the last one that has a result.
    pub fn rounds_begun(&self) -> usize {
        let rounds = self.entries.iter().map(|entry| if let Entry::Deal { round, .. } = entry { *round } else { 0 });
        rounds.filter(|round| *round <= self.rules.deals()).max().unwrap_or(0)
    }

    fn draw_the_rest(&mut self, players: usize) -> Result<()> {
        let present: Vec<usize> = (0..players).filter(|player| !self.schedule.gone.contains(player)).collect();
        if present.len() < 4 {
            return Err(
                Code::BadName.refuse("That would leave fewer than four players.", Remedy::Close { game: "drive" })
            );
        }
        // Couples are the first and second named, the third and fourth, and so on.
        if self.rules.movement == Movement::Couples && present.iter().any(|player| !present.contains(&(player ^ 1))) {
            return Err(Code::BadName.refuse(
                "Under `couples` everyone needs a partner, and that would leave somebody without one.",
                "Name an even number of players, partners one after the other. Couples join and leave together.",
            ));
        }
        draw::extend(&mut self.schedule, &self.rules, players, &present);
        Ok(())
    }

    pub fn set_rules(&mut self, rules: Rules, players: usize) -> Result<()> {
        if rules.movement != self.rules.movement {
            if !self.entries.is_empty() {
                return Err(Code::BadRules.refuse(
                    "The movement cannot change once results are in.",
                    Remedy::CloseAndOpenAnother { game: "drive" },
                ));
            }
            self.schedule.rounds.clear();
        }
        self.rules = rules;
        self.draw_the_rest(players)
    }

    /// Draws again the rounds not yet begun. Of `players`, the first `known` were on the sheet already.
    pub fn come_and_go(
        &mut self,
        players: &[Name],
        known: usize,
        joining: &[usize],
        leaving: &[usize],
        after_round: usize,
    ) -> Result<()> {
        let already = |player: usize, what: &str| {
            Err(Code::BadName.refuse(format!("{} {what}.", players[player]), Remedy::ShowSheetsPlayers))
        };
        for &player in joining {
            if !self.schedule.gone.remove(&player) && player < known {
                return already(player, "is playing already");
            }
            if !self.entries.is_empty() {
                self.schedule.late.insert(player);
            }
        }
        for &player in leaving {
            if !self.schedule.gone.insert(player) {
                return already(player, "has left already");
            }
        }
        let begun = self.rounds_begun().max(after_round);
        if begun >= self.rules.deals() {
            return Err(Code::NothingToDo
                .refuse("The last round has begun, so nothing is left to draw.", Remedy::RemoveMistakenResult));
        }
        self.schedule.rounds.truncate(begun);
        self.draw_the_rest(players.len())
    }
}
