//! Choosing the dates that a screen looks back over.

use maud::Markup;

use super::fields;
use crate::app::{App, Result};
use crate::reports::{Filter, NamedSeason};
use crate::web::request::Request;

/// The value of the field `when` for every date. It cannot be blank, which is the usual period.
const ALWAYS: &str = "*";

pub struct Period {
    /// A season's name, some dates, or `ALWAYS`.
    pub when: String,
    pub filter: Filter,
}

impl Period {
    /// The period in the field `when`, or else every date.
    pub fn of(app: &mut App, request: &Request) -> Result<Self> {
        Self::named(app, request.filled("when").unwrap_or(ALWAYS))
    }

    /// The period in the field `when`, or else the latest season to have begun, or else every date.
    pub fn or_season(app: &mut App, request: &Request) -> Result<Self> {
        let tonight = app.tonight();
        let is_on = |season: &NamedSeason| season.filter().covers(tonight);
        match app.named_seasons()?.into_iter().rfind(is_on) {
            Some(season) if request.filled("when").is_none() => {
                Self::named(app, season.name.as_str())
            }
            _ => Self::of(app, request),
        }
    }

    fn named(app: &mut App, when: &str) -> Result<Self> {
        let filter = if when == ALWAYS {
            Filter::default()
        } else {
            app.period(when)?
        };
        Ok(Self {
            when: when.into(),
            filter,
        })
    }

    /// The period as a title. `None` if it is every date.
    pub fn title(&self) -> Option<&str> {
        Some(self.when.as_str()).filter(|when| *when != ALWAYS)
    }

    /// A list of the seasons and the years.
    pub fn control(&self, app: &mut App) -> Result<Markup> {
        let mut names = Vec::from_iter(
            app.named_seasons()?
                .iter()
                .rev()
                .map(|season| season.name.to_string()),
        );
        for year in app.years()?.iter().map(i32::to_string) {
            if !names.contains(&year) {
                names.push(year);
            }
        }
        let answers = names.iter().map(|name| (name.as_str(), name.as_str()));
        Ok(fields::choice(
            "When",
            "when",
            &self.when,
            [("All time", ALWAYS)].into_iter().chain(answers),
        ))
    }
}
