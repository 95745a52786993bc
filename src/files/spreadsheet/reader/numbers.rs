//! The three shapes of table that hold only each player's numbers.

use foldhash::HashMap;

use super::scores::{Score, Scores, Sitting};
use crate::files::faults::LineFaults;
use crate::files::spreadsheet::cells::{Row, column_name};
use crate::files::spreadsheet::layout::{LeftOut, Shape};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::ScoreTable;
use crate::files::spreadsheet::values::figure::{thousandths, written};
use crate::files::spreadsheet::values::label;
use crate::refusal::{Code, Result};
use crate::table::{Lineup, Name};

/// The `Total::after` of a total of the whole file, wherever it stands.
const AFTER_ALL: usize = usize::MAX;

pub fn read(table: ScoreTable) -> Result<Scores> {
    let mut scores = Scores::new(table);
    let faults = match table.layout.shape {
        Shape::DateColumns => date_columns(&mut scores),
        Shape::PlayerRows => player_rows(&mut scores),
        _ => player_columns(&mut scores)?,
    };
    scores.finish(faults)
}

/// Updates `above` from a cell, unless the cell is blank and so repeats the row above.
fn carry(above: &mut String, cell: &str) {
    if !cell.is_empty() {
        *above = label(cell);
    }
}

fn player_columns(scores: &mut Scores) -> Result<LineFaults> {
    let (table, columns) = (scores.table, scores.table.score_columns());
    let names = columns
        .iter()
        .map(|column| Name::new(table.layout.columns.heading(*column)));
    let names: Vec<Name> = names.collect::<Result<_>>()?;
    Lineup::check_distinct(&names)
        .map_err(|refusal| refusal.remedied("Give each player one column."))?;
    names
        .iter()
        .try_for_each(|name| scores.player(name.as_str()).map(drop))?;

    let (mut dates, mut sheet) = (table.dates(), String::new());
    Ok(table.each_row_or_total(|row, why| {
        let mut figures = Vec::new();
        for (player, column) in columns.iter().copied().enumerate() {
            match why {
                None => figures.extend(scores.score(player, row, column)?),
                Some(LeftOut::BroughtForward) => {
                    let opening = scores.any_score(player, row, column)?;
                    scores.opening.extend(opening);
                }
                Some(_) => scores.add_total(player, row, column, scores.sittings.len())?,
            }
        }
        let date = match why {
            None => dates.of_row(row),
            Some(_) => return Ok(()),
        };
        // A row with no numbers is a remark, or sets the date for those below.
        if date.is_err() && figures.is_empty() {
            return Ok(());
        }
        carry(&mut sheet, table.text(row, ColumnRole::Sheet));
        let label = label(table.text(row, ColumnRole::Number));
        let sitting = Sitting {
            row: row.index,
            date: date?,
            label,
            sheet: sheet.clone(),
            figures,
        };
        if !sitting.is_nothing() {
            scores
                .notes
                .add(row.index, sitting.date, table.text(row, ColumnRole::Note));
        }
        let checked = check_row_total(table, row, &sitting);
        scores.add(sitting);
        checked
    }))
}

/// Checks a row's total, which may be its sum or the sum of the winners' gains.
fn check_row_total(table: ScoreTable, row: Row, sitting: &Sitting) -> Result<()> {
    let Some((column, total)) = table
        .layout
        .columns
        .place(ColumnRole::Total)
        .and_then(|column| Some((column, thousandths(row.cell(column))?)))
    else {
        return Ok(());
    };
    let gains = sitting
        .figures
        .iter()
        .map(|score| i64::from(score.thousandths.max(0)))
        .sum();
    if [sitting.sum(), gains].contains(&total) {
        return Ok(());
    }
    let (cell, total, sum) = (
        row.cell_name(column),
        written(total),
        written(sitting.sum()),
    );
    Err(Code::BadFile.refuse(
        format!("The total in {cell} is {total}, and the row comes to {sum}."),
        "Correct one of them.",
    ))
}

fn date_columns(scores: &mut Scores) -> LineFaults {
    let (table, evenings) = (scores.table, scores.table.score_columns());
    let mut columns: Vec<Vec<Score>> = vec![Vec::new(); evenings.len()];
    let mut faults = table.each_row_or_total(|row, why| match why {
        None => add_player(scores, row, &evenings, &mut columns),
        Some(LeftOut::Total) => evenings
            .iter()
            .zip(&columns)
            .try_for_each(|(column, figures)| check_column_total(row, *column, figures)),
        Some(_) => Ok(()),
    });
    let (mut dates, row) = (table.dates(), table.layout.headings.unwrap_or(0));
    for (column, figures) in evenings.into_iter().zip(columns) {
        match dates.read(table.layout.columns.heading(column)) {
            Ok(date) => scores.add(Sitting {
                row,
                date,
                label: String::new(),
                sheet: String::new(),
                figures,
            }),
            Err(fault) => table.add_fault(
                &mut faults,
                row,
                &fault.within(format!("Column {}", column_name(column))),
            ),
        }
    }
    faults
}

