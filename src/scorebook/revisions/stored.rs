//! Reading and writing a scorebook's revisions.

use super::stamps::{Revisions, Stamp, Thing};
use crate::money::Ledger;
use crate::refusal::{Code, Result};
use crate::reports::Filter;
use crate::scorebook::error::{Db, DbError};
use crate::scorebook::{Scorebook, SheetOrder};

impl Scorebook {
    pub fn revisions(&self) -> Result<Revisions> {
        let sql = "SELECT thing, stamp FROM live_revision";
        self.read(|| {
            let (mut query, mut revisions) = (self.db.prepare(sql)?, Revisions::default());
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                revisions.add(thing(row.get_ref(0)?.as_str()?)?, Stamp(row.get(1)?));
            }
            Ok(revisions)
        })
    }

    /// Only the revisions by which the scorebook's group is known.
    pub fn group_revisions(&self) -> Result<Revisions> {
        let sql = "SELECT stamp FROM live_revision WHERE thing = 'group'";
        self.read(|| {
            let mut revisions = Revisions::default();
            for stamp in self.db.prepare(sql)?.query_map([], |row| row.get(0))? {
                revisions.add(Thing::Group, Stamp(stamp?));
            }
            Ok(revisions)
        })
    }

    /// Whether a copy with these revisions is of this scorebook's group.
    pub fn is_group_of(&self, theirs: &Revisions) -> Result<bool> {
        let ours = self.group_revisions()?;
        Ok(ours.each().any(|(group, stamp)| theirs.has(group, stamp)))
    }

    /// Adds a revision, which stands for as long as the thing's latest merge does.
    pub(in crate::scorebook) fn add_revision(&self, thing: &Thing, stamp: Stamp) -> Db<()> {
        let sql = "SELECT coalesce(max(born), 0) FROM live_revision WHERE thing = ?";
        let mut query = self.db.prepare_cached(sql)?;
        let merge = query.query_row([thing.to_string()], |row| row.get(0))?;
        self.add_revision_of_merge(thing, stamp, merge)
    }

    pub(in crate::scorebook) fn add_revision_of_merge(
        &self,
        thing: &Thing,
        stamp: Stamp,
        merge: i64,
    ) -> Db<()> {
        let mut insert = self
            .db
            .prepare_cached("INSERT OR REPLACE INTO revision VALUES (?, ?, ?)")?;
        insert.execute((thing.to_string(), stamp.0, merge))?;
        Ok(())
    }

    pub(in crate::scorebook) fn ensure_group_revision(&self) -> Db<()> {
        if self.group_revisions()?.0.is_empty() {
            self.add_revision(&Thing::Group, Stamp::random())?;
        }
        Ok(())
    }

    /// The things that an action changed. They are found by the rows that were born or died at it,
    /// so the action may be from any format.
    pub(in crate::scorebook) fn things_changed_by(&self, action: i64) -> Db<Vec<Thing>> {
        let sheets_in = |table: &str| {
            format!(
                "SELECT t.sheet FROM action a CROSS JOIN {table} t WHERE a.id = ?1
                AND t.sheet BETWEEN a.first_sheet AND a.last_sheet AND ?1 IN (t.born, t.died)"
            )
        };
        let sheets = ["heading", "seat", "entry"].map(sheets_in).join(" UNION ");
        let sql = format!(
            "SELECT 'sheet ' || id FROM sheet WHERE number IN ({sheets})
            UNION SELECT 'money ' || id FROM payment WHERE ?1 IN (born, died)
            UNION SELECT 'money ' || id FROM debt WHERE ?1 IN (born, died)
            UNION SELECT 'season ' || key FROM season WHERE ?1 IN (born, died)
            UNION SELECT 'purse ' || n.key FROM purse p JOIN name n ON n.player = p.player
                WHERE ?1 IN (p.born, p.died) AND NOT n.alias
            UNION SELECT 'name ' || was.key FROM name was JOIN name now ON now.key = was.key
                WHERE was.died = ?1 AND now.born = ?1"
        );
        let mut query = self.db.prepare_cached(&sql)?;
        query
            .query_and_then([action], |row| thing(row.get_ref(0)?.as_str()?))?
            .collect()
    }

    /// Gives first revisions to a scorebook that is being migrated from a format that has none.
    pub(in crate::scorebook) fn give_first_revisions(&self) -> Db<()> {
        let mut first = Revisions::default();
        match self.find_first_revisions(&mut first) {
            // A scorebook with a damaged sheet must still open, so that the rest can be read.
            Err(refusal) if refusal.code == Code::Damaged => {}
            found => found?,
        }
        for (thing, stamp) in first.each() {
            self.add_revision_of_merge(thing, stamp, 0)?;
        }
        let sql =
            "SELECT id FROM action WHERE is_merge AND id <= (SELECT action FROM head) ORDER BY id";
        let mut set_merge = self
            .db
            .prepare("UPDATE revision SET born = ? WHERE thing = ?")?;
        for merge in self.db.prepare(sql)?.query_map([], |row| row.get(0))? {
            let merge: i64 = merge?;
            for thing in self.things_changed_by(merge)? {
                set_merge.execute((merge, thing.to_string()))?;
            }
        }
        Ok(())
    }

    fn find_first_revisions(&self, first: &mut Revisions) -> Result<()> {
        let unwritable = |error| self.label.damaged(error);
        self.each_sheet(&Filter::default(), SheetOrder::Numbered, |sheet| {
            first.begin_sheet(&sheet).map_err(unwritable)
        })?;
        for ledger in Ledger::BOTH {
            self.ledger_entries(ledger)?
                .iter()
                .for_each(|ledger_entry| first.begin_ledger_entry(ledger_entry));
        }
        self.purses()?
            .all()
            .iter()
            .for_each(|members| first.begin_purse(members));
        let seasons = self.seasons()?;
        seasons
            .iter()
            .try_for_each(|season| first.begin_season(season).map_err(unwritable))
    }
}

fn thing(text: &str) -> Db<Thing> {
    Thing::parse(text).ok_or_else(|| DbError::damage("a revision is of nothing known"))
}
