//! Opening and changing sheets.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rusqlite::params;

use crate::games::{Revision, Sheet};
use crate::refusal::{Code, Result};
use crate::scorebook::Sender;
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::Db;
use crate::scorebook::revisions::Thing;
use crate::scorebook::schema::format::NEVER;
use crate::scorebook::{Importance, Lock, Which};
use crate::words::joined;

impl Lock<'_> {
    /// Stores a new sheet, which becomes the current one.
    pub fn open_sheet(self, sheet: &Sheet) -> Result<Sheet> {
        let book = self.book;
        self.act(|action| {
            let number = book.next_number()?;
            action.add_sheet(&StoredSheet::of(sheet)?, number, action.id)?;
            let summary = format!(
                "sheet {number}: opened a {}, {}",
                sheet.kind(),
                sheet.company()
            );
            Ok((book.sheet(Which::Number(number))?, Some(summary)))
        })
    }

    /// Stores a sheet's revisions as one action. Each must go on from the one before.
    pub fn revise(self, revisions: &[Revision]) -> Result<()> {
        self.revise_from(revisions, None)
    }

    pub fn revise_from(self, revisions: &[Revision], sender: Option<&Sender>) -> Result<()> {
        let (Some(first), Some(last)) = (revisions.first(), revisions.last()) else {
            return Ok(());
        };
        self.act(|action| {
            action.rewrite_sheet(&first.before, &last.after, last.makes_current)?;
            let mut summary = joined(revisions.iter().map(|revision| &revision.summary), "; ");
            if let Some(Sender { told, claim }) = sender {
                summary += &format!(", {told}");
                action.claim = *claim;
            }
            Ok(((), Some(summary)))
        })
    }
}

