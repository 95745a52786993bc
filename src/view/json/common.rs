//! Values that many objects have.

use serde::{Serialize, Serializer};

use crate::games;
use crate::games::common::pays::{Standing, leaders};
use crate::money::Amount;
use crate::table::Name;

/// An object whose fields are players' names, in the order of their seats.
pub struct ByPlayer<'a, V>(Vec<(&'a Name, V)>);

impl<'a, V> FromIterator<(&'a Name, V)> for ByPlayer<'a, V> {
    fn from_iter<I: IntoIterator<Item = (&'a Name, V)>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<V: Serialize> Serialize for ByPlayer<'_, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(player, value)| (player, value)))
    }
}

#[derive(Serialize)]
pub struct Stake<'a> {
    /// A decimal in a string, like every amount.
    amount: String,
    unit: &'a str,
}

impl<'a> Stake<'a> {
    pub fn of(sheet: &'a games::Sheet) -> Option<Self> {
        let amount: &Amount = sheet.stake.as_ref()?.amount();
        Some(Self {
            amount: amount.decimal(),
            unit: amount.unit.name(),
        })
    }
}

/// The scores and winners of a game that is won on a total.
#[derive(Serialize)]
pub struct Totals<'a> {
    scores: ByPlayer<'a, i64>,
    /// Empty until the sheet is closed.
    winners: Vec<&'a Name>,
    left: Vec<&'a Name>,
}

impl<'a> Totals<'a> {
    pub fn of(sheet: &'a games::Sheet, standings: &[Standing]) -> Self {
        let seated = || sheet.players.iter().zip(standings);
        let winners = if sheet.status.counts() {
            leaders(standings)
        } else {
            Vec::new()
        };
        Self {
            scores: seated().map(|(player, one)| (player, one.score)).collect(),
            winners: sheet.named(&winners),
            left: seated()
                .filter(|(_, one)| one.has_left)
                .map(|(player, _)| player)
                .collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Share {
    won: u32,
    lost: u32,
    /// The fraction won, from 0 to 1. Null, like its 95% `interval`, until something is decided.
    share: Option<f64>,
    interval: Option<[f64; 2]>,
}

impl From<games::WinRate> for Share {
    fn from(share: games::WinRate) -> Self {
        Self {
            won: share.won,
            lost: share.lost,
            share: share.fraction().map(rounded),
            interval: share
                .interval()
                .map(|(low, high)| [rounded(low), rounded(high)]),
        }
    }
}

/// Rounds to four decimals, so that the JSON does not depend on the last bits of a float.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

/// A table of a season.
#[derive(Serialize)]
pub struct Players<R> {
    players: Vec<R>,
}

impl<R> Players<R> {
    /// A row for each player, or only for the subject.
    pub fn of<'a, Record>(
        table: Vec<(&'a Name, &'a Record)>,
        subject: Option<&Name>,
        row: impl Fn(&'a Name, &'a Record) -> R,
    ) -> Self {
        let wanted = table
            .into_iter()
            .filter(|(player, _)| subject.is_none_or(|subject| subject == *player));
        Self {
            players: wanted.map(|(player, record)| row(player, record)).collect(),
        }
    }
}
