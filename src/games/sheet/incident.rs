//! The incidents that sheets can be searched for.

use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::{excerpt, one_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Incident {
    Revoke,
    Honours,
    /// All thirteen tricks, as they were played.
    Slam,
    Note,
}

impl Incident {
    pub const ALL: [Self; 4] = [Self::Revoke, Self::Honours, Self::Slam, Self::Note];

    pub fn key(self) -> &'static str {
        match self {
            Self::Revoke => "revoke",
            Self::Honours => "honours",
            Self::Slam => "slam",
            Self::Note => "note",
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let word = fold(text.trim()).replace("honor", "honour");
        let is_it = |one: &Self| one.key().trim_end_matches('s') == word.trim_end_matches('s');
        Self::ALL.into_iter().find(is_it).ok_or_else(|| {
            Code::Usage.refuse(
                format!("Sheets cannot be looked for by `{}`.", excerpt(text)),
                format!("Choose {}.", one_of(Self::ALL.map(Self::key))),
            )
        })
    }
}
