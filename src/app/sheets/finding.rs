//! Finding a sheet, and the sheet for an entry whose sender has none in front of them.

use crate::app::{App, ChangeSheet, IfLeftOpen, Result};
use crate::games::{Change, Revision, Sheet, Status};
use crate::refusal::Code;
use crate::remedy::{NextAction, Remedy};
use crate::scorebook::{Scorebook, Which};

impl App {
    pub fn sheet(&mut self, which: Which) -> Result<Sheet> {
        Ok(self.book()?.sheet(which)?)
    }

    pub fn find(&mut self, which: Which) -> Result<Option<Sheet>> {
        Ok(self.book()?.find(which)?)
    }

    /// The sheet to show someone who was last `shown` this one: the same sheet as it stands now,
    /// unless it has gone, or is closed and either its players have gone on or a later one is open.
    pub fn on_table(&mut self, shown: Option<u32>) -> Result<Option<Sheet>> {
        let same = match shown {
            Some(number) => self.find(Which::Number(number))?,
            None => None,
        };
        let Some(same) = same else {
            return self.find(Which::Shown);
        };
        if same.status == Status::Open {
            return Ok(Some(same));
        }
        if let Some(next) = self.successor(&same)? {
            return Ok(Some(next));
        }
        let later = self
            .find(Which::Current)?
            .filter(|current| current.number > same.number);
        Ok(later.or(Some(same)))
    }

    /// The latest of the sheets that the players of a closed one have gone on to.
    pub fn successor(&mut self, closed: &Sheet) -> Result<Option<Sheet>> {
        Ok(self.book()?.successor(closed)?)
    }

    pub fn deal(&mut self, request: Deal) -> Result<Dealt> {
        let book = self.book()?;
        let last_touched = book.last_touched()?;
        let sheet = match request.sheet {
            Some(number) => Which::Number(number),
            None if last_touched.is_some() && last_touched == book.current_number()? => {
                Which::Current
            }
            None => sheet_for_claim(book, &request.line, last_touched)?,
        };
        let change = Change::Record(request.line);
        let revision = self.change(&ChangeSheet {
            if_left_open: match request.sheet {
                Some(_) => IfLeftOpen::KeepDate,
                None => IfLeftOpen::Ask,
            },
            ..ChangeSheet::unseen(sheet, change, request.consent)
        })?;
        Ok(Dealt {
            on_another_sheet: last_touched != Some(revision.after.number)
                || revision.before.date != revision.after.date,
            revision,
        })
    }
}

pub struct Deal {
    pub line: String,
    /// The sheet's number. With `None`, the sheet is worked out.
    pub sheet: Option<u32>,
    pub consent: bool,
}

pub struct Dealt {
    pub revision: Revision,
    /// Whether the entry went on another sheet than the last one touched, or changed its date. When
    /// one sheet closes an older open one becomes current, which should not go unnoticed.
    pub on_another_sheet: bool,
}

/// The sheet for a line: the current one, unless the line is a late claim for a deal that closed
/// its own sheet.
fn sheet_for_claim(book: &Scorebook, line: &str, last_touched: Option<u32>) -> Result<Which> {
    let takes_claim = |which: Which| -> Result<Option<u32>> {
        Ok(book
            .find(which)?
            .filter(|sheet| sheet.is_late_claim(line))
            .map(|sheet| sheet.number))
    };
    let last = match last_touched {
        Some(number) => takes_claim(Which::Number(number))?,
        None => None,
    };
    match (takes_claim(Which::Current)?, last) {
        (Some(current), Some(last)) if current != last => {
            let cause = format!(
                "That could be for sheet {last}, which was written on last, or for sheet \
                 {current}, which is open."
            );
            Err(Code::Ambiguous
                .refuse(
                    cause,
                    Remedy::offering(
                        "Name the sheet",
                        NextAction::Supply("sheet", last.to_string()),
                    )
                    .offer("or", NextAction::Supply("sheet", current.to_string())),
                )
                .into())
        }
        (Some(_), _) => Ok(Which::Current),
        (None, Some(last)) => Ok(Which::Number(last)),
        (None, None) => Ok(takes_claim(Which::Shown)?.map_or(Which::Current, Which::Number)),
    }
}
