//! Taking back one sheet's last change, whatever has been done to other sheets since.
//!
//! It is a new action, which writes the sheet again as it stood before that change.

use crate::games::Sheet;
use crate::refusal::Result;
use crate::scorebook::error::Db;
use crate::scorebook::revisions::Thing;
use crate::scorebook::{Direction, Lock, RequestId, Which};

/// An action that changed one sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastChange {
    /// A later change has a higher number.
    pub action: i64,
    /// The action's line in the log, without the sheet's number.
    pub summary: String,
    /// The phone's request that made the change.
    pub request: Option<RequestId>,
    /// The sheet as it stood before. `None` if the change opened it.
    pub earlier: Option<Sheet>,
}

const LATEST_ACTION: &str = "SELECT id, summary, takes_back, request FROM action WHERE id = (
    SELECT max(at) FROM (
        SELECT born AS at FROM heading WHERE sheet = ?1
        UNION ALL SELECT born FROM seat WHERE sheet = ?1
        UNION ALL SELECT born FROM entry WHERE sheet = ?1
        UNION ALL SELECT died FROM entry WHERE sheet = ?1)
    WHERE at <= ?2)";

impl Lock<'_> {
    /// For an undo, a sheet's last change that has not been taken back. For a redo, its very last
    /// change, if that took one back. `None` too if it was an import or the like, which is not the
    /// sheet's own.
    pub fn last_change(&self, sheet: u32, direction: Direction) -> Result<Option<PastChange>> {
        let book = self.book;
        book.read(|| {
            let mut latest = book.head()?;
            loop {
                let mut query = book.db.prepare_cached(LATEST_ACTION)?;
                let Some(row) = query
                    .query_map((sheet, latest), |row| row.try_into())?
                    .next()
                else {
                    return Ok(None);
                };
                let (action, summary, takes_back, request): (
                    i64,
                    String,
                    Option<i64>,
                    Option<String>,
                ) = row?;
                match (direction, takes_back) {
                    (Direction::Undo, Some(taken_back)) => latest = taken_back.min(action) - 1,
                    (Direction::Redo, None) => return Ok(None),
                    (Direction::Undo, None) | (Direction::Redo, Some(_)) => {
                        let Some(summary) = summary.strip_prefix(&format!("sheet {sheet}: "))
                        else {
                            return Ok(None);
                        };
                        return Ok(Some(PastChange {
                            action,
                            summary: summary.into(),
                            request: request.and_then(|id| id.parse().ok()).map(RequestId),
                            earlier: self.sheet_after(sheet, action - 1)?,
                        }));
                    }
                }
            }
        })
    }

    /// A sheet as it stood after an earlier action, with its players under their present names.
    fn sheet_after(&self, sheet: u32, action: i64) -> Db<Option<Sheet>> {
        let (book, head) = (self.book, self.book.head()?);
        book.db.execute("UPDATE head SET action = ?", [action])?;
        let found = book.find(Which::Number(sheet));
        book.db.execute("UPDATE head SET action = ?", [head])?;
        let (mut found, roster) = (found?, book.roster()?);
        if let Some(sheet) = &mut found {
            for player in sheet.players.iter_mut().chain(&mut sheet.waiting) {
                *player = roster.resolve(player);
            }
        }
        Ok(found)
    }

    /// Writes the sheet that stands `now` as it was before `change`.
    pub fn reverse(self, now: &Sheet, change: &PastChange, direction: Direction) -> Result<()> {
        self.act(|action| {
            match &change.earlier {
                Some(earlier) => action.rewrite_sheet(now, earlier, false)?,
                None => {
                    action.revise(Thing::Sheet(now.id), false);
                    action.remove_sheet(now)?;
                }
            }
            let summary = match direction {
                Direction::Undo => {
                    action.takes_back = Some(change.action);
                    format!("{TAKEN_BACK}{}", change.summary)
                }
                Direction::Redo => change.summary.replacen(TAKEN_BACK, "", 1),
            };
            Ok(((), Some(format!("sheet {}: {summary}", now.number))))
        })
    }
}

const TAKEN_BACK: &str = "took back ";
