//! One deal of Knock-Out Whist: its trumps, and each player's tricks.

use serde::{Deserialize, Serialize};

use crate::table::{Name, Suit};
use crate::words::joined;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub trump: Suit,
    /// The tricks that each seat took.
    pub tricks: Vec<u8>,
}

impl Entry {
    /// The entry as a full line, which leaves out the players who took no trick.
    pub fn written(&self, players: &[Name]) -> String {
        let tricks: Vec<_> = self
            .tricks
            .iter()
            .map(|&taken| (taken > 0).then_some(taken))
            .collect();
        line(Some(self.trump), &tricks, players)
    }
}

/// A line with the tricks of those seats that have a count.
pub fn line(trump: Option<Suit>, tricks: &[Option<u8>], players: &[Name]) -> String {
    let mut words = Vec::from_iter(trump.map(|suit| suit.to_string()));
    for (player, taken) in players.iter().zip(tricks) {
        if let Some(taken) = taken {
            words.push(format!("{} {taken}", player.typed()));
        }
    }
    joined(words, " ")
}
