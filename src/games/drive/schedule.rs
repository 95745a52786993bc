//! Who sits where in each round. It is stored with the sheet, so nothing later moves anyone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Movement, Rules};
use crate::table::{BySide, Name};

/// Players are their places in the sheet's list, counted from 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    pub seed: u32,
    /// There are more than the rules ask for if the drive has been shortened, and none under
    /// `cards`.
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
        self.tables.iter().zip(1..).find_map(|(seats, table)| {
            Some((table, seats.iter().position(|seated| *seated == player)?))
        })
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
            !round.tables.is_empty()
                && round
                    .everyone()
                    .all(|player| player < players && seen.insert(player))
        };
        let covered = if rules.movement == Movement::Cards {
            self.rounds.is_empty()
        } else {
            (rules.deals()..=99).contains(&self.rounds.len())
        };
        covered
            && self
                .late
                .iter()
                .chain(&self.gone)
                .all(|player| *player < players)
            && self.rounds.iter().all(round_fits)
    }
}
