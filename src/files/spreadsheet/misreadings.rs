//! Recognising rows that were imported before under another reading.

use super::directions::{OptionName, Rows};
use super::layout::Layout;
use super::reader;
use super::search::every_reading;
use super::table::ScoreTable;
use crate::games::Kind;
use crate::scorebook::{FileContents, Misreading};

/// The ids that the same rows would have had if they had come in before as another game, with
/// running totals, or without their dates.
pub fn misreadings(table: ScoreTable, contents: &FileContents) -> Vec<Misreading> {
    let (layout, now) = (table.layout, contents.sheets.all());
    let plain = table
        .said
        .without(&[
            OptionName::As,
            OptionName::Rows,
            OptionName::Date,
            OptionName::Rules,
            OptionName::Set,
        ])
        .unwrap_or_default();
    let read = |layout: Layout| {
        let sheets = reader::read(ScoreTable {
            layout: &layout,
            said: &plain,
            ..table
        })
        .map(|other| other.sheets);
        Vec::from_iter(
            sheets
                .iter()
                .flat_map(|sheets| sheets.all().iter().map(|sheet| (sheet.id, sheet.date))),
        )
    };
    let mut others =
        Vec::from_iter(every_reading().filter(|other| {
            layout.shape.has_only_numbers() && *other != (layout.game, layout.rows)
        }));
    others.extend(
        (layout.shape.names_all_four() && layout.game == Kind::Drive)
            .then_some((Kind::Rubber, Rows::Points)),
    );
    // A sheet of another reading stands for all this reading's sheets of the same date.
    let of_date = |(id, date)| {
        let [start, end] = [
            now.partition_point(|sheet| sheet.date < date),
            now.partition_point(|sheet| sheet.date <= date),
        ];
        Misreading {
            id,
            instead_of: start as u32..end as u32,
        }
    };
    let others = others.into_iter().flat_map(|(game, rows)| {
        read(Layout {
            game,
            rows,
            ..layout.clone()
        })
    });
    let mut misreadings = Vec::from_iter(others.map(of_date));

    if layout.columns.dates().is_some() && !layout.has_plain_dates() {
        let undated = read(layout.undated());
        let is_one_for_one = layout.game == Kind::Rubber && undated.len() == now.len();
        misreadings.extend(
            undated
                .into_iter()
                .zip(0..)
                .map(|((id, _), index)| Misreading {
                    id,
                    instead_of: if is_one_for_one {
                        index..index + 1
                    } else {
                        0..now.len() as u32
                    },
                }),
        );
    }
    misreadings
}
