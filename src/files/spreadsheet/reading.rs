//! A layout that fits, and how it is offered.

use chrono::NaiveDate;

use super::directions::{Directions, LayoutOption, OptionName};
use super::layout::Layout;
use super::reader::reading_name;
use crate::refusal::Result;
use crate::scorebook::{FileContents, Totals};
use crate::table::date;
use crate::words::{all_of, count, joined, some_of};

/// One layout that fits, with what comes of it.
pub struct Reading {
    /// The directions that would choose this reading.
    pub directions: Directions,
    pub layout: Layout,
    pub contents: FileContents,
}

impl Reading {
    pub(super) fn has_sheets_of(&self, other: &FileContents) -> bool {
        let [ours, theirs] = [&self.contents, other]
            .map(|contents| contents.sheets.all().iter().map(|sheet| sheet.id));
        ours.eq(theirs)
    }

    pub(super) fn ways(&self, ways: usize) -> String {
        let unread = match &self.contents.unread[..] {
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
        self.contents
            .sheets
            .sheets()
            .try_for_each(|sheet| totals.add(&sheet?))?;
        Ok(totals)
    }

    /// The earliest and latest dates of the sheets.
    pub fn dates(&self) -> Option<(NaiveDate, NaiveDate)> {
        let dates = || self.contents.sheets.all().iter().map(|sheet| sheet.date);
        dates().min().zip(dates().max())
    }

    /// The reading in words: its game, and any directions that it has beyond those `said`.
    pub fn name(&self, said: &Directions) -> String {
        let more = || {
            self.directions
                .settings()
                .iter()
                .filter(|setting| !said.settings().contains(setting))
        };
        let is_of_dates = |setting: &LayoutOption| {
            [
                OptionName::Date,
                OptionName::DayFirst,
                OptionName::MonthFirst,
                OptionName::Months,
            ]
            .contains(&setting.0)
        };
        let dates = self.dates().filter(|_| more().any(is_of_dates));
        let dates = dates.map(|(first, last)| format!("of {}", date::spoken_range(first, last)));
        let left_out = Vec::from_iter(more().filter_map(LayoutOption::left_out));
        let without = (!left_out.is_empty()).then(|| format!("without {}", some_of(left_out, 5)));
        let order = more().find_map(|setting| match setting.0 {
            OptionName::DayFirst => Some("with the day before the month".into()),
            OptionName::MonthFirst => Some("with the month before the day".into()),
            _ => None,
        });
        let how = more()
            .filter_map(LayoutOption::told)
            .chain(order)
            .chain(without)
            .chain(dates);
        joined(
            [format!("As {}", reading_name(&self.layout))]
                .into_iter()
                .chain(how),
            ", ",
        )
    }

    /// The reading's name, with the totals that it gives.
    pub fn told(&self, said: &Directions) -> Result<String> {
        let (sheets, totals) = (
            count(self.contents.sheets.all().len(), "sheet"),
            self.totals()?.each_told(),
        );
        Ok(format!(
            "{}, on {sheets}: {}.",
            self.name(said),
            some_of(totals, 12)
        ))
    }
}
