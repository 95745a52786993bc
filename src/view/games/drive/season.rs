//! The championship, the averages, and one player's drives.

use super::standings::award;
use std::collections::HashMap;

use crate::games::Scoring;
use crate::games::drive::{Drive, Season};
use crate::table::{Name, date};
use crate::view::games::{Panels, SeasonView};
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Grid, Page, PlayerRank};
use crate::words::{count, joined, ordinal};

impl SeasonView for Season {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        let table = self.table().into_iter();
        let wins = HashMap::<_, _>::from_iter(table.map(|(player, record)| (player, record.wins)));
        let ranks = self.championship().into_iter().map(|contender| PlayerRank {
            player: contender.player,
            place: contender.place,
            figure: contender.total.to_string(),
            played: count(contender.drives, "drive"),
            cells: cells![
                contender.total,
                contender.drives,
                wins.get(contender.player).unwrap_or(&0)
            ],
        });
        ranks.collect()
    }

    fn ranked_by(&self) -> &'static str {
        "Tricks"
    }

    fn terms(&self) -> String {
        let mut terms = match self.terms.best {
            Some(best) => format!("The sum of each player's best {}.", count(best, "card")),
            None => {
                "The sum of each player's cards, in the drives that they could have won.".into()
            }
        };
        if let Some(least @ 2..) = self.terms.least {
            terms += &format!(" A place needs {least} drives.");
        }
        terms
    }

    fn panels(&self, in_full: bool) -> Panels {
        let leading = if in_full {
            self.page(None)
        } else {
            championship(self)
        };
        Panels {
            leading,
            closing: Vec::new(),
        }
    }

    fn page(&self, subject: Option<&Name>) -> Page {
        let columns = ["Drives", "Tricks\na deal", "Best\ncard", "Wins"].map(Column::figure);
        let title = Drive::DESCRIPTION.title;
        let records = stats::by_player(title, columns, self.table(), subject, |record| {
            let average = format!("{:.2}", record.tricks_a_deal());
            cells![
                record.drives,
                average,
                joined(record.best_card(), ""),
                record.wins
            ]
        });
        match subject {
            Some(_) => records.grid(outings(self)),
            None => championship(self).then(records),
        }
    }
}

fn championship(season: &Season) -> Page {
    let contenders = season.championship();
    if contenders.is_empty() {
        return Page::new();
    }
    let mut grid = Grid::new([
        Column::figure("Place"),
        Column::text("Player"),
        Column::figure("Cards"),
        Column::figure("Total"),
    ]);
    for contender in &contenders {
        let equals = contenders
            .iter()
            .filter(|other| other.place == contender.place);
        let place = match contender.place {
            Some(place) if equals.count() > 1 => format!("={place}"),
            Some(place) => place.to_string(),
            None => "–".into(),
        };
        grid.row(cells![
            place,
            contender.player,
            contender.drives,
            contender.total
        ]);
    }
    Page::new()
        .heading("Championship")
        .grid(grid)
        .quiet(season.terms())
}

fn outings(season: &Season) -> Grid {
    let mut grid = Grid::new([
        Column::figure("Sheet"),
        Column::label("Date"),
        Column::text("Drive").spare(2),
        Column::figure("Place"),
        Column::figure("Tricks"),
        Column::note("Prizes"),
    ]);
    for outing in &season.outings {
        let mut prizes = joined(
            outing
                .awards
                .iter()
                .map(|won| award(*won, outing.class.as_ref())),
            "; ",
        );
        if !outing.is_eligible {
            prizes = format!("Too few rounds to count. {prizes}")
                .trim_end()
                .into();
        }
        let place = format!("{} of {}", ordinal(outing.place), outing.field);
        let title = joined(&outing.title, "");
        grid.numbered(
            outing.sheet as usize,
            cells![
                date::spoken(outing.date),
                title,
                place,
                outing.total,
                prizes
            ],
        );
    }
    grid
}