impl Action<'_> {
    pub fn add_sheet(&mut self, stored: &StoredSheet, number: u32, taken_up: i64) -> Db<()> {
        let sheet = stored.sheet;
        let mut insert = self
            .db
            .prepare_cached("INSERT INTO sheet VALUES (?, ?, ?, ?)")?;
        insert.execute(params![
            number,
            self.id,
            sheet.id.to_string(),
            sheet.kind().key()
        ])?;
        self.put_sheet(stored, number, taken_up)
    }

    /// Writes the heading, seats and entries of a sheet that has a number and no standing rows.
    pub fn put_sheet(&mut self, stored: &StoredSheet, number: u32, taken_up: i64) -> Db<()> {
        let sheet = stored.sheet;
        self.touch(number);
        self.revise(Thing::Sheet(sheet.id), true);
        self.put_heading(sheet, number, taken_up)?;
        self.put_seats(sheet, number)?;
        self.put_entries(number, 0, &stored.entries)
    }

    /// Removes a sheet, and any players whom nothing else refers to. The sheet keeps its number, in
    /// case it comes back.
    pub fn remove_sheet(&mut self, sheet: &Sheet) -> Db<()> {
        self.end_sheet_rows(sheet.number)?;
        sheet
            .everyone()
            .try_for_each(|player| self.forget_if_unused(player))
    }

    /// Like `remove_sheet`, but the players stay on the books.
    pub fn end_sheet_rows(&mut self, number: u32) -> Db<()> {
        self.touch(number);
        for table in ["heading", "seat", "entry"] {
            let sql = format!("UPDATE {table} SET died = ? WHERE sheet = ? AND died = ?");
            self.db.execute(&sql, params![self.id, number, NEVER])?;
        }
        Ok(())
    }

    /// Stores what differs between two states of one sheet. `take_up` makes it the current one.
    pub fn rewrite_sheet(&mut self, old: &Sheet, new: &Sheet, take_up: bool) -> Db<()> {
        self.touch(new.number);
        if old.is_open() && !new.is_open() {
            self.counts_as(Importance::SheetClosed);
        } else if !old.is_open() && old != new {
            self.counts_as(Importance::Bookkeeping);
        }
        if old != new {
            self.revise(Thing::Sheet(new.id), new.goes_on_from(old));
        }
        let heading = |sheet: &Sheet| {
            (
                sheet.date,
                sheet.status,
                sheet.dealer,
                sheet.stake.clone(),
                sheet.game.rules(),
                sheet.annotations.clone(),
            )
        };
        if take_up
            || heading(old) != heading(new)
            || old.game.schedule_json()? != new.game.schedule_json()?
        {
            let sql = "UPDATE heading SET died = ? WHERE sheet = ? AND died = ? RETURNING taken_up";
            let taken_up = self
                .db
                .query_row(sql, params![self.id, new.number, NEVER], |row| row.get(0))?;
            self.put_heading(new, new.number, if take_up { self.id } else { taken_up })?;
        }
        if (&old.players, &old.waiting) != (&new.players, &new.waiting) {
            // One action may seat a sheet twice.
            self.db.execute(
                "DELETE FROM seat WHERE sheet = ? AND born = ?",
                params![new.number, self.id],
            )?;
            self.db.execute(
                "UPDATE seat SET died = ? WHERE sheet = ? AND died = ?",
                params![self.id, new.number, NEVER],
            )?;
            self.put_seats(new, new.number)?;
            for player in old.everyone() {
                self.forget_if_unused(player)?;
            }
        }
        let (had, has) = (old.game.entry_count(), new.game.entry_count());
        for index in (0..had.max(has)).filter(|index| !old.game.shares_entry(&new.game, *index)) {
            if index < had {
                let mut end = self.db.prepare_cached(
                    "UPDATE entry SET died = ? WHERE sheet = ? AND number = ? AND died = ?",
                )?;
                end.execute(params![self.id, new.number, index as i64 + 1, NEVER])?;
            }
            if index < has {
                self.put_entries(new.number, index, &[new.game.entry_json(index)?.into()])?;
            }
        }
        Ok(())
    }

    fn put_heading(&mut self, sheet: &Sheet, number: u32, taken_up: i64) -> Db<()> {
        let rules = match self.rules_as_json.entry(sheet.game.rules()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let json = serde_json::to_string(new.key())?;
                new.insert(json)
            }
        };
        let sql = "INSERT INTO heading
            (sheet, born, date, status, taken_up, dealer, stake, unit, rules, schedule, margin)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let stake = sheet.stake.as_ref().map(|stake| stake.amount());
        self.db.prepare_cached(sql)?.execute(params![
            number,
            self.id,
            sheet.date.to_string(),
            sheet.status.key(),
            taken_up,
            sheet.dealer as i64,
            stake.map(|stake| stake.minor),
            stake.map(|stake| stake.unit.name()),
            &*rules,
            sheet.game.schedule_json()?,
            (!sheet.annotations.is_empty())
                .then(|| serde_json::to_string(&sheet.annotations))
                .transpose()?,
        ])?;
        Ok(())
    }

    fn put_seats(&mut self, sheet: &Sheet, number: u32) -> Db<()> {
        let mut insert = self.db.prepare_cached(
            "INSERT INTO seat (sheet, number, born, player, waiting) VALUES (?, ?, ?, ?, ?)",
        )?;
        let mut seated = Vec::new();
        for (seat, name) in sheet.everyone().enumerate() {
            let player = self.player_id(name)?;
            if seated.contains(&player) {
                return Err(Code::BadName
                    .refuse(
                        format!("{name} is another name of someone on that sheet."),
                        "One player cannot hold two seats.",
                    )
                    .into());
            }
            seated.push(player);
            insert.execute(params![
                number,
                seat as i64,
                self.id,
                player,
                seat >= sheet.players.len()
            ])?;
        }
        Ok(())
    }

    /// Writes entries from the index `first` on.
    fn put_entries(&self, number: u32, first: usize, entries: &[Cow<str>]) -> Db<()> {
        let mut insert = self
            .db
            .prepare_cached("INSERT INTO entry (sheet, number, born, value) VALUES (?, ?, ?, ?)")?;
        for (entry, json) in (first as i64 + 1..).zip(entries) {
            insert.execute(params![number, entry, self.id, json])?;
        }
        Ok(())
    }
}

/// A sheet with the JSON of each entry, which an import has to hand and need not make again.
pub struct StoredSheet<'a> {
    pub sheet: &'a Sheet,
    pub entries: Vec<Cow<'a, str>>,
}

impl<'a> StoredSheet<'a> {
    pub fn of(sheet: &'a Sheet) -> Db<Self> {
        let json = |index| Ok(sheet.game.entry_json(index)?.into());
        let entries = (0..sheet.game.entry_count()).map(json).collect::<Db<_>>()?;
        Ok(Self { sheet, entries })
    }
}
