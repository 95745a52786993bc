//! All that a selection of sheets comes to, for a report.

use std::collections::VecDeque;

use chrono::NaiveDate;

use super::{Balances, Filter, Running, Seasons};
use crate::games::Sheet;
use crate::refusal::Result;

/// The most sheets that are shown in full. More would make a page too large to send.
const MOST_SHEETS: usize = 200;

pub struct Review {
    pub filter: Filter,
    pub seasons: Seasons,
    /// The running totals of the winnings. `form` has the same for drives, which have no winnings.
    pub running: Running,
    pub form: Running,
    /// What the sheets alone come to.
    pub won: Balances,
    /// What is really owed, if the sheets were chosen by their dates alone. A payment belongs to no
    /// sheet or game.
    pub owed: Option<Balances>,
    /// Whether the filter's last day has passed.
    pub is_over: bool,
    /// How many sheets were selected, and their first and last dates.
    pub selected: usize,
    pub dates: Option<[NaiveDate; 2]>,
    /// The latest of the selected sheets, up to `MOST_SHEETS`, newest first.
    pub sheets: VecDeque<Sheet>,
}

impl Review {
    pub fn new(filter: &Filter, today: NaiveDate) -> Self {
        Self {
            filter: filter.clone(),
            seasons: Seasons::following(None, filter.championship),
            running: Running::default(),
            form: Running::default(),
            won: Balances::default(),
            owed: None,
            is_over: filter.is_over(today),
            selected: 0,
            dates: None,
            sheets: VecDeque::new(),
        }
    }

    /// Sheets must come oldest first.
    pub fn add(&mut self, sheet: Sheet) -> Result<()> {
        self.selected += 1;
        self.dates = Some([
            self.dates.map_or(sheet.date, |[first, _]| first),
            sheet.date,
        ]);
        self.seasons.add(&sheet);
        self.running.add(&sheet);
        self.form.add_form(&sheet);
        self.won.add_sheet(&sheet)?;
        self.sheets.truncate(MOST_SHEETS - 1);
        self.sheets.push_front(sheet);
        Ok(())
    }

    /// The date, if every selected sheet is from one evening and is in `sheets`. `None` for a
    /// season, even on its first evening.
    pub fn only_evening(&self) -> Option<NaiveDate> {
        let [first, last] = self.dates?;
        let is_whole = self.sheets.len() == self.selected;
        (first == last && is_whole && self.filter.season.is_none() && self.filter.game.is_none())
            .then_some(first)
    }
}
