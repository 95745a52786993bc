//! Contract Whist: its sheet, its rules and its table of a season.

mod explain;
mod rules;
mod sheet;

use super::SeasonView;
use crate::games::Scoring;
use crate::games::contract::{Contract, Season};
use crate::table::Name;
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Page, PlayerRank};
use crate::words::{count, signed};

impl SeasonView for Season {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        stats::ranking(self.table(), |record| {
            (
                format!("{} won, average {:.1}", record.games.won, record.average()),
                count(record.games.decided(), "game"),
                cells![
                    format!("{:.1}", record.average()),
                    record.games.decided(),
                    record.games.won
                ],
            )
        })
    }

    fn ranked_by(&self) -> &'static str {
        "Average"
    }

    fn page(&self, subject: Option<&Name>) -> Page {
        let columns = [
            Column::figure("Games"),
            Column::figure("Won"),
            Column::figure("Average"),
            Column::figure("Bids\nmade"),
            Column::figure("Bid too\nhigh").spare(1),
            Column::figure("Bid too\nlow").spare(1),
            Column::figure("Points").spare(2),
        ];
        stats::by_player(
            Contract::DESCRIPTION.title,
            columns,
            self.table(),
            subject,
            |record| {
                cells![
                    record.games.decided(),
                    record.games.won,
                    format!("{:.1}", record.average()),
                    record
                        .bids
                        .fraction()
                        .map(stats::percent)
                        .unwrap_or_default(),
                    record.overbid,
                    record.underbid,
                    signed(record.points)
                ]
            },
        )
    }
}
