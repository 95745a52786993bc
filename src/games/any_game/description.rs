//! What shared code may know of any game.

use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Description {
    /// As it is typed and stored: the name of the game's type, in lower case.
    pub key: &'static str,
    /// Above its table of a season.
    pub title: &'static str,
    /// What one sheet of it is called, after "a".
    pub noun: &'static str,
    /// The fewest and the most players.
    pub seats: RangeInclusive<usize>,
    /// How many more may wait to cut in.
    pub most_waiting: usize,
    pub partners: Partners,
    pub has_dealer: bool,
    /// Whether it has winnings, and so a stake and a place in the balances.
    pub has_stakes: bool,
    /// If not, it runs until it is ended, and is then finished.
    pub ends_by_itself: bool,
    /// Whether people can take and give up seats while it is being played.
    pub seats_can_change: bool,
    /// Whether an entry's full form can have a figure below zero after a name.
    pub has_signed_figures: bool,
    /// Words of its full forms and its pad that would be misread if a player had one for a name.
    pub reserved_words: &'static [&'static str],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Partners {
    /// North and South against East and West, for the whole sheet. They may be cut for.
    Fixed,
    /// As the game seats them, deal by deal.
    Drawn,
    /// Each plays for themselves.
    Alone,
}
