use chrono::NaiveDate;

use crate::games::Kind;
use crate::games::season::Championship;
use crate::table::Name;

/// Which sheets to look at.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub since: Option<NaiveDate>,
    pub until: Option<NaiveDate>,
    pub player: Option<Name>,
    pub game: Option<Kind>,
    /// How they are counted towards one.
    pub championship: Championship,
}

impl Filter {
    pub fn evening(date: NaiveDate) -> Self {
        Self {
            since: Some(date),
            until: Some(date),
            ..Self::default()
        }
    }

    /// Whether it chooses by nothing but dates.
    pub fn is_by_dates(&self) -> bool {
        self.player.is_none() && self.game.is_none()
    }

    pub fn covers(&self, date: NaiveDate) -> bool {
        self.since.is_none_or(|since| since <= date) && self.until.is_none_or(|until| date <= until)
    }
}
