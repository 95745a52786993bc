//! All that a selection of sheets comes to, for a report.

use chrono::NaiveDate;

use super::{Balances, Running, Seasons};
use crate::games::Sheet;
use crate::refusal::Result;
use crate::table::Name;

#[derive(Default)]
pub struct Review {
    pub seasons: Seasons,
    pub running: Running,
    pub balances: Balances,
    /// Whether the balances take in payments, and so are what is owed.
    pub with_payments: bool,
    /// How many sheets were selected, and their first and last dates.
    pub selected: usize,
    pub dates: Option<[NaiveDate; 2]>,
    /// The latest of them, newest first.
    pub sheets: Vec<Sheet>,
    /// Whose sheets they are, if that chose them.
    pub whose: Option<Name>,
}

impl Review {
    /// Sheets must come oldest first.
    pub fn add(&mut self, sheet: &Sheet) -> Result<()> {
        self.selected += 1;
        self.dates = Some([
            self.dates.map_or(sheet.date, |[first, _]| first),
            sheet.date,
        ]);

        self.seasons.add(sheet);
        self.running.add(sheet);
        self.balances.add_sheet(sheet)
    }
}
