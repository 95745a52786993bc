//! Whether a sheet is still being played, and whether it counts.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Finished,
    /// Ended early.
    Unfinished,
    Void,
}

impl Status {
    pub fn key(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Finished => "finished",
            Self::Unfinished => "unfinished",
            Self::Void => "void",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        [Self::Open, Self::Finished, Self::Unfinished, Self::Void]
            .into_iter()
            .find(|status| status.key() == key)
    }

    /// Whether a sheet goes into balances and statistics.
    pub fn counts(self) -> bool {
        matches!(self, Self::Finished | Self::Unfinished)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}
