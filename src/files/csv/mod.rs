//! Rubbers as a spreadsheet keeps them: a row for each deal, or for each rubber.

mod cells;
mod header;
mod rubbers;
mod write;

pub use write::Writer;

use chrono::NaiveDate;

use super::faults::Faults;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::scorebook::Intake;
use crate::table::date::Order;
use crate::table::fold;
use cells::Cells;
use header::Header;
use rubbers::Rubbers;

/// What a spreadsheet takes for the start of a formula, and the mark that stops it doing so.
const FORMULA: [char; 5] = ['=', '+', '-', '@', '\''];

fn guarded(text: &str) -> String {
    if fold(text).starts_with(FORMULA) { format!("'{text}") } else { text.into() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| fold(text).starts_with(FORMULA)).unwrap_or(cell)
}

pub fn read(text: &str, today: NaiveDate, order: Option<Order>) -> Result<Intake> {
    let header = Header::find(text)?;
    let mut cells = Cells::new(today, order);
    let (mut rubbers, mut faults) = (Rubbers::default(), Faults::new(text));
    header.each_row(text, |at, row| {
        if let Err(fault) =
            row.and_then(|row| cells.read(&row)).and_then(|row| row.map_or(Ok(()), |row| rubbers.add(row)))
        {
            faults.add(at, &fault);
        }
    });
    if let Some(doubt) = cells.doubt {
        let [habit] = cells.habits[..] else {
            return Err(Code::Ambiguous
                .refuse(format!("{doubt} The file's other dates do not settle it."), Remedy::SayDateOrder));
        };
        return read(text, today, Some(habit));
    }
    faults.finish("row")?;
    Ok(Intake { sheets: rubbers.finish(), unread: header.unread(), partial: true, ..Intake::default() })
}
