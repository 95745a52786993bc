//! A drive's rounds, and drawing again those that have not begun.

use super::{Entry, Movement, Round, Rules, Schedule, draw};
use crate::games::Comings;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::words::count;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drive {
    pub rules: Rules,
    pub schedule: Schedule,
    pub entries: Vec<Entry>,
}

impl Drive {
    /// The rounds to be played.
    pub fn rounds(&self) -> &[Round] {
        &self.schedule.rounds[..self.rules.deals().min(self.schedule.rounds.len())]
    }

    /// The four at a table. Rounds and tables are numbered from 1.
    pub fn table(&self, round: usize, table: usize) -> Result<[usize; 4]> {
        let tables = &self.round(round)?.tables;
        table
            .checked_sub(1)
            .and_then(|index| tables.get(index))
            .copied()
            .ok_or_else(|| {
                Code::BadEntry.refuse(
                    format!(
                        "Round {round} has {}, so there is no table {table}.",
                        count(tables.len(), "table")
                    ),
                    "A whole entry is like `t1 ns 8`.",
                )
            })
    }

    fn more_rounds(&self) -> Remedy {
        let (key, to) = ("deals", self.rules.deals() + 1);
        if to > Rules::MOST_DEALS.into() {
            return Remedy::CloseAndOpenAnother { game: "drive" };
        }
        Remedy::RaiseSetting { key, to }
    }

    pub fn round(&self, round: usize) -> Result<&Round> {
        round
            .checked_sub(1)
            .and_then(|index| self.rounds().get(index))
            .ok_or_else(|| {
                Code::BadEntry.refuse(
                    format!(
                        "This drive has {}, so there is no round {round}.",
                        count(self.rounds().len(), "round")
                    ),
                    self.more_rounds(),
                )
            })
    }

    /// The rounds up to the last one that has a result.
    pub fn rounds_begun(&self) -> usize {
        let rounds = self.entries.iter().map(|entry| {
            if let Entry::Deal { round, .. } = entry {
                *round
            } else {
                0
            }
        });
        rounds
            .filter(|round| *round <= self.rules.deals())
            .max()
            .unwrap_or(0)
    }

    pub(super) fn draw_the_rest(&mut self, players: usize) -> Result<()> {
        let present: Vec<usize> = (0..players)
            .filter(|player| !self.schedule.gone.contains(player))
            .collect();
        if present.len() < 4 {
            return Err(Code::BadName.refuse(
                "That would leave fewer than four players.",
                Remedy::Close { game: "drive" },
            ));
        }
        // Couples are the first and second named, the third and fourth, and so on.
        if self.rules.movement == Movement::Couples
            && present
                .iter()
                .any(|player| !present.contains(&(player ^ 1)))
        {
            return Err(Code::BadName.refuse(
                "Under `couples` everyone needs a partner, and that would leave somebody without \
                 one.",
                "Name an even number of players, partners one after the other. Couples join and \
                 leave together.",
            ));
        }
        draw::extend(&mut self.schedule, &self.rules, players, &present);
        Ok(())
    }

    pub(super) fn redraw_under(&mut self, rules: Rules, players: usize) -> Result<()> {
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

    /// Draws again the rounds not yet begun.
    pub(super) fn redraw_for(&mut self, comings: Comings) -> Result<()> {
        let Comings {
            players,
            known,
            joining,
            leaving,
            after_round,
        } = comings;
        let already = |player: usize, what: &str| {
            Err(Code::BadName.refuse(
                format!("{} {what}.", players[player]),
                Remedy::ShowSheetsPlayers,
            ))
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
            return Err(Code::NothingToDo.refuse(
                "The last round has begun, so nothing is left to draw.",
                Remedy::RemoveMistakenResult,
            ));
        }
        self.schedule.rounds.truncate(begun);
        self.draw_the_rest(players.len())
    }
}
