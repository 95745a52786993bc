//! What the games' tables of a season share.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::seating::Seating;
use super::status::Status;
use crate::table::Name;

/// What a season's table is told of a sheet that counts, beside its game.
#[derive(Debug, Clone, Copy)]
pub struct Occasion<'a> {
    pub date: NaiveDate,
    pub status: Status,
    pub seating: Seating<'a>,
    /// The player whose own record is wanted, if anybody's is.
    pub subject: Option<&'a Name>,
}

/// A record for each player.
#[derive(Debug, Default)]
pub struct Records<R>(BTreeMap<Name, R>);

impl<R: Default> Records<R> {
    pub fn of(&mut self, player: &Name) -> &mut R {
        self.0.entry(player.clone()).or_default()
    }

    pub fn ranked<P: PartialOrd>(&self, by: impl Fn(&R) -> P) -> Vec<(&Name, &R)> {
        highest_first(self.0.iter(), by)
    }
}

/// Equals are in the order of their names.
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
