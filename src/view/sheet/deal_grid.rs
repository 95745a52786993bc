//! A sheet's deals as a grid for a screen: a row for each entry, and a column for each scorer.

use crate::view::Page;
use crate::view::layout::page::{Block, ColumnKind, Row, Tone};

#[derive(Debug, Default)]
pub struct DealGrid {
    pub rows: Vec<DealRow>,
    /// What the figures are.
    pub legend: String,
}

#[derive(Debug)]
pub struct DealRow {
    /// The entry's index. `None` for a row that sums up, such as a game's.
    pub entry: Option<usize>,
    /// The deal's number, or a sign for an entry that is no deal.
    pub number: String,
    /// The trumps or the cards, in a few signs.
    pub about: String,
    /// A word for each thing but the tricks that bore on the score.
    pub marks: Vec<&'static str>,
    /// In the order of the scoreboard.
    pub cells: Vec<DealCell>,
}

#[derive(Debug, Default)]
pub struct DealCell {
    pub figure: String,
    /// A bid and its tricks, or the like.
    pub aside: String,
    /// Whether a bid was made, once that is known.
    pub is_made: Option<bool>,
}

impl DealGrid {
    /// The figures and labels of a page of entries, whose first column is the entry's number.
    pub(in crate::view) fn of(entries: &Page) -> Self {
        let mut deals = Self::default();
        for block in &entries.0 {
            match block {
                Block::Grid(grid) => {
                    let of_kind = |row: &Row, kind: ColumnKind| {
                        let cells = row.cells.iter().zip(&grid.columns).skip(1);
                        Vec::from_iter(
                            cells
                                .filter(|(_, column)| column.kind == kind)
                                .map(|(cell, _)| cell.clone()),
                        )
                    };
                    let cell = |figure| DealCell {
                        figure,
                        ..DealCell::default()
                    };
                    deals.rows.extend(grid.rows.iter().map(|row| {
                        DealRow {
                            entry: row.subject.map(|number| number - 1),
                            number: row.cells[0].clone(),
                            about: of_kind(row, ColumnKind::Label).concat(),
                            marks: Vec::new(),
                            cells: of_kind(row, ColumnKind::Figure)
                                .into_iter()
                                .map(cell)
                                .collect(),
                        }
                    }));
                }
                Block::Text(Tone::Quiet, legend) => deals.legend.clone_from(legend),
                Block::Text(..) | Block::Chart(..) | Block::Gap => {}
            }
        }
        deals
    }
}
