//! The seasons that have names.

use rusqlite::params;

use super::actions::action::Action;
use super::error::Db;
use super::revisions::Thing;
use super::schema::format::NEVER;
use super::{Lock, Scorebook};
use crate::refusal::Result;
use crate::reports::NamedSeason;

impl Scorebook {
    /// The named seasons, the earliest first, including those that have been removed.
    pub fn seasons(&self) -> Result<Vec<NamedSeason>> {
        self.read(|| {
            let mut query = self
                .db
                .prepare_cached("SELECT value FROM live_season ORDER BY key")?;
            let mut seasons: Vec<NamedSeason> = Vec::new();
            for json in query.query_map([], |row| row.get::<_, String>(0))? {
                seasons.push(serde_json::from_str(&json?)?);
            }
            seasons.sort_by_key(|season| season.since);
            Ok(seasons)
        })
    }
}

impl Lock<'_> {
    pub fn set_season(self, season: &NamedSeason, summary: String) -> Result<()> {
        self.act(|action| Ok((action.put_season(season)?, Some(summary))))
    }
}

impl Action<'_> {
    pub fn remove_season(&self, season: &NamedSeason) -> Db<()> {
        let sql = "UPDATE season SET died = ? WHERE key = ? AND died = ?";
        self.db
            .execute(sql, params![self.id, season.key(), NEVER])?;
        Ok(())
    }

    pub fn put_season(&mut self, season: &NamedSeason) -> Db<()> {
        let (key, value) = (season.key(), serde_json::to_string(season)?);
        self.revise(Thing::Season(key.clone()), false);
        self.remove_season(season)?;
        self.db.execute(
            "INSERT INTO season VALUES (?, ?, ?, ?)",
            params![key, self.id, NEVER, value],
        )?;
        Ok(())
    }
}
