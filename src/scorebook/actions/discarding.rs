//! Work that has been undone, which a new action makes impossible to redo.

use crate::scorebook::Scorebook;
use crate::scorebook::error::Db;
use crate::scorebook::schema::format::NEVER;

/// Up to this many undone records are quicker to type again than to find in a copy.
const MOST_DISCARDED_WITHOUT_COPY: i64 = 2;

/// The actions after `head`.
pub struct UndoneActions<'a> {
    book: &'a Scorebook,
    head: i64,
    /// The range of the sheets that the actions touched, as an SQL `BETWEEN` clause.
    touched: String,
}

impl<'a> UndoneActions<'a> {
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

    pub fn is_worth_keeping(&self) -> Db<bool> {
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
        Ok(records > MOST_DISCARDED_WITHOUT_COPY)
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
        // Only a merge's revisions are discarded with it, and finding them is a long scan.
        let merges = "SELECT 1 FROM action WHERE id > ? AND is_merge";
        if book.db.prepare(merges)?.exists([head])? {
            book.db
                .execute("DELETE FROM revision WHERE born > ?", [head])?;
        }
        for rows in [
            "move WHERE born",
            "stored_line WHERE born",
            "layout WHERE born",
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
