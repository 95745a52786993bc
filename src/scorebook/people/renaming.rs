//! Renaming a player, and merging two who are one person.

use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::reports::Filter;
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::Db;
use crate::scorebook::revisions::Thing;
use crate::scorebook::schema::format::NEVER;
use crate::scorebook::{Importance, Scorebook, SheetOrder};
use crate::table::Name;
use crate::words::{count, some_of};

impl Scorebook {
    /// Refuses a change of name after which some sheet's entries could not tell two players apart.
    fn check_typable_as(&self, old: &Name, new: &Name) -> Result<()> {
        let theirs = Filter {
            player: Some(old.clone()),
            ..Filter::default()
        };
        self.each_sheet(&theirs, SheetOrder::Numbered, |mut sheet| {
            if sheet.check_names().is_err() {
                return Ok(());
            }
            let seat = sheet.seat_of(old)?;
            sheet.players[seat] = new.clone();
            sheet.check_names().map_err(|refusal| {
                refusal
                    .within(format!("Sheet {}", sheet.number))
                    .remedied("Choose another name, or add an initial.")
            })
        })
    }

    /// Renames a player, and returns the old name as it was spelt.
    pub fn rename(&self, old: &str, new: &Name) -> Result<Name> {
        self.lock()?.act(|action| {
            let roster = self.roster()?;
            let old = roster.player(old)?;
            if let Some(other) = roster.get(new).filter(|other| **other != old) {
                let cause = if other == new {
                    format!("There is already a player called {other}.")
                } else {
                    format!("{new} is an old name of {other}.")
                };
                return Err(Code::Conflict
                    .refuse(
                        cause,
                        Remedy::offering(
                            "If they are one person, merge them",
                            OfferedTask::Merge {
                                from: old.to_string(),
                                into: other.to_string(),
                            },
                        ),
                    )
                    .into());
            }
            if old.as_str() == new.as_str() {
                return Err(Code::NothingToDo
                    .refuse(format!("{old} has that name already."), "Give another.")
                    .into());
            }
            if roster.get(new).is_none() {
                new.check_visible()?;
            }
            action.rename(&old, new)?;
            let summary = format!("renamed {old} to {new}");
            Ok((old, Some(summary)))
        })
    }

    /// Gives all of one player's sheets, payments, debts and names to another.
    pub fn merge(&self, from: &str, into: &str) -> Result<(Name, Name)> {
        self.lock()?.act(|action| {
            let roster = self.roster()?;
            let (from, into) = (roster.player(from)?, roster.player(into)?);
            if from == into {
                return Err(Code::NothingToDo
                    .refuse(
                        format!("Both names are {into} already."),
                        Remedy::offering("See everyone", Listing::Players),
                    )
                    .into());
            }
            action.merge(&from, &into)?;
            let summary = format!("merged {from} into {into}");
            Ok(((from, into), Some(summary)))
        })
    }
}

/// Each of these methods refuses, if it does, before it has changed anything.
impl Action<'_> {
    pub fn rename(&mut self, old: &Name, new: &Name) -> Db<()> {
        self.book.check_typable_as(old, new)?;
        self.counts_as(Importance::Bookkeeping);
        self.revise(Thing::Name(old.key().into()), false);
        let player = self.player_id(old)?;
        if old != new {
            self.put_name(old, player, true)?;
        }
        self.put_name(new, player, false)
    }

    /// The numbers of the sheets that have both players.
    pub fn sheets_with(&mut self, one: &Name, other: &Name) -> Db<Vec<u32>> {
        let sql = "SELECT sheet FROM live_seat WHERE player = ?
            INTERSECT SELECT sheet FROM live_seat WHERE player = ? ORDER BY 1";
        let both = [self.player_id(one)?, self.player_id(other)?];
        let mut query = self.db.prepare(sql)?;
        query.query_and_then(both, |row| Ok(row.get(0)?))?.collect()
    }

    pub fn merge(&mut self, from: &Name, into: &Name) -> Db<()> {
        let (old, new) = (self.player_id(from)?, self.player_id(into)?);
        let shared = self.sheets_with(from, into)?;
        if !shared.is_empty() {
            let cause = format!(
                "{from} and {into} are together on {} ({}), so they cannot be one player.",
                count(shared.len(), "sheet"),
                some_of(&shared, 20)
            );
            return Err(Code::Conflict
                .refuse(
                    cause,
                    Remedy::offering(
                        "If a seat is wrong, correct it on its sheet",
                        OfferedTask::Reseat,
                    ),
                )
                .into());
        }
        self.book.check_typable_as(from, into)?;
        self.counts_as(Importance::Bookkeeping);
        self.revise(Thing::Name(from.key().into()), false);
        let mut purses = self.book.purses()?;
        purses.merge(from, into);
        self.put_purses(&purses)?;
        self.player_ids.clear();
        self.hand_over(old, new)
    }

    /// Frees an old name, so that it can be another player's.
    pub fn free_name(&mut self, alias: &Name) -> Db<()> {
        self.player_ids.clear();
        let sql = "UPDATE name SET died = ? WHERE key = ? AND died = ? AND alias";
        self.db.execute(sql, (self.id, alias.key(), NEVER))?;
        Ok(())
    }

    fn hand_over(&mut self, old: i64, new: i64) -> Db<()> {
        let range = "SELECT min(sheet), max(sheet) FROM live_seat WHERE player = ?";
        let (first, last): (Option<u32>, Option<u32>) =
            self.db.query_row(range, [old], |row| row.try_into())?;
        for sheet in [first, last].into_iter().flatten() {
            self.touch(sheet);
        }
        let ledger_entry =
            "number, ?1, ?4, id, date, iif(payer = ?2, ?3, payer), iif(payee = ?2, ?3, payee),
            amount, unit, void, note, within_purse";
        let copies = [
            ("seat", "player = ?2", "sheet, number, ?1, ?4, ?3, waiting"),
            ("name", "player = ?2", "key, ?1, ?4, ?3, spelling, true"),
            ("payment", "?2 IN (payer, payee)", ledger_entry),
            ("debt", "?2 IN (payer, payee)", ledger_entry),
        ];
        for (table, theirs, copy) in copies {
            self.db.execute(
                &format!(
                    "INSERT OR REPLACE INTO {table} SELECT {copy} FROM {table} WHERE {theirs} AND \
                     died = ?4"
                ),
                [self.id, old, new, NEVER],
            )?;
            self.db.execute(
                &format!("UPDATE {table} SET died = ?1 WHERE {theirs} AND died = ?3"),
                [self.id, old, NEVER],
            )?;
        }
        Ok(())
    }
}
