//! The seasons that have names.

use chrono::NaiveDate;
use serde::Serialize;

use crate::app::SeasonResult;
use crate::games::Kind;
use crate::table::{Name, Text};
use crate::view::review::stats;

#[derive(Serialize)]
pub struct Seasons<'a> {
    seasons: Vec<Season<'a>>,
}

#[derive(Serialize)]
pub struct Season<'a> {
    season: &'a Text,
    since: Option<NaiveDate>,
    until: Option<NaiveDate>,
    best: Option<u32>,
    least: Option<u32>,
    /// Whether the season's last day has passed.
    over: bool,
    removed: bool,
    /// The champions of each game that has been played in the season.
    champions: Vec<Champion<'a>>,
}

#[derive(Serialize)]
struct Champion<'a> {
    game: Kind,
    players: Vec<&'a Name>,
}

impl<'a> Seasons<'a> {
    pub fn of(results: &'a [SeasonResult]) -> Self {
        Self {
            seasons: results.iter().map(Season::of).collect(),
        }
    }
}

impl<'a> Season<'a> {
    pub fn of(
        SeasonResult {
            season,
            tables,
            is_over,
        }: &'a SeasonResult,
    ) -> Self {
        let champions = stats::champions(tables).into_iter();
        Self {
            season: &season.name,
            since: season.since,
            until: season.until,
            best: season.championship.best,
            least: season.championship.least,
            over: *is_over,
            removed: season.removed,
            champions: champions
                .map(|(game, players)| Champion { game, players })
                .collect(),
        }
    }
}
