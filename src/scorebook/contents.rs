//! What a backup holds, at a glance. It may be of any format.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::connection::connect;
use super::fault::Db;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contents {
    pub sheets: i64,
    /// Sheets, entries, payments and debts.
    pub records: i64,
    /// When anything was last done in it.
    pub changed: String,
    /// The id of its first sheet, debt or payment, by which its own later states are known.
    pub first_id: Option<String>,
}

impl Contents {
    /// `None` if it cannot be read.
    pub fn of_file(file: &Path) -> Option<Self> {
        connect(file, OpenFlags::empty())
            .and_then(|db| Self::of(&db))
            .ok()
    }

    pub fn of(db: &Connection) -> Db<Self> {
        // Format 1 has no debts.
        let debts = match db.table_exists(None, "debt")? {
            true => "live_debt",
            false => "(SELECT NULL AS id WHERE false)",
        };
        let sql = format!(
            "SELECT (SELECT count(*) FROM live_heading),
                (SELECT count(*) FROM live_entry) + (SELECT count(*) FROM live_payment)
                    + (SELECT count(*) FROM {debts}),
                coalesce((SELECT at FROM log ORDER BY id DESC), ''),
                coalesce((SELECT id FROM sheets ORDER BY sheet), (SELECT id FROM {debts}),
                    (SELECT id FROM live_payment))"
        );
        let (sheets, others, changed, first_id): (i64, i64, _, _) =
            db.query_row(&sql, [], |row| row.try_into())?;
        Ok(Self {
            sheets,
            records: sheets + others,
            changed,
            first_id,
        })
    }
}
