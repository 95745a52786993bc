//! A player's rank in a season, whichever the game.

use crate::table::Name;

/// One line of a season's table, in a few words.
pub struct PlayerRank<'a> {
    pub player: &'a Name,
    /// Counted from 1. `None` for a player who has played too little to be placed.
    pub place: Option<usize>,
    /// The figure that the player is ranked by: "+23".
    pub figure: String,
    /// "12 rubbers".
    pub played: String,
    /// For a narrow table: the points or the like, how many sheets were played, and how many won.
    pub cells: [String; 3],
}
