//! Who shares a purse with whom.

use std::collections::BTreeSet;

use super::players::Names;
use crate::money::Purses;
use crate::refusal::Result;
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::Db;
use crate::scorebook::revisions::Thing;
use crate::scorebook::schema::format::NEVER;
use crate::scorebook::{Lock, Scorebook};
use crate::table::Name;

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
    /// In place of all that there were. Only the places that differ are written.
    pub fn put_purses(&mut self, purses: &Purses) -> Db<()> {
        let before = self.book.purses()?;
        let (had, wanted) = (places(&before), places(purses));
        for (member, ..) in had.difference(&wanted) {
            self.revise(Thing::Purse(member.key().into()), false);
            let row = [self.id, self.player_id(member)?, NEVER];
            self.db.execute(
                "UPDATE purse SET died = ? WHERE player = ? AND died = ?",
                row,
            )?;
        }
        for (member, keeper, place) in wanted.difference(&had) {
            self.revise(Thing::Purse(member.key().into()), false);
            let row = [
                self.player_id(member)?,
                self.id,
                NEVER,
                self.player_id(keeper)?,
                *place,
            ];
            self.db
                .execute("INSERT OR REPLACE INTO purse VALUES (?, ?, ?, ?, ?)", row)?;
        }
        Ok(())
    }
}

/// Each member, with their keeper and their place in the purse.
fn places(purses: &Purses) -> BTreeSet<(&Name, &Name, i64)> {
    let mut places = BTreeSet::new();
    for members in purses.all() {
        places.extend(
            members
                .iter()
                .zip(0..)
                .map(|(member, place)| (member, &members[0], place)),
        );
    }
    places
}
