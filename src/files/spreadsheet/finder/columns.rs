//! One row taken for the headings, and what each column under it seems to hold.

use super::choice::OpenQuestion;
use super::words::{role_of, says_total};
use crate::files::spreadsheet::cells::{CellGrid, CellType, Row};
use crate::files::spreadsheet::directions::Directions;
use crate::files::spreadsheet::layout::{Columns, Shape, column_labelled, label};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::rows_below;
use crate::files::spreadsheet::values::dates::{DateColumns, is_date, is_date_without_year};
use crate::files::spreadsheet::values::figure::{is_figure, is_word};
use crate::files::spreadsheet::values::squeezed;
use crate::words::joined;

/// How many rows are examined to tell whether a column holds names, dates or numbers.
const SAMPLE: usize = 500;
/// No table is wider than this, though its row of headings may have a remark further off.
const WIDEST: usize = 2000;

pub struct Found {
    pub headings: Option<usize>,
    pub columns: Columns,
    pub shape: Shape,
    pub choice: Option<OpenQuestion>,
}

pub struct HeadingRow<'a> {
    pub said: &'a Directions,
    headings: Option<usize>,
    pub titles: Vec<&'a str>,
    pub sample: Vec<Row<'a>>,
    /// What somebody has said that each column is.
    pub given: Vec<Option<ColumnRole>>,
    /// Each column's given role, or else the one that its heading or dates show. A column with
    /// `None` may be headed by a player's name.
    pub roles: Vec<Option<ColumnRole>>,
}

/// What each heading in a row says that its column is.
pub fn roles_by_heading(row: Row) -> Vec<Option<ColumnRole>> {
    (0..row.width().min(WIDEST))
        .map(|column| role_of(row.text(column)))
        .collect()
}

/// The column of a whole name or a forename, and the column of a surname.
#[derive(Debug, Clone, Copy)]
pub struct NameColumns(pub [Option<usize>; 2]);

impl NameColumns {
    pub fn among(roles: &[Option<ColumnRole>]) -> Option<Self> {
        let [whole, forename, surname] = [
            ColumnRole::Player,
            ColumnRole::Forename,
            ColumnRole::Surname,
        ]
        .map(|role| roles.iter().position(|its| *its == Some(role)));
        let parts = [
            if surname.is_some() {
                forename.or(whole)
            } else {
                whole.or(forename)
            },
            surname,
        ];
        (parts != [None, None]).then_some(Self(parts))
    }

    pub fn text(self, row: Row) -> String {
        joined(
            self.0
                .iter()
                .map(|column| row.text(*column))
                .filter(|part| !part.is_empty()),
            " ",
        )
    }
}

impl<'a> HeadingRow<'a> {
    /// Takes the row at index `headings` for the headings. `None` if there is no row to go by, or a
    /// column named in `said` is missing.
    pub fn under(
        grid: &'a CellGrid,
        headings: Option<usize>,
        said: &'a Directions,
    ) -> Option<Self> {
        let sample = Vec::from_iter(rows_below(grid, headings).take(SAMPLE));
        let top = headings.map(|index| grid.row(index));
        let width = top.or(sample.first().copied())?.width().min(WIDEST);
        let mut titles =
            Vec::from_iter((0..width).map(|column| top.map_or("", |row| row.text(column))));
        let reach = sample
            .iter()
            .map(|row| row.width())
            .max()
            .unwrap_or(0)
            .clamp(width, WIDEST);
        let mut candidate = Self {
            said,
            headings,
            titles: Vec::new(),
            sample,
            given: vec![None; width],
            roles: Vec::new(),
        };
        for (label, role) in &said.columns {
            let column = column_labelled(&titles, label).filter(|column| *column < reach)?;
            titles.resize(titles.len().max(column + 1), "");
            candidate.given.resize(titles.len(), None);
            let is_own = *role == ColumnRole::Player && candidate.holds_figures(column);
            candidate.given[column] = Some(if is_own { ColumnRole::Scores } else { *role });
        }
        candidate.titles = titles;
        candidate.roles = candidate.roles_by_title();
        candidate.place_dates();
        Some(candidate)
    }

    /// Each column's role, as given or by its heading. A column is ignored if its heading claims a
    /// role that cannot repeat and was given to another.
    fn roles_by_title(&self) -> Vec<Option<ColumnRole>> {
        let is_taken = |role: ColumnRole| !role.may_repeat() && self.given.contains(&Some(role));
        let role = |(title, given): (&&str, &Option<ColumnRole>)| {
            given.or(role_of(title).map(|role| {
                if is_taken(role) {
                    ColumnRole::Ignore
                } else {
                    role
                }
            }))
        };
        self.titles.iter().zip(&self.given).map(role).collect()
    }

