//! A layout is remembered by its headings, so that a file which has grown needs nothing said again.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::cells::{Row, Tab};
use super::directions::{Directions, LayoutOption, OptionName};
use super::finder::TITLE_ROWS;
use super::layout::{LeftOut, Shape};
use super::table::ScoreTable;
use super::values::dates::{is_date, is_date_without_year};
use crate::scorebook::{RememberedLayout, digest};
use crate::table::fold;
use crate::words::joined;

#[derive(Serialize, Deserialize)]
struct Record {
    settings: Vec<LayoutOption>,
    /// How many rows at the foot were left out on purpose. They move down as the file grows.
    foot: usize,
    /// Digests of the first and last rows of scores, which tell the file from others with the same
    /// headings. Empty if the headings are dates, since those tell files apart already.
    rows: Vec<Uuid>,
}

pub struct Recalled {
    /// The directions to try in turn: as remembered, and then with the rows at the foot ignored.
    pub directions: Vec<Directions>,
    /// Whether the file seems to be the remembered one, and not just one with the same headings.
    pub is_same_file: bool,
    pub was_paid: Option<bool>,
}

/// A row's cells, folded, one on each line.
fn texts(row: Row) -> String {
    joined(
        row.filled()
            .map(|(_, cell)| fold(cell.text).replace('\n', " ")),
        "\n",
    )
}

/// The layout to remember. Row numbers and a given date are dropped, as they hold only for now.
pub fn record(tab: &Tab, table: ScoreTable) -> Option<RememberedLayout> {
    let whole = |row: Row| tab.grid.rows().find(|whole| whole.number() == row.number());
    let range = table
        .said
        .area
        .as_ref()
        .map(|area| LayoutOption::new(OptionName::Range, area.open_ended()));
    let settings = table
        .said
        .without(&[OptionName::Row, OptionName::Date])
        .and_then(|kept| kept.with(range))
        .ok()?;
    let last = table
        .rows()
        .rfind(|row| table.left_out(*row) != Some(LeftOut::Ignored))?
        .number();
    let ends = [
        table.counted_rows().next(),
        table.counted_rows().next_back(),
    ];
    let ends = ends
        .into_iter()
        .filter(|_| table.layout.shape != Shape::DateColumns);
    let record = Record {
        settings: settings.settings().into(),
        foot: tab
            .grid
            .rows()
            .rev()
            .take_while(|row| row.number() > last)
            .count(),
        rows: ends
            .filter_map(|row| Some(digest(&texts(whole(row?)?))))
            .collect(),
    };
    Some(RememberedLayout {
        headings: texts(whole(table.grid.row(table.layout.headings?))?),
        layout: serde_json::to_string(&record).ok()?,
        was_paid: None,
    })
}

/// The remembered layout that matches the headings. `None` if there is none, or if `said` has
/// anything but a tab and a date.
pub fn recall(
    tabs: &[Tab],
    said: &Directions,
    remembered: &[RememberedLayout],
) -> Option<Recalled> {
    if !said
        .without(&[OptionName::Tab, OptionName::Date])
        .ok()?
        .settings()
        .is_empty()
    {
        return None;
    }
    let mut matches = remembered.iter().filter_map(|layout| {
        let record: Record = serde_json::from_str(&layout.layout).ok()?;
        let directions = Directions::of(
            record.settings.iter().chain(said.settings()).cloned(),
            said.today,
        )
        .ok()?;
        let is_meant = |tab: &&Tab| {
            directions
                .tab
                .as_ref()
                .is_none_or(|name| fold(name) == fold(&tab.name))
        };
        let tab = tabs
            .iter()
            .filter(is_meant)
            .find(|tab| has_headings(tab, &layout.headings, said))?;
        Some((tab, record, directions, layout.was_paid))
    });
    let is_same_file = |tab: &Tab, record: &Record| {
        record.rows.is_empty()
            || tab
                .grid
                .rows()
                .any(|row| record.rows.contains(&digest(&texts(row))))
    };
    let latest = matches.clone().next()?;
    let same = matches.find(|(tab, record, ..)| is_same_file(tab, record));
    let is_same_file = same.is_some();
    // Another file with the same headings may have been played by other rules, or for another
    // stake.
    let (tab, record, directions, was_paid) = match (same, latest) {
        (Some(same), _) => same,
        (None, (tab, record, directions, _)) => (
            tab,
            record,
            directions
                .without(&[OptionName::Stake, OptionName::Rules, OptionName::Set])
                .ok()?,
            None,
        ),
    };
    let foot = tab.grid.rows().rev().take(record.foot);
    let without_foot = directions.with(
        foot.map(|row| LayoutOption::new(OptionName::Row, format!("{}=ignore", row.number()))),
    );
    let without_foot = without_foot.ok().filter(|_| record.foot > 0);
    Some(Recalled {
        directions: [directions].into_iter().chain(without_foot).collect(),
        is_same_file,
        was_paid,
    })
}

/// Whether a row near the top of `tab` has these headings. Extra dates are allowed, since a file
/// with a column for each date gains columns.
fn has_headings(tab: &Tab, headings: &str, said: &Directions) -> bool {
    let known = Vec::from_iter(headings.lines());
    let is_evening =
        |text: &str| is_date(text, said.today) || is_date_without_year(text, said.today);
    tab.grid.rows().take(TITLE_ROWS).map(texts).any(|row| {
        row.lines()
            .filter(|text| known.contains(text) || !is_evening(text))
            .eq(known.iter().copied())
    })
}
