//! Cells, with the layout by which they are read.

use foldhash::HashMap;

use super::cells::{CellGrid, Row};
use super::directions::Directions;
use super::layout::{Layout, LeftOut};
use super::role::ColumnRole;
use super::values::dates::{Dates, Span, span_of};
use crate::files::faults::LineFaults;
use crate::refusal::{Code, Refusal, Result};
use crate::scorebook::KnownBy;
use crate::table::Name;
use crate::words::joined;

#[derive(Clone, Copy)]
pub struct ScoreTable<'a> {
    pub grid: &'a CellGrid,
    pub layout: &'a Layout,
    pub said: &'a Directions,
}

/// The rows below some headings, without comments or repeats of the headings.
pub fn rows_below(
    grid: &CellGrid,
    headings: Option<usize>,
) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
    let titles = headings.map(|index| grid.row(index));
    let rows = grid.rows().skip(headings.map_or(0, |index| index + 1));
    rows.filter(move |row| !row.is_comment() && !titles.is_some_and(|titles| row.is_like(titles)))
}

impl<'a> ScoreTable<'a> {
    /// The rows below the headings, including those that are left out.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Row<'a>> + Clone {
        rows_below(self.grid, self.layout.headings)
    }

    pub fn counted_rows(self) -> impl DoubleEndedIterator<Item = Row<'a>> + Clone {
        self.rows().filter(move |row| self.left_out(*row).is_none())
    }

    pub fn left_out(self, row: Row) -> Option<LeftOut> {
        self.layout.left_out.get(&row.index).copied()
    }

    /// The text of a row's cell in the column with `role`. Empty if no column has that role.
    pub fn text<'r>(self, row: Row<'r>, role: ColumnRole) -> &'r str {
        row.text(self.layout.columns.place(role))
    }

    /// The name in a row's one or two columns, which may be blank.
    pub fn name(self, row: Row) -> String {
        let parts = [
            ColumnRole::Player,
            ColumnRole::Forename,
            ColumnRole::Surname,
        ]
        .map(|role| self.text(row, role));
        joined(parts.into_iter().filter(|part| !part.is_empty()), " ")
    }

    pub fn player(self, row: Row) -> Result<String> {
        Some(self.name(row))
            .filter(|name| !name.is_empty())
            .ok_or_else(|| Code::BadFile.refuse("It names no player.", "Fill the name in."))
    }

    pub fn score_columns(self) -> Vec<usize> {
        self.layout.columns.places(self.layout.shape.score_roles())
    }

    /// The text of a row's own date, if it has one, and the time that it stands for.
    pub fn own_date(&self, row: Row) -> Option<(String, Span)> {
        let text = self.layout.columns.dates()?.text(row);
        let span = span_of(
            Some(&*text).filter(|text| !text.is_empty())?,
            self.said.today,
        )?;
        Some((text.into(), span))
    }

    pub fn dates(self) -> Dates {
        Dates::new(self.layout.dates, self.layout.columns.dates())
    }

    /// Whether rows have a date that is theirs, and not just today's.
    pub fn is_dated(self) -> bool {
        self.has_own_dates() || self.layout.dates.given.is_some()
    }

    pub fn has_own_dates(self) -> bool {
        self.layout.columns.dates().is_some() || self.layout.columns.has(ColumnRole::Evening)
    }

    pub fn known_by(self) -> KnownBy {
        KnownBy::Content {
            dated: self.is_dated(),
        }
    }

    /// Visits each row that counts, and gathers the faults.
    pub fn each_row(self, mut visit: impl FnMut(Row<'a>) -> Result<()>) -> LineFaults {
        self.each_row_or_total(|row, why| if why.is_none() { visit(row) } else { Ok(()) })
    }

    /// Like `each_row`, but also visits totals and amounts brought forward, with their `LeftOut`.
    pub fn each_row_or_total(
        self,
        mut visit: impl FnMut(Row<'a>, Option<LeftOut>) -> Result<()>,
    ) -> LineFaults {
        let mut faults = LineFaults::default();
        for row in self.rows() {
            let visited = match self.left_out(row) {
                None => self.check_width(row).and_then(|()| visit(row, None)),
                why @ Some(LeftOut::Total | LeftOut::Sum | LeftOut::BroughtForward) => {
                    visit(row, why)
                }
                Some(LeftOut::NoPlayers | LeftOut::Ignored | LeftOut::Empty) => Ok(()),
            };
            if let Err(fault) = visited {
                self.add_fault(&mut faults, row.index, &fault);
            }
        }
        faults
    }

    pub fn add_fault(self, faults: &mut LineFaults, row: usize, fault: &Refusal) {
        let row = self.grid.row(row);
        faults.add(fault, || (row.number() as usize, row.excerpt()));
    }

    /// Refuses a row wider than the headings, as when the comma in `0,50` has cut a cell in two. A
    /// remark beside the table is allowed.
    fn check_width(self, row: Row) -> Result<()> {
        let columns = &self.layout.columns;
        let (width, next) = (columns.all().len(), row.text(columns.all().len()));
        let may_hold_commas = [
            ColumnRole::Title,
            ColumnRole::SheetNotes,
            ColumnRole::DealNotes,
            ColumnRole::Revokes,
        ];
        if next.is_empty()
            || (next.starts_with(char::is_alphabetic)
                && !may_hold_commas.contains(&columns.role(width - 1)))
        {
            return Ok(());
        }
        Err(Code::BadFile.refuse(
            "The row has more cells than the header.",
            "Put quotes around a cell that holds the separator, or give the last column a heading.",
        ))
    }
}

/// A cache of names, so that each is parsed once however many rows have it.
#[derive(Default)]
pub struct Names(HashMap<String, Name>);

impl Names {
    pub fn of(&mut self, cell: &str) -> Result<Name> {
        if let Some(name) = self.0.get(cell) {
            return Ok(name.clone());
        }
        let name = Name::new(cell)?;
        self.0.insert(cell.into(), name.clone());
        Ok(name)
    }
}
