//! What shared code may know of any game.

use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Description {
    /// The game's name as typed and stored: the name of its type, in lower case.
    pub key: &'static str,
    /// The heading of the game's season table.
    pub title: &'static str,
    /// What one sheet of the game is called, after "a".
    pub noun: &'static str,
    /// The fewest and the most players.
    pub seats: RangeInclusive<usize>,
    /// How many more players may wait to cut in.
    pub most_waiting: usize,
    pub partners: Partners,
    pub has_dealer: bool,
    /// Whether the game has winnings, and so a stake and a place in the balances.
    pub has_stakes: bool,
    /// False if the game runs until someone ends it; the sheet then counts as finished.
    pub ends_by_itself: bool,
    /// Whether people can take and give up seats while the game is being played.
    pub seats_can_change: bool,
    /// Whether an entry's full form can have a figure below zero after a name.
    pub has_signed_figures: bool,
    /// Words of the game's full forms and pad that would be misread as a player's name.
    pub reserved_words: &'static [&'static str],
}

impl Description {
    /// Whether it matters where a latecomer sits, because the deal goes round the table.
    pub fn seats_latecomers(&self) -> bool {
        self.seats_can_change && self.has_dealer
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Partners {
    /// North and South against East and West, for the whole sheet. They may be cut for.
    Fixed,
    /// The game assigns partners, deal by deal.
    Drawn,
    /// Each plays for themselves.
    Alone,
}
