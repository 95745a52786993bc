//! The columns of a record, for a player, a pair or an opponent.

use crate::games::rubber::league::Record;
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Grid};
use crate::words::{joined, signed};

pub fn per_rubber(record: &Record) -> String {
    let each = record.points_a_rubber();
    // Otherwise a small loss would be shown as -0.00.
    if each.abs() < 0.005 {
        "0.00".into()
    } else {
        format!("{each:+.2}")
    }
}

pub fn columns(who: &str) -> [Column; 8] {
    [
        Column::text(who),
        Column::figure("Rubbers"),
        Column::figure("Won"),
        Column::figure("Lost").spare(1),
        Column::figure("Unfinished").spare(1),
        stats::share_column().spare(2),
        Column::figure("Points"),
        Column::figure("Per\nrubber").spare(4).detail(),
    ]
}

pub fn row(who: impl ToString, record: &Record) -> [String; 8] {
    let Record {
        rubbers,
        share,
        points,
    } = *record;
    cells![
        who,
        rubbers,
        share.won,
        share.lost,
        // A column with nothing in it is left out.
        joined(Some(record.unfinished()).filter(|count| *count > 0), ""),
        stats::share(share),
        signed(points),
        per_rubber(record)
    ]
}

pub fn grid<'a, W: ToString>(
    who: &str,
    records: impl IntoIterator<Item = (W, &'a Record)>,
) -> Grid {
    Grid::new(columns(who)).rows(records.into_iter().map(|(who, record)| row(who, record)))
}
