//! What a drive's organiser prints or projects.

use maud::{Markup, html};

use super::tables::{self, trumps};
use crate::games::drive::{Drive, Half};
use crate::games::{Sheet, Status};
use crate::table::Side;
use crate::view::html::{blocks, panel, suited};
use crate::view::{Page, sheet};

pub fn standings(drive: &Drive, sheet: &Sheet) -> Markup {
    let results = drive.results(&sheet.players);
    let table = tables::standings(&results, sheet);
    let page = match sheet.status {
        _ if table.is_empty() => table,
        Status::Open => Page::new().heading("Standings so far").then(table),
        Status::Void => sheet::standing(sheet),
        Status::Finished | Status::Unfinished => Page::new()
            .heading("Final standings")
            .then(tables::prizes(&results, sheet))
            .then(table),
    };
    panel("wide projected", &page)
}

/// The seating chart, and a card for each player.
pub fn handouts(drive: &Drive, sheet: &Sheet) -> Markup {
    html! {
        @if !drive.rounds().is_empty() {
            h2.part.leaf { "Seating" }
            div.wide.tiles {
                @for number in 1..=drive.rounds().len() {
                    section {
                        h3 { "Round " (number) " · " (suited(&trumps(drive.rules.trump(number)))) }
                        (blocks(&tables::seating(drive, sheet, number)))
                    }
                }
            }
        }
        h2.part.leaf { "Players' cards" }
        div.wide.tiles { @for player in 0..sheet.players.len() { (card(drive, sheet, player)) } }
    }
}

/// Tricks already entered are filled in.
fn card(drive: &Drive, sheet: &Sheet, player: usize) -> Markup {
    let results = drive.results(&sheet.players);
    let seat = |index: usize| {
        let round = drive.rounds().get(index)?;
        let (table, seat) = round.place_of(player)?;
        let tricks = results.tables[index][table - 1].map(|ns| ns.seen_by(Side::of_seat(seat)));
        Some((
            format!("{table} {}", ["N", "E", "S", "W"][seat]),
            &sheet.players[round.tables[table - 1][(seat + 2) % 4]],
            tricks,
        ))
    };
    html! {
        section.card {
            h3 { (sheet.players[player]) }
            table {
                thead { tr {
                    th.figure { "Round" }
                    th { "Trumps" } th { "Table" } th { "Partner" } th { "Tricks" }
                } }
                tbody {
                    @for half in Half::BOTH {
                        @for index in half.rounds(&drive.rules) {
                            tr {
                                td.figure { (index + 1) }
                                td.label { (suited(&trumps(drive.rules.trump(index + 1)))) }
                                @match seat(index) {
                                    Some((place, partner, tricks)) => {
                                        td.label { (place) } td.text { (partner) } td.box {
                                            @if let Some(tricks) = tricks { (tricks) }
                                        }
                                    },
                                    None if drive.rounds().is_empty() => { td {} td {} td.box {} },
                                    None => td.quiet colspan="3" { "sits out" },
                                }
                            }
                        }
                        tr.total {
                            td.figure colspan="4" { "Total, " (half) } td.box {
                                @let total = results.cards[player][half as usize];
                                @if let Some(total) = total { (total) }
                            }
                        }
                    }
                }
            }
        }
    }
}
