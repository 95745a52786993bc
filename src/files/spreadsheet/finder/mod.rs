//! Proposing a layout for some cells, as far as they and what has been said can tell it.

mod choice;
mod columns;
mod formats;
mod rows;
mod seats;
mod shapes;
mod sums;
mod words;

pub use choice::OpenQuestion;
pub use columns::{NameColumns, roles_by_heading};
pub use formats::has_only_years;

use super::cells::CellGrid;
use super::directions::{Directions, GAMES, Rows};
use super::layout::{Layout, Shape};
use super::table::ScoreTable;
use super::values::dates::DateStyle;
use crate::games::Kind;
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{NextAction, Remedy};
use crate::words::{excerpt, joined};
use columns::{Found, HeadingRow};

/// How far down the headings may be, not counting empty rows.
pub const TITLE_ROWS: usize = 100;

/// The most rows in one import. Rubbers with all four players on each row are exempt.
const MOST_ROWS: usize = 100_000;

/// Whether the grid looks like a table of scores, even a faulty one.
pub fn has_scores(grid: &CellGrid, said: &Directions) -> bool {
    !matches!(columns_of(grid, said), Ok(None))
}

/// The likeliest layout, and the first question about it that is still open. If the table has only
/// players' numbers, the caller must still try each game and each kind of `Rows`.
pub fn find(grid: &CellGrid, said: &Directions) -> Result<(Layout, Option<OpenQuestion>)> {
    let Found {
        headings,
        columns,
        shape,
        mut choice,
    } = columns_of(grid, said)?.ok_or_else(|| unknown(grid, said))?;
    let mut layout = Layout {
        headings,
        columns,
        shape,
        game: said.game().unwrap_or(Kind::Rubber),
        rows: said.rows.unwrap_or(Rows::Points),
        left_out: Default::default(),
        dates: DateStyle {
            today: said.today,
            given: said.date,
            day_zero: grid.day_zero,
            order: said.date_order,
            are_months: said.are_months,
        },
        currency: None,
    };
    check_directions(&layout, said)?;
    if matches!(shape, Shape::Sides | Shape::Cards) {
        layout.game = Kind::Drive;
    } else if shape.names_all_four() {
        choice = seats::settle_game(grid, &mut layout, said)?;
    }
    check_size(grid, &layout)?;

    let (left_out, of_rows) = rows::left_out(ScoreTable {
        grid,
        layout: &layout,
        said,
    });
    layout.left_out = left_out;
    let (order, of_dates) = formats::date_order(ScoreTable {
        grid,
        layout: &layout,
        said,
    })?;
    let (currency, of_money) = formats::currency(ScoreTable {
        grid,
        layout: &layout,
        said,
    })?;
    (layout.dates.order, layout.currency) = (order, currency);
    Ok((layout, choice.or(of_rows).or(of_dates).or(of_money)))
}

/// The table under the first row near the top that heads one, or else a table with no headings.
fn columns_of(grid: &CellGrid, said: &Directions) -> Result<Option<Found>> {
    let headed = grid
        .rows()
        .take(TITLE_ROWS)
        .filter(|row| row.filled().count() > 1);
    let mut unfinished = None;
    for candidate in headed.filter_map(|row| HeadingRow::under(grid, Some(row.index), said)) {
        match seats::under(&candidate) {
            Ok(Some(found)) => return Ok(Some(found)),
            Ok(None) => {}
            Err(refusal) if seats::are_named_in_full(&candidate) => return Err(refusal),
            // Players called N and E head columns too.
            Err(refusal) => unfinished = unfinished.or(Some(refusal)),
        }
        if let Some(found) = shapes::under(&candidate)? {
            return Ok(Some(found));
        }
    }
    let headless = HeadingRow::under(grid, None, said)
        .and_then(|candidate| shapes::without_headings(&candidate));
    unfinished.map_or(Ok(headless), Err)
}

/// Refuses any direction that does not apply to the layout, so that none is silently ignored.
fn check_directions(layout: &Layout, said: &Directions) -> Result<()> {
    if let Some(game) = said
        .game()
        .filter(|game| GAMES.iter().all(|(known, _)| known != game))
    {
        let cause = format!("A {game} cannot be made from a spreadsheet.");
        return Err(Code::BadRules.refuse(cause, "Take its points in as a tally."));
    }
    let says_numbers =
        said.rows == Some(Rows::Running) || said.absent.is_some() || said.unit.is_some();
    if says_numbers && !layout.shape.has_only_numbers() {
        let cause = format!(
            "It has {}, whose numbers need no explaining.",
            layout.shape.told()
        );
        return Err(Code::Usage.refuse(
            cause,
            "Say nothing of running totals, a unit or who was absent.",
        ));
    }
    Ok(())
}

fn check_size(grid: &CellGrid, layout: &Layout) -> Result<()> {
    let rows = grid.rows().len();
    if rows <= MOST_ROWS + TITLE_ROWS
        || (layout.shape.names_all_four() && layout.game == Kind::Rubber)
    {
        return Ok(());
    }
    Err(Code::TooLarge.refuse(
        format!("Its {rows} rows are too many to come in at once."),
        format!(
            "Divide it into {} files, and import each.",
            rows.div_ceil(MOST_ROWS)
        ),
    ))
}

fn unknown(grid: &CellGrid, said: &Directions) -> Refusal {
    let named = Vec::from_iter(
        said.players
            .iter()
            .map(ToString::to_string)
            .chain(said.columns.iter().map(|(label, _)| excerpt(label))),
    );
    let widest = grid
        .rows()
        .take(10)
        .rev()
        .max_by_key(|row| row.filled().count());
    let Some(likeliest) = widest.map(|row| row.excerpt()) else {
        return Code::BadFile.refuse("It has nothing in it.", "Check that it is the right file.");
    };
    if !named.is_empty() {
        return Code::BadFile.refuse(
            format!("No table was found with the columns {}. The likeliest headings are: {likeliest}", joined(named, ", ")),
            "Name each column just as it is headed. With no headings, name a player for each column of numbers.",
        );
    }
    Code::BadFile.refuse(
        format!(
            "It has no row of headings that names players or seats. \
             The likeliest is: {likeliest}\nScores need a column for each player; or a column \
             `player` with `points` or with a column for each date; or `winners`, `losers` and \
             `points`; or `north`, `east`, `south` and `west`."
        ),
        Remedy::offering(
            "If it has no headings, name a player for each column of numbers",
            NextAction::Supply("players", "Ann,Bob".into()),
        )
        .offer(
            "Otherwise say what its columns are",
            NextAction::Supply("column", "B=points".into()),
        ),
    )
}