fn add_player(
    scores: &mut Scores,
    row: Row,
    evenings: &[usize],
    columns: &mut [Vec<Score>],
) -> Result<()> {
    if evenings.iter().all(|column| row.text(*column).is_empty()) {
        return Ok(());
    }
    let (table, known) = (scores.table, scores.players.len());
    let player = scores.player(&table.player(row)?)?;
    if player < known {
        let cause = format!("{} has a row already.", scores.players[player]);
        return Err(Code::BadFile.refuse(cause, "Give each player one row."));
    }
    for (column, figures) in evenings.iter().zip(columns) {
        figures.extend(scores.score(player, row, *column)?);
    }
    if let Some(column) = table.layout.columns.place(ColumnRole::BroughtForward) {
        let opening = scores.any_score(player, row, column)?;
        scores.opening.extend(opening);
    }
    let total = table.layout.columns.place(ColumnRole::Total);
    total.map_or(Ok(()), |column| {
        scores.add_total(player, row, column, AFTER_ALL)
    })
}

fn check_column_total(row: Row, column: usize, figures: &[Score]) -> Result<()> {
    let sum = figures
        .iter()
        .map(|score| i64::from(score.thousandths))
        .sum();
    if thousandths(row.cell(column)).is_none_or(|total| total == sum) {
        return Ok(());
    }
    let cause = format!(
        "{} is not the total of its column, which comes to {}.",
        row.cell_name(column),
        written(sum)
    );
    Err(Code::BadFile.refuse(cause, "Correct one of them, or give the row its player."))
}

fn player_rows(scores: &mut Scores) -> LineFaults {
    let table = scores.table;
    let (points, mut dates) = (
        table.layout.columns.place(ColumnRole::Points).unwrap_or(0),
        table.dates(),
    );
    let (mut numbers, mut sheet): ([String; 3], _) = Default::default();
    // Each part is one player's score in a sitting.
    let mut parts = Vec::new();
    let mut faults = table.each_row_or_total(|row, why| {
        if let Some(why) = why {
            return add_players_own(scores, row, points, why);
        }
        for (number, role) in
            numbers
                .iter_mut()
                .zip([ColumnRole::Number, ColumnRole::Round, ColumnRole::Table])
        {
            carry(number, table.text(row, role));
        }
        carry(&mut sheet, table.text(row, ColumnRole::Sheet));
        let date = dates.of_row(row)?;
        if !row.text(points).is_empty() {
            let player = scores.player(&table.player(row)?)?;
            let (label, figures) = (
                numbers.join(" ").trim().into(),
                Vec::from_iter(scores.score(player, row, points)?),
            );
            parts.push(Sitting {
                row: row.index,
                date,
                label,
                sheet: sheet.clone(),
                figures,
            });
        }
        Ok(())
    });

    // The file may be in the order of the players.
    let mut first_rows = HashMap::default();
    let mut first_row = |text: &str, row: usize| *first_rows.entry(text.to_owned()).or_insert(row);
    let mut keyed = Vec::from_iter(
        parts
            .into_iter()
            .filter(|part| !part.figures.is_empty())
            .map(|part| {
                let sheet = first_row(&format!("sheet {}", part.sheet), part.row);
                (
                    (
                        part.date,
                        sheet,
                        part.label.parse::<i64>().ok(),
                        first_row(&part.label, part.row),
                    ),
                    part,
                )
            }),
    );
    keyed.sort_by_key(|(key, _)| *key);
    for (_, part) in keyed {
        if let Err(fault) = add_part(scores, &part) {
            table.add_fault(&mut faults, part.row, &fault);
        }
    }
    faults
}

/// Records one player's total or opening balance. A row that names no player is skipped.
fn add_players_own(scores: &mut Scores, row: Row, column: usize, why: LeftOut) -> Result<()> {
    let name = scores.table.name(row);
    let has_caption = [ColumnRole::Date, ColumnRole::Year, ColumnRole::Number]
        .iter()
        .any(|role| {
            scores
                .table
                .text(row, *role)
                .starts_with(char::is_alphabetic)
        });
    if name.is_empty() || !has_caption || why == LeftOut::Sum {
        return Ok(());
    }
    let player = scores.player(&name)?;
    if why == LeftOut::Total {
        return scores.add_total(player, row, column, AFTER_ALL);
    }
    let opening = scores.any_score(player, row, column)?;
    scores.opening.extend(opening);
    Ok(())
}

/// Adds one player's score to the last sitting, or starts another. An unnumbered sitting ends when
/// a player appears again, or when four scores sum to zero.
fn add_part(scores: &mut Scores, part: &Sitting) -> Result<()> {
    let score = part.figures[0];
    if let Some(last) = scores
        .sittings
        .last_mut()
        .filter(|last| last.shares_sheet(part) && last.label == part.label)
    {
        let is_again = last
            .figures
            .iter()
            .any(|other| other.player == score.player);
        let is_over = is_again || (last.figures.len() == 4 && last.sum() == 0);
        if is_again && !part.label.is_empty() {
            let cause = format!(
                "{} has another row for this sitting.",
                scores.players[score.player]
            );
            return Err(Code::BadFile.refuse(cause, "Correct the name, the date or the number."));
        }
        if !is_over || !part.label.is_empty() {
            last.figures.push(score);
            return Ok(());
        }
    }
    scores.add(part.clone());
    Ok(())
}
