//! A range of dates that has a name.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Filter;
use crate::games::common::season::Championship;
use crate::refusal::{Code, Result};
use crate::table::{Text, date, fold};
use crate::words::{count, joined};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedSeason {
    pub name: Text,
    pub since: Option<NaiveDate>,
    pub until: Option<NaiveDate>,
    #[serde(flatten)]
    pub championship: Championship,
    /// A removed season is still stored, so that an older export cannot bring it back unasked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

impl NamedSeason {
    /// The most seasons in one scorebook.
    pub const MOST: usize = 1000;
    const LONGEST_NAME: usize = 60;

    /// The form in which names are compared.
    pub fn key(&self) -> String {
        fold(self.name.as_str())
    }

    pub fn check(&self) -> Result<()> {
        if self.name.as_str().chars().count() > Self::LONGEST_NAME {
            let cause = format!(
                "A season's name has up to {} characters.",
                Self::LONGEST_NAME
            );
            return Err(Code::BadName.refuse(cause, "Use a shorter one."));
        }
        if [self.championship.best, self.championship.least].contains(&Some(0)) {
            return Err(Code::BadRules.refuse(
                "A championship counts at least one card.",
                "Give 1 or more.",
            ));
        }
        for day in self.since.into_iter().chain(self.until) {
            date::plausible(day)?;
        }
        self.filter().check_dates()
    }

    /// "from Thu 1 Oct 2026 to Wed 31 Mar 2027, the best 10 cards", or "removed".
    pub fn terms(&self) -> String {
        if self.removed {
            return "removed".into();
        }
        let Championship { best, least } = self.championship;
        let since = self.since.map(|day| format!("from {}", date::spoken(day)));
        let until = self.until.map(|day| format!("to {}", date::spoken(day)));
        let terms = [
            Some(joined(since.into_iter().chain(until), " ")),
            best.map(|best| format!("the best {}", count(best, "card"))),
            least.map(|least| format!("at least {}", count(least, "drive"))),
        ];
        joined(terms.into_iter().flatten(), ", ")
    }

    pub fn filter(&self) -> Filter {
        Filter {
            since: self.since,
            until: self.until,
            championship: self.championship,
            season: Some(self.name.clone()),
            ..Filter::default()
        }
    }
}
