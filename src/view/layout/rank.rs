use crate::table::Name;

/// One line of a season's table, in a few words.
pub struct PlayerRank<'a> {
    pub player: &'a Name,
    /// From 1. `None` for one who has played too little to be placed.
    pub place: Option<usize>,
    /// What they are ranked by: "+23".
    pub figure: String,
    /// "12 rubbers".
    pub played: String,
}
