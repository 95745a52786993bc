//! How a table is to be read. It is plain data, which a person can see and change.

use std::collections::BTreeMap;

use super::cells::{column_name, column_number};
use super::directions::Rows;
use super::role::ColumnRole;
use super::values::dates::{DateColumns, DateStyle};
use super::values::squeezed;
use crate::games::Kind;
use crate::money::Unit;
use crate::table::fold;
use crate::words::excerpt;

#[derive(Debug, Clone)]
pub struct Layout {
    /// The index of the headings' row, if there is one. The scores are in the rows below.
    pub headings: Option<usize>,
    pub columns: Columns,
    pub shape: Shape,
    pub game: Kind,
    pub rows: Rows,
    /// The rows that are not scores, by index.
    pub left_out: BTreeMap<usize, LeftOut>,
    pub dates: DateStyle,
    /// The currency meant by a sign that several share, such as `$`.
    pub currency: Option<Unit>,
}

impl Layout {
    /// Whether the dates are under a heading that every release has read as dates. Otherwise a
    /// scorebook may hold these rows under ids made without their dates.
    pub fn has_plain_dates(&self) -> bool {
        let heading = self
            .columns
            .place(ColumnRole::Date)
            .map(|column| squeezed(self.columns.heading(column)));
        heading.is_some_and(|heading| {
            ["date", "dateplayed", "evening", "day"].contains(&heading.as_str())
        })
    }

    /// The layout with its dates ignored. A table of seats is then taken for rubbers.
    pub fn undated(&self) -> Self {
        Self {
            game: if self.shape.names_all_four() {
                Kind::Rubber
            } else {
                self.game
            },
            columns: self.columns.ignoring(&[
                ColumnRole::Date,
                ColumnRole::Year,
                ColumnRole::Month,
                ColumnRole::Day,
            ]),
            dates: DateStyle {
                given: None,
                ..self.dates
            },
            ..self.clone()
        }
    }

    /// Whether rows with seats are read as deals. They are not if there is a rubber's result and no
    /// column of trumps.
    pub fn has_deals(&self) -> bool {
        let has = |role| self.columns.has(role);
        let tells_winner = has(ColumnRole::Winner) || has(ColumnRole::Winners);
        let has_tricks = has(ColumnRole::Tricks) || has(ColumnRole::TheirTricks);
        let has_both_sides = has(ColumnRole::TheirPoints) && !has_tricks;
        has(ColumnRole::Trumps) || !(has(ColumnRole::Points) && (tells_winner || has_both_sides))
    }
}

/// What the table's rows and columns stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    PlayerColumns,
    DateColumns,
    PlayerRows,
    /// A deal or a rubber, with its four seats.
    Seats,
    /// A rubber, with its winners and losers.
    Results,
    Sides,
    Cards,
}

impl Shape {
    pub fn told(self) -> &'static str {
        match self {
            Self::PlayerColumns => "a column for each player",
            Self::DateColumns => "a row for each player and a column for each date",
            Self::PlayerRows => "a row for each player and sitting",
            Self::Seats => "a row for each table",
            Self::Results => "a row for each rubber",
            Self::Sides => "a row for each side",
            Self::Cards => "a row for each card",
        }
    }

    /// Whether the table has only each player's numbers, which may be of any game.
    pub fn has_only_numbers(self) -> bool {
        matches!(
            self,
            Self::PlayerColumns | Self::DateColumns | Self::PlayerRows
        )
    }

    pub fn names_all_four(self) -> bool {
        matches!(self, Self::Seats | Self::Results)
    }

    /// The roles of the columns that hold the scores.
    pub fn score_roles(self) -> &'static [ColumnRole] {
        match self {
            Self::PlayerColumns => &[ColumnRole::Scores],
            Self::DateColumns => &[ColumnRole::Evening],
            Self::PlayerRows => &[ColumnRole::Points],
            Self::Seats | Self::Results | Self::Sides => &[
                ColumnRole::Tricks,
                ColumnRole::TheirTricks,
                ColumnRole::Points,
                ColumnRole::TheirPoints,
            ],
            Self::Cards => &[
                ColumnRole::FirstHalf,
                ColumnRole::SecondHalf,
                ColumnRole::Total,
            ],
        }
    }
}