    /// Leaves the roles of dates only on the columns that are read as the rows' dates.
    fn place_dates(&mut self) {
        let is_given = [ColumnRole::Date, ColumnRole::Year]
            .iter()
            .any(|role| self.given.contains(&Some(*role)));
        let found = if is_given {
            Vec::new()
        } else {
            self.find_dates()
        };
        for column in self.free(Some(ColumnRole::Date)) {
            self.roles[column] = Some(ColumnRole::Ignore);
        }
        for (column, role) in found {
            self.roles[column] = Some(role);
        }
    }

    fn find_dates(&self) -> Vec<(usize, ColumnRole)> {
        let today = self.said.today;
        let first_text = |columns: DateColumns| {
            let mut texts = self.sample.iter().map(|row| columns.text(*row));
            texts
                .find(|text| !text.is_empty() && !says_total(text))
                .unwrap_or_default()
        };
        let whole = |column: usize| DateColumns([Some(column), None, None]);
        let free = || (0..self.titles.len()).filter(|column| self.given[*column].is_none());
        let titled = |word: &str| free().find(|column| squeezed(self.titles[*column]) == word);
        let holds_dates = |column: &usize| {
            let (first, is_headed) = (
                first_text(whole(*column)),
                self.roles[*column] == Some(ColumnRole::Date),
            );
            // Bare numbers are dates only under a heading that says so.
            (is_date(&first, today) && (is_headed || first.parse::<f64>().is_err()))
                || is_date_without_year(&first, today)
        };
        let is_plainly_headed = |column: &usize| squeezed(self.titles[*column]).starts_with("date");
        let headed = self
            .free(Some(ColumnRole::Date))
            .into_iter()
            .find(|column| is_plainly_headed(column) || holds_dates(column));
        let by_month = titled("month").filter(holds_dates);
        if let Some(column) = headed.or(by_month) {
            return vec![(column, ColumnRole::Date)];
        }
        let parts = [
            titled("year"),
            titled("month"),
            titled("month").and(titled("day")),
        ];
        if parts[0].is_some() && is_date(&first_text(DateColumns(parts)), today) {
            let roles =
                parts
                    .into_iter()
                    .zip([ColumnRole::Year, ColumnRole::Month, ColumnRole::Day]);
            return roles
                .filter_map(|(column, role)| Some((column?, role)))
                .collect();
        }
        Vec::from_iter(
            free()
                .find(holds_dates)
                .map(|column| (column, ColumnRole::Date)),
        )
    }

    /// The columns that have `role` (or no role, for `None`) and were not given one by the user.
    pub fn free(&self, role: Option<ColumnRole>) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|column| self.roles[*column] == role && self.given[*column].is_none())
            .collect()
    }

    pub fn places(&self, role: ColumnRole) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|column| self.roles[*column] == Some(role))
            .collect()
    }

    pub fn place(&self, role: ColumnRole) -> Option<usize> {
        self.roles.iter().position(|its| *its == Some(role))
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.place(role).is_some()
    }

    pub fn label(&self, column: usize) -> String {
        label(&self.titles, column)
    }

    /// Whether a column has more numbers than words or dates.
    pub fn holds_figures(&self, column: usize) -> bool {
        let cells = || self.sample.iter().map(|row| row.cell(column));
        let figures = cells()
            .filter(|cell| cell.kind != CellType::Date && is_figure(*cell))
            .count();
        figures > 0 && figures >= cells().filter(|cell| is_word(*cell)).count()
    }

    /// A table whose columns have the roles in `own`. Columns with a role in `kept` are read too
    /// (only the first, unless the role may repeat), and the rest are ignored.
    pub fn found(
        &self,
        shape: Shape,
        own: impl IntoIterator<Item = (usize, ColumnRole)>,
        kept: &[ColumnRole],
    ) -> Found {
        let mut all = Vec::from_iter(
            self.titles
                .iter()
                .map(|title| (title.to_string(), ColumnRole::Ignore)),
        );
        for role in kept {
            for column in
                self.places(*role)
                    .into_iter()
                    .take(if role.may_repeat() { usize::MAX } else { 1 })
            {
                all[column].1 = *role;
            }
        }
        for (column, role) in own {
            all[column].1 = role;
        }
        Found {
            headings: self.headings,
            columns: Columns::new(all),
            shape,
            choice: None,
        }
    }
}

/// The roles of the columns that give a row its date.
pub const DATED: [ColumnRole; 4] = [
    ColumnRole::Date,
    ColumnRole::Year,
    ColumnRole::Month,
    ColumnRole::Day,
];
