//! What has been said of a sheet that is to be opened.

use chrono::NaiveDate;

use crate::games::{Arrangement, RulesChoice, StakeChoice};
use crate::table::{Lineup, Name, Text};

/// Who plays what, and for how much, as far as it has been said.
#[derive(Debug, Clone, Default)]
pub struct SheetRequest {
    /// With `None`, the latest sheet is repeated.
    pub lineup: Option<Lineup>,
    pub rules: RulesChoice,
    pub stake: StakeChoice,
    pub dealer: Option<Name>,
    pub title: Option<Text>,
    pub classes: Vec<Arrangement<Name>>,
    /// The classes from a list of players. They are ignored in a game that has no classes.
    pub listed_classes: Vec<Arrangement<Name>>,
    /// By default, tonight.
    pub date: Option<NaiveDate>,
    /// Whether those for whom there is no seat wait to cut in, where the game allows it.
    pub cut_in: bool,
}

impl SheetRequest {
    pub fn with_lineup(&self, lineup: Lineup) -> Self {
        Self {
            lineup: Some(lineup),
            ..self.clone()
        }
    }

    /// Whether the request gives players, rules, a stake, a dealer, a title or classes.
    pub fn says_anything(&self) -> bool {
        self.lineup.is_some()
            || self.rules.is_said()
            || self.stake.is_said()
            || self.dealer.is_some()
            || self.title.is_some()
            || !self.classes.is_empty()
    }

    pub fn says_classes(&self) -> bool {
        !self.classes.is_empty() || !self.listed_classes.is_empty()
    }

    /// Another table on the same evening, of which nothing has been said.
    pub fn another(&self) -> Self {
        Self {
            date: self.date,
            cut_in: self.cut_in,
            ..Self::default()
        }
    }
}
