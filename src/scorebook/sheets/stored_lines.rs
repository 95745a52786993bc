//! The lines of a file that were stored before it stopped at a bad one.

use std::collections::BTreeMap;

use rusqlite::params;

use crate::refusal::Result;
use crate::scorebook::{Importance, Scorebook};

#[derive(Debug, Clone)]
pub struct StoredLine {
    pub text: String,
    /// The last action that stood after the line was run.
    pub action: i64,
    /// The sheet that was in play after the line was run.
    pub sheet: Option<u32>,
}

impl Scorebook {
    pub fn last_action(&self) -> Result<i64> {
        self.read(|| self.head())
    }

    /// The stored lines by file, without any that have been undone. Those of an earlier evening are
    /// given only for `file`, and only while their last sheet has not been played on by other
    /// means.
    pub fn stored_lines(&self, file: &str) -> Result<BTreeMap<String, Vec<StoredLine>>> {
        let sql = "SELECT file, text, born, sheet FROM stored_line
            WHERE born <= (SELECT action FROM head) AND (evening = ?1 OR file = ?2 AND NOT EXISTS (
                SELECT 1 FROM (SELECT sheet, max(born) AS born FROM stored_line WHERE file = ?2) l
                JOIN entry e ON e.sheet = l.sheet GROUP BY e.number HAVING min(e.born) > l.born))
            ORDER BY file, number";
        self.read(|| {
            let (mut query, mut files) = (self.db.prepare(sql)?, BTreeMap::<_, Vec<_>>::new());
            let mut rows = query.query((self.tonight().to_string(), file))?;
            while let Some(row) = rows.next()? {
                let (file, text, action, sheet) = row.try_into()?;
                files.entry(file).or_default().push(StoredLine {
                    text,
                    action,
                    sheet,
                });
            }
            Ok(files)
        })
    }

    /// Replaces a file's stored lines. This is not an action, so there is nothing to undo.
    pub fn set_stored_lines(&self, file: &str, lines: &[StoredLine]) -> Result<()> {
        self.lock()?.commit_if(|| {
            self.db
                .execute("DELETE FROM stored_line WHERE file = ?", [file])?;
            let mut insert = self
                .db
                .prepare("INSERT INTO stored_line VALUES (?, ?, ?, ?, ?, ?)")?;
            // A line may have undone those before it.
            let (mut born, evening) = (i64::MAX, self.tonight().to_string());
            for (number, line) in lines.iter().enumerate().rev() {
                born = born.min(line.action);
                insert.execute(params![
                    file,
                    number as i64,
                    born,
                    evening,
                    line.text,
                    line.sheet
                ])?;
            }
            Ok(((), Some(Importance::Usual)))
        })
    }
}
