//! Which sheets are on the tables this evening, and which follows which.

use chrono::NaiveDate;
use rusqlite::OptionalExtension;

use crate::games::{Kind, Sheet};
use crate::refusal::Result;
use crate::scorebook::{Scorebook, Which};
use crate::table::Name;

/// No more sheets than this are open at once, or played in one evening.
const MOST: u32 = 300;

/// The action that last closed sheet `?1`, if it has ever been open.
const CLOSING: &str = "(SELECT max(died) FROM heading
    WHERE sheet = ?1 AND status = 'open' AND died <= (SELECT action FROM head))";

impl Scorebook {
    /// The sheets that are open or dated this evening, the latest first.
    pub fn tonights_sheets(&self) -> Result<Vec<Sheet>> {
        // Each part is reached by an index. The `+` keeps SQLite from walking the sheets in order.
        let sql = "SELECT sheet FROM (SELECT sheet FROM live_heading WHERE status = 'open'
                ORDER BY +sheet DESC LIMIT ?2)
            UNION SELECT sheet FROM (SELECT sheet FROM live_heading WHERE date = ?1
                ORDER BY sheet DESC LIMIT ?2)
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

    pub fn has_closed_sheet_tonight(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM action a CROSS JOIN heading was CROSS JOIN heading now
            WHERE a.evening = ? AND a.id <= (SELECT action FROM head)
            AND was.sheet BETWEEN a.first_sheet AND a.last_sheet AND was.died = a.id
            AND now.sheet = was.sheet AND now.born = a.id
            AND was.status = 'open' AND now.status != 'open' ORDER BY a.id DESC";
        self.read(|| Ok(self.db.prepare(sql)?.exists([self.tonight().to_string()])?))
    }

    pub fn tonight(&self) -> NaiveDate {
        self.clock.tonight()
    }

    /// The evening on which a sheet was opened, taken up or given its last entry, whichever is the
    /// latest. An import is none of those, and format 1 kept no evenings.
    pub fn last_written(&self, sheet: &Sheet) -> Result<Option<NaiveDate>> {
        let sql = "SELECT max(evening) FROM action WHERE summary LIKE 'sheet %' AND id IN (
            SELECT taken_up FROM live_heading WHERE sheet = ?1
            UNION ALL SELECT born FROM live_entry WHERE sheet = ?1 AND number = ?2)";
        let place = (sheet.number, sheet.game.entry_count() as i64);
        self.read(|| {
            let evening: Option<String> = self.db.query_row(sql, place, |row| row.get(0))?;
            Ok(evening.and_then(|evening| evening.parse().ok()))
        })
    }

    /// Whether a sheet got its date on a different evening, which means that somebody chose the
    /// date.
    pub fn was_given_date(&self, sheet: &Sheet) -> Result<bool> {
        let sql = "SELECT 1 FROM action WHERE evening != ?2
            AND id = (SELECT min(born) FROM heading WHERE sheet = ?1 AND date = ?2)";
        let dated = (sheet.number, sheet.date.to_string());
        self.read(|| Ok(self.db.prepare(sql)?.exists(dated)?))
    }

    /// The latest sheet of some dates, and of any `game` that is given, on which more than half of
    /// some people sat or waited. Void ones are passed over.
    pub fn latest_with(
        &self,
        people: &[Name],
        since: Option<NaiveDate>,
        until: Option<NaiveDate>,
        game: Option<Kind>,
    ) -> Result<Option<Sheet>> {
        let ids = "SELECT json_group_array(DISTINCT player), count(DISTINCT player) FROM live_name
            WHERE key IN (SELECT value FROM json_each(?))";
        let sql = "SELECT h.sheet FROM live_heading h CROSS JOIN sheet s ON s.number = h.sheet
            WHERE h.date BETWEEN ?1 AND ?2 AND h.status != 'void' AND s.game = coalesce(?3, s.game)
            AND ?4 < 2 * (SELECT count(*) FROM live_seat x WHERE x.sheet = h.sheet
                AND +x.player IN (SELECT value FROM json_each(?5)))
            ORDER BY h.date DESC, h.sheet DESC LIMIT 1";
        let named = people.len() as i64;
        self.read(|| {
            let keys = serde_json::to_string(&Vec::from_iter(people.iter().map(Name::key)))?;
            let (ids, known): (String, i64) =
                self.db.query_row(ids, [keys], |row| row.try_into())?;
            if 2 * known <= named {
                return Ok(None);
            }
            let since = since.map_or("0000-01-01".into(), |day| day.to_string());
            let until = until.map_or("9999-12-31".into(), |day| day.to_string());
            let values = (since, until, game.map(Kind::key), named, ids);
            match self
                .db
                .query_row(sql, values, |row| row.get(0))
                .optional()?
            {
                Some(number) => Ok(self.find(Which::Number(number))?),
                None => Ok(None),
            }
        })
    }

    /// The latest of the sheets that the players of a closed one have gone on to, one after
    /// another. One that they have open counts, though the closed one was finished after it began.
    /// Void ones are passed over.
    pub fn successor(&self, closed: &Sheet) -> Result<Option<Sheet>> {
        let sql = format!(
            "SELECT h.sheet FROM live_heading h
            WHERE h.sheet > ?1 AND h.sheet <= ?1 + ?2 AND h.status != 'void'
            AND (h.taken_up > coalesce({CLOSING}, (SELECT born FROM sheet WHERE number = ?1))
                OR (h.status = 'open' AND h.date = ?3))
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
                let next =
                    query.query_row((last.number, MOST, last.date.to_string()), |row| row.get(0));
                let Some(next) = next.optional()? else { break };
                latest = Some(self.sheet(Which::Number(next))?);
            }
            Ok(latest)
        })
    }
}
