//! Named seasons, and reading a period that is given as dates or as a season's name.

use chrono::NaiveDate;

use crate::app::{App, Result};
use crate::games::common::season::Championship;
use crate::refusal::{self, Code};
use crate::remedy::{Listing, NextAction, Remedy};
use crate::reports::{Filter, NamedSeason, Seasons};
use crate::table::{Text, date, fold};
use crate::words::{did_you_mean, excerpt};

/// A request to name a season or change one. What is not given stays as it is.
pub struct NameSeason {
    pub name: Text,
    pub since: Option<NaiveDate>,
    pub until: Option<NaiveDate>,
    pub championship: Championship,
}

/// A season with its tables.
pub struct SeasonResult {
    pub season: NamedSeason,
    pub tables: Seasons,
    /// Whether the season's last day has passed.
    pub is_over: bool,
}

impl App {
    /// The named seasons that have not been removed, the earliest first.
    pub fn named_seasons(&mut self) -> Result<Vec<NamedSeason>> {
        let mut seasons = self.book()?.seasons()?;
        seasons.retain(|season| !season.removed);
        Ok(seasons)
    }

    pub fn season_named(&mut self, name: &str) -> Result<NamedSeason> {
        let mut seasons = self.named_seasons()?;
        let key = fold(Text::new(name)?.as_str());
        if let Some(index) = seasons.iter().position(|season| season.key() == key) {
            return Ok(seasons.swap_remove(index));
        }
        let keys = Vec::from_iter(seasons.iter().map(NamedSeason::key));
        let remedy = match did_you_mean(&key, keys.iter().map(String::as_str)).trim_end() {
            "" => Remedy::offering("See them all", Listing::Seasons),
            guess => guess.into(),
        };
        Err(Code::NotFound
            .refuse(
                format!("There is no season called `{}`.", excerpt(name)),
                remedy,
            )
            .into())
    }

    pub fn season_result(&mut self, season: NamedSeason) -> Result<SeasonResult> {
        Ok(SeasonResult {
            tables: self.seasons(&season.filter())?,
            is_over: season.filter().is_over(self.tonight()),
            season,
        })
    }

    /// The dates of a season, or else of a day, a week, a month or a year.
    pub fn period(&mut self, text: &str) -> Result<Filter> {
        self.season_named(text)
            .map(|season| season.filter())
            .or_else(|no_season| {
                let period =
                    date::period(text, self.tonight()).map_err(|refusal| match refusal.code {
                        Code::Ambiguous => refusal.into(),
                        _ => no_season,
                    })?;
                Ok(Filter {
                    since: Some(period.first),
                    until: Some(period.last),
                    ..Filter::default()
                })
            })
    }

    /// From the start of one period to the end of another. A date wins over a season's name.
    pub fn range(&mut self, since: Option<&str>, until: Option<&str>) -> Result<Filter> {
        let (today, mut range) = (self.tonight(), Filter::default());
        if let Some(text) = since {
            range.since = self.or_season(text, date::period(text, today))?.since;
        }
        if let Some(text) = until {
            let period = match range.since {
                Some(start) => date::period_after(start, text, today),
                None => date::period(text, today),
            };
            range.until = self.or_season(text, period)?.until;
        }
        range.check_dates()?;
        Ok(range)
    }

    fn or_season(&mut self, text: &str, period: refusal::Result<date::Period>) -> Result<Filter> {
        match period {
            Ok(period) => Ok(Filter {
                since: Some(period.first),
                until: Some(period.last),
                ..Filter::default()
            }),
            Err(refusal) => Ok(self.season_named(text).map_err(|_| refusal)?.filter()),
        }
    }

    pub fn name_season(&mut self, request: NameSeason) -> Result<NamedSeason> {
        let old = self.season_named(request.name.as_str()).ok();
        let kept = old.as_ref().map(NamedSeason::filter).unwrap_or_default();
        let season = NamedSeason {
            name: request.name,
            since: request.since.or(kept.since),
            until: request.until.or(kept.until),
            championship: request.championship.or(kept.championship),
            removed: false,
        };
        if season.since.or(season.until).is_none() {
            let cause = format!("The season {} has no dates.", season.name);
            return Err(Code::BadDate
                .refuse(
                    cause,
                    Remedy::offering("Give its start", NextAction::supply("since"))
                        .offer("or its end", NextAction::supply("until")),
                )
                .into());
        }
        season.check()?;
        let book = self.book()?;
        if old.is_none() && book.seasons()?.len() >= NamedSeason::MOST {
            let cause = format!("A scorebook has up to {} seasons.", NamedSeason::MOST);
            return Err(Code::TooLarge
                .refuse(cause, "Give an old one other dates.")
                .into());
        }
        if old.as_ref() != Some(&season) {
            self.created_book()?.lock()?.set_season(
                &season,
                format!("the season {} is {}", season.name, season.terms()),
            )?;
        }
        Ok(season)
    }

    pub fn remove_season(&mut self, name: &str) -> Result<NamedSeason> {
        let season = NamedSeason {
            removed: true,
            ..self.season_named(name)?
        };
        self.book()?
            .lock()?
            .set_season(&season, format!("removed the season {}", season.name))?;
        Ok(season)
    }
}
