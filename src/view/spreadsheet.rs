//! How a spreadsheet is read, for a person to check before anything is stored.

use super::{Column, Grid, Page, importing};
use crate::files::spreadsheet::{
    self, ColumnRole, OptionName, Reading, Row, Rows, ScoreTable, column_name, reading_name,
};
use crate::money::Stake;
use crate::refusal::{Refusal, Result};
use crate::table::date;
use crate::words::{count, excerpt, joined, some_of};

const FIRST_ROWS: usize = 5;
const MOST_COLUMNS: usize = 40;
const WIDEST_CELL: usize = 14;

/// The roles that a column most often has to be given, each in words.
pub const USUAL_ROLES: [(ColumnRole, &str); 5] = [
    (ColumnRole::Ignore, "Nothing, so leave it out"),
    (
        ColumnRole::Player,
        "A player's scores, or the players' names",
    ),
    (ColumnRole::Date, "The date"),
    (ColumnRole::Points, "The points of the row's player"),
    (ColumnRole::Sheet, "Which game of the evening"),
];

pub const NUMBERS: [(Rows, &str); 2] = [
    (Rows::Points, "Each row's own points"),
    (Rows::Running, "Running totals"),
];

pub const DATE_ORDERS: [(OptionName, &str); 3] = [
    (OptionName::DayFirst, "Day first: 07/03 is in March"),
    (OptionName::MonthFirst, "Month first: 07/03 is in July"),
    (OptionName::Months, "Only months: Sep-24 is September 2024"),
];

/// The first rows as they stand, where no layout has been found.
pub fn cells(grid: &spreadsheet::CellGrid) -> Page {
    rows(&Vec::from_iter(grid.rows().take(2 * FIRST_ROWS)))
}

/// The headings, and the first rows under them.
pub fn first_rows(table: ScoreTable) -> Page {
    let headings = table.layout.headings.map(|index| table.grid.row(index));
    let more = table.rows().count().saturating_sub(FIRST_ROWS);
    rows(&Vec::from_iter(
        headings.into_iter().chain(table.rows().take(FIRST_ROWS)),
    ))
    .lines((more > 0).then(|| format!("… and {more} more.")))
}

/// What each column is taken for.
pub fn roles(table: ScoreTable) -> Page {
    let (layout, mut by_role) = (table.layout, Vec::<(&str, Vec<String>)>::new());
    for (place, (heading, role)) in layout.columns.all().iter().enumerate() {
        if heading.is_empty() && table.rows().all(|row| row.text(place).is_empty()) {
            continue;
        }
        let (role, column) = (role_name(*role), column_label(heading, place));
        match by_role.iter_mut().find(|(other, _)| *other == role) {
            Some((_, columns)) => columns.push(column),
            None => by_role.push((role, vec![column])),
        }
    }
    let roles = by_role
        .into_iter()
        .map(|(role, columns)| (format!("{role}:"), some_of(columns, MOST_COLUMNS)));
    Page::new()
        .heading(format!("It seems to have {}", layout.shape.told()))
        .grid(Grid::list(roles))
}

pub fn column_label(heading: &str, place: usize) -> String {
    match heading {
        "" => format!("column {}", column_name(place)),
        _ => excerpt(&heading.replace('\n', " ")),
    }
}

/// A table of the rows' cells. If it is too wide, the rightmost columns are dropped first.
fn rows(rows: &[Row]) -> Page {
    let is_used = |place: &usize| rows.iter().any(|row| !row.text(*place).is_empty());
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let places = Vec::from_iter((0..width).filter(is_used).take(MOST_COLUMNS));
    let columns = places
        .iter()
        .zip(0..)
        .map(|(place, nth)| Column::label(column_name(*place)).spare(nth));
    let cut = |text: &str| match text.char_indices().nth(WIDEST_CELL) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    };
    let cells = |row: &Row| {
        let cells = places
            .iter()
            .map(|place| cut(row.text(*place)).replace(['\n', '\t'], " "));
        Vec::from_iter([row.number().to_string()].into_iter().chain(cells))
    };
    Page::new().grid(
        Grid::new([Column::figure("")].into_iter().chain(columns)).rows(rows.iter().map(cells)),
    )
}

/// What comes of a reading: its sheets, what it leaves out, and each player's total.
pub fn outcome(reading: &Reading, notes: &[String]) -> Result<Page> {
    let (contents, said) = (&reading.contents, &reading.directions);
    let dates = reading
        .dates()
        .map(|(first, last)| format!(", dated {}", date::spoken_range(first, last)));
    let stakes = match &contents.sheets.stakes()[..] {
        [] => Stake::describe(None),
        stakes => some_of(stakes.iter().map(|stake| Stake::describe(Some(stake))), 5),
    };
    let absent = said
        .settings()
        .iter()
        .find(|setting| setting.0 == OptionName::Absent);
    Ok(Page::new()
        .heading(format!("As {}", reading_name(&reading.layout)))
        .line(format!(
            "{}{}; {stakes}.",
            count(contents.sheets.all().len(), "sheet"),
            joined(dates, "")
        ))
        .lines(absent.map(|absent| format!("{} is somebody who did not play.", absent.1)))
        .lines(contents.notes.iter().chain(notes))
        .then(importing::totals(&reading.totals()?)))
}

pub fn role_name(role: ColumnRole) -> &'static str {
    use ColumnRole::*;
    match role {
        Date => "The date",
        Year | Month | Day => "Parts of the date",
        Player | Forename | Surname => "The player's name",
        Points => "The points",
        Sheet => "Which game of the evening",
        Ignore => "Not read",
        Scores => "Players' scores",
        Evening => "Evenings' scores",
        Number => "The row's number",
        Round => "The round",
        Table => "The table",
        Total => "The total",
        BroughtForward => "Brought forward",
        Note | Title | SheetNotes | DealNotes => "Notes",
        Class => "The class",
        FirstHalf => "The first half",
        SecondHalf => "The second half",
        Deals => "How many deals",
        Partner => "The partner",
        Opponent => "The opponents",
        Tricks => "Tricks",
        TheirPoints => "The others' points",
        TheirTricks => "The others' tricks",
        North | East | South | West | NorthSouth | EastWest => "Who sat where",
        Winners | Winner => "The winners",
        Losers => "The losers",
        Id => "The sheet's id",
        Dealer => "The dealer",
        Trumps => "Trumps",
        Honours => "Honours",
        Revokes => "Revokes",
        Rules => "The rules",
        Stake => "The stake",
        Status => "The status",
    }
}

/// Up to `most` of a refusal's faults, each with any advice that needs no option.
pub fn faults(refusal: &Refusal, most: usize) -> Page {
    let told = |refusal: &Refusal| format!("{} {}", refusal.message, refusal.hint());
    let Some((faults, more)) = refusal.faults() else {
        return Page::new().lines(told(refusal).trim_end().lines());
    };
    let rows = faults
        .iter()
        .take(most)
        .map(|fault| (format!("Row {}:", fault.line), told(&fault.refusal)));
    let more = more + faults.len().saturating_sub(most);
    Page::new()
        .line("As it stands, it does not fit.")
        .grid(Grid::list(rows))
        .lines((more > 0).then(|| format!("  … and {more} more.")))
}
