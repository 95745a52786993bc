//! Which shape a table has, if it does not name each row's four players.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::choice::OpenQuestion;
use super::columns::{DATED, Found, HeadingRow, NameColumns};
use super::words::{says_brought_forward, says_numbered_evening};
use crate::files::spreadsheet::directions::LayoutOption;
use crate::files::spreadsheet::layout::{Columns, Shape};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::values::dates::{in_year, is_date, is_date_without_year};
use crate::files::spreadsheet::values::figure::{is_figure, is_word, thousandths};
use crate::files::spreadsheet::values::whole;
use crate::games::Kind;
use crate::refusal::{Code, Result};
use crate::table::Name;
use crate::words::excerpt;

/// Of the columns that could each hold the points, more than this are not offered.
const MOST_OFFERED: usize = 6;

pub fn under(table: &HeadingRow) -> Result<Option<Found>> {
    let found = if table.said.players.is_empty() && !table.has(ColumnRole::Scores) {
        sides(table)
            .or_else(|| date_columns(table))
            .or_else(|| cards(table))
            .or_else(|| player_rows(table))
            .or_else(|| perhaps_player_rows(table))
    } else {
        None
    };
    let Some(found) = found.or_else(|| player_columns(table)) else {
        return Ok(None);
    };
    check_evenings_are_dated(&found.columns).map(|()| Some(found))
}