/// Why a row is not a score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    /// The row is called a total, and is checked against the scores.
    Total,
    /// The row is the sum of rows above it.
    Sum,
    BroughtForward,
    /// The row is an average, the raffle or a remark.
    NoPlayers,
    /// The user said to ignore the row.
    Ignored,
    /// The row holds nothing like a score, and so is not reported.
    Empty,
}

#[derive(Debug, Clone)]
pub struct Columns {
    /// Each column's heading and role.
    all: Vec<(String, ColumnRole)>,
    /// The first column with each role, indexed by the role.
    places: [Option<usize>; ColumnRole::COUNT],
}

impl Columns {
    pub fn new(all: Vec<(String, ColumnRole)>) -> Self {
        let mut places = [None; ColumnRole::COUNT];
        for (place, (_, role)) in all.iter().enumerate().rev() {
            places[*role as usize] = Some(place);
        }
        Self { all, places }
    }

    pub fn all(&self) -> &[(String, ColumnRole)] {
        &self.all
    }

    pub fn place(&self, role: ColumnRole) -> Option<usize> {
        self.places[role as usize]
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.place(role).is_some()
    }

    pub fn places(&self, roles: &[ColumnRole]) -> Vec<usize> {
        (0..self.all.len())
            .filter(|place| roles.contains(&self.all[*place].1))
            .collect()
    }

    pub fn role(&self, place: usize) -> ColumnRole {
        self.all
            .get(place)
            .map_or(ColumnRole::Ignore, |(_, role)| *role)
    }

    pub fn heading(&self, place: usize) -> &str {
        self.all.get(place).map_or("", |(heading, _)| heading)
    }

    pub fn dates(&self) -> Option<DateColumns> {
        let first = self
            .place(ColumnRole::Date)
            .or(self.place(ColumnRole::Year))?;
        Some(DateColumns([
            Some(first),
            self.place(ColumnRole::Month),
            self.place(ColumnRole::Day),
        ]))
    }

    /// A copy in which the columns with any of `roles` are ignored.
    pub fn ignoring(&self, roles: &[ColumnRole]) -> Self {
        let ignored = |role: ColumnRole| {
            if roles.contains(&role) {
                ColumnRole::Ignore
            } else {
                role
            }
        };
        Self::new(
            self.all
                .iter()
                .map(|(heading, role)| (heading.clone(), ignored(*role)))
                .collect(),
        )
    }

    fn headings(&self) -> Vec<&str> {
        self.all
            .iter()
            .map(|(heading, _)| heading.as_str())
            .collect()
    }

    pub fn label(&self, place: usize) -> String {
        label(&self.headings(), place)
    }

    pub fn labelled(&self, label: &str) -> Option<usize> {
        column_labelled(&self.headings(), label)
    }
}

/// What a person would call a column: its heading if that tells it apart, or else its letter.
pub fn label(headings: &[&str], place: usize) -> String {
    let (heading, letter) = (
        headings.get(place).copied().unwrap_or_default(),
        column_name(place),
    );
    let is_plain = !heading.is_empty() && heading == excerpt(heading) && !heading.contains('\n');
    let labels = is_plain
        .then(|| heading.into())
        .into_iter()
        .chain([letter.clone()]);
    let mut labels = labels.filter(|label| column_labelled(headings, label) == Some(place));
    labels.next().unwrap_or(format!("${letter}"))
}

/// The column that `label` names, by its heading or else by its letter.
pub fn column_labelled(headings: &[&str], label: &str) -> Option<usize> {
    let is_it = |heading: &&str| !heading.is_empty() && fold(heading) == fold(label);
    headings
        .iter()
        .position(is_it)
        .or_else(|| column_number(label))
}
