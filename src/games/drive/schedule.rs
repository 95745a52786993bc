//! Who sits where in each round. It is stored with the sheet, so nothing later moves anyone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Entry, Movement, Rules};
use crate::table::{Side, Text};

/// A drive's seating. Players are indexes into the sheet's list of players.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    pub seed: u32,
    /// The rounds drawn: more than the rules ask for if the drive has been shortened, none under
    /// `Movement::Cards`, and in a progressive drive only the rounds seated so far.
    pub rounds: Vec<Round>,
    /// The players who came after the start.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub late: BTreeSet<usize>,
    /// The players who have gone home.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub gone: BTreeSet<usize>,
    /// Maps each player who shares a seat to its holder, the player who is listed in the rounds.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sharers: BTreeMap<usize, usize>,
    /// The current fixed couples. If empty, the couples are the first two named, and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub couples: Vec<[usize; 2]>,
    /// The alterations, in the order in which they were made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alterations: Vec<Alteration>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<Class>,
    /// Ties broken by hand: each list is of equal players, in the organiser's order, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ties: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub disagreements: Vec<Disagreement>,
    /// The latest time that a correction moved people, so that they can be told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reseating: Option<Reseating>,
}

/// A version of a result that differs from the one in the score.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disagreement {
    pub version: Entry,
    /// The seat under whose name the version was sent.
    pub from: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reseating {
    pub round: usize,
    /// The holders of the seats that were given another chair.
    pub moved: Vec<usize>,
}

/// The players who compete for one set of prizes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: Text,
    pub members: BTreeSet<usize>,
}

/// A change that the organiser has made to a round's seating. It is kept because a progressive
/// round may be seated later, or again.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Alteration {
    /// The first round that the alteration affects, numbered from 1.
    pub round: usize,
    /// Whether it was made during the round before, so that a latecomer was already waiting when
    /// the players moved.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub before_move: bool,
    /// Each pair is who takes a chair, and whose it was.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chairs: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub joining: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leaving: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// North, East, South and West at each table.
    pub tables: Vec<[usize; 4]>,
    /// The players who sit out. In a progressive drive, the first of them comes in first.
    pub out: Vec<usize>,
}

/// Where somebody sits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chair {
    /// The table's number, from 1.
    pub table: usize,
    /// Clockwise, from 0 for North.
    pub seat: usize,
}

impl Chair {
    pub fn side(self) -> Side {
        Side::of_seat(self.seat)
    }

    pub fn point(self) -> &'static str {
        ["North", "East", "South", "West"][self.seat]
    }
}

impl Round {
    pub fn everyone(&self) -> impl Iterator<Item = usize> {
        self.tables.iter().flatten().chain(&self.out).copied()
    }

    pub fn has(&self, player: usize) -> bool {
        self.everyone().any(|one| one == player)
    }

    pub fn chair_of(&self, player: usize) -> Option<Chair> {
        self.tables.iter().zip(1..).find_map(|(seats, table)| {
            let seat = seats.iter().position(|seated| *seated == player)?;
            Some(Chair { table, seat })
        })
    }

    /// The player who sits `steps` chairs to the left of `chair`.
    pub fn beside(&self, chair: Chair, steps: usize) -> usize {
        self.tables[chair.table - 1][(chair.seat + steps) % 4]
    }

    pub fn partner_of(&self, player: usize) -> Option<usize> {
        self.chair_of(player).map(|chair| self.beside(chair, 2))
    }

    /// The couples at the tables and the couples who wait, for a movement that keeps couples.
    pub fn couples(&self) -> impl Iterator<Item = [usize; 2]> {
        let seated = self
            .tables
            .iter()
            .flat_map(|&[n, e, s, w]| [[n, s], [e, w]]);
        seated.chain(self.out.as_chunks::<2>().0.iter().copied())
    }

    /// Each pair is who takes a chair, and whose it was. Nobody moves if one of the chairs is not
    /// in this round, or if somebody would then have two.
    pub fn hand_over(&mut self, chairs: &[(usize, usize)]) {
        let gives_up = |player: usize| chairs.iter().any(|(_, old)| *old == player);
        let fits =
            |&(new, old): &(usize, usize)| self.has(old) && (gives_up(new) || !self.has(new));
        if !chairs.iter().all(fits) {
            return;
        }
        for player in self.tables.iter_mut().flatten().chain(&mut self.out) {
            if let Some((new, _)) = chairs.iter().find(|(_, old)| old == player) {
                *player = *new;
            }
        }
    }
}

impl Schedule {
    /// The player under whose number somebody's seat is kept: themselves, unless they share it.
    pub fn holder(&self, player: usize) -> usize {
        self.sharers.get(&player).copied().unwrap_or(player)
    }

    /// The holder of a seat, and any who share it.
    pub fn sitters(&self, holder: usize) -> Vec<usize> {
        let sharers = self.sharers.iter().filter(|(_, with)| **with == holder);
        [holder]
            .into_iter()
            .chain(sharers.map(|(sharer, _)| *sharer))
            .collect()
    }

    pub fn holders(&self, players: usize) -> impl Iterator<Item = usize> {
        (0..players).filter(|player| !self.sharers.contains_key(player))
    }

    /// The holders of the seats that somebody is still here for.
    pub fn present(&self, players: usize) -> Vec<usize> {
        let is_here = |holder: &usize| {
            self.sitters(*holder)
                .iter()
                .any(|one| !self.gone.contains(one))
        };
        self.holders(players).filter(is_here).collect()
    }

    pub fn class_of(&self, player: usize) -> Option<&Class> {
        let holder = self.holder(player);
        self.classes
            .iter()
            .find(|class| class.members.contains(&holder))
    }

    /// Whether a schedule from a file covers the drive, and gives nobody two places.
    pub fn fits(&self, rules: &Rules, players: usize) -> bool {
        let needed = match rules.movement {
            Movement::Rotation | Movement::Couples => rules.deals()..=99,
            Movement::Progressive | Movement::ProgressiveCouples => 1..=99,
            Movement::Cards => 0..=0,
        };
        let are_holders = |listed: &mut dyn Iterator<Item = usize>| {
            let mut seen = vec![false; players];
            for player in listed {
                if player >= players || seen[player] || self.sharers.contains_key(&player) {
                    return false;
                }
                seen[player] = true;
            }
            true
        };
        let round_fits =
            |round: &Round| !round.tables.is_empty() && are_holders(&mut round.everyone());
        let alteration_fits = |alteration: &Alteration| {
            are_holders(&mut alteration.chairs.iter().map(|(new, _)| *new))
                && are_holders(&mut alteration.chairs.iter().map(|(_, old)| *old))
                && are_holders(&mut alteration.joining.iter().copied())
                && are_holders(&mut alteration.leaving.iter().copied())
        };
        let mut others = self
            .late
            .iter()
            .chain(&self.gone)
            .chain(self.sharers.keys())
            .chain(self.reseating.iter().flat_map(|reseating| &reseating.moved));
        needed.contains(&self.rounds.len())
            && others.all(|player| *player < players)
            && self
                .sharers
                .values()
                .all(|holder| are_holders(&mut [*holder].into_iter()))
            && are_holders(&mut self.couples.iter().flatten().copied())
            && are_holders(
                &mut self
                    .classes
                    .iter()
                    .flat_map(|class| &class.members)
                    .copied(),
            )
            && self
                .ties
                .iter()
                .all(|tie| are_holders(&mut tie.iter().copied()))
            && self.alterations.iter().all(alteration_fits)
            && self.rounds.iter().all(round_fits)
    }
}
