//! Looking back: sheets by evening, and the tables of a season.

use chrono::NaiveDate;

use crate::app::{App, Result};
use crate::games::{Incident, Sheet};
use crate::reports::{Filter, Seasons};
use crate::scorebook::SheetOrder;

pub struct History {
    /// Newest first.
    pub sheets: Vec<Sheet>,
    /// The date of the newest sheet that there was no room for.
    pub cut_short_at: Option<NaiveDate>,
    /// Whether they were chosen by their dates alone.
    by_dates: bool,
}

impl History {
    /// Whether all the sheets of one of its evenings are in it.
    pub fn has_all_of(&self, evening: NaiveDate) -> bool {
        self.by_dates && self.cut_short_at != Some(evening)
    }
}

impl App {
    /// The sheets that the filter selects, and that have all of some `incidents`.
    pub fn history(
        &mut self,
        filter: &Filter,
        incidents: &[Incident],
        most: usize,
    ) -> Result<History> {
        let has_all = |sheet: &Sheet| incidents.iter().all(|one| sheet.has(*one));
        let mut sheets = self
            .book()?
            .latest_such(filter, most.saturating_add(1), has_all)?;
        let cut_short_at = sheets.get(most).map(|next| next.date);
        sheets.truncate(most);
        Ok(History {
            sheets,
            cut_short_at,
            by_dates: filter.is_by_dates() && incidents.is_empty(),
        })
    }

    /// If the filter names a player, they are the subject.
    pub fn seasons(&mut self, filter: &Filter) -> Result<Seasons> {
        let mut seasons = Seasons::following(filter.player.clone(), filter.championship);
        self.book()?
            .each_sheet(filter, SheetOrder::Oldest, |sheet| {
                seasons.add(&sheet);
                Ok(())
            })?;
        Ok(seasons)
    }
}
