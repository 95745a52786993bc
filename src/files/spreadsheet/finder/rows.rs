//! Finding the rows that are not scores: totals, amounts brought forward, and remarks.

use std::collections::BTreeMap;

use super::choice::OpenQuestion;
use super::sums::{self, ScoreRow};
use super::words::{
    may_say_other_summary, says_accounts, says_brought_forward, says_other_summary, says_total,
};
use crate::files::spreadsheet::cells::Row;
use crate::files::spreadsheet::directions::{LayoutOption, OptionName};
use crate::files::spreadsheet::layout::{LeftOut, Shape};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::ScoreTable;
use crate::files::spreadsheet::values::dates::Span;
use crate::files::spreadsheet::values::figure::{is_figure, is_word, thousandths};
use crate::words::some_of;

/// Longer than this, a cell beside a date is a remark that happens to say "total".
const LONGEST_CAPTION: usize = 25;

type Rows = BTreeMap<usize, LeftOut>;

/// The rows to leave out, by index, and any open question about the others.
pub fn left_out(table: ScoreTable) -> (Rows, Option<OpenQuestion>) {
    let first_date = table.rows().find_map(|row| table.own_date(row));
    let finder = Finder {
        table,
        has_days: first_date.is_some_and(|(_, span)| span == Span::Day),
        scores: table.score_columns(),
    };
    let mut left_out = finder.by_name();
    let entries = finder.entries(&left_out);
    let (found, doubtful) = sums::find(&entries);
    left_out.extend(found.into_iter().map(|index| (index, LeftOut::Sum)));
    finder.leave_out_foot(&mut left_out);
    let choice = finder
        .of_doubtful(&doubtful)
        .or_else(|| finder.of_untotalled_column(&left_out));
    (left_out, choice)
}

struct Finder<'a> {
    table: ScoreTable<'a>,
    /// The columns that hold scores.
    scores: Vec<usize>,
    /// Whether the table's first date is a day.
    has_days: bool,
}

