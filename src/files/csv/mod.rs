//! Rubbers as a spreadsheet keeps them: a row for each deal, or for each rubber.

mod cells;
mod header;
mod rubbers;
mod write;

pub use write::Writer;

use chrono::NaiveDate;

use super::faults::Faults;
use crate::refusal::{Code, Result};
use crate::scorebook::Intake;
use crate::table::date::{self, Order, Reading};
use crate::table::fold;
use cells::Cells;
use header::{Column, Header};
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
    let mut cells = Cells::new(today, order.map_or_else(|| habit(text, &header, today), |order| Ok(Some(order)))?);
    let (mut rubbers, mut faults) = (Rubbers::default(), Faults::new(text));
    header.each_row(text, |at, row| {
        if let Err(fault) =
            row.and_then(|row| cells.read(&row)).and_then(|row| row.map_or(Ok(()), |row| rubbers.add(row)))
        {
            faults.add(at, &fault);
        }
    });
    faults.finish("row")?;
    Ok(Intake { sheets: rubbers.finish(), partial: true, ..Intake::default() })
}

/// The order of day and month, if the file has dates that need one. One such as 25/03/2026 tells it.
fn habit(text: &str, header: &Header, today: NaiveDate) -> Result<Option<Order>> {
    let (mut told, mut doubtful, mut last) = (Vec::new(), None, String::new());
    header.each_row(text, |_, row| {
        let Some(cell) = row.ok().map(|row| row.cell(Column::Date)).filter(|cell| !cell.is_empty() && *cell != last)
        else {
            return;
        };
        last = cell.into();
        match date::read(cell, today) {
            Ok(Reading::Telling(_, order)) if !told.contains(&order) => told.push(order),
            Ok(Reading::Either { .. }) if doubtful.is_none() => doubtful = date::period(cell, today).err(),
            _ => {}
        }
    });
    match (doubtful, &told[..]) {
        (None, _) => Ok(None),
        (Some(_), [order]) => Ok(Some(*order)),
        (Some(doubt), _) => Err(Code::Ambiguous
            .refuse(format!("{doubt} The file's other dates do not settle it."), "Add --day-first or --month-first.")),
    }
}
