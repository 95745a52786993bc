//! A layout that fits, and how it is offered.

use chrono::NaiveDate;

use super::directions::{Directions, Key, Setting};
use super::layout::Layout;
use super::reader::reading_name;
use crate::refusal::Result;
use crate::scorebook::{Intake, Totals};
use crate::table::date;
use crate::words::{all_of, count, joined, some_of};

/// One layout that fits, with what comes of it.
pub struct Reading {
    /// What would have to be said to choose it.
    pub directions: Directions,
    pub layout: Layout,
    pub intake: Intake,
}

impl Reading {
    pub(super) fn has_sheets_of(&self, other: &Intake) -> bool {
        let [ours, theirs] =
            [&self.intake, other].map(|intake| intake.sheets.all().iter().map(|sheet| sheet.id));
        ours.eq(theirs)
    }

    pub(super) fn ways(&self, ways: usize) -> String {
        let unread = match &self.intake.unread[..] {
            [] => String::new(),
            titles => format!(
                ", leaving out {}",
                all_of(titles.iter().map(|title| format!("`{title}`")))
            ),
        };
        format!(
            "It has {}{unread}, and can be read in {ways} ways.",
            self.layout.shape.told()
        )
    }

    pub fn totals(&self) -> Result<Totals> {
        let mut totals = Totals::default();
        self.intake
            .sheets
            .sheets()
            .try_for_each(|sheet| totals.add(&sheet?))?;
        Ok(totals)
    }

    /// The first and the last.
    pub fn dates(&self) -> Option<(NaiveDate, NaiveDate)> {
        let dates = || self.intake.sheets.all().iter().map(|sheet| sheet.date);
        dates().min().zip(dates().max())
    }

    /// Its game, and whatever else it has beyond what was `said`.
    pub fn name(&self, said: &Directions) -> String {
        let more = || {
            self.directions
                .settings()
                .iter()
                .filter(|setting| !said.settings().contains(setting))
        };
        let is_of_dates = |setting: &Setting| {
            [Key::Date, Key::DayFirst, Key::MonthFirst, Key::Months].contains(&setting.0)
        };
        let dates = self.dates().filter(|_| more().any(is_of_dates));
        let dates = dates.map(|(first, last)| format!("of {}", date::spoken_range(first, last)));
        let left_out = Vec::from_iter(more().filter_map(Setting::left_out));
        let without = (!left_out.is_empty()).then(|| format!("without {}", some_of(left_out, 5)));
        let how = more().filter_map(Setting::told).chain(without).chain(dates);
        joined(
            [format!("As {}", reading_name(&self.layout))]
                .into_iter()
                .chain(how),
            ", ",
        )
    }

    /// Its name, with the totals that it gives.
    pub fn told(&self, said: &Directions) -> Result<String> {
        let (sheets, totals) = (
            count(self.intake.sheets.all().len(), "sheet"),
            self.totals()?.each_told(),
        );
        Ok(format!(
            "{}, on {sheets}: {}.",
            self.name(said),
            some_of(totals, 12)
        ))
    }
}
