//! The side and player that a typed line names for a revoke.

use crate::table::Name;

/// A revoke as a line told it. A sheet keeps only the side, so only the reply can name the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Revoker {
    /// The side as it is shown: "Bob & Dee".
    pub side: String,
    pub player: Option<Name>,
}
