//! The seats and entries of a batch of sheets: reading them as they are stored, and then giving
//! them to their sheets.

use std::ops::Range;

use rusqlite::{CachedStatement, Connection, Row};

use crate::games::{ParsedEntries, Sheet};
use crate::scorebook::error::{Db, DbError};
use crate::scorebook::people::players::Names;
use crate::scorebook::schema::format::NEVER;

/// The seats and entries of a batch of sheets, each with its sheet's index in the batch.
#[derive(Default)]
pub struct StoredRows {
    seats: Vec<Seat>,
    /// For each entry, its sheet's index in the batch and its range of `json`.
    entries: Vec<(usize, Range<usize>)>,
    json: String,
}

struct Seat {
    place: usize,
    player: i64,
    is_waiting: bool,
}

pub struct RowReader<'a> {
    seats: CachedStatement<'a>,
    entries: CachedStatement<'a>,
}

impl<'a> RowReader<'a> {
    pub fn new(db: &'a Connection) -> Db<Self> {
        // With nothing undone, one column tells whether a row stands, which is much the quicker.
        let undone = "SELECT 1 FROM action WHERE id > (SELECT action FROM head)";
        let (prefix, stands) = match db.prepare_cached(undone)?.exists([])? {
            true => ("live_", String::new()),
            false => ("", format!("AND died = {NEVER}")),
        };
        let of_run = |columns: &str, table: &str| {
            db.prepare_cached(&format!(
                "SELECT sheet, {columns} FROM {prefix}{table}
                WHERE sheet BETWEEN ?1 AND ?2 {stands} ORDER BY sheet, number"
            ))
        };
        Ok(Self {
            seats: of_run("player, waiting", "seat")?,
            entries: of_run("value", "entry")?,
        })
    }

    /// Sheets with consecutive numbers get their rows from one scan.
    pub fn read(&mut self, numbers: &[u32]) -> Db<StoredRows> {
        let mut places = Vec::from_iter(numbers.iter().copied().zip(0..));
        places.sort_unstable();
        let mut stored = StoredRows::default();
        for run in places.chunk_by(|(one, _), (next, _)| next - one == 1) {
            each_row(&mut self.seats, run, |place, row| {
                stored.seats.push(Seat {
                    place,
                    player: row.get(1)?,
                    is_waiting: row.get(2)?,
                });
                Ok(())
            })?;
            each_row(&mut self.entries, run, |place, row| {
                let start = stored.json.len();
                stored.json.push_str(row.get_ref(1)?.as_str()?);
                stored.entries.push((place, start..stored.json.len()));
                Ok(())
            })?;
        }
        Ok(stored)
    }
}

/// `run` has each sheet's number and index in the batch. `visit` is given each row with its sheet's
/// index.
fn each_row(
    query: &mut CachedStatement,
    run: &[(u32, usize)],
    mut visit: impl FnMut(usize, &Row) -> Db<()>,
) -> Db<()> {
    let (first, last) = (run[0].0, run[run.len() - 1].0);
    let mut rows = query.query([first, last])?;
    while let Some(row) = rows.next()? {
        let sheet = run.get(row.get::<_, u32>(0)?.wrapping_sub(first) as usize);
        let (_, place) = sheet.ok_or_else(|| DbError::damage("rows are out of order"))?;
        visit(*place, row)?;
    }
    Ok(())
}

/// Completes sheets that have only their headings. What many of them share is parsed once.
pub struct Filler<'a> {
    names: Names<'a>,
    parsed: ParsedEntries,
}

impl<'a> Filler<'a> {
    pub fn new(db: &'a Connection) -> Self {
        Self {
            names: Names::new(db),
            parsed: ParsedEntries::default(),
        }
    }

    pub fn fill(&mut self, batch: &mut [Sheet], stored: StoredRows) -> Db<()> {
        for seat in stored.seats {
            let sheet = &mut batch[seat.place];
            let list = if seat.is_waiting {
                &mut sheet.waiting
            } else {
                &mut sheet.players
            };
            list.push(self.names.of(seat.player)?);
        }
        for (place, stretch) in stored.entries {
            let sheet = &mut batch[place];
            let pushed = sheet
                .game
                .push_json(&stored.json[stretch], &mut self.parsed);
            pushed.map_err(|error| DbError::from(error).in_sheet(sheet.number))?;
        }
        for sheet in batch {
            let checked = sheet.check();
            checked.map_err(|refusal| DbError::from(refusal).in_sheet(sheet.number))?;
        }
        Ok(())
    }
}

pub fn numbers(batch: &[Sheet]) -> Vec<u32> {
    batch.iter().map(|sheet| sheet.number).collect()
}
