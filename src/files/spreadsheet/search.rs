//! Trying each layout that may be meant.

use super::cells::CellGrid;
use super::directions::{Directions, GAMES, LayoutOption, NO_FIGURE, OptionName, Rows};
use super::finder::{self, OpenQuestion};
use super::layout::Layout;
use super::reader::{self, Misfit, are_real_cards};
use super::reading::Reading;
use super::table::ScoreTable;
use super::values::figure::thousandths;
use crate::games::Kind;
use crate::refusal::Result;

/// More readings than this are not offered.
pub const MOST_OFFERED: usize = 12;

/// The layouts that have been tried on some cells.
#[derive(Default)]
pub struct Search {
    pub readings: Vec<Reading>,
    pub doubts: Vec<String>,
    pub nearest: Option<(Layout, Box<Misfit>)>,
}

impl Search {
    pub fn of(grid: &CellGrid, said: &Directions) -> Result<Self> {
        let mut search = Self::default();
        search.follow(grid, said).map(|()| search)
    }

    fn follow(&mut self, grid: &CellGrid, said: &Directions) -> Result<()> {
        let (layout, choice) = finder::find(grid, said)?;
        let Some(OpenQuestion {
            cause,
            answers,
            must_ask,
        }) = choice
        else {
            return self.try_games(grid, said, layout);
        };
        let (mut fruitful, mut refusal) = (0, None);
        for answer in answers {
            let before = self.readings.len();
            if before < MOST_OFFERED {
                refusal = refusal.or(self.follow(grid, &said.with(answer)?).err());
            }
            fruitful += usize::from(self.readings.len() > before);
        }
        if fruitful > usize::from(!must_ask) && !self.doubts.contains(&cause) {
            self.doubts.push(cause);
        }
        refusal
            .filter(|_| self.readings.is_empty() && self.nearest.is_none())
            .map_or(Ok(()), Err)
    }

    fn try_games(&mut self, grid: &CellGrid, said: &Directions, layout: Layout) -> Result<()> {
        if !layout.shape.has_only_numbers() {
            self.try_layout(grid, said.clone(), layout);
            return Ok(());
        }
        for (game, rows) in every_reading() {
            if said.game().is_some_and(|said| said != game)
                || said.rows.is_some_and(|said| said != rows)
            {
                continue;
            }
            let layout = Layout {
                game,
                rows,
                ..layout.clone()
            };
            let may_be_drive = game == Kind::Drive && said.game().is_none();
            if may_be_drive
                && !are_real_cards(ScoreTable {
                    grid,
                    layout: &layout,
                    said,
                })
            {
                continue;
            }
            let game = said.game().is_none().then(|| LayoutOption::game(game));
            let rows = said
                .rows
                .is_none()
                .then(|| LayoutOption::new(OptionName::Rows, rows.key()));
            let said = said.with(game.into_iter().chain(rows))?;
            if may_be_drive {
                // Saying that it is a drive can change the layout that is found, so it is found again.
                self.follow(grid, &said).ok();
            } else if layout.game == Kind::Drive
                && said.absent.is_none()
                && has_zero(grid, &layout, &said)
            {
                for figure in ["0", NO_FIGURE] {
                    let said = said.with([LayoutOption::new(OptionName::Absent, figure)])?;
                    self.try_layout(grid, said, layout.clone());
                }
            } else {
                self.try_layout(grid, said, layout);
            }
        }
        Ok(())
    }

    fn try_layout(&mut self, grid: &CellGrid, directions: Directions, layout: Layout) {
        match reader::read(ScoreTable {
            grid,
            layout: &layout,
            said: &directions,
        }) {
            Ok(contents) => match self
                .readings
                .iter_mut()
                .find(|other| other.has_sheets_of(&contents))
            {
                // With one row, running totals and points read the same, so that choice is left
                // open if nothing else differs.
                Some(same) => {
                    let open = |said: &Directions| said.without(&[OptionName::Rows]).ok();
                    if let (Some(one), Some(other)) = (open(&same.directions), open(&directions))
                        && one.settings() == other.settings()
                    {
                        same.directions = one;
                    }
                }
                None => self.readings.push(Reading {
                    directions,
                    layout,
                    contents,
                }),
            },
            Err(misfit) => {
                // Of two layouts equally near, prefer the tally, whose faults hold for any game.
                let rank = |layout: &Layout, misfit: &Misfit| {
                    (misfit.distance, layout.game != Kind::Tally)
                };
                if self
                    .nearest
                    .as_ref()
                    .is_none_or(|(other, its)| rank(&layout, &misfit) < rank(other, its))
                {
                    self.nearest = Some((layout, misfit));
                }
            }
        }
    }
}

/// Whether any score is 0. Nobody's card at a drive is, so it more likely marks an absence.
fn has_zero(grid: &CellGrid, layout: &Layout, said: &Directions) -> bool {
    let table = ScoreTable { grid, layout, said };
    let columns = table.score_columns();
    table.counted_rows().any(|row| {
        columns
            .iter()
            .any(|column| thousandths(row.cell(*column)) == Some(0))
    })
}

pub fn every_reading() -> impl Iterator<Item = (Kind, Rows)> {
    GAMES
        .into_iter()
        .flat_map(|(game, _)| Rows::BOTH.map(|rows| (game, rows)))
}
