//! Rubbers as a spreadsheet keeps them: a row for each deal, or for each rubber.

mod cells;
mod dates;
mod formula;
mod header;
mod rubbers;
mod values;
mod write;

pub use formula::unguarded;
pub use write::Writer;

use chrono::NaiveDate;

use super::faults::Faults;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::scorebook::Intake;
use crate::table::date::Order;

use cells::Cells;
use header::Header;
use rubbers::Rubbers;

pub fn read(text: &str, today: NaiveDate, order: Option<Order>) -> Result<Intake> {
    let header = Header::find(text)?;
    let mut cells = Cells::new(today, order);
    let (mut rubbers, mut faults) = (Rubbers::default(), Faults::new(text));
    header.each_row(text, |at, row| {
        let added = match row.and_then(|row| cells.read(&row)) {
            Ok(Some(line)) => rubbers.add(line),
            Ok(None) => Ok(()),
            Err(fault) => Err(fault),
        };
        if let Err(fault) = added {
            faults.add(at, &fault);
        }
    });
    if let Some(doubt) = cells.dates.doubt {
        let [habit] = cells.dates.habits[..] else {
            return Err(Code::Ambiguous.refuse(
                format!("{doubt} The file's other dates do not settle it."),
                Remedy::SayDateOrder,
            ));
        };
        return read(text, today, Some(habit));
    }
    faults.finish("row")?;
    Ok(Intake {
        sheets: rubbers.finish(),
        unread: header.unread(),
        partial: true,
        ..Intake::default()
    })
}
