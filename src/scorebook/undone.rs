//! Work that has been undone, which a new action makes impossible to redo.

use std::path::PathBuf;

use rusqlite::OpenFlags;

use super::Scorebook;

use super::connection::{connect, copy_to_file, fresh_name};
use super::fault::{Db, Fault};
use super::format::NEVER;
use crate::disk::Access;

/// So much is typed again sooner than it is looked for.
const A_DEAL_OR_TWO: i64 = 2;

/// The actions after `head`.
pub struct Undone<'a> {
    book: &'a Scorebook,
    head: i64,
    /// In SQL, the range of the sheets that they touched.
    touched: String,
}

impl<'a> Undone<'a> {
    pub fn after(book: &'a Scorebook, head: i64) -> Db<Option<Self>> {
        let sql = "SELECT count(*), min(first_sheet), max(last_sheet) FROM action WHERE id > ?";
        let (undone, first, last): (i64, Option<i64>, Option<i64>) =
            book.db.query_row(sql, [head], |row| row.try_into())?;
        let touched = format!("BETWEEN {} AND {}", first.unwrap_or(0), last.unwrap_or(0));
        Ok((undone > 0).then_some(Self {
            book,
            head,
            touched,
        }))
    }

    /// Keeps a copy in which they are all redone, if they are worth one. The lock must be held, and
    /// nothing written yet.
    pub fn keep_copy(&self) -> Db<Option<PathBuf>> {
        let Self {
            book,
            head,
            touched,
        } = self;
        // Opening one sheet is not counted, nor are the entries that a correction only moved.
        let sql = format!(
            "SELECT max((SELECT count(*) - 1 FROM action WHERE id > ?1),
                (SELECT coalesce(sum(died = {NEVER}) - sum(born <= ?1 AND died > ?1), 0)
                    FROM entry WHERE sheet {touched})
                + (SELECT max(count(*) - 1, 0) FROM sheet WHERE number {touched} AND born > ?1)
                + (SELECT count(*) FROM payment WHERE born > ?1)
                + (SELECT count(*) FROM debt WHERE born > ?1))"
        );
        let records: i64 = book.db.query_row(&sql, [head], |row| row.get(0))?;
        if records <= A_DEAL_OR_TWO || book.opened.is_none() {
            return Ok(None);
        }
        // A connection that holds the write lock cannot be copied from.
        let reader = connect(&book.path, OpenFlags::empty())?;
        let kept = fresh_name(&book.path, "undone", book.clock).and_then(|file| {
            copy_to_file(&reader, &file, false, Access::like(&book.path), |copy| {
                copy.execute_batch("UPDATE head SET action = (SELECT max(id) FROM action)")
                    .map_err(|error| Fault::from(error).at(&file))
            })?;
            Ok(file)
        });
        let why = "What was undone would be lost for good, and no copy of it can be kept";
        Ok(Some(kept.map_err(|refusal| refusal.within(why))?))
    }

    pub fn discard(self) -> Db<()> {
        let Self {
            book,
            head,
            touched,
        } = self;
        let of_sheets = format!("sheet {touched}");
        for (table, rows) in [
            ("entry", &*of_sheets),
            ("seat", &of_sheets),
            ("heading", &of_sheets),
            ("payment", "true"),
            ("debt", "true"),
            ("purse", "true"),
            ("season", "true"),
            ("name", "true"),
        ] {
            book.db.execute(
                &format!("DELETE FROM {table} WHERE {rows} AND born > ?"),
                [head],
            )?;
            book.db.execute(
                &format!("UPDATE {table} SET died = ?2 WHERE {rows} AND died > ?1 AND died < ?2"),
                [head, NEVER],
            )?;
        }
        for rows in [
            "move WHERE born",
            "stored_line WHERE born",
            "origin WHERE born",
            "chit_origin WHERE born",
            &format!("sheet WHERE number {touched} AND born"),
            "player WHERE born",
            "action WHERE id",
        ] {
            book.db
                .execute(&format!("DELETE FROM {rows} > ?"), [head])?;
        }
        Ok(())
    }
}
