//! Turning cells and a layout into sheets. Nothing is guessed here.

mod cards;
mod deals;
mod drive;
mod gains;
mod misfit;
mod notes;
mod numbers;
mod rubbers;
mod scores;
mod seats;
mod sheets;
mod sides;
mod tables;

pub use misfit::Misfit;
pub use sheets::are_real_cards;

use super::cells::column_name;
use super::directions::Rows;
use super::layout::{Layout, LeftOut, Shape};
use super::role::ColumnRole;
use super::table::ScoreTable;
use super::values::figure::is_figure;
use crate::games::Kind;
use crate::scorebook::FileContents;
use crate::words::{excerpt, some_of};

const MOST_NAMED: usize = 12;

pub fn read(table: ScoreTable) -> Result<FileContents, Box<Misfit>> {
    let layout = table.layout;
    let read = match layout.shape {
        Shape::PlayerColumns | Shape::DateColumns | Shape::PlayerRows => sheets::read(table),
        Shape::Seats | Shape::Results if layout.game == Kind::Drive => {
            seats::drives(table).map_err(Misfit::from)
        }
        Shape::Seats | Shape::Results => seats::rubbers(table).map_err(Misfit::from),
        Shape::Sides => sides::read(table).map_err(Misfit::from),
        Shape::Cards => cards::read(table).map_err(Misfit::from),
    };
    let mut contents = read.map_err(|Misfit { distance, refusal }| {
        let is_plain = refusal.faults().is_none()
            || (layout.shape.names_all_four() && layout.game == Kind::Rubber);
        let taken_for = format!(
            "Taken for {}, as {}",
            layout.shape.told(),
            reading_name(layout)
        );
        Box::new(Misfit {
            distance,
            refusal: if is_plain {
                refusal
            } else {
                refusal.within(taken_for)
            },
        })
    })?;
    contents.is_spreadsheet = true;
    contents.lacks_dates = !table.has_own_dates();
    contents.names_stake = table.said.stake.is_said() || layout.columns.has(ColumnRole::Stake);
    contents.unread.splice(..0, unread(table));
    contents.notes.extend(left_out(table));
    if table.grid.has_merged && layout.shape.has_only_numbers() {
        contents
            .notes
            .push("A number in merged cells counts for each of them.".into());
    }
    Ok(contents)
}

/// A layout in words, such as "rubbers with running totals".
pub fn reading_name(layout: &Layout) -> String {
    let game = match layout.game {
        Kind::Rubber => "rubbers",
        Kind::Drive => "drives",
        _ => "a tally",
    };
    match (layout.shape.has_only_numbers(), layout.rows) {
        (false, _) => game.into(),
        (true, Rows::Points) => format!("{game} with each row's own points"),
        (true, Rows::Running) => format!("{game} with running totals"),
    }
}

/// The columns that are passed over: by their headings, or by their letters if they hold numbers.
fn unread(table: ScoreTable) -> Vec<String> {
    let columns = &table.layout.columns;
    let has_numbers = |column: usize| table.counted_rows().any(|row| is_figure(row.cell(column)));
    let named = columns
        .places(&[ColumnRole::Ignore])
        .into_iter()
        .filter_map(|column| match columns.heading(column) {
            "" => has_numbers(column).then(|| format!("column {}", column_name(column))),
            heading => Some(excerpt(heading)),
        });
    named.collect()
}

/// A sentence for each reason why rows are not counted.
fn left_out(table: ScoreTable) -> Vec<String> {
    let named = |index: usize| {
        let row = table.grid.row(index);
        let label = row
            .filled()
            .map(|(_, cell)| cell)
            .find(|cell| !is_figure(*cell) && cell.text.contains(char::is_alphabetic));
        match label {
            Some(label) => format!("{} (row {})", excerpt(label.text), row.number()),
            None => format!("row {}", row.number()),
        }
    };
    let kinds = [
        (
            &[LeftOut::Total, LeftOut::Sum][..],
            "Totals, which are not added",
        ),
        (
            &[LeftOut::NoPlayers],
            "Rows not read, since they are no player's",
        ),
        (&[LeftOut::Ignored], "Rows left out, as you said"),
    ];
    let columns = &table.layout.columns;
    let totals = columns
        .place(ColumnRole::Total)
        .filter(|_| table.layout.shape != Shape::Cards);
    let totals = totals.map(|column| format!("the column {}", columns.label(column)));
    let told = |(kinds, what): (&[LeftOut], &str)| {
        let rows = table
            .layout
            .left_out
            .iter()
            .filter(|(_, why)| kinds.contains(why));
        let column = totals.clone().filter(|_| kinds.contains(&LeftOut::Total));
        let all = Vec::from_iter(
            column
                .into_iter()
                .chain(rows.map(|(index, _)| named(*index))),
        );
        (!all.is_empty()).then(|| format!("{what}: {}.", some_of(all, MOST_NAMED)))
    };
    kinds.into_iter().filter_map(told).collect()
}
