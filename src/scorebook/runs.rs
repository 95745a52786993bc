//! Sheets with consecutive numbers get their seats, or their entries, from one scan.

use rusqlite::{CachedStatement, Connection, Row};

use super::fault::{Db, Fault};
use super::format::NEVER;
use crate::games::Sheet;

/// Sheets that are being put together, in the order in which they are wanted.
pub type Batch = Vec<Sheet>;

/// The query for a table's rows on a run of sheets. Its first column is the sheet.
pub fn select_in_run<'a>(
    db: &'a Connection,
    columns: &str,
    table: &str,
) -> Db<CachedStatement<'a>> {
    // With nothing undone, one column tells whether a row stands, which is much the quicker.
    let undone = "SELECT 1 FROM action WHERE id > (SELECT action FROM head)";
    let (prefix, stands) = match db.prepare_cached(undone)?.exists([])? {
        true => ("live_", String::new()),
        false => ("", format!("AND died = {NEVER}")),
    };
    Ok(db.prepare_cached(&format!(
        "SELECT sheet, {columns} FROM {prefix}{table}
        WHERE sheet BETWEEN ?1 AND ?2 {stands} ORDER BY sheet, number"
    ))?)
}

/// Visits each row that such a query has for the sheets, with the sheet that it belongs to.
pub fn each_row(
    query: &mut CachedStatement,
    sheets: &mut [Sheet],
    mut visit: impl FnMut(&mut Sheet, &Row) -> Db<()>,
) -> Db<()> {
    let mut sheets = Vec::from_iter(sheets);
    sheets.sort_by_key(|sheet| sheet.number);
    for run in sheets.chunk_by_mut(|one, next| next.number - one.number == 1) {
        let (first, last) = (run[0].number, run[run.len() - 1].number);
        let mut rows = query.query([first, last])?;
        while let Some(row) = rows.next()? {
            let place = row.get::<_, u32>(0)?.wrapping_sub(first) as usize;
            // Only a damaged index could give a row of another sheet.
            let sheet = run.get_mut(place);
            visit(
                sheet.ok_or_else(|| Fault::damage("rows are out of order"))?,
                row,
            )?;
        }
    }
    Ok(())
}
