//! Which sheets are on the tables this evening, and which follows which.

use rusqlite::OptionalExtension;

use super::{Scorebook, Which};
use crate::games::Sheet;
use crate::refusal::Result;

/// More than this are not open at once, or played in one evening.
const MOST: u32 = 300;

/// The action that last closed sheet `?1`, if it has ever been open.
const CLOSING: &str = "(SELECT max(died) FROM heading
    WHERE sheet = ?1 AND status = 'open' AND died <= (SELECT action FROM head))";

impl Scorebook {
    /// Those that are open, dated this evening or were closed on it, the latest first.
    pub fn tonights_sheets(&self) -> Result<Vec<Sheet>> {
        // Each part is reached by an index. The `+` keeps SQLite from walking the sheets in order.
        let sql = "SELECT sheet FROM (SELECT sheet FROM live_heading WHERE status = 'open'
                ORDER BY +sheet DESC LIMIT ?2)
            UNION SELECT sheet FROM (SELECT sheet FROM live_heading WHERE date = ?1
                ORDER BY sheet DESC LIMIT ?2)
            UNION SELECT h.sheet FROM action a CROSS JOIN heading h
                WHERE a.id > coalesce(
                    (SELECT id FROM action WHERE evening IS NOT ?1 ORDER BY id DESC LIMIT 1), 0)
                AND a.id <= (SELECT action FROM head) AND a.first_sheet = a.last_sheet
                AND h.sheet = a.first_sheet AND h.died = a.id AND h.status = 'open'
            ORDER BY 1 DESC";
        self.read(|| {
            let mut query = self.db.prepare_cached(sql)?;
            let tonight = self.clock.tonight().to_string();
            let mut sheets = Vec::new();
            for number in query.query_map((tonight, MOST), |row| row.get(0))? {
                sheets.push(self.sheet(Which::Number(number?))?);
            }
            Ok(sheets)
        })
    }

    /// Whether a sheet is open, dated this evening or was closed on it.
    pub fn is_tonights(&self, sheet: &Sheet) -> Result<bool> {
        let tonight = self.clock.tonight();
        if sheet.is_open() || sheet.date == tonight {
            return Ok(true);
        }
        let sql = format!("SELECT 1 FROM action WHERE id = {CLOSING} AND evening = ?2");
        self.read(|| {
            let mut query = self.db.prepare_cached(&sql)?;
            Ok(query.exists((sheet.number, tonight.to_string()))?)
        })
    }

    /// The latest of the sheets that the players of a closed one have gone on to, one after
    /// another. Void ones are passed over.
    pub fn successor(&self, closed: &Sheet) -> Result<Option<Sheet>> {
        let sql = format!(
            "SELECT h.sheet FROM live_heading h
            WHERE h.sheet > ?1 AND h.sheet <= ?1 + ?2 AND h.status != 'void'
            AND h.taken_up > coalesce({CLOSING}, (SELECT born FROM sheet WHERE number = ?1))
            AND EXISTS (SELECT 1 FROM live_seat s WHERE s.sheet = h.sheet AND +s.player IN
                (SELECT player FROM live_seat WHERE sheet = ?1 AND NOT waiting))
            ORDER BY h.sheet LIMIT 1"
        );
        self.read(|| {
            let mut query = self.db.prepare_cached(&sql)?;
            let mut latest: Option<Sheet> = None;
            for _ in 0..MOST {
                let last = latest.as_ref().unwrap_or(closed);
                if last.is_open() {
                    break;
                }
                let next = query.query_row((last.number, MOST), |row| row.get(0));
                let Some(next) = next.optional()? else { break };
                latest = Some(self.sheet(Which::Number(next))?);
            }
            Ok(latest)
        })
    }
}
