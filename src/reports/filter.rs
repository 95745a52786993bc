//! Choosing sheets by date, player and game.

use chrono::NaiveDate;

use crate::games::Kind;
use crate::games::common::season::Championship;
use crate::refusal::{Code, Result};
use crate::table::{Name, Text};

/// Which sheets to look at.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub since: Option<NaiveDate>,
    pub until: Option<NaiveDate>,
    pub player: Option<Name>,
    pub game: Option<Kind>,
    /// How the chosen sheets count towards a championship.
    pub championship: Championship,
    /// The name of the season, if the dates are a season's.
    pub season: Option<Text>,
}

impl Filter {
    pub fn evening(date: NaiveDate) -> Self {
        Self {
            since: Some(date),
            until: Some(date),
            ..Self::default()
        }
    }

    /// Whether the filter chooses by nothing but dates.
    pub fn is_by_dates(&self) -> bool {
        self.player.is_none() && self.game.is_none()
    }

    pub fn check_dates(&self) -> Result<()> {
        match (self.since, self.until) {
            (Some(since), Some(until)) if since > until => {
                let cause = format!("The first day, {since}, is after the last, {until}.");
                Err(Code::BadDate.refuse(cause, "Swap them."))
            }
            _ => Ok(()),
        }
    }

    /// Whether the filter's last day has passed.
    pub fn is_over(&self, today: NaiveDate) -> bool {
        self.until.is_some_and(|until| until < today)
    }

    pub fn covers(&self, date: NaiveDate) -> bool {
        self.since.is_none_or(|since| since <= date) && self.until.is_none_or(|until| date <= until)
    }
}
