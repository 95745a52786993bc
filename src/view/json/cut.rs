//! A cut for partners.

use serde::Serialize;

use crate::app::CutReport;
use crate::table::Name;
use crate::view;

#[derive(Serialize)]
pub struct Cut<'a> {
    /// The players, clockwise. Null, like `dealer` and `waiting`, while anyone must cut again.
    players: Option<&'a [Name]>,
    dealer: Option<&'a Name>,
    waiting: Option<&'a [Name]>,
    cut_again: &'a [Name],
    /// Each cut that was made, in words.
    cuts: Vec<String>,
}

impl<'a> Cut<'a> {
    pub fn of(report: &'a CutReport) -> Self {
        let seats = report.seats.as_ref().ok();
        Self {
            players: seats.map(|seats| &seats.players[..]),
            dealer: seats.and_then(|seats| seats.players.first()),
            waiting: seats.map(|seats| &seats.waiting[..]),
            cut_again: report
                .seats
                .as_ref()
                .err()
                .map_or(&[], |again| &again.players),
            cuts: report.cuts.iter().map(view::sheet::cut::made).collect(),
        }
    }
}
