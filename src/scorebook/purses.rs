//! Who shares a purse with whom.

use rusqlite::params;

use super::action::Action;
use super::fault::Db;
use super::format::NEVER;
use super::players::Names;
use super::{Lock, Scorebook};
use crate::money::Purses;
use crate::refusal::Result;

impl Scorebook {
    pub fn purses(&self) -> Result<Purses> {
        self.read(|| {
            let sql = "SELECT keeper, player FROM live_purse ORDER BY keeper, place";
            let mut query = self.db.prepare_cached(sql)?;
            let rows: Vec<(i64, i64)> = query
                .query_map([], |row| row.try_into())?
                .collect::<Result<_, _>>()?;
            let (mut purses, mut names) = (Purses::default(), Names::new(&self.db));
            for purse in rows.chunk_by(|one, next| one.0 == next.0) {
                let members = purse.iter().map(|(_, player)| names.of(*player));
                purses.put(&members.collect::<Db<Vec<_>>>()?);
            }
            Ok(purses)
        })
    }
}

impl Lock<'_> {
    pub fn set_purses(self, purses: &Purses, summary: String) -> Result<()> {
        self.act(|action| Ok((action.put_purses(purses)?, Some(summary))))
    }
}

impl Action<'_> {
    /// In place of all that there were.
    pub fn put_purses(&mut self, purses: &Purses) -> Db<()> {
        self.db
            .execute("UPDATE purse SET died = ? WHERE died = ?", [self.id, NEVER])?;
        for members in purses.all() {
            let keeper = self.player_id(&members[0])?;
            for (member, place) in members.iter().zip(0..) {
                let row = params![self.player_id(member)?, self.id, NEVER, keeper, place];
                self.db
                    .execute("INSERT OR REPLACE INTO purse VALUES (?, ?, ?, ?, ?)", row)?;
            }
        }
        Ok(())
    }
}
