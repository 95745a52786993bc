//! What the games' tables of a season share.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::seating::Seating;
use crate::games::sheet::status::Status;
use crate::table::{Name, Text};

/// What a season's table is told of a sheet that counts, beside its game.
#[derive(Debug, Clone, Copy)]
pub struct SeasonSheet<'a> {
    /// The sheet's number.
    pub sheet: u32,
    pub title: Option<&'a Text>,
    pub date: NaiveDate,
    pub status: Status,
    pub seating: Seating<'a>,
    /// The player whose own record is wanted, if anybody's is.
    pub subject: Option<&'a Name>,
    pub championship: Championship,
}

/// How a season's champion is found, in a game that ranks by the sum of each player's sheets.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Championship {
    /// How many of a player's best sheets count. By default, all.
    pub best: Option<u32>,
    /// How many sheets a player needs for a place. By default, one.
    pub least: Option<u32>,
}

impl Championship {
    /// These terms, with any that are unset taken from `usual`.
    pub fn or(self, usual: Self) -> Self {
        Self {
            best: self.best.or(usual.best),
            least: self.least.or(usual.least),
        }
    }
    /// How many sheets count for someone who has played `played`.
    pub fn counted(self, played: usize) -> usize {
        self.best.map_or(played, |best| played.min(best as usize))
    }

    /// Whether `played` sheets are enough for a place.
    pub fn places(self, played: usize) -> bool {
        played >= self.least.unwrap_or(1) as usize
    }
}

/// A record for each player.
#[derive(Debug, Default)]
pub struct Records<R>(BTreeMap<Name, R>);

impl<R: Default> Records<R> {
    pub fn of(&mut self, player: &Name) -> &mut R {
        self.0.entry(player.clone()).or_default()
    }

    /// The records, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &R)> {
        self.0.iter()
    }

    pub fn ranked<P: PartialOrd>(&self, by: impl Fn(&R) -> P) -> Vec<(&Name, &R)> {
        highest_first(self.0.iter(), by)
    }
}

/// Sorts rows by `by`, highest first. Ties are in order of name.
pub fn highest_first<'a, K: Ord, R, P: PartialOrd>(
    rows: impl Iterator<Item = (&'a K, &'a R)>,
    by: impl Fn(&R) -> P,
) -> Vec<(&'a K, &'a R)> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|(name, record), (other_name, other)| {
        let order = by(other).partial_cmp(&by(record));
        order.unwrap_or(Ordering::Equal).then(name.cmp(other_name))
    });
    rows
}