/// Refuses columns like `Week 1` and `Week 2`, which would otherwise be taken for players, or their
/// total for one evening's scores.
fn check_evenings_are_dated(columns: &Columns) -> Result<()> {
    let mut numbered = columns
        .all()
        .iter()
        .filter(|(title, _)| says_numbered_evening(title));
    let (Some((first, _)), Some((second, _))) = (numbered.next(), numbered.next()) else {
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

fn name_columns(NameColumns(columns): NameColumns) -> Vec<(usize, ColumnRole)> {
    let roles = columns
        .into_iter()
        .zip([ColumnRole::Player, ColumnRole::Surname]);
    roles
        .filter_map(|(column, role)| Some((column?, role)))
        .collect()
}

/// A table with a row for each player. The first of the roles `scores.0` that a column has marks
/// the scores, and that column gets the role `scores.1`.
fn with_names(
    table: &HeadingRow,
    shape: Shape,
    scores: (&[ColumnRole], ColumnRole),
    kept: &[ColumnRole],
) -> Option<Found> {
    let mut own = name_columns(NameColumns::among(&table.roles)?);
    own.extend(
        scores
            .0
            .iter()
            .find_map(|role| table.place(*role))
            .map(|column| (column, scores.1)),
    );
    Some(table.found(shape, own, &[&DATED, kept].concat()))
}

fn sides(table: &HeadingRow) -> Option<Found> {
    use ColumnRole::*;
    let has_deals = table.has(Tricks) || (table.has(Points) && table.has(Round));
    let tells_tables = table.has(Partner) && (table.has(Opponent) || table.has(Table));
    let kept = [Partner, Opponent, TheirTricks, Round, Table, Trumps];
    with_names(table, Shape::Sides, (&[Tricks, Points], Tricks), &kept)
        .filter(|_| has_deals && tells_tables)
}

fn cards(table: &HeadingRow) -> Option<Found> {
    use ColumnRole::*;
    let looks_so = table.has(Class) || (table.has(Tricks) && !table.has(Points));
    let is_drive = table.has(FirstHalf)
        || table.has(SecondHalf)
        || table
            .said
            .game()
            .map_or(looks_so, |game| game == Kind::Drive);
    // A column that has been said to hold the points wins over a total.
    let wholes: &[ColumnRole] = if table.given.contains(&Some(Points)) {
        &[Points]
    } else {
        &[Total, Tricks, Points]
    };
    let has_scores = wholes.iter().any(|role| table.has(*role))
        || (table.has(FirstHalf) && table.has(SecondHalf));
    with_names(
        table,
        Shape::Cards,
        (wholes, Total),
        &[Class, FirstHalf, SecondHalf, Deals],
    )
    .filter(|_| is_drive && has_scores && !table.has(Round) && !table.has(Sheet))
}

fn player_rows(table: &HeadingRow) -> Option<Found> {
    use ColumnRole::*;
    with_names(
        table,
        Shape::PlayerRows,
        (&[Points, Total], Points),
        &[Number, Round, Table, Sheet],
    )
    .filter(|found| found.columns.has(Points))
}

/// Under headings that are not known, a column of words may name each row's player, and any column
/// of numbers hold the points. So each way is tried, unless the columns balance as players' would.
fn perhaps_player_rows(table: &HeadingRow) -> Option<Found> {
    let as_columns = player_columns(table);
    let said_points = table
        .place(ColumnRole::Points)
        .filter(|column| table.given[*column].is_some());
    if said_points.is_none()
        && as_columns
            .as_ref()
            .is_some_and(|found| balances(table, &found.columns.places(&[ColumnRole::Scores])))
    {
        return None;
    }
    let known =
        NameColumns::among(&table.roles).and_then(|NameColumns([first, last])| first.or(last));
    let names = known.or_else(|| {
        table
            .free(None)
            .into_iter()
            .find(|column| could_name_players(table, *column))
    })?;
    let mut numbers = [table.free(None), table.free(Some(ColumnRole::Ignore))].concat();
    numbers.retain(|column| table.holds_figures(*column) && !table.titles[*column].is_empty());
    // Points vary more than a table's number or a fee does.
    numbers.sort_by_cached_key(|column| {
        Reverse(BTreeSet::from_iter(table.sample.iter().map(|row| row.text(*column))).len())
    });
    let numbers = table
        .place(ColumnRole::Points)
        .map_or(numbers, |points| vec![points]);
    // Under a title there is another row of words: the real headings.
    let first = numbers.first().filter(|first| {
        table
            .sample
            .first()
            .is_some_and(|row| !is_word(row.cell(**first)))
    })?;

    let say = |column: usize, role| LayoutOption::column(&table.label(column), role);
    let naming = known.is_none().then(|| say(names, ColumnRole::Player));
    let as_rows = numbers.iter().take(MOST_OFFERED).map(|points| {
        naming
            .iter()
            .cloned()
            .chain([say(*points, ColumnRole::Points)])
            .collect()
    });
    let may_be_columns =
        as_columns.is_some() && said_points.is_none() && table.given[names].is_none();
    let answers = as_rows.chain(may_be_columns.then(|| vec![say(names, ColumnRole::Ignore)]));
    let cause = format!(
        "`{}` may name each row's player, with another column for the points.",
        table.label(names)
    );
    let own = [(names, ColumnRole::Player), (*first, ColumnRole::Points)];
    Some(Found {
        choice: Some(OpenQuestion::between(cause, answers)),
        ..table.found(Shape::PlayerRows, own, &DATED)
    })
}

fn balances(table: &HeadingRow, players: &[usize]) -> bool {
    table.sample.iter().all(|row| {
        players
            .iter()
            .filter_map(|column| thousandths(row.cell(*column)))
            .sum::<i64>()
            == 0
    })
}

/// Whether each sitting has several words in a column, and none of them twice.
fn could_name_players(table: &HeadingRow, column: usize) -> bool {
    let keys = [
        ColumnRole::Date,
        ColumnRole::Sheet,
        ColumnRole::Number,
        ColumnRole::Round,
    ]
    .map(|role| table.place(role));
    let (mut sitting, mut seen) = ([""; 4], BTreeSet::new());
    for row in &table.sample {
        for (part, key) in sitting
            .iter_mut()
            .zip(keys)
            .filter(|(_, key)| !row.text(*key).is_empty())
        {
            *part = row.text(key);
        }
        if is_word(row.cell(column)) && !seen.insert((sitting, row.text(column))) {
            return table.given.contains(&Some(ColumnRole::Points));
        }
    }
    let sittings = BTreeSet::from_iter(seen.iter().map(|(sitting, _)| sitting)).len();
    sittings > 0 && seen.len() >= 2 * sittings && 2 * seen.len() > table.sample.len()
}

fn date_columns(table: &HeadingRow) -> Option<Found> {
    let (today, who) = (table.said.today, NameColumns::among(&table.roles));
    // `May` and `Jan` may be players, unless the players have a column of their own.
    let heads_evening = |title: &str| {
        let is_month = who.is_some()
            && title.starts_with(char::is_alphabetic)
            && in_year(title, 2000, today).is_some();
        is_date(title, today) || is_date_without_year(title, today) || is_month
    };
    let free = || (0..table.titles.len()).filter(|column| table.given[*column].is_none());
    free().find(|column| heads_evening(table.titles[*column]))?;
    // A mistyped date must be refused, and not passed over.
    let may_be_date = |column: &usize| {
        let title = table.titles[*column];
        heads_evening(title)
            || (table.roles[*column].is_none() && title.starts_with(|c: char| c.is_ascii_digit()))
    };
    let (evenings, first) = (
        Vec::from_iter(free().filter(may_be_date)),
        table.sample.first()?,
    );
    let unheaded = || free().find(|column| *column < evenings[0] && is_word(first.cell(*column)));
    let who = who.or_else(|| Some(NameColumns([Some(unheaded()?), None])))?;
    let is_no_score = |column: &usize| {
        is_word(first.cell(*column))
            || (first.text(*column).len() > 7 && is_date(first.text(*column), today))
    };
    if !evenings.iter().any(|column| table.holds_figures(*column))
        || 2 * evenings.iter().filter(|column| is_no_score(column)).count() >= evenings.len()
    {
        return None;
    }
    let opening = table
        .place(ColumnRole::BroughtForward)
        .or_else(|| free().find(|column| says_brought_forward(table.titles[*column])));
    let total = table
        .places(ColumnRole::Total)
        .into_iter()
        .find(|column| opening != Some(*column));
    let mut own = name_columns(who);
    own.extend(evenings.iter().map(|column| (*column, ColumnRole::Evening)));
    own.extend(opening.map(|column| (column, ColumnRole::BroughtForward)));
    own.extend(total.map(|column| (column, ColumnRole::Total)));
    Some(table.found(Shape::DateColumns, own, &[]))
}

fn player_columns(table: &HeadingRow) -> Option<Found> {
    let name = |column: usize| Name::new(table.titles[column]).ok();
    let (named, mut own) = (&table.said.players, Vec::new());
    let mut players = [
        table.places(ColumnRole::Scores),
        table.places(ColumnRole::Points),
    ]
    .concat();
    players.retain(|column| table.given[*column].is_some());
    if named.is_empty() {
        let is_player = |column: &usize| name(*column).is_some() && table.holds_figures(*column);
        let unsaid = Vec::from_iter(table.free(None).into_iter().filter(is_player));
        players.extend(&unsaid);
        players.sort_unstable();
        // Under a title there is another row of words: the real headings.
        let first = table.sample.first()?;
        let words = players
            .iter()
            .filter(|column| is_word(first.cell(**column)))
            .count();
        if players.len() < 2 || words * 2 >= players.len() {
            return None;
        }
        let total = unsaid
            .into_iter()
            .find(|column| sums_the_others(table, *column, &players));
        players.retain(|column| Some(*column) != total);
        own.extend(
            total
                .or(table.place(ColumnRole::Total))
                .map(|column| (column, ColumnRole::Total)),
        );
    } else {
        for player in named {
            players.push(
                (0..table.titles.len()).find(|column| name(*column).as_ref() == Some(player))?,
            );
        }
    }
    let numbering = players
        .first()
        .filter(|first| named.is_empty() && players.len() > 2 && counts_rows(table, **first));
    let choice = numbering.map(|column| {
        let label = table.label(*column);
        let answers = [ColumnRole::Number, ColumnRole::Player]
            .map(|role| vec![LayoutOption::column(&label, role)]);
        OpenQuestion::between(format!("`{label}` may only number the rows."), answers)
    });
    Some(Found {
        choice,
        ..of_players(table, &players, own)
    })
}

/// Whether a column with no given role counts 1, 2, 3, perhaps starting again.
fn counts_rows(table: &HeadingRow, column: usize) -> bool {
    let numbers = Vec::from_iter(
        table
            .sample
            .iter()
            .filter_map(|row| whole(row.text(column))),
    );
    table.given[column].is_none()
        && numbers.starts_with(&[1, 2])
        && numbers
            .windows(2)
            .all(|pair| pair[1] == 1 || pair[1] - 1 == pair[0])
}

fn of_players(table: &HeadingRow, players: &[usize], mut own: Vec<(usize, ColumnRole)>) -> Found {
    let mut numbers = [
        table.places(ColumnRole::Number),
        table.places(ColumnRole::Round),
    ]
    .concat()
    .into_iter();
    own.extend(
        numbers
            .find(|column| !players.contains(column))
            .map(|column| (column, ColumnRole::Number)),
    );
    own.extend(players.iter().map(|column| (*column, ColumnRole::Scores)));
    table.found(
        Shape::PlayerColumns,
        own,
        &[&DATED[..], &[ColumnRole::Note, ColumnRole::Sheet]].concat(),
    )
}

/// Whether `column` is the sum of the other players' columns, whatever it is called.
fn sums_the_others(table: &HeadingRow, column: usize, players: &[usize]) -> bool {
    let mut sums = 0;
    for row in &table.sample {
        let figure = |column: &usize| thousandths(row.cell(*column)).unwrap_or(0);
        let others = Vec::from_iter(players.iter().filter(|other| **other != column).map(figure));
        if others.iter().sum::<i64>() != figure(&column) {
            return false;
        }
        sums += usize::from(
            figure(&column) != 0 && others.iter().filter(|other| **other != 0).count() >= 2,
        );
    }
    sums >= 2
}

/// A table with no headings. The players named by the user take its columns of numbers, in order.
pub fn without_headings(table: &HeadingRow) -> Option<Found> {
    let (first, named) = (table.sample.first()?, &table.said.players);
    let mut players = table.free(None);
    players.retain(|column| table.holds_figures(*column));
    if named.is_empty()
        || players.len() != named.len()
        || !players.iter().any(|column| is_figure(first.cell(*column)))
    {
        return None;
    }
    let found = of_players(table, &players, Vec::new());
    let mut all = found.columns.all().to_vec();
    for (column, player) in players.into_iter().zip(named) {
        all[column].0 = player.to_string();
    }
    Some(Found {
        columns: Columns::new(all),
        ..found
    })
}
