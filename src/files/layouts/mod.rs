//! The ways in which people lay their scores out, and telling which one a table is.

mod cards;
mod date_columns;
mod drive;
mod figure;
mod footers;
mod headings;
mod notes;
mod player_columns;
mod player_rows;
mod readings;
mod room;
mod scores;
mod seated;
mod sheets;
mod sides;
mod tables;
mod totals;

pub use headings::{Heading, Headings};

use super::csv::{Dates, Header, Table};
use super::directions::Context;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::Remedy;
use crate::scorebook::Intake;
use crate::words::{excerpt, joined};
use cards::Cards;
use date_columns::DateColumns;
use headings::says_numbered_evening;
use player_columns::PlayerColumns;
use player_rows::PlayerRows;
use sides::Sides;

enum Layout {
    Sides(Sides),
    Cards(Cards),
    PlayerRows(PlayerRows),
    DateColumns(DateColumns),
    PlayerColumns(PlayerColumns),
}

impl Layout {
    fn bytes_a_row(&self) -> usize {
        match self {
            Self::Sides(_) => room::SIDE_ROW,
            Self::Cards(_) => room::CARD_ROW,
            Self::PlayerRows(_) | Self::DateColumns(_) | Self::PlayerColumns(_) => room::SCORES_ROW,
        }
    }
    /// Under the first line near the top that heads any.
    fn find<'a>(text: &'a str, context: Context) -> Option<(Table<'a>, Self)> {
        Table::candidates(text).find_map(|line| {
            let table = widest(line).filter(|table| table.width() > 1)?;
            let headings = Headings::of(&table);
            let layout = if context.said.players.is_empty() {
                Sides::under(&headings)
                    .map(Self::Sides)
                    .or_else(|| DateColumns::under(&table, &headings).map(Self::DateColumns))
                    .or_else(|| Cards::under(&headings, context).map(Self::Cards))
                    .or_else(|| PlayerRows::under(&headings).map(Self::PlayerRows))
            } else {
                None
            };
            let layout = layout.or_else(|| {
                PlayerColumns::under(&table, &headings, context).map(Self::PlayerColumns)
            })?;
            Some((table, layout))
        })
    }
}

/// Of the ways to divide one line. Of equals it is the first.
pub fn widest(line: Vec<Table>) -> Option<Table> {
    line.into_iter().rev().max_by_key(Table::width)
}

/// Whether it looks like scores, sound or not.
pub fn has_scores(text: &str, context: Context) -> bool {
    Header::find(text).is_some() || Layout::find(text, context).is_some()
}

pub fn read(text: &str, context: Context) -> Result<Intake> {
    let header = Header::find(text).filter(|_| context.said.players.is_empty());
    let fault = match header.transpose() {
        Ok(Some(header)) => return seated::read(header, context),
        Ok(None) => None,
        Err(fault) => Some(fault),
    };
    // Players called N and E head columns too, but not all four seats do.
    let found = Layout::find(text, context)
        .filter(|(table, _)| fault.is_none() || !Headings::of(table).name_seats);
    let Some((table, layout)) = found else {
        return Err(fault.unwrap_or_else(|| unknown(text, context)));
    };
    check_evenings_are_dated(&table)?;
    room::check(text, layout.bytes_a_row())?;
    let scores = match &layout {
        Layout::Sides(sides) => {
            return Dates::settled(context, |dates| sides.read(&table, dates, context.said));
        }
        Layout::Cards(cards) => {
            return Dates::settled(context, |dates| cards.read(&table, dates, context.said));
        }
        Layout::PlayerRows(rows) => Dates::settled(context, |dates| rows.read(&table, dates)),
        Layout::DateColumns(columns) => {
            Dates::settled(context, |dates| columns.read(&table, dates))
        }
        Layout::PlayerColumns(columns) => {
            Dates::settled(context, |dates| columns.read(&table, dates))
        }
    };
    readings::read(&scores?, context.said)
}

/// Such columns would else pass for players, or their total for one evening's.
fn check_evenings_are_dated(table: &Table) -> Result<()> {
    let mut numbered = table
        .titles()
        .cells()
        .filter(|title| says_numbered_evening(title));
    let (Some(first), Some(second)) = (numbered.next(), numbered.next()) else {
        return Ok(());
    };
    Err(Code::BadFile.refuse(
        format!(
            "It has a column for each evening, such as `{}` and `{}`, but not their dates.",
            excerpt(first),
            excerpt(second)
        ),
        "Head each of those columns with its date, like `9 Jan 2025`.",
    ))
}

fn unknown(text: &str, context: Context) -> Refusal {
    if !context.said.players.is_empty() {
        let cause = format!(
            "No row near its top has the headings {}.",
            joined(&context.said.players, ", ")
        );
        return Code::BadFile.refuse(cause, "Name the players just as their columns are headed.");
    }
    let tables = Table::candidates(text).take(10).filter_map(widest);
    let likeliest = tables.reduce(|best, table| {
        if table.width() > best.width() {
            table
        } else {
            best
        }
    });
    let Some(table) = likeliest else {
        return Code::BadFile.refuse("It has nothing in it.", "Check that it is the right file.");
    };
    Code::BadFile.refuse(
        format!(
            "It is not a JSON export, and no header row was found that names players or seats. \
             The likeliest is: {}\nScores need a column for each player; or a column `player` \
             with `points` or with a column for each date; or `winners`, `losers` and `points`; \
             or `north`, `east`, `south` and `west`.",
            excerpt(&joined(table.titles().cells(), ","))
        ),
        Remedy::PointAtTable,
    )
}

#[cfg(test)]
mod properties;
#[cfg(test)]
pub(super) mod tests;
