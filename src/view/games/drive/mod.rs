//! A drive: at the prompt, on paper and over a season.

mod paper;
mod rules;
mod sheet;
mod tables;

use super::SeasonView;
use crate::games::Scoring;
use crate::games::drive::{Drive, Season};
use crate::table::Name;
use crate::view::page::cells;
use crate::view::{Column, Page, stats};
use crate::words::joined;

impl SeasonView for Season {
    fn page(&self, subject: Option<&Name>) -> Page {
        let columns = ["Drives", "Tricks\na deal", "Best\ncard", "Wins"].map(Column::figure);
        stats::by_player(
            Drive::DESCRIPTION.title,
            columns,
            self.table(),
            subject,
            |record| {
                let average = format!("{:.2}", record.tricks_a_deal());
                cells![
                    record.drives,
                    average,
                    joined(record.best_card, ""),
                    record.wins
                ]
            },
        )
    }
}
