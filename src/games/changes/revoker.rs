use crate::table::Name;

/// A revoke as a line told it. A sheet keeps only the side, so only the reply can name the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Revoker {
    /// As it is shown: "Bob & Dee".
    pub side: String,
    pub player: Option<Name>,
}
