//! Sheets that were left open on an earlier evening, which are never continued unasked.

use crate::app::{App, Result, Role};
use crate::games::{Amendment, Change, Sheet};
use crate::refusal;
use crate::scorebook::Scorebook;

/// What to do with an entry for a sheet that was left open on an earlier evening.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum IfLeftOpen {
    #[default]
    Ask,
    TakeTonightsDate,
    KeepDate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Age {
    /// The sheet is closed, is dated tonight or later, or was written on this evening.
    Present,
    /// The sheet has no entries, and its date is only that of the evening on which it was opened.
    Unused,
    LeftOpen,
}

impl Age {
    pub fn of(sheet: &Sheet, book: &Scorebook) -> refusal::Result<Self> {
        let tonight = book.tonight();
        if !sheet.is_open() || sheet.date >= tonight || book.last_written(sheet)? >= Some(tonight) {
            Ok(Self::Present)
        } else if sheet.game.entry_count() == 0 && !book.was_given_date(sheet)? {
            Ok(Self::Unused)
        } else {
            Ok(Self::LeftOpen)
        }
    }
}

impl App {
    pub fn is_left_open(&mut self, sheet: &Sheet) -> Result<bool> {
        Ok(Age::of(sheet, self.book()?)? == Age::LeftOpen)
    }

    /// Whether a sheet's first entry will give it tonight's date.
    pub fn is_unused(&mut self, sheet: &Sheet) -> Result<bool> {
        Ok(Age::of(sheet, self.book()?)? == Age::Unused)
    }

    /// The change that makes a sheet tonight's.
    pub fn finishing_tonight(&self) -> Change {
        Change::amend(Amendment {
            date: Some(self.tonight()),
            ..Amendment::default()
        })
    }

    /// The sheets left open on earlier evenings, the latest first.
    pub fn sheets_left_open(&mut self, role: Role) -> Result<Vec<Sheet>> {
        self.sheets_within_reach(role, true)
    }

    /// The sheets that are dated this evening or are being played on it, the latest first.
    pub fn tonights_sheets(&mut self, role: Role) -> Result<Vec<Sheet>> {
        self.sheets_within_reach(role, false)
    }

    fn sheets_within_reach(&mut self, role: Role, left_open: bool) -> Result<Vec<Sheet>> {
        let mut sheets = Vec::new();
        for sheet in self.book()?.tonights_sheets()? {
            if self.is_left_open(&sheet)? == left_open {
                sheets.push(role.view_of(sheet));
            }
        }
        Ok(sheets)
    }
}
