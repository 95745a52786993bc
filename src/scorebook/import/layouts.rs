//! How spreadsheets have been read, so that one which has grown needs nothing said again.

use rusqlite::params;

use crate::refusal::Result;
use crate::scorebook::Scorebook;
use crate::scorebook::actions::action::Action;
use crate::scorebook::error::Db;

/// How a spreadsheet was read. Only the spreadsheet reader interprets `headings` and `layout`.
#[derive(Debug, Clone)]
pub struct RememberedLayout {
    pub headings: String,
    pub layout: String,
    /// Whether the file's stakes were paid, if the user said.
    pub was_paid: Option<bool>,
}

impl Scorebook {
    /// The remembered layouts, the latest first.
    pub fn layouts(&self) -> Result<Vec<RememberedLayout>> {
        let sql =
            "SELECT headings, layout, was_paid FROM layout WHERE born <= ? ORDER BY born DESC";
        self.read(|| {
            let mut query = self.db.prepare(sql)?;
            let layouts = query.query_and_then([self.head()?], |row| {
                let (headings, layout, was_paid) = row.try_into()?;
                Ok(RememberedLayout {
                    headings,
                    layout,
                    was_paid,
                })
            })?;
            layouts.collect()
        })
    }
}

impl Action<'_> {
    pub(super) fn add_layout(&self, layout: &RememberedLayout, was_paid: Option<bool>) -> Db<()> {
        let row = params![self.id, layout.headings, layout.layout, was_paid];
        self.db
            .execute("INSERT INTO layout VALUES (?, ?, ?, ?)", row)?;
        Ok(())
    }
}