impl Finder<'_> {
    /// The rows that the user has left out, or that an English caption shows are not scores.
    fn by_name(&self) -> Rows {
        let (mut left_out, mut has_scores, mut is_after_summary) = (Rows::new(), false, false);
        // With a row for each player, a blank date repeats the cell above, be it a date or a caption.
        let mut carried = None;
        for row in self.table.rows() {
            let is_carried = !self.is_placed(row) && carried.is_some();
            let why = match self.table.said.counts(row.number()) {
                Some(counts) => (!counts).then_some(LeftOut::Ignored),
                None if self.is_played(row) => None,
                None if is_carried => carried,
                None => self.by_caption(row, has_scores, is_after_summary),
            };
            if self.is_placed(row) {
                let is_captioned = self.table.layout.shape == Shape::PlayerRows
                    && self.table.own_date(row).is_none()
                    && !self.table.text(row, ColumnRole::Date).is_empty()
                    && !self.table.name(row).is_empty();
                carried = why.filter(|why| is_captioned && *why != LeftOut::Ignored);
            }
            has_scores = has_scores
                || why == Some(LeftOut::BroughtForward)
                || (why.is_none() && self.has_figures(row));
            is_after_summary = why.is_some();
            left_out.extend(why.map(|why| (row.index, why)));
        }
        left_out
    }

    fn by_caption(&self, row: Row, has_scores: bool, is_after_summary: bool) -> Option<LeftOut> {
        let (table, shape) = (self.table, self.table.layout.shape);
        let (is_bare, name) = (!self.is_placed(row), table.name(row));
        let first_score = self.scores.first().copied().unwrap_or(0);
        let is_caption = |column: usize| {
            let role = table.layout.columns.role(column);
            match shape {
                // A note further along may well say "total".
                Shape::PlayerColumns => {
                    role != ColumnRole::Scores
                        && (column < first_score || role == ColumnRole::Date || is_bare)
                }
                Shape::DateColumns | Shape::PlayerRows | Shape::Cards => {
                    [ColumnRole::Date, ColumnRole::Year, ColumnRole::Number].contains(&role)
                }
                Shape::Seats | Shape::Results | Shape::Sides => !self.scores.contains(&column),
            }
        };
        let cells = row
            .filled()
            .filter(|(column, _)| is_caption(*column))
            .map(|(_, cell)| cell.text);
        let captions = Vec::from_iter(
            cells
                .chain([name.as_str()])
                .filter(|text| text.contains(char::is_alphabetic)),
        );
        let says = |test: &dyn Fn(&str) -> bool| captions.iter().any(|text| test(text));
        let has_own_date = self.date_of(row).is_some();
        if says(&says_brought_forward) && shape.has_only_numbers() {
            // At the top of a later page, "brought forward" is the total so far.
            return Some(if has_scores && shape == Shape::PlayerColumns {
                LeftOut::Total
            } else {
                LeftOut::BroughtForward
            });
        }
        if says(&|text| says_total(text) && (is_bare || text.len() < LONGEST_CAPTION))
            || (shape == Shape::DateColumns && name.is_empty() && self.has_figures(row))
        {
            return Some(LeftOut::Total);
        }
        let is_summary = (says(&says_other_summary)
            && (!has_own_date || says_other_summary(&name)))
            || (says(&may_say_other_summary) && is_after_summary && !has_own_date);
        (is_summary || says_accounts(&name)).then_some(LeftOut::NoPlayers)
    }

    /// Whether a row has a deal or a rubber that no total would have.
    fn is_played(&self, row: Row) -> bool {
        let marks = [
            ColumnRole::Trumps,
            ColumnRole::Winner,
            ColumnRole::West,
            ColumnRole::EastWest,
            ColumnRole::Losers,
            ColumnRole::Partner,
            ColumnRole::Status,
        ];
        marks
            .iter()
            .map(|role| self.table.text(row, *role))
            .any(|text| !text.is_empty() && !says_sum(text))
    }

    fn has_figures(&self, row: Row) -> bool {
        self.scores
            .iter()
            .any(|column| is_figure(row.cell(*column)))
    }

    /// Whether a row has anything in its date, year or number column.
    fn is_placed(&self, row: Row) -> bool {
        [ColumnRole::Date, ColumnRole::Year, ColumnRole::Number]
            .iter()
            .any(|role| !self.table.text(row, *role).is_empty())
    }

    /// The text of a row's own date, if it has one. Among days, a month or a year is only a label.
    fn date_of(&self, row: Row) -> Option<String> {
        let (text, span) = self.table.own_date(row)?;
        (span == Span::Day || !self.has_days).then_some(text)
    }

    /// The rows that have scores, in the form that `sums::find` needs.
    fn entries(&self, left_out: &Rows) -> Vec<ScoreRow> {
        let (table, columns) = (self.table, &self.table.layout.columns);
        if table
            .rows()
            .all(|row| self.is_played(row) || left_out.contains_key(&row.index))
        {
            return Vec::new();
        }
        let (mut entries, mut worded) = (Vec::new(), Vec::new());
        let (mut evening, mut last_date, mut is_under_words) = (0, None, false);
        for row in table.rows() {
            let (why, date) = (left_out.get(&row.index).copied(), self.date_of(row));
            let (has_date, was_under_words) = (date.is_some(), is_under_words);
            if has_date && date != last_date {
                (evening, last_date) = (evening + 1, date);
            }
            is_under_words = self.scores.iter().any(|column| is_word(row.cell(*column)));
            if !self.has_figures(row)
                || why.is_some_and(|why| why != LeftOut::Total && why != LeftOut::BroughtForward)
            {
                continue;
            }
            let may_label = |column: &usize| match columns.role(*column) {
                ColumnRole::Date | ColumnRole::Year => !has_date,
                ColumnRole::Number => true,
                ColumnRole::Ignore
                | ColumnRole::North
                | ColumnRole::NorthSouth
                | ColumnRole::Winners => !has_date,
                _ => false,
            };
            let words = row
                .filled()
                .filter(|(column, cell)| may_label(column) && is_word(*cell));
            let new_words = Vec::from_iter(
                words
                    .map(|(column, _)| column)
                    .filter(|column| !worded.contains(column)),
            );
            let is_first = entries.is_empty();
            // In a column that has a heading and no numbers, a word is only a remark.
            let may_hold_labels = |column: usize| {
                columns.heading(column).is_empty()
                    || table
                        .rows()
                        .next()
                        .is_some_and(|first| is_figure(first.cell(column)))
            };
            let is_odd = |column: &usize| match columns.role(*column) {
                ColumnRole::Ignore => {
                    !self.is_placed(row) && *column < self.scores[0] && may_hold_labels(*column)
                }
                role => role == ColumnRole::Number,
            };
            let lacks_name = columns.has(ColumnRole::Player) && table.name(row).is_empty();
            let is_certain = self.is_played(row) || table.said.counts(row.number()) == Some(true);
            entries.push(ScoreRow {
                index: row.index,
                name: table.name(row),
                figures: self
                    .scores
                    .iter()
                    .map(|column| thousandths(row.cell(*column)))
                    .collect(),
                evening,
                left_out: why,
                may_be_sum: !is_certain,
                may_sum_one_row: table.layout.shape.has_only_numbers() && !self.is_placed(row),
                is_labelled: !is_first && (!new_words.is_empty() || was_under_words || lacks_name),
                has_odd_label: !is_first && !is_certain && new_words.iter().any(is_odd),
                is_placed: self.is_placed(row),
                is_formula: self
                    .scores
                    .iter()
                    .map(|column| row.cell(*column))
                    .all(|cell| cell.is_formula || cell.text.is_empty()),
            });
            // Words in a column are usual once the first row, or any row with a date, has had some.
            if (is_first || has_date || is_certain) && why.is_none() {
                let words = row.filled().filter(|(column, cell)| {
                    let role = columns.role(*column);
                    is_word(*cell)
                        && role != ColumnRole::Date
                        && (is_first || is_certain || role == ColumnRole::Ignore)
                });
                worded.extend(Vec::from_iter(
                    words
                        .map(|(column, _)| column)
                        .filter(|column| !worded.contains(column)),
                ));
            }
        }
        entries
    }

    /// Below the last score, rows that have none are remarks. Higher up, words under the players
    /// may be new headings, and are refused.
    fn leave_out_foot(&self, left_out: &mut Rows) {
        for row in self.table.rows().rev() {
            if left_out.contains_key(&row.index) {
                continue;
            }
            if self.has_figures(row)
                || self.is_played(row)
                || !self.table.text(row, ColumnRole::Id).is_empty()
            {
                return;
            }
            let says_anything =
                row.filled().any(
                    |(column, cell)| match self.table.layout.columns.role(column) {
                        ColumnRole::Ignore => is_figure(cell),
                        _ => self.scores.contains(&column) && is_word(cell),
                    },
                );
            left_out.insert(
                row.index,
                if says_anything {
                    LeftOut::NoPlayers
                } else {
                    LeftOut::Empty
                },
            );
        }
    }

    fn of_doubtful(&self, doubtful: &[usize]) -> Option<OpenQuestion> {
        let numbers = Vec::from_iter(
            doubtful
                .iter()
                .map(|index| self.table.grid.row(*index).number()),
        );
        let cause = match numbers[..] {
            [] => return None,
            [only] => format!("Row {only} may be a total of those above it, or a score."),
            _ => format!(
                "Rows {} may be totals of those above them, or scores.",
                some_of(&numbers, 10)
            ),
        };
        let all = |role: &str| {
            numbers
                .iter()
                .map(|number| LayoutOption::new(OptionName::Row, format!("{number}={role}")))
                .collect()
        };
        Some(OpenQuestion::to_ask(cause, [all("ignore"), all("score")]))
    }

    /// A question about a column that the last total leaves blank, which may not be a player's.
    fn of_untotalled_column(&self, left_out: &Rows) -> Option<OpenQuestion> {
        let (table, columns) = (self.table, &self.table.layout.columns);
        let is_total = |(_, why): &(&usize, &LeftOut)| matches!(why, LeftOut::Total | LeftOut::Sum);
        let (last, _) = left_out.iter().rfind(is_total).filter(|_| {
            table.layout.shape == Shape::PlayerColumns && table.said.players.is_empty()
        })?;
        let is_said = |column: usize| {
            table
                .said
                .columns
                .iter()
                .any(|(label, _)| columns.labelled(label) == Some(column))
        };
        let total = table.grid.row(*last);
        let above = table
            .rows()
            .rfind(|row| row.index < *last && !left_out.contains_key(&row.index))?;
        let is_untotalled = |column: &&usize| {
            total.text(**column).is_empty()
                && thousandths(above.cell(**column)).is_some_and(|figure| figure != 0)
                && !is_said(**column)
        };
        let label = columns.label(
            *self
                .scores
                .iter()
                .find(is_untotalled)
                .filter(|_| self.has_figures(total))?,
        );
        let cause = format!(
            "The total in row {} leaves `{label}` out, so that may be no player.",
            total.number()
        );
        Some(OpenQuestion::between(
            cause,
            [ColumnRole::Ignore, ColumnRole::Player]
                .map(|role| vec![LayoutOption::column(&label, role)]),
        ))
    }
}

/// A cheaper test than `says_total`, since it is made on every deal.
fn says_sum(text: &str) -> bool {
    ["total", "totals", "sum"]
        .iter()
        .any(|word| text.trim_end_matches(':').eq_ignore_ascii_case(word))
}
