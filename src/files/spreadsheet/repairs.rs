//! Where no layout fits, the changes after which one would. They are only ever offered.

use super::cells::Row;
use super::directions::{LayoutOption, OptionName, Rows};
use super::layout::Shape;
use super::reader::Misfit;
use super::reading::Reading;
use super::role::ColumnRole;
use super::search::Search;
use super::table::ScoreTable;
use super::values::figure::{is_figure, thousandths};
use crate::games::Kind;

/// Trying a change reads the file several times, so a longer file only has its faults reported.
const MOST_ROWS: usize = 10_000;
const LONGEST_FOOT: usize = 10;
const MOST_COLUMNS: usize = 40;

type Change = Vec<LayoutOption>;

pub fn readings(table: ScoreTable, misfit: &Misfit) -> Vec<Reading> {
    if table.grid.rows().len() > MOST_ROWS {
        return Vec::new();
    }
    after_changes(table, misfit, true)
}

/// The readings from the first kind of change that gives any. If none does and `may_need_two`, a
/// second change is tried on top of the first.
fn after_changes(table: ScoreTable, misfit: &Misfit, may_need_two: bool) -> Vec<Reading> {
    let kinds = [
        unheaded_columns(table),
        unbalancing_columns(table),
        foot(table, misfit),
        other_games(table, misfit),
    ];
    let (mut readings, mut nearer) = (Vec::new(), Vec::new());
    for changes in kinds {
        for said in changes
            .into_iter()
            .filter_map(|change| table.said.with(change).ok())
        {
            let search = Search::of(table.grid, &said).unwrap_or_default();
            readings.extend(search.readings);
            nearer.extend(
                search
                    .nearest
                    .map(|(layout, misfit)| (said, layout, misfit)),
            );
        }
        if !readings.is_empty() {
            return readings;
        }
    }
    let again = nearer.iter().filter(|_| may_need_two).take(4);
    let mut each = again.map(|(said, layout, misfit)| {
        after_changes(
            ScoreTable {
                said,
                layout,
                ..table
            },
            misfit,
            false,
        )
    });
    each.find(|readings| !readings.is_empty())
        .unwrap_or_default()
}

fn ignoring(table: ScoreTable, columns: impl IntoIterator<Item = usize>) -> Change {
    columns
        .into_iter()
        .map(|column| LayoutOption::column(&table.layout.columns.label(column), ColumnRole::Ignore))
        .collect()
}

/// A change that ignores numbers beyond the last heading, such as a second table. Only for a
/// workbook: in text they may be a cell that a comma has cut in two, which must be mended.
fn unheaded_columns(table: ScoreTable) -> Vec<Change> {
    let width = table.layout.columns.all().len();
    let beyond = table
        .counted_rows()
        .filter(|row| is_figure(row.cell(width)))
        .map(|row| row.width() - 1)
        .max();
    Vec::from_iter(
        beyond
            .filter(|_| table.grid.day_zero.is_some())
            .map(|last| ignoring(table, [last])),
    )
}

/// A change that ignores one or two columns so that every row sums to zero. It also ignores any
/// column of nothing but zeros.
fn unbalancing_columns(table: ScoreTable) -> Vec<Change> {
    let columns = table.score_columns();
    if table.layout.shape != Shape::PlayerColumns
        || !table.said.players.is_empty()
        || columns.len() > MOST_COLUMNS
    {
        return Vec::new();
    }
    let figures = |row: Row| {
        Vec::from_iter(
            columns
                .iter()
                .map(|column| thousandths(row.cell(*column)).unwrap_or(0)),
        )
    };
    let rows = Vec::from_iter(table.counted_rows().map(figures));
    let is_zeros = |place: &usize| rows.len() > 2 && rows.iter().all(|row| row[*place] == 0);
    let (zeros, others): (Vec<usize>, Vec<usize>) = (0..columns.len()).partition(is_zeros);
    let balances_without = |places: &Vec<usize>| {
        others.len() >= places.len() + 2
            && rows.iter().all(|row| {
                row.iter().sum::<i64>() == places.iter().map(|place| row[*place]).sum::<i64>()
            })
    };
    let ones = others.iter().map(|one| vec![*one]);
    let twos = others.iter().flat_map(|one| {
        others
            .iter()
            .filter(move |other| one < other)
            .map(|other| vec![*one, *other])
    });
    let found = ones.chain(twos).find(balances_without);
    Vec::from_iter(found.map(|places| {
        ignoring(
            table,
            places.iter().chain(&zeros).map(|place| columns[*place]),
        )
    }))
}

fn first_faulty_line(misfit: &Misfit) -> Option<usize> {
    let (faults, _) = misfit.refusal.faults()?;
    faults.iter().map(|fault| fault.line).min()
}

/// A change that ignores the rows from the first faulty one on, if they are few and at least half
/// of the table is above them. Dated rows after that one are scores, so then there is no foot.
fn foot(table: ScoreTable, misfit: &Misfit) -> Vec<Change> {
    let (Some(first), Some(last)) = (first_faulty_line(misfit), table.rows().next_back()) else {
        return Vec::new();
    };
    let is_foot = |row: &Row| row.number() as usize >= first;
    let (below, above): (Vec<_>, Vec<_>) = table.counted_rows().partition(is_foot);
    let rows = if first == last.number() as usize {
        first.to_string()
    } else {
        format!("{first}-{}", last.number())
    };
    let is_few = below.len() <= LONGEST_FOOT && below.len() <= above.len() && !above.is_empty();
    let is_later_score =
        |row: &Row| row.number() as usize > first && table.own_date(*row).is_some();
    Vec::from_iter(
        (is_few && !below.iter().any(is_later_score))
            .then(|| vec![LayoutOption::new(OptionName::Row, format!("{rows}=ignore"))]),
    )
}

/// Where most rows do not fit the game, changes to another game or to scores that need not balance.
fn other_games(table: ScoreTable, misfit: &Misfit) -> Vec<Change> {
    let (said, columns) = (table.said, &table.layout.columns);
    let wrong_rows = misfit.distance.wrong_rows;
    let sittings = if table.layout.shape == Shape::PlayerColumns {
        table.counted_rows().count()
    } else {
        1
    };
    // Rows with one sum, such as 13 tricks, pass for running totals in all but the first row.
    let first_row = table.counted_rows().next().map(|row| row.number() as usize);
    let has_one_sum = table.layout.rows == Rows::Running
        && wrong_rows == 1
        && first_faulty_line(misfit) == first_row;
    let are_few_wrong = wrong_rows > 0 && 2 * wrong_rows < sittings && !has_one_sum;
    if !table.layout.shape.has_only_numbers() || said.rules.is_said() || are_few_wrong {
        return Vec::new();
    }
    let [tally, drives] = [Kind::Tally, Kind::Drive].map(LayoutOption::game);
    let unpaid = vec![
        tally.clone(),
        LayoutOption::new(OptionName::Set, "pays=nothing"),
    ];
    let mut changes = match said.game() {
        Some(Kind::Rubber) => vec![vec![tally]],
        Some(Kind::Drive) => Vec::new(),
        Some(_) => vec![unpaid.clone()],
        None => vec![vec![drives], unpaid.clone()],
    };
    // Where games and their deals are both numbered, each game may be a sheet.
    let games = columns
        .place(ColumnRole::Number)
        .filter(|_| columns.has(ColumnRole::Round) && changes.contains(&unpaid));
    changes.extend(games.map(|games| {
        [
            unpaid,
            vec![LayoutOption::column(
                &columns.label(games),
                ColumnRole::Sheet,
            )],
        ]
        .concat()
    }));
    changes
}
